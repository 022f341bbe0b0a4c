//! Iterative-deepening alpha-beta, for the bots and the coach.

pub(super) mod evaluation;
mod memory;

use rand::{RngExt, SeedableRng};

use super::board::WIDTH;
use super::moves::Move;
use super::position::{Moves, Position};
use super::round::Round;
use super::tables::Tables;
use crate::QuickRng;
use memory::{Bound, Finding, History, Path, Transpositions, hash};

/// Scores are always for the side to move. One of this size, less the number of moves it takes,
/// is a forced win.
pub(super) const WIN: i32 = 30_000;

/// The network's score of a win that is beyond doubt, though its length is not known.
pub(super) const SURE: i32 = 1_000;

/// Whether the score is a forced win or loss.
pub(super) fn is_forced(score: i32) -> bool {
    const MORE_MOVES_THAN_ANY_ROUND: i32 = 2_000;
    score.abs() > WIN - MORE_MOVES_THAN_ANY_ROUND
}

/// The same score as seen `moves` moves earlier, where a forced end is that much further away.
pub(super) fn delayed(score: i32, moves: i32) -> i32 {
    if is_forced(score) { score - score.signum() * moves } else { score }
}

/// How hard to think, in nodes and not in time.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// In moves of either side.
    pub depth: i8,
    pub nodes: u32,
    /// The most that chance adds to an evaluation.
    pub noise: u16,
    /// The chance, in percent, of not seeing a jump along a row or a column. See [`Search::sees`].
    pub overlooks: u8,
}

impl Budget {
    /// As deep as the nodes go, with nothing left to chance.
    pub(super) const fn plain(nodes: u32) -> Budget {
        Budget { depth: 60, nodes, noise: 0, overlooks: 0 }
    }
}

pub(super) struct Search<'a> {
    round: &'a Round,
    tables: &'a Tables,
    budget: Budget,
    salt: u64,
    pub nodes: u32,
    path: Path,
    history: History,
    transpositions: Transpositions,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// Moves since the root.
    height: i32,
    /// Moves since a goat was placed or captured.
    quiet: usize,
}

impl Node {
    fn after(self, played: Move) -> Node {
        let position = self.position.after(played);
        let quiet = if position.progressed_from(self.position) { 0 } else { self.quiet + 1 };
        Node { position, height: self.height + 1, quiet }
    }
}

impl<'a> Search<'a> {
    pub(super) fn new(
        round: &'a Round,
        tables: &'a Tables,
        budget: Budget,
        salt: u64,
    ) -> Search<'a> {
        let path = Path::new(round.earlier.iter().chain([&round.position]).copied().map(hash));
        let (history, transpositions) =
            (History::default(), Transpositions::for_nodes(budget.nodes));
        Search { round, tables, budget, salt: salt | 1, nodes: 0, path, history, transpositions }
    }

    /// The best of some legal moves, the first among equals, and its score.
    pub(super) fn best_of(&mut self, mut moves: Moves) -> Option<(Move, i32)> {
        let root =
            Node { position: self.round.position, height: 0, quiet: self.round.earlier.len() };
        self.drop_overlooked(&mut moves);
        let mut best = None;
        for depth in 1..=self.budget.depth {
            let mut alpha = -WIN;
            for index in 0..moves.len() {
                let next = root.after(moves[index]);
                let Some(score) = self.try_move(next, index, depth, alpha, WIN) else {
                    return best;
                };
                if score > alpha {
                    (alpha, best) = (score, Some((moves[index], score)));
                    moves[..=index].rotate_right(1);
                }
            }
            if is_forced(alpha) {
                break;
            }
        }
        best
    }

    /// Whether this search is aware of a move. A jump that it overlooks is missing from all its
    /// lines, for both sides. A jump along a diagonal is longer, and has two chances to be missed.
    #[inline]
    fn sees(&self, played: Move) -> bool {
        let (Some(from), Some(over), 1..) = (played.from, played.jumped(), self.budget.overlooks)
        else {
            return true;
        };
        let is_diagonal = ![1, WIDTH].contains(&from.0.abs_diff(over.0));
        let jump = u64::from(from.0) << 8 | u64::from(over.0);
        let rng = &mut QuickRng::seed_from_u64(self.salt ^ (jump << 1));
        (0..=u8::from(is_diagonal)).all(|_| !rng.random_ratio(self.budget.overlooks.into(), 100))
    }

    #[inline]
    fn drop_overlooked(&self, moves: &mut Moves) {
        if self.budget.overlooks > 0 && moves.iter().any(|&played| self.sees(played)) {
            moves.retain(|played| self.sees(*played));
        }
    }

    /// The score of the move that leads to `next`, which is tried after `index` others. A late
    /// move is seldom the best, so it gets a cheaper look first.
    fn try_move(
        &mut self,
        next: Node,
        index: usize,
        depth: i8,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if index > 0 && depth > 1 {
            let reduced = index >= 3 && depth >= 4 && next.position.landings().is_empty();
            let depth = if reduced { depth - 3 } else { depth - 1 };
            let score = -self.score(next, depth, -alpha - 1, -alpha)?;
            if score <= alpha || (score >= beta && !reduced) {
                return Some(score);
            }
        }
        Some(-self.score(next, depth - 1, -beta, -alpha)?)
    }

    /// `None` once the nodes are spent.
    fn score(&mut self, node: Node, depth: i8, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        let hash = hash(node.position);
        if let Some(score) = self.settled(node, hash) {
            return Some(score);
        }
        if depth <= 0 {
            return self.after_captures(node, hash, alpha, beta);
        }
        // The shallowest search always ends, so that there is a best move.
        if self.nodes > self.budget.nodes && node.height > 1 {
            return None;
        }
        let known = self.transpositions.get(hash);
        if let Some(known) = known.filter(|known| known.depth >= depth) {
            let score = delayed(i32::from(known.score), node.height);
            if known.bound.settles(score, alpha, beta) {
                return Some(score);
            }
        }

        let side = node.position.to_move;
        let mut moves = node.position.moves();
        self.drop_overlooked(&mut moves);
        let (mut best, mut best_score, mut bound) = (moves[0], -WIN, Bound::AtMost);
        self.path.push(hash);
        for index in 0..moves.len() {
            self.history.promote(side, &mut moves[index..], known.map(|known| known.best));
            let score = self.try_move(node.after(moves[index]), index, depth, alpha, beta)?;
            if score > best_score {
                (best, best_score) = (moves[index], score);
            }
            if score >= beta {
                self.history.reward(side, best, depth);
                bound = Bound::AtLeast;
                break;
            }
            if score > alpha {
                (alpha, bound) = (score, Bound::Exactly);
            }
        }
        self.path.pop();
        let score = delayed(best_score, -node.height) as i16;
        self.transpositions.insert(hash, Finding { best, score, bound, depth });
        Some(best_score)
    }
}
