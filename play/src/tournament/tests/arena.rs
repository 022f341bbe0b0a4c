use super::*;

const TEN_MINUTES: Format = Format::Arena { minutes: 10 };

#[test]
fn everybody_keeps_playing_until_the_bell_and_the_last_games_count() {
    for players in 2..=60 {
        let mut hall = Hall::started(TEN_MINUTES, players, players as u64);
        let bell = hall.now + 600_000;
        while !hall.is_over() {
            hall.now += 20_000;
            for (room, _) in hall.in_play() {
                let verdict = hall.any_verdict();
                if hall.rng.random() {
                    hall.finish(room, verdict);
                }
            }
            let before = hall.tournament.games.len();
            let entry = hall.tournament.advance(hall.now, &mut hall.rng);
            hall.store(entry);
            assert!(hall.now < bell || hall.tournament.games.len() == before);
            let mut seated: Vec<_> =
                hall.in_play().iter().flat_map(|it| [it.1.0, it.1.1]).collect();
            seated.sort_unstable();
            assert!(seated.windows(2).all(|two| two[0] != two[1]), "one game at a time");
        }
        assert!(hall.now >= bell && hall.in_play().is_empty());
        assert!(
            hall.tournament.records().iter().all(|it| it.games.len() >= 3),
            "{players} players"
        );
        hall.assert_replays();
    }
}

#[test]
fn winners_meet_winners() {
    let mut hall = Hall::started(TEN_MINUTES, 8, 0);
    hall.finish_all(Verdict::Won(Seat::Host));
    let records = hall.tournament.records().to_vec();
    hall.advance();
    assert_eq!(hall.in_play().len(), 4);
    assert!(hall.in_play().iter().all(|(_, it)| records[it.0].wins == records[it.1].wins));
}

#[test]
fn whoever_was_left_over_plays_next() {
    let mut hall = Hall::started(TEN_MINUTES, 3, 0);
    for _ in 0..6 {
        let BySeat(one, other) = hall.in_play()[0].1;
        hall.play_round();
        hall.advance();
        let BySeat(first, second) = hall.in_play()[0].1;
        assert!([first, second].contains(&(3 - one - other)));
    }
}

#[test]
fn two_who_have_just_met_wait_a_while_for_someone_else() {
    let mut hall = Hall::started(TEN_MINUTES, 4, 0);
    let (room, BySeat(first, second)) = hall.in_play()[0];
    hall.finish(room, Verdict::Drawn);
    assert_eq!(hall.tournament.due_at(), Some(hall.now + 43_000));
    hall.advance();
    assert_eq!(hall.in_play()[1].1, BySeat(second, first));
}

#[test]
fn an_empty_arena_ends_at_the_bell() {
    let mut hall = Hall::started(TEN_MINUTES, 2, 0);
    hall.finish_all(Verdict::NoShows);
    assert_eq!(hall.view().ends_in_ms, Some(600_000));
    hall.advance();
    assert_eq!((hall.is_over(), hall.now), (true, 601_000));
}

#[test]
fn whoever_loses_on_time_without_a_move_is_paused() {
    let mut hall = Hall::started(TEN_MINUTES, 2, 0);
    let BySeat(absent, present) = hall.in_play()[0].1;
    hall.finish_all(Verdict::Idle(Seat::Host));
    assert_eq!([&hall.row(absent)["status"], &hall.row(present)["status"]], ["paused", "ready"]);
    assert_eq!((hall.table()[0], hall.tournament.due_at()), ((present, 1, 1.0), Some(601_000)));
}
