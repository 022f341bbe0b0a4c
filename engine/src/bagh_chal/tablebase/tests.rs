//! Every slice of the table rests on those with more captures, so the tests solve all of it, once.

use std::num::NonZeroUsize;
use std::sync::{LazyLock, Mutex};

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::census::Census;
use super::{DamagedTablebase, HEADER, Tablebase, Verdict};
use crate::Aids;
use crate::bagh_chal::board::{Point, Points};
use crate::bagh_chal::position::{Position, Side};
use crate::bagh_chal::tables::Tables;
use crate::bagh_chal::tests::seeded;

static SOLVED: LazyLock<(Tablebase, Vec<f32>)> = LazyLock::new(|| {
    let shares = Mutex::new(Vec::new());
    let threads = NonZeroUsize::new(2).unwrap();
    let table = Tablebase::solve(threads, |share| shares.lock().unwrap().push(share));
    (table, shares.into_inner().unwrap())
});

pub(crate) fn table() -> &'static Tablebase {
    &SOLVED.0
}

pub(crate) fn tables() -> Tables<'static> {
    Tables::among(&Aids::default().with(Some(table())))
}

pub(crate) fn random_placed_position(rng: &mut impl Rng) -> Position {
    let mut points: Vec<Point> = Points::ALL.iter().collect();
    points.shuffle(rng);
    let captured = rng.random_range(0..5);
    Position {
        tigers: points[..4].iter().copied().collect(),
        goats: points[5 + usize::from(captured)..].iter().copied().collect(),
        in_hand: 0,
        captured,
        to_move: Side::BOTH[rng.random_range(0..2)],
    }
}

/// The counts come from a separate solver.
#[test]
fn the_counts_of_wins_draws_and_losses_are_the_known_ones() {
    let census = Census::of(table().entries());
    let expected = [
        [[30_609, 2_812, 60], [146, 9_468, 23_867]],
        [[252_381, 80_706, 88], [6_452, 197_537, 129_186]],
        [[882_523, 1_199_231, 23_941], [465_721, 1_353_969, 286_005]],
        [[1_315_111, 6_226_358, 1_928_496], [6_260_219, 2_918_104, 291_642]],
        [[913_153, 8_045_787, 23_229_230], [30_469_634, 1_569_409, 149_127]],
    ];
    assert_eq!(census.counts, expected);
    let report = census.to_string().replace(' ', "");
    assert!(report.contains("|4|32,188,170|913,153|8,045,787|23,229,230|30,469,634|"), "{report}");
    assert_eq!(census.longest_win, 137);
}

#[test]
fn a_drawn_position_counts_the_moves_that_hold_the_draw() {
    let is_drawn = |position| tables().verdict(position) == Some(Verdict::Draw);
    let mut rng = seeded(2);
    for _ in 0..100_000 {
        let position = random_placed_position(&mut rng);
        let holding = position.moves().iter().filter(|&&it| is_drawn(position.after(it))).count();
        let expected = is_drawn(position).then_some(holding as u8);
        assert_eq!(tables().drawing_moves(position), expected, "{position:?}");
    }
    assert_eq!(tables().drawing_moves(Position::START), None);
}

#[test]
fn each_verdict_follows_from_those_one_move_later() {
    let mut rng = seeded(1);
    for _ in 0..100_000 {
        let position = random_placed_position(&mut rng);
        let options = position.moves().into_iter().map(|played| {
            match tables().verdict(position.after(played)).unwrap() {
                Verdict::Loss(moves) => Verdict::Win(moves + 1),
                Verdict::Draw => Verdict::Draw,
                Verdict::Win(moves) => Verdict::Loss(moves + 1),
            }
        });
        let best = options.max_by_key(|&verdict| match verdict {
            Verdict::Win(moves) => 1000 - i32::from(moves),
            Verdict::Draw => 0,
            Verdict::Loss(moves) => i32::from(moves) - 1000,
        });
        assert_eq!(tables().verdict(position), best.or(Some(Verdict::Loss(0))), "{position:?}");
    }
}

#[test]
fn progress_rises_from_nothing_to_everything() {
    let shares = &SOLVED.1;
    assert!(shares.is_sorted());
    assert_eq!((shares.first(), shares.last()), (Some(&0.0), Some(&1.0)));
}

#[test]
fn stored_bytes_are_taken_back_unless_they_are_damaged() {
    let damage = |change: fn(&mut Vec<u8>)| {
        let mut bytes = table().as_bytes().to_vec();
        change(&mut bytes);
        Tablebase::from_bytes(bytes).err()
    };
    assert_eq!(damage(|_| {}), None);
    assert_eq!(damage(Vec::clear), Some(DamagedTablebase::Format));
    assert_eq!(damage(|bytes| bytes[50_000_000] ^= 1), Some(DamagedTablebase::Checksum));
    assert_eq!(
        damage(|bytes| bytes.truncate(HEADER.len())),
        Some(DamagedTablebase::Length { found: HEADER.len(), expected: table().as_bytes().len() })
    );
}
