use std::collections::HashSet;

use super::super::standings::Record;
use super::*;

fn have_met(records: &[Record], one: PlayerId, other: PlayerId) -> bool {
    records[one].games.iter().any(|&(_, opponent)| opponent == other)
}

/// By trying them all: whether the field can be paired with no second meeting and no second bye.
fn has_fresh_pairing(field: &[PlayerId], records: &[Record]) -> bool {
    let without = |gone: [PlayerId; 2]| -> Vec<_> {
        field.iter().copied().filter(|player| !gone.contains(player)).collect()
    };
    let Some(&one) = field.first() else { return true };
    field.iter().any(|&other| {
        let allowed = if field.len() % 2 == 1 {
            return records[other].byes == 0 && has_fresh_pairing(&without([other; 2]), records);
        } else {
            other != one && !have_met(records, one, other)
        };
        allowed && has_fresh_pairing(&without([one, other]), records)
    })
}

fn balance(record: &Record) -> i32 {
    record.games.iter().map(|&(seat, _)| if seat == Seat::Host { 1 } else { -1 }).sum()
}

/// Players pause, come back, are removed, join late and fail to turn up.
fn come_and_go(hall: &mut Hall) {
    for player in 0..hall.tournament.players.len() {
        match hall.rng.random_range(0..40) {
            0..2 => drop(hall.ask(player, Order::Pause(true))),
            2 => hall.order(Order::Remove(player)),
            3 if !hall.is_over() => hall.admit(),
            4..16 => drop(hall.ask(player, Order::Pause(false))),
            _ => {}
        }
    }
}

#[test]
fn every_round_is_sound_for_2_to_60_players_who_come_and_go() {
    for (players, seed) in (2..=60).chain((2..=12).cycle().take(200)).zip(0..) {
        let mut hall = Hall::started(Format::Swiss { rounds: 3 + seed as u32 % 7 }, players, seed);
        while !hall.is_over() {
            if let [(room, _), ..] = hall.in_play()[..]
                && seed % 3 == 0
            {
                hall.finish(room, Verdict::NoShow(Seat::Guest));
            }
            hall.play_round();
            come_and_go(&mut hall);
            let (mut field, before) = (hall.tournament.ready(), hall.tournament.records());
            hall.advance();
            if hall.is_over() {
                break;
            }
            let games = hall.round(hall.tournament.round);
            let mut paired: Vec<_> = games.iter().flat_map(|game| game.players.clone()).collect();
            paired.sort_unstable();
            field.sort_unstable();
            assert_eq!(paired, field, "seed {seed}: each who is ready plays once");
            let repeats = hall.in_play().iter().any(|(_, it)| have_met(&before, it.0, it.1));
            assert!(!(repeats && has_fresh_pairing(&field, &before)), "seed {seed}: a repeat");
        }
        assert!(hall.tournament.records().iter().all(|record| record.byes <= 1), "seed {seed}");
        hall.assert_replays();
    }
}

#[test]
fn the_first_move_is_shared_out() {
    for players in 12..=60 {
        let mut hall = Hall::started(Format::Swiss { rounds: 7 }, players, players as u64);
        loop {
            for record in hall.tournament.records() {
                assert!(balance(&record).abs() <= 2, "{players} players");
                let thrice = |games: &[(Seat, _)]| games.iter().all(|game| game.0 == games[0].0);
                assert!(!record.games.windows(3).any(thrice), "{players} players");
            }
            hall.play_round();
            if !hall.advance() {
                break;
            }
        }
    }
}

#[test]
fn equal_points_meet_and_the_bye_goes_to_one_of_the_last() {
    for players in 9..=60 {
        let mut hall = Hall::started(Format::Swiss { rounds: 3 }, players, players as u64);
        for (index, (room, _)) in hall.in_play().into_iter().enumerate() {
            hall.finish(room, Verdict::Won(Seat::BOTH[index % 2]));
        }
        let records = hall.tournament.records();
        hall.advance();
        let points = |player: PlayerId| records[player].half_points();
        let uneven = hall.in_play().iter().filter(|(_, it)| points(it.0) != points(it.1)).count();
        assert_eq!(uneven, players.div_ceil(2) % 2, "{players} players");
        let byes = hall.round(2).into_iter().filter(|game| game.room.is_none());
        assert_eq!(byes.map(|bye| points(bye.players[0])).collect::<Vec<_>>(), [0][..players % 2]);
    }
}

#[test]
fn with_rounds_enough_all_meet_all() {
    for players in (2..=20_usize).chain([59, 60]) {
        let rounds = players.next_multiple_of(2) as u32 - 1;
        let mut hall = Hall::started(Format::Swiss { rounds }, players, 0);
        while !hall.is_over() {
            hall.play_round();
            hall.advance();
        }
        for record in hall.tournament.records() {
            let opponents: HashSet<_> = record.games.iter().map(|game| game.1).collect();
            assert_eq!((opponents.len(), record.games.len()), (players - 1, players - 1));
            assert_eq!(record.byes as usize, players % 2);
            assert!(balance(&record).abs() <= 1, "{players} players");
        }
    }
}

#[test]
fn spare_rounds_swap_sides_but_bring_no_second_bye() {
    let mut two = Hall::started(Format::Swiss { rounds: 2 }, 2, 0);
    let BySeat(first, second) = two.in_play()[0].1;
    two.play_round();
    two.advance();
    assert_eq!(two.in_play()[0].1, BySeat(second, first));

    let mut three = Hall::started(Format::Swiss { rounds: 5 }, 3, 0);
    assert_eq!(three.view().rounds, Some(3));
    for _ in 0..3 {
        three.advance();
        three.play_round();
    }
    assert!(three.is_over());
}

#[test]
fn a_field_that_has_gone_is_waited_for_but_not_for_ever() {
    let mut hall = Hall::started(Format::Swiss { rounds: 3 }, 4, 0);
    hall.finish_all(Verdict::NoShows);
    assert!(
        hall.view().players.iter().all(|it| it.status == PlayerStatus::Paused && it.points == 0.0)
    );
    assert_eq!(hall.tournament.due_at(), Some(hall.now + PAUSE_MS + PATIENCE_MS));

    hall.now += 60_000;
    for player in 0..2 {
        hall.ask(player, Order::Pause(false)).unwrap();
    }
    assert_eq!(hall.view().next_in_ms, Some(PAUSE_MS), "the others get time to come back too");
    hall.advance();
    hall.finish_all(Verdict::NoShow(Seat::Host));
    hall.advance();
    assert!(hall.is_over());
    assert_eq!(hall.view().rounds, Some(2));
}

#[test]
fn five_hundred_are_paired() {
    let mut hall = Hall::started(Format::Swiss { rounds: 2 }, MOST_PLAYERS, 0);
    hall.play_round();
    hall.advance();
    assert_eq!(hall.in_play().len(), MOST_PLAYERS / 2);
}
