use super::*;

#[test]
fn a_bracket_of_2_to_60_has_byes_only_at_first_and_one_winner() {
    for players in 2..=60_usize {
        let mut hall = Hall::started(Format::Knockout, players, players as u64);
        let rounds = hall.view().rounds.unwrap();
        assert_eq!(1 << rounds, players.next_power_of_two());
        while !hall.is_over() {
            if let [(room, _), _, ..] = hall.in_play()[..] {
                hall.finish(room, Verdict::NoShows);
            }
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
        assert_eq!(view.games[1].survivor, Some(view.players[0].player));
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
    hall.order(Order::Remove(removed));
    hall.advance();
    let view = hall.view();
    assert_eq!((view.status, view.players[0].player), (Status::Over, other));
    assert_eq!(view.players[3].player, removed);
}
