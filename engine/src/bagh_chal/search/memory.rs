//! What a search remembers: the path to a position, which moves did well, and earlier findings.

use std::cmp::Reverse;

use crate::bagh_chal::board::POINTS;
use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::{Position, Side};

const BUCKETS: usize = 1 << 12;

/// The positions that lead to the one being searched, in the round and then in the search.
pub(super) struct Path {
    hashes: Vec<u64>,
    /// How many of the hashes fall in each bucket. It spares most positions a walk along the path.
    buckets: [u16; BUCKETS],
}

impl Path {
    pub(super) fn new(hashes: impl Iterator<Item = u64>) -> Path {
        let mut path = Path { hashes: Vec::new(), buckets: [0; BUCKETS] };
        hashes.for_each(|hash| path.push(hash));
        path
    }

    pub(super) fn push(&mut self, hash: u64) {
        self.hashes.push(hash);
        self.buckets[bucket(hash)] += 1;
    }

    pub(super) fn pop(&mut self) {
        if let Some(hash) = self.hashes.pop() {
            self.buckets[bucket(hash)] -= 1;
        }
    }

    pub(super) fn times_seen(&self, hash: u64) -> usize {
        match self.buckets[bucket(hash)] {
            0 => 0,
            _ => self.hashes.iter().filter(|&&earlier| earlier == hash).count(),
        }
    }
}

fn bucket(hash: u64) -> usize {
    (hash >> (u64::BITS - BUCKETS.ilog2())) as usize
}

/// The history heuristic: how well each move has done so far, by side, origin and target.
/// Alpha-beta prunes most when the best move is tried first.
#[derive(Default)]
pub(super) struct History([[[u32; POINTS]; POINTS]; 2]);

impl History {
    pub(super) fn reward(&mut self, side: Side, refutation: Move, depth: i8) {
        *self.of(side, refutation) += u32::from(depth.unsigned_abs()).pow(2);
    }

    /// Brings the most promising of `moves` to the front: the favourite, a capture, or the move with
    /// the best history. Most positions are left after a move or two, so sorting them all is wasteful.
    pub(super) fn promote(&mut self, side: Side, moves: &mut [Move], favourite: Option<Move>) {
        let promise = |&index: &usize| match moves[index] {
            candidate if Some(candidate) == favourite => Reverse(u32::MAX),
            candidate if candidate.jumped().is_some() => Reverse(u32::MAX - 1),
            candidate => Reverse(*self.of(side, candidate)),
        };
        if let Some(best) = (0..moves.len()).min_by_key(promise) {
            moves.swap(0, best);
        }
    }

    fn of(&mut self, side: Side, Move { from, to }: Move) -> &mut u32 {
        &mut self.0[side as usize][from.unwrap_or(to).index()][to.index()]
    }
}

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

/// The transposition table: what the search has already found out about positions.
pub(super) struct Transpositions {
    slots: Vec<Option<(u64, Finding)>>,
}

/// A different number for every position, with well-mixed high bits.
pub(super) fn hash(position: Position) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = position.to_bits().wrapping_mul(GOLDEN_RATIO);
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
