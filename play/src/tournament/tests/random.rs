//! Tournaments of every kind, in which anything may happen at any moment.

use rand::seq::IndexedRandom;

use super::*;

fn any_tournament(seed: u64) -> Hall {
    let rng = &mut StdRng::seed_from_u64(seed);
    let swiss = Format::Swiss { rounds: rng.random_range(1..=7) };
    let format = [swiss, swiss, Format::Knockout, Format::RoundRobin, Format::Arena { minutes: 3 }];
    let (format, mut asked) = (format[seed as usize % 5], json!({}));
    if rng.random_ratio(1, 3) {
        asked["pause_seconds"] = json!("manual");
    }
    if !matches!(format, Format::Arena { .. }) {
        asked["games"] = json!(rng.random_range(1..=2));
        asked["in_person"] = json!(rng.random_ratio(1, 4));
        asked["clock"] = json!({"seconds": 3600, "per_move": rng.random_ratio(1, 3)});
    }
    let mut hall = Hall::with(format, asked, rng.random_range(2..=9), seed);
    hall.order(Command::Start(1));
    hall
}

/// One thing that a player, a room, the organiser or the clock does. It may be refused.
fn anything(hall: &mut Hall) {
    let rng = &mut hall.rng;
    let (tournament, seat) = (&hall.tournament, Seat::BOTH[rng.random_range(0..2)]);
    let player = rng.random_range(0..tournament.players.len());
    let (any_game, open_game) = (tournament.games.choose(rng), tournament.in_play.choose(rng));
    let (any_game, open_game) = (any_game.copied(), open_game.map(|&it| tournament.games[it]));
    let verdicts = [Verdict::Won(seat), Verdict::Drawn, Verdict::Idle(seat), Verdict::NoShow(seat)];
    let verdict = *verdicts.choose(rng).unwrap();
    let ruling = |game: state::Game| {
        let winner = verdict.winner().zip(game.seats.pair()).map(|(seat, players)| players[seat]);
        Command::Result(Ruling { game: game.number, winner, no_show: verdict.is_no_show() })
    };
    let (newcomer, next_round) = (tournament.players.len(), tournament.round + 1);
    let rest = if rng.random() { Rest::Manual } else { Rest::Seconds(5) };
    let organiser = "organiser".to_string();
    let (who, command) = match (rng.random_range(0..60), open_game) {
        (0..4, _) => (player.to_string(), Command::Pause(true)),
        (4..12, _) => (player.to_string(), Command::Join(format!("Player {player}"))),
        (12, _) => (player.to_string(), Command::Leave),
        (13, _) => (organiser, Command::Remove(player)),
        (14..16, _) => (newcomer.to_string(), Command::Join(format!("Player {newcomer}"))),
        (16..19, _) => (organiser, ruling(any_game.unwrap())),
        (19, _) => {
            let wanted = SettingsChange { pause_seconds: Some(rest), ..SettingsChange::default() };
            (organiser, Command::Settings(wanted))
        }
        (20..24, _) => (organiser, Command::Start(next_round)),
        (24..27, _) => return hall.finish_all(Verdict::NoShows),
        (27..50, Some(game)) => match game.seats.room() {
            Some(room) => {
                hall.finish(room, verdict);
                return;
            }
            None => (organiser, ruling(game)),
        },
        _ => {
            hall.advance();
            return;
        }
    };
    _ = hall.ask(who, command);
}

/// Does only what the view says is awaited.
fn what_is_awaited(hall: &mut Hall) {
    let view = hall.view();
    let (awaited, next_round, paused) =
        (view.awaited, view.round + 1, view.waiting_for.first().copied());
    let open_game =
        view.games.iter().find(|game| !game.over).map(|game| (game.game, game.players[0]));
    match (open_game, awaited, paused) {
        (Some((game, winner)), ..) => hall.enter(game, Some(winner)),
        (_, Some(Awaited::Players), Some(player)) => {
            _ = hall.ask(player, Command::Pause(false)).unwrap()
        }
        (_, Some(Awaited::Players), None) => hall.admit(),
        (_, Some(Awaited::Organiser), _) if !hall.tournament.is_arena() => {
            hall.order(Command::Start(next_round));
        }
        _ => assert!(hall.advance(), "it waits for nothing, and nothing is due"),
    }
}

