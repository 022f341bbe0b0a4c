//! What the search has already found out about positions.

use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::Position;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast,
    Exactly,
    AtMost,
}

impl Bound {
    /// Whether a score with this bound is all that a search between `alpha` and `beta` needs.
    pub(super) fn settles(self, score: i32, alpha: i32, beta: i32) -> bool {
        match self {
            Bound::AtLeast => score >= beta,
            Bound::Exactly => true,
            Bound::AtMost => score <= alpha,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub best: Move,
    pub score: i16,
    pub bound: Bound,
    pub depth: i8,
}

pub(super) struct Transpositions {
    slots: Vec<Option<(u64, Finding)>>,
}

/// A different number for every position, with well-mixed high bits.
pub(super) fn hash(position: Position) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let low = position.goats.0 | u32::from(position.in_hand) << 25;
    let high = position.tigers.0 | (position.to_move as u32) << 25;
    let mixed = (u64::from(high) << 32 | u64::from(low)).wrapping_mul(GOLDEN_RATIO);
    (mixed ^ mixed >> 32).wrapping_mul(GOLDEN_RATIO)
}

impl Transpositions {
    pub(super) fn for_nodes(nodes: u32) -> Transpositions {
        Transpositions { slots: vec![None; (nodes as usize / 4).next_power_of_two()] }
    }

    fn slot(&self, hash: u64) -> usize {
        (hash >> 32) as usize & (self.slots.len() - 1)
    }

    pub(super) fn get(&self, hash: u64) -> Option<Finding> {
        self.slots[self.slot(hash)].filter(|&(stored, _)| stored == hash).map(|(_, found)| found)
    }

    pub(super) fn insert(&mut self, hash: u64, finding: Finding) {
        let slot = self.slot(hash);
        self.slots[slot] = Some((hash, finding));
    }
}
