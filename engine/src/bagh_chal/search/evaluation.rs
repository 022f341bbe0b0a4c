//! The scores of the positions at which the search stops.

use super::{Node, Search, WIN};
use crate::bagh_chal::board::Points;
use crate::bagh_chal::position::{GOATS, Position, Side};
use crate::bagh_chal::round::{OCCURRENCES_TO_DRAW, QUIET_MOVES_TO_DRAW, Repetition};
use crate::bagh_chal::value::Verdict;

const INNER: Points = Points(0b00000_01110_01110_01110_00000);
/// The points with diagonal lines.
const CROSSINGS: Points = Points(0b10101_01010_10101_01010_10101);

/// Roughly the log-odds that the tigers win, in hundredths.
pub fn evaluate(position: Position) -> i32 {
    let Position { tigers, goats, .. } = position;
    let empty = position.empty();
    let range = position.range();
    let landings = range.behind(goats) & empty;
    // With the tigers to move, the search plays the captures out instead.
    let threatened = match position.to_move {
        Side::Goats => position.threatened().len(),
        Side::Tigers => 0,
    };

    // Each term has a weight for when all goats are in hand, and one for when none is.
    let terms = [
        (1, 37, 250),
        (u32::from(position.captured), 165, 135),
        (u32::from(threatened >= 1), 80, 30),
        (u32::from(threatened >= 2), 120, 90),
        (landings.len(), 19, 41),
        ((empty & !range & !landings).len(), -148, -56),
        (position.trapped_tigers().len(), -157, -29),
        ((goats & range.neighbours()).len(), -24, -22),
        ((goats & INNER).len(), -24, -59),
        (goats.between(empty, empty).len(), 7, -27),
        ((tigers & CROSSINGS).len(), -15, 35),
        ((tigers & INNER).len(), -41, 23),
        ((tigers & tigers.neighbours()).len(), -20, -2),
    ];
    let (in_hand, placed) = (i32::from(position.in_hand), i32::from(GOATS - position.in_hand));
    let blend =
        |&(count, early, late): &(u32, i32, i32)| count as i32 * (early * in_hand + late * placed);
    terms.iter().map(blend).sum::<i32>() / i32::from(GOATS)
}

/// What it costs to have just one move that holds the draw: about two goats.
const ONLY_MOVE: i32 = 300;
const USUAL_DRAWING_MOVES: i32 = 6;

impl Search<'_> {
    /// The score of a position that needs no search: by the rules, or by the tablebase.
    #[inline]
    pub(super) fn settled(&self, Node { position, height, quiet }: Node, hash: u64) -> Option<i32> {
        let win = WIN - height;
        if position.is_over() {
            return Some(-win);
        }
        let seen = self.path.times_seen(hash);
        if seen > 0 && self.round.repetition == Repetition::Forbid {
            // The move that led here is barred. It scores as a loss on the spot, which is right if the
            // mover has no other.
            return Some(win + 1);
        }
        if seen + 1 >= OCCURRENCES_TO_DRAW || quiet >= QUIET_MOVES_TO_DRAW {
            return Some(0);
        }
        match self.tables.verdict(position) {
            Some(Verdict::Win(moves)) => Some(win - i32::from(moves)),
            Some(Verdict::Loss(moves)) => Some(i32::from(moves) - win),
            // A first repetition counts as the draw, since best play would repeat it again.
            Some(Verdict::Draw(_)) | None => (seen > 0).then_some(0),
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
            if best < beta && self.sees(capture) {
                best = best.max(-self.score(node.after(capture), 0, -beta, -alpha)?);
            }
        }
        Some(best)
    }

    fn guess(&self, position: Position, hash: u64) -> i32 {
        let spread = u64::from(self.budget.noise) + 1;
        let noise = ((hash.wrapping_mul(self.salt) >> 32) * spread) >> 32;
        // Each capture is worth the whole noise more, so that noise alone never gives a goat away.
        let goats = i32::from(position.captured) * i32::from(self.budget.noise);
        let for_tigers = evaluate(position) + goats + noise as i32;
        let score = if position.to_move == Side::Tigers { for_tigers } else { -for_tigers };
        let Some(Verdict::Draw(moves)) = self.tables.verdict(position) else { return score };
        match self.round.repetition {
            // A small share of the evaluation steers towards draws in which the opponent may err.
            Repetition::Draw => score / 16,
            // A side that has few ways to hold the draw will soon find them all barred.
            Repetition::Forbid => {
                score - ONLY_MOVE / i32::from(moves.max(1)) + ONLY_MOVE / USUAL_DRAWING_MOVES
            }
        }
    }
}
