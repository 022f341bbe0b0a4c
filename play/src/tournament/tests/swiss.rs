use std::collections::HashSet;

use super::super::standings::Record;
use super::*;

fn have_met(records: &[Record], one: PlayerId, other: PlayerId) -> bool {
    records[one].games.iter().any(|&(_, opponent)| opponent == other)
}

fn is_owed_no_bye(record: &Record) -> (bool, u32) {
    (record.pairings() == 0, record.free_points)
}

/// By trying them all: whether the field can be paired with no second meeting, and the bye going to
/// someone with the best claim to it.
fn has_fresh_pairing(field: &[PlayerId], records: &[Record]) -> bool {
    let without = |gone: [PlayerId; 2]| -> Vec<_> {
        field.iter().copied().filter(|player| !gone.contains(player)).collect()
    };
    let Some(&one) = field.first() else { return true };
    field.iter().any(|&other| {
        let allowed = if field.len() % 2 == 1 {
            let best = field.iter().map(|&player| is_owed_no_bye(&records[player])).min();
            return Some(is_owed_no_bye(&records[other])) == best
                && has_fresh_pairing(&without([other; 2]), records);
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
            0..2 => drop(hall.ask(player, Command::Pause(true))),
            2 => hall.order(Command::Remove(player)),
            3 if !hall.is_over() => hall.admit(),
            4..16 => drop(hall.ask(player, Command::Pause(false))),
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
            let (mut field, before) =
                (hall.tournament.drawn(Player::is_ready), hall.tournament.records().to_vec());
            if !hall.advance() {
                continue;
            }
            let games = hall.round(hall.tournament.round);
            let mut paired: Vec<_> = games.iter().flat_map(|game| game.players.clone()).collect();
            paired.sort_unstable();
            field.sort_unstable();
            assert_eq!(paired, field, "seed {seed}: each who is ready plays once");
            let repeats = hall.in_play().iter().any(|(_, it)| have_met(&before, it.0, it.1));
            assert!(!(repeats && has_fresh_pairing(&field, &before)), "seed {seed}: a repeat");
            if let Some(bye) = games.iter().find(|game| game.room.is_none()) {
                let claim = |player: PlayerId| is_owed_no_bye(&before[player]);
                assert!(field.iter().all(|&it| claim(bye.players[0]) <= claim(it)), "seed {seed}");
            }
        }
        assert_eq!(hall.tournament.round, 3 + seed as u32 % 7, "seed {seed}");
        hall.assert_replays();
    }
}

#[test]
fn the_first_move_is_shared_out() {
    for players in 12..=60 {
        let mut hall = Hall::started(Format::Swiss { rounds: 7 }, players, players as u64);
        loop {
            for record in hall.tournament.records() {
                assert!(balance(record).abs() <= 2, "{players} players");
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
        let records = hall.tournament.records().to_vec();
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
            assert!(balance(record).abs() <= 1, "{players} players");
        }
    }
}

#[test]
fn spare_rounds_swap_sides_and_are_all_played() {
    let mut two = Hall::started(Format::Swiss { rounds: 2 }, 2, 0);
    let BySeat(first, second) = two.in_play()[0].1;
    two.play_round();
    two.advance();
    assert_eq!(two.in_play()[0].1, BySeat(second, first));

    let mut three = Hall::started(Format::Swiss { rounds: 5 }, 3, 0);
    for _ in 0..5 {
        assert!(!three.is_over());
        three.advance();
        three.play_round();
    }
    assert!(three.is_over());
}

#[test]
fn a_round_that_nobody_came_to_does_not_count_and_the_field_is_waited_for() {
    for verdict in [Verdict::NoShows, Verdict::Idle(Seat::Host)] {
        let mut hall = Hall::started(Format::Swiss { rounds: 2 }, 5, 0);
        hall.play_round();
        let before = hall.table();
        hall.advance();
        hall.finish_all(verdict);
        let view = hall.view();
        assert_eq!((view.status, view.round, hall.table()), (Status::Playing, 1, before));
        assert_eq!((view.awaited, view.waiting_for.len()), (Some(Awaited::Players), 5));
        assert_eq!(hall.tournament.due_at(), None);

        for player in 0..5 {
            hall.now += PAUSE_MS - 1;
            hall.ask(player, Command::Pause(false)).unwrap();
            let countdown = (player > 0).then_some(PAUSE_MS);
            assert_eq!(hall.view().next_in_ms, countdown, "the others get time to come back too");
        }
        hall.advance();
        hall.play_round();
        assert!(hall.is_over());
        assert_eq!(hall.round(2).iter().filter(|game| !game.void).count(), 3);
        hall.assert_replays();
    }
}

#[test]
fn a_latecomer_plays_rather_than_getting_a_free_point() {
    for seed in 0..20 {
        let mut hall = Hall::started(Format::Swiss { rounds: 3 }, 4, seed);
        hall.play_round();
        hall.admit();
        hall.advance();
        assert!(hall.in_play().iter().any(|(_, it)| it.0 == 4 || it.1 == 4));
    }
}

#[test]
fn five_hundred_are_paired() {
    let mut hall = Hall::started(Format::Swiss { rounds: 2 }, MOST_PEOPLE, 0);
    hall.play_round();
    hall.advance();
    assert_eq!(hall.in_play().len(), MOST_PEOPLE / 2);
}
