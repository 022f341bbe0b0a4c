//! Iterative-deepening alpha-beta, for the bots and the coach.

mod evaluation;
mod line;
mod ordering;
pub(super) mod score;
mod transpositions;

use super::moves::Move;
use super::position::{Moves, Position, Side};
use super::round::{OCCURRENCES_TO_DRAW, QUIET_MOVES_TO_DRAW, Repetition, Round};
use super::tablebase::{Tablebase, Verdict};
use evaluation::evaluate;
use line::Line;
use ordering::Merits;
use score::{WIN, delayed, is_forced};
use transpositions::{Bound, Finding, Transpositions, hash};

/// How hard to think. It names no time, so that a seed repeats a game.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// In moves of either side.
    pub depth: i8,
    pub nodes: u32,
    /// The most that chance adds to an evaluation.
    pub noise: u16,
}

impl Effort {
    /// As deep as the nodes go, with nothing left to chance.
    pub(super) const fn nodes(nodes: u32) -> Effort {
        Effort { depth: 60, nodes, noise: 0 }
    }
}

pub(super) struct Search<'a> {
    round: &'a Round,
    tablebase: Option<&'a Tablebase>,
    effort: Effort,
    salt: u64,
    pub nodes: u32,
    line: Line,
    merits: Merits,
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
        tablebase: Option<&'a Tablebase>,
        effort: Effort,
        salt: u64,
    ) -> Search<'a> {
        let line = Line::new(round.earlier.iter().chain([&round.position]).copied().map(hash));
        let (merits, transpositions) = (Merits::default(), Transpositions::for_nodes(effort.nodes));
        Search { round, tablebase, effort, salt: salt | 1, nodes: 0, line, merits, transpositions }
    }

    /// The best of some legal moves, the first among equals, and its score.
    pub(super) fn best_of(&mut self, mut moves: Moves) -> Option<(Move, i32)> {
        let root =
            Node { position: self.round.position, height: 0, quiet: self.round.earlier.len() };
        let mut best = None;
        for depth in 1..=self.effort.depth {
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
        if self.nodes > self.effort.nodes {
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
        let (mut best, mut best_score, mut bound) = (moves[0], -WIN, Bound::AtMost);
        self.line.push(hash);
        for index in 0..moves.len() {
            self.merits.promote(side, &mut moves[index..], known.map(|known| known.best));
            let score = self.try_move(node.after(moves[index]), index, depth, alpha, beta)?;
            if score > best_score {
                (best, best_score) = (moves[index], score);
            }
            if score >= beta {
                self.merits.reward(side, best, depth);
                bound = Bound::AtLeast;
                break;
            }
            if score > alpha {
                (alpha, bound) = (score, Bound::Exactly);
            }
        }
        self.line.pop();
        let score = delayed(best_score, -node.height) as i16;
        self.transpositions.insert(hash, Finding { best, score, bound, depth });
        Some(best_score)
    }

    /// The score of a position that needs no search: by the rules, or by the tablebase.
    fn settled(&self, Node { position, height, quiet }: Node, hash: u64) -> Option<i32> {
        let win = WIN - height;
        if position.enough_captured() || !position.has_move() {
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
        match self.tablebase.and_then(|table| table.verdict(position)) {
            Some(Verdict::Win(moves)) => Some(win - i32::from(moves)),
            Some(Verdict::Loss(moves)) => Some(i32::from(moves) - win),
            // What was worth repeating once is worth repeating again.
            Some(Verdict::Draw) | None => (seen > 0).then_some(0),
        }
    }

    /// Evaluates a position, unless the tigers do better by taking a goat first.
    fn after_captures(&mut self, node: Node, hash: u64, alpha: i32, beta: i32) -> Option<i32> {
        let mut best = self.guess(node.position, hash);
        for capture in node.position.captures() {
            if best < beta {
                best = best.max(-self.score(node.after(capture), 0, -beta, -alpha)?);
            }
        }
        Some(best)
    }

    fn guess(&self, position: Position, hash: u64) -> i32 {
        let spread = u64::from(self.effort.noise) + 1;
        let noise = ((hash.wrapping_mul(self.salt) >> 32) * spread) >> 32;
        let mut score = evaluate(position) + noise as i32;
        let known_draw = self.tablebase.is_some() && position.in_hand == 0;
        if known_draw && self.round.repetition == Repetition::Draw {
            // What is left of the evaluation steers towards draws in which the opponent may err.
            score /= 4;
        }
        if position.to_move == Side::Tigers { score } else { -score }
    }
}
