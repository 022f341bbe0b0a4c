use super::*;

#[test]
fn a_result_that_comes_again_counts_once() {
    let mut hall = Hall::started(Format::Swiss { rounds: 2 }, 2, 0);
    let (room, _) = hall.in_play()[0];
    assert!(hall.finish(room, Verdict::Won(Seat::Host)));
    hall.advance();
    assert!(!hall.finish(room, Verdict::Won(Seat::Host)));
    assert_eq!(hall.view().players.iter().map(|it| it.points).collect::<Vec<_>>(), [1.0, 0.0]);
}

#[test]
fn buchholz_breaks_ties() {
    let mut hall = Hall::new(Format::Swiss { rounds: 2 }, 6, 0);
    let (win, draw) = (Verdict::Won(Seat::Host), Verdict::Drawn);
    let rounds =
        [[(0, 1, win), (2, 3, win), (4, 5, draw)], [(0, 2, win), (1, 4, win), (3, 5, win)]];
    for (round, games) in (1..).zip(rounds) {
        let rooms = games.map(|_| Id::random(&mut hall.rng));
        let pairings = games.iter().zip(rooms).map(|(&(first, second, _), room)| Pairing {
            round,
            tie: None,
            seats: Seats::Room(room, BySeat(first, second)),
        });
        hall.store(Some(Entry::Pair(pairings.collect())));
        for ((.., verdict), room) in games.into_iter().zip(rooms) {
            hall.finish(room, verdict);
        }
    }
    let view = hall.view();
    let rows = view.players.iter().map(|it| (it.rank, it.player, it.points, it.buchholz));
    let expected = [
        (1, 0, 2.0, 2.0),
        (2, 2, 1.0, 3.0),
        (3, 1, 1.0, 2.5),
        (4, 3, 1.0, 1.5),
        (5, 4, 0.5, 1.5),
        (5, 5, 0.5, 1.5),
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
    let ties = json!(view.players.iter().map(|it| it.tie).collect::<Vec<_>>());
    assert_eq!(ties, json!([null, "buchholz", "buchholz", "buchholz", "shared", "shared"]));
}

#[test]
fn ending_early_calls_off_the_games_and_they_score_nothing() {
    let mut hall = Hall::started(Format::Swiss { rounds: 3 }, 4, 0);
    let [(one, players), (other, _)] = hall.in_play()[..] else { panic!() };
    hall.order(Command::Remove(players.1));
    assert_eq!(hall.stops(), [(one, "Guest Removed".into())]);
    hall.order(Command::End);
    assert_eq!(hall.stops(), [(other, "called off".into())]);
    hall.finish_all(Verdict::Unfinished);
    let view = hall.view();
    assert!(view.players.iter().all(|it| it.points == 0.0) && view.games.iter().all(|it| it.over));
    assert_eq!((view.status, view.rounds, hall.tournament.due_at()), (Status::Over, Some(3), None));
}

#[test]
fn ending_early_gives_no_lead_to_whoever_sat_out_the_last_round() {
    let mut hall = Hall::started(Format::Swiss { rounds: 3 }, 6, 0);
    let (_, absent) = hall.in_play()[0];
    for player in [absent.0, absent.1] {
        hall.ask(player, Command::Pause(true)).unwrap();
    }
    hall.finish_all(Verdict::Won(Seat::Host));
    hall.order(Command::Start(2));
    assert_eq!(hall.in_play().len(), 2);
    hall.order(Command::End);
    hall.finish_all(Verdict::Unfinished);
    let ranks = Vec::from_iter(hall.view().players.iter().map(|it| it.rank));
    assert_eq!(ranks, [1, 1, 1, 4, 4, 4]);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let mut hall = Hall::new(Format::Knockout, 0, 0);
    let names = ["=1+1", "@A1", "a;-2", "Rai, \"Asha\"", "आशा\nԱննա", "Anne-Marie"];
    for (player, name) in names.into_iter().enumerate() {
        hall.ask(player, Command::Join(name.into())).unwrap();
    }
    let cells = ["'=1+1", "'@A1", "a;'-2", "Rai, \"\"Asha\"\"", "आशा Աննա", "Anne-Marie"];
    let rows = cells.map(|cell| format!("1,\"{cell}\",0,0,0,0,0,0,ready,\r\n")).concat();
    let header = "\u{feff}rank,name,points,buchholz,wins,draws,losses,byes,status,entered\r\n";
    assert_eq!(hall.tournament.standings_sheet().csv(), format!("{header}{rows}"));

    hall.order(Command::Start(1));
    let games = hall.tournament.games_sheet(|room| format!("/r/{room}")).csv();
    assert!(games.contains("\"'=1+1\"") && games.contains(&format!("/r/{}", hall.in_play()[0].0)));
}

#[test]
fn a_round_with_no_game_counts_for_buchholz_as_the_players_own_points() {
    let mut hall = Hall::started(Format::Swiss { rounds: 2 }, 3, 0);
    let BySeat(present, absent) = hall.in_play()[0].1;
    let bye = 3 - present - absent;
    hall.finish_all(Verdict::NoShow(Seat::Guest));
    hall.advance();
    let seat = if hall.in_play()[0].1.0 == bye { Seat::Host } else { Seat::Guest };
    hall.finish_all(Verdict::Won(seat));
    let buchholz = [bye, present, absent].map(|player| hall.row(player)["buchholz"].take());
    assert_eq!(json!(buchholz), json!([2.0 + 1.0, 1.0 + 2.0, 0.0]));
}

#[test]
fn a_large_field_is_shown_around_each_player() {
    let mut hall = Hall::started(Format::Swiss { rounds: 2 }, 120, 0);
    hall.finish(hall.in_play()[0].0, Verdict::Won(Seat::Host));
    let (whole, tournament) = (hall.table(), &hall.tournament);
    let own = whole[60].0;
    let scope = |token| tournament.scope_for(&tournament.entrant(token, token).unwrap());
    assert_eq!(tournament.view(scope(token("organiser")), 0).players.len(), 120);
    let view = tournament.view(scope(token(own)), 0);
    let shown: Vec<_> = view.players.iter().map(|it| it.player).collect();
    let wanted = whole[..10].iter().chain(&whole[57..=63]).map(|it| it.0);
    let [game] = &view.games[..] else { panic!("only their own game") };
    assert!(wanted.chain(game.players.clone()).all(|player| shown.contains(&player)));
    assert_eq!(
        (shown.len() <= 24, view.size, view.in_play, view.waiting_for_count),
        (true, 120, 59, 118)
    );
}
