//! The counts come from a separate implementation of the rules.

use super::{BOTH_RULES, game_from, position};
use crate::bagh_chal::Repetition::{self, Draw, Forbid};
use crate::bagh_chal::Side::{Goats, Tigers};
use crate::bagh_chal::internals::perft;
use crate::bagh_chal::position::Position;

#[track_caller]
fn assert_counts(start: Position, repetition: Repetition, expected: &[u64]) {
    let game = game_from(start, repetition);
    let counts: Vec<u64> = (1..=expected.len() as u8).map(|length| perft(&game, length)).collect();
    assert_eq!(counts, expected, "under {repetition:?}");
}

#[test]
fn from_the_start() {
    assert_eq!(Position::START, position("T...T...............T...T", Goats, 20));
    for repetition in BOTH_RULES {
        assert_counts(Position::START, repetition, &[21, 252, 5052, 68204, 1304788]);
    }
}

#[test]
fn halfway_through_placing() {
    let start = position("G...G..GGT.TT..G.GT..GG.G", Tigers, 10);
    for repetition in BOTH_RULES {
        assert_counts(start, repetition, &[13, 158, 1946, 22046, 259621]);
    }
}

#[test]
fn across_the_last_placing() {
    let start = position("GGGGT.TTGGGGT.GGGG.GGG.G.", Goats, 2);
    assert_counts(start, Draw, &[5, 17, 73, 358, 4279, 20916, 255530]);
    assert_counts(start, Forbid, &[5, 17, 73, 358, 4279, 20916, 253509]);
}

#[test]
fn with_all_goats_placed() {
    let start = position("GG.GGGGGGTGGT.TGTGGGGGGGG", Goats, 0);
    assert_counts(start, Draw, &[7, 26, 207, 849, 7994, 38503, 418211]);
    assert_counts(start, Forbid, &[7, 26, 207, 839, 7865, 37692, 408725]);
}

#[test]
fn one_capture_from_the_end() {
    let start = position("GGG.GTGGGG..GGGGG.GTGT.TG", Tigers, 0);
    assert_counts(start, Draw, &[5, 41, 227, 2077, 10566, 120861]);
    assert_counts(start, Forbid, &[5, 41, 227, 2042, 10315, 116710]);
}
