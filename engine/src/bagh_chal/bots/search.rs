//! Iterative-deepening alpha-beta.

use rand::Rng;
use rand::seq::SliceRandom;

use super::evaluation::evaluate;
use super::transpositions::{Bound, Finding, Transpositions, hash};
use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::{Position, Side};
use crate::bagh_chal::round::{QUIET_MOVES_TO_DRAW, Repetition, Round};

const WIN: i32 = 30_000;

#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub depth: i8,
    pub nodes: u32,
    pub noise: u32,
}

pub(super) struct Search<'a> {
    round: &'a Round,
    effort: Effort,
    salt: u64,
    nodes: u32,
    line: Vec<Position>,
    table: Transpositions,
}

impl<'a> Search<'a> {
    pub(super) fn new(round: &'a Round, effort: Effort, rng: &mut impl Rng) -> Search<'a> {
        let mut line = round.earlier.clone();
        line.push(round.position);
        let table = Transpositions::for_nodes(effort.nodes);
        Search { round, effort, salt: rng.next_u64() | 1, nodes: 0, line, table }
    }

    pub(super) fn best(&mut self, rng: &mut impl Rng) -> (Move, i32) {
        let mut moves = self.round.legal_moves();
        moves.shuffle(rng);
        let mut score = 0;
        for depth in 0..self.effort.depth {
            let mut alpha = -WIN;
            for index in 0..moves.len() {
                let next = self.round.position.after(moves[index]);
                let Some(reply) = self.score(next, depth, -WIN, -alpha) else {
                    return (moves[0], score);
                };
                if -reply > alpha {
                    (alpha, score) = (-reply, -reply);
                    moves[..=index].rotate_right(1);
                }
            }
        }
        (moves[0], score)
    }

    fn score(&mut self, position: Position, depth: i8, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes > self.effort.nodes {
            return None;
        }
        let lost = self.line.len() as i32 - WIN;
        let mut moves = position.moves();
        if position.enough_captured() || moves.is_empty() {
            return Some(lost);
        }
        let quiet = self.line.iter().rev().take_while(|&&p| !position.progressed_from(p));
        if quiet.clone().any(|&earlier| earlier == position) {
            return Some(if self.round.repetition == Repetition::Forbid { -lost } else { 0 });
        }
        if quiet.count() >= QUIET_MOVES_TO_DRAW {
            return Some(0);
        }
        let hash = hash(position);
        if depth <= 0 {
            let noise = (hash.wrapping_mul(self.salt) >> 40) as u32 % self.effort.noise;
            let score = evaluate(position) + noise as i32;
            return Some(if position.to_move == Side::Tigers { score } else { -score });
        }
        if let Some(found) = self.table.get(hash) {
            let score = i32::from(found.score);
            let settles = match found.bound {
                Bound::AtLeast => score >= beta,
                Bound::Exactly => true,
                Bound::AtMost => score <= alpha,
            };
            if found.depth >= depth && settles {
                return Some(score);
            }
            if let Some(index) = moves.iter().position(|&candidate| candidate == found.best) {
                moves[..=index].rotate_right(1);
            }
        }
        let (mut best, mut bound) = (moves[0], Bound::AtMost);
        self.line.push(position);
        for candidate in moves {
            let score = -self.score(position.after(candidate), depth - 1, -beta, -alpha)?;
            if score > alpha {
                (alpha, best, bound) = (score, candidate, Bound::Exactly);
            }
            if alpha >= beta {
                bound = Bound::AtLeast;
                break;
            }
        }
        self.line.pop();
        self.table.insert(hash, Finding { best, score: alpha as i16, bound, depth });
        Some(alpha)
    }
}
