use std::collections::HashSet;

use super::*;

#[test]
fn all_meet_all_once_on_each_side_that_they_are_owed() {
    let slow = json!({"seconds": 86_400, "per_move": true});
    for (players, games, clock) in (2..=20).flat_map(|players| {
        [(1, &Value::Null), (2, &Value::Null), (1, &slow), (2, &slow)]
            .map(|it| (players, it.0, it.1))
    }) {
        let mut hall =
            Hall::with(Format::RoundRobin, json!({"games": games, "clock": clock}), players, 0);
        hall.order(Command::Start(1));
        let all = players * (players - 1) / 2 * games;
        assert_eq!(hall.in_play().len(), if clock.is_null() { players / 2 } else { all });
        while !hall.is_over() {
            hall.play_round();
            hall.advance();
        }
        let view = hall.view();
        let met = |game: &TournamentGame| match game.players[..] {
            [first, second] if games == 2 => (first, second),
            [first, second] => (first.min(second), first.max(second)),
            _ => panic!("sitting a round out is no bye"),
        };
        assert_eq!(
            (view.games.len(), HashSet::<_>::from_iter(view.games.iter().map(met)).len()),
            (all, all)
        );
        assert_eq!(view.players.iter().map(|it| it.points).sum::<f64>(), all as f64);
        assert_eq!(Some(view.round), view.rounds);
    }
}

#[test]
fn a_slow_round_waits_for_its_games_and_says_whose() {
    let asked = json!({"clock": {"seconds": 86_400, "per_move": true}, "games": 2});
    let mut hall = Hall::with(Format::Swiss { rounds: 2 }, asked, 4, 0);
    hall.order(Command::Start(1));
    let [(one, _), (other, _), (third, BySeat(host, guest)), _] = hall.in_play()[..] else {
        panic!()
    };
    for room in [one, other, third] {
        hall.finish(room, Verdict::Drawn);
    }
    let view = hall.view();
    assert_eq!((view.awaited, hall.tournament.due_at()), (Some(Awaited::Games), None));
    assert_eq!(view.waiting_for, [host.min(guest), host.max(guest)]);
}
