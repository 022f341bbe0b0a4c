//! The tests solve the layers with up to two goats in hand, once. `chautari solve --whole` does all.

use std::collections::HashMap;
use std::io;
use std::sync::RwLock;

use super::*;
use crate::solution::solver::{LayerCounts, Solver};
use crate::solution::{BlockId, Blocks};

const MOST_IN_HAND: u8 = 2;

#[derive(Default)]
struct Memory(RwLock<HashMap<BlockId, Arc<[u8]>>>);

impl Blocks for Memory {
    fn read(&self, id: BlockId) -> io::Result<Arc<[u8]>> {
        self.0.read().unwrap().get(&id).cloned().ok_or(io::ErrorKind::NotFound.into())
    }
}

static SOLVED: LazyLock<(Arc<Solution>, Vec<LayerCounts>)> = LazyLock::new(|| {
    let memory = Memory::default();
    let save = |id, block: &[u8]| {
        memory.0.write().unwrap().insert(id, block.into());
        Ok(())
    };
    let mut counts = vec![Solver::first_layer(table(), &save).unwrap()];
    let mut solver = Solver::new(NonZeroUsize::new(2).unwrap());
    counts.extend((1..=MOST_IN_HAND).map(|in_hand| solver.layer(in_hand, &memory, &save).unwrap()));
    (Arc::new(Solution::new(memory)), counts)
});

pub(super) fn last_layers() -> &'static Arc<Solution> {
    &SOLVED.0
}

/// The counts come from a separate solver.
#[test]
fn the_counts_of_each_layer_are_the_known_ones() {
    let expected = [
        [[201_367_980, 124_381_747, 27_122_023], [297_501_752, 48_348_270, 7_021_728]],
        [[651_135_245, 310_834_708, 77_075_747], [889_418_068, 129_905_582, 19_722_050]],
        [[1_629_125_794, 693_352_234, 184_853_172], [2_146_920_464, 309_768_158, 50_642_578]],
    ];
    assert_eq!(SOLVED.1, expected);
}

#[test]
fn each_value_of_the_tigers_is_the_best_of_those_one_move_later() {
    let (value, rng) = (|position| last_layers().value(position).unwrap(), &mut seeded(1));
    for in_hand in (0..=MOST_IN_HAND).cycle().take(20_000) {
        let position = Position { to_move: Side::Tigers, ..random_position_with(in_hand, rng) };
        let best = position.successors().map(|(_, next)| value(next)).min();
        assert_eq!(value(position), best.unwrap_or(Side::Goats.into()), "{position:?}");
    }
}

#[test]
fn a_block_that_is_missing_gives_no_value() {
    assert_eq!(last_layers().value(Position::START), None);
}