/// Works the standings out again from the list of games alone.
fn assert_recount(view: &TournamentView) {
    let counted = |player: PlayerId| {
        view.games.iter().filter(move |game| !game.void && game.players.contains(&player))
    };
    let points = |player: PlayerId| -> f64 {
        let score = |game: &TournamentGame| match game.ending {
            Some(GameEnding::Drawn) => 0.5,
            _ => f64::from(game.winner == Some(player)),
        };
        counted(player).map(score).sum()
    };
    let format = json!(view.format);
    for row in &view.players {
        let strength = |game: &TournamentGame| match game.ending {
            Some(GameEnding::Won | GameEnding::Drawn) => {
                points(game.players.iter().sum::<PlayerId>() - row.player)
            }
            Some(GameEnding::Bye | GameEnding::NoShow) => row.points,
            Some(GameEnding::Unfinished) | None => 0.0,
        };
        let is_missed = |&round: &u32| counted(row.player).all(|game| game.round != round);
        let is_open = |game: &TournamentGame| {
            let has_no_result = matches!(game.ending, None | Some(GameEnding::Unfinished));
            game.round == view.round && !game.void && has_no_result
        };
        let finished = view.round - u32::from(view.games.iter().any(is_open));
        let missed = (1..=finished).filter(is_missed).filter(|_| format == "swiss").count();
        let buchholz = counted(row.player).map(strength).sum::<f64>()
            + (missed * view.games_per_pairing) as f64 * row.points;
        assert_eq!((row.points, row.buchholz), (points(row.player), buchholz));
        let merit = |it: &crate::protocol::TournamentPlayer| {
            (it.status != PlayerStatus::Removed, it.points, it.buchholz)
        };
        let better = view.players.iter().filter(|other| merit(other) > merit(row)).count();
        assert!(format == "knockout" || row.rank == better + 1);
    }
}

fn assert_was_played_out(hall: &Hall) {
    let view = hall.view();
    let is_gone = |status| matches!(status, PlayerStatus::Left | PlayerStatus::Removed);
    let stayed = || view.players.iter().filter(|it| !is_gone(it.status));
    assert!(view.games.iter().all(|game| game.over));
    match hall.tournament.settings.format {
        Format::Swiss { rounds } => {
            let came = |game: &TournamentGame| {
                game.entered || (game.players.len() == 2 && game.winner.is_some())
            };
            let was_played =
                |game: &TournamentGame| came(game) || game.ending == Some(GameEnding::Drawn);
            assert_eq!(view.round, rounds);
            assert!((1..=rounds).all(|round| hall.round(round).iter().any(was_played)));
        }
        Format::Arena { minutes } => assert!(hall.now >= u64::from(minutes) * 60_000),
        Format::Knockout => {
            assert!(stayed().filter(|it| it.status != PlayerStatus::Out).count() <= 1)
        }
        Format::RoundRobin => {
            for (one, other) in stayed().flat_map(|one| stayed().map(move |other| (one, other))) {
                let is_theirs = |game: &&TournamentGame| {
                    !game.void && [one, other].iter().all(|it| game.players.contains(&it.player))
                };
                let met = view.games.iter().filter(is_theirs).count();
                assert!(one.player == other.player || met == view.games_per_pairing);
            }
        }
    }
}

#[test]
fn a_tournament_never_ends_early_or_gets_stuck_and_its_standings_equal_a_recount() {
    for seed in 0..600 {
        println!("seed {seed}");
        let mut hall = any_tournament(seed);
        for _ in 0..seed % 120 {
            let before: Vec<_> = hall.view().games.into_iter().map(|game| game.players).collect();
            anything(&mut hall);
            hall.now += 700;
            let view = hall.view();
            assert!(view.games.iter().zip(&before).all(|(game, players)| game.players == *players));
            assert_recount(&view);
            if !hall.tournament.settings.opens_games_together() {
                let is_single = |record: &standings::Record| record.is_playing;
                let playing = hall.tournament.records().iter().filter(|it| is_single(it)).count();
                assert_eq!(playing, 2 * view.in_play, "one game at a time");
            }
        }
        for step in 0.. {
            if hall.is_over() {
                break;
            }
            assert!(step < 1000, "it does not end");
            what_is_awaited(&mut hall);
        }
        assert_was_played_out(&hall);
        assert_recount(&hall.view());
        hall.assert_replays();
    }
}
