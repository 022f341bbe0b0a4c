use super::*;

#[test]
fn a_bracket_of_2_to_60_has_byes_only_at_first_and_one_winner() {
    for players in 2..=60_usize {
        let mut hall = Hall::started(Format::Knockout, players, players as u64);
        let rounds = hall.view().rounds.unwrap();
        assert_eq!(1 << rounds, players.next_power_of_two());
        while !hall.is_over() {
            hall.play_round();
            hall.advance();
        }
        let mut left: Vec<_> = (0..players).collect();
        for round in 1..=rounds {
            let settled = hall.round(round).into_iter().filter(|game| game.survivor.is_some());
            let (mut came, mut went_on) = (Vec::new(), Vec::new());
            for game in settled {
                assert!(round == 1 || game.room.is_some(), "{players} players: a late bye");
                came.extend(game.players);
                went_on.extend(game.survivor);
            }
            came.sort_unstable();
            went_on.sort_unstable();
            assert_eq!(came, std::mem::replace(&mut left, went_on), "{players} players");
        }
        let view = hall.view();
        assert_eq!(left, [view.players[0].player]);
        assert_eq!((view.round, view.players[1].rank), (rounds, 2));
        assert!(view.players[1..].iter().all(|it| it.status == PlayerStatus::Out));
        hall.assert_replays();
    }
}

#[test]
fn a_draw_is_played_again_with_sides_swapped_and_a_second_goes_by_lot() {
    let champion_moved_first = |seed| {
        let mut hall = Hall::started(Format::Knockout, 2, seed);
        let BySeat(first, second) = hall.in_play()[0].1;
        hall.finish_all(Verdict::Drawn);
        hall.advance();
        assert_eq!(hall.in_play()[0].1, BySeat(second, first));
        hall.finish_all(Verdict::Drawn);
        assert!(hall.is_over());
        let view = hall.view();
        assert_eq!(
            (view.games[1].survivor, view.games[1].by_lot),
            (Some(view.players[0].player), true)
        );
        let last_cell = format!(",\"{}\"\r\n", view.players[0].name);
        assert!(hall.tournament.games_sheet(|_| String::new()).csv().ends_with(&last_cell));
        view.players[0].player == first
    };
    let times = (0..40).filter(|&seed| champion_moved_first(seed)).count();
    assert!((10..30).contains(&times));
}

#[test]
fn a_replay_does_not_wait_for_the_rest_of_the_round() {
    let mut hall = Hall::started(Format::Knockout, 4, 0);
    hall.finish(hall.in_play()[0].0, Verdict::Drawn);
    hall.advance();
    assert_eq!((hall.in_play().len(), hall.tournament.round), (2, 1));
}

#[test]
fn whoever_would_meet_a_removed_player_goes_on() {
    let mut hall = Hall::started(Format::Knockout, 4, 0);
    let [(_, BySeat(removed, _)), (_, BySeat(other, _))] = hall.in_play()[..] else { panic!() };
    hall.finish_all(Verdict::Won(Seat::Host));
    hall.order(Command::Remove(removed));
    hall.advance();
    let view = hall.view();
    assert_eq!((view.status, view.players[0].player), (Status::Over, other));
    assert_eq!(view.players[3].player, removed);
}

fn podium(hall: &Hall) -> Vec<PlayerId> {
    hall.view().players.iter().filter(|it| it.podium).map(|it| it.player).collect()
}

#[test]
fn two_no_shows_both_go_out_and_rank_below_all_who_played() {
    let mut hall = Hall::started(Format::Knockout, 4, 0);
    let [(empty, _), (room, BySeat(winner, loser))] = hall.in_play()[..] else { panic!() };
    hall.finish(empty, Verdict::NoShows);
    hall.finish(room, Verdict::Won(Seat::Host));
    hall.advance();
    assert!(hall.is_over());
    assert_eq!(podium(&hall), [winner, loser]);
    assert_eq!(hall.table().iter().map(|it| it.1).collect::<Vec<_>>(), [1, 2, 3, 3]);
}

#[test]
fn a_bye_earns_no_place_without_a_game() {
    let mut early = Hall::started(Format::Knockout, 5, 0);
    early.order(Command::End);
    early.finish_all(Verdict::Unfinished);
    assert_eq!(podium(&early), [0; 0]);

    let mut hall = Hall::started(Format::Knockout, 3, 0);
    let BySeat(winner, loser) = hall.in_play()[0].1;
    hall.finish_all(Verdict::Won(Seat::Host));
    hall.advance();
    let absent = if hall.in_play()[0].1.0 == winner { Seat::Guest } else { Seat::Host };
    hall.finish_all(Verdict::NoShow(absent));
    assert_eq!((podium(&hall), hall.table()[2].0), (vec![winner, loser], 3 - winner - loser));
}

#[test]
fn a_result_can_be_corrected_until_the_next_round_begins() {
    let mut hall = Hall::started(Format::Knockout, 4, 0);
    let [(_, BySeat(_, upheld)), (drawn, BySeat(other, _))] = hall.in_play()[..] else { panic!() };
    hall.finish(drawn, Verdict::Drawn);
    hall.advance();
    let (replay, _) = hall.in_play()[1];
    hall.enter(1, Some(other));
    assert!(hall.stops().contains(&(replay, "called off".into())));
    hall.finish_all(Verdict::Won(Seat::Host));
    hall.enter(0, Some(upheld));
    hall.advance();
    assert!([BySeat(upheld, other), BySeat(other, upheld)].contains(&hall.in_play()[0].1));
    let too_late = Ruling { game: 0, winner: None, no_show: false };
    assert_eq!(hall.refusal("organiser", Command::Result(too_late)), "played_on");

    hall.enter(3, Some(other));
    assert_eq!((hall.is_over(), hall.table()[0].0), (true, other));
    hall.enter(3, None);
    assert!(hall.advance(), "a final that was drawn after all is played again");
    hall.enter(4, Some(upheld));
    assert_eq!((hall.is_over(), hall.table()[0].0), (true, upheld));
    hall.assert_replays();
}

#[test]
fn with_two_games_the_sum_decides_and_a_level_tie_is_played_again() {
    let mut hall = Hall::with(Format::Knockout, json!({"games": 2}), 2, 0);
    hall.order(Command::Start(1));
    let BySeat(first, second) = hall.in_play()[0].1;
    let (host_wins, swapped) = (Verdict::Won(Seat::Host), BySeat(second, first));
    for (verdict, next) in
        [(host_wins, swapped), (host_wins, BySeat(first, second)), (Verdict::Drawn, swapped)]
    {
        hall.finish_all(verdict);
        hall.advance();
        assert_eq!(hall.in_play().iter().map(|it| it.1).collect::<Vec<_>>(), [next]);
    }
    hall.finish_all(host_wins);
    assert_eq!((hall.is_over(), hall.table()), (true, vec![(second, 1, 2.5), (first, 2, 1.5)]));
}
