//! The scores of the positions at which the search stops.

use super::evaluation::evaluate;
use super::score::{SURE, WIN};
use super::{Node, Search};
use crate::bagh_chal::judgement;
use crate::bagh_chal::position::{Position, Side};
use crate::bagh_chal::round::{OCCURRENCES_TO_DRAW, QUIET_MOVES_TO_DRAW, Repetition};
use crate::bagh_chal::tablebase::Verdict;
use crate::bagh_chal::tables::Tables;

/// What it costs to have just one move that holds the draw: about two goats.
const ONLY_MOVE: i32 = 300;
const USUAL_DRAWING_MOVES: i32 = 6;

/// For the tigers, who must be to move. A little of the plain evaluation parts equal results.
pub(crate) fn fitted_score(position: Position, tables: Tables) -> i32 {
    let is_drawn = tables.verdict(position) == Some(Verdict::Draw);
    let lead = if is_drawn { 0.0 } else { judgement::lead(position) };
    evaluate(position) / 32 - (lead * SURE as f32) as i32
}

impl Search<'_> {
    /// The score of a position that needs no search: by the rules, or by the tablebase.
    #[inline]
    pub(super) fn settled(&self, Node { position, height, quiet }: Node, hash: u64) -> Option<i32> {
        let win = WIN - height;
        if position.is_over() {
            return Some(-win);
        }
        let seen = self.line.times_seen(hash);
        if seen > 0 && self.round.repetition == Repetition::Forbid {
            // The move here was barred. Losing at once is what a side with no other move does.
            return Some(win + 1);
        }
        if seen + 1 >= OCCURRENCES_TO_DRAW || quiet >= QUIET_MOVES_TO_DRAW {
            return Some(0);
        }
        match self.tables.verdict(position) {
            Some(Verdict::Win(moves)) => Some(win - i32::from(moves)),
            Some(Verdict::Loss(moves)) => Some(i32::from(moves) - win),
            // What was worth repeating once is worth repeating again.
            Some(Verdict::Draw) | None => (seen > 0).then_some(0),
        }
    }

    /// Evaluates a position, unless the tigers do better by taking a goat first.
    #[inline]
    pub(super) fn after_captures(
        &mut self,
        node: Node,
        hash: u64,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mut best = self.guess(node.position, hash);
        for capture in node.position.captures() {
            if best < beta {
                best = best.max(-self.score(node.after(capture), 0, -beta, -alpha)?);
            }
        }
        Some(best)
    }

    fn guess(&self, position: Position, hash: u64) -> i32 {
        let spread = u64::from(self.budget.noise) + 1;
        let noise = ((hash.wrapping_mul(self.salt) >> 32) * spread) >> 32;
        let for_tigers = evaluate(position) + noise as i32;
        let score = if position.to_move == Side::Tigers { for_tigers } else { -for_tigers };
        let drawing_moves = self.tables.drawing_moves(position);
        match (drawing_moves, self.round.repetition) {
            (None, _) => score,
            // What is left of the evaluation steers towards draws in which the opponent may err.
            (Some(_), Repetition::Draw) => score / 16,
            // A side that has few ways to hold the draw will soon find them all barred.
            (Some(moves), Repetition::Forbid) => {
                score - ONLY_MOVE / i32::from(moves) + ONLY_MOVE / USUAL_DRAWING_MOVES
            }
        }
    }
}
