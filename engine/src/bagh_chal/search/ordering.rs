//! Which moves to try first. Alpha-beta prunes most when the best comes first.

use std::cmp::Reverse;

use crate::bagh_chal::board::POINTS;
use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::Side;

/// How well each move has done so far, whatever the position: by side, origin and target.
#[derive(Default)]
pub(super) struct Merits([[[u32; POINTS]; POINTS]; 2]);

impl Merits {
    pub(super) fn reward(&mut self, side: Side, refutation: Move, depth: i8) {
        *self.of(side, refutation) += u32::from(depth.unsigned_abs()).pow(2);
    }

    /// Brings the most promising of `moves` to the front: the favourite, a capture, or the move of
    /// most merit. Most positions are left after a move or two, so sorting them all is wasteful.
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
