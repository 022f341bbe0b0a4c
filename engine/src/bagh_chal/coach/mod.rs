//! Judges each position of a finished round, and finds the moves that gave something away.

use std::cmp::Reverse;

use rand::Rng;

use super::moves::Move;
use super::position::Side;
use super::review::{BaghChalReview, Mistake, MistakeKind, Standing};
use super::round::{OCCURRENCES_TO_DRAW, QUIET_MOVES_TO_DRAW, Repetition, Round};
use super::search::score::{WIN, delayed};
use super::search::{Effort, Search};
use super::tablebase::Verdict;
use super::{BaghChal, Tablebase};
use crate::Coach;

#[cfg(test)]
mod tests;

/// The positions of a round share these, so that a long round costs no more than a short one.
const NODES: u32 = 5_000_000;
const MOST_NODES_A_POSITION: u32 = 100_000;
const MOMENTS: usize = 3;

/// The size of [`Standing::value`] from which a side should win. Only a proof reaches `CERTAIN`.
const WINNING: i8 = 75;
const CERTAIN: i8 = 100;
/// A smaller shift of [`Standing::value`] is within the doubt of an estimate.
const LEAST_COST: u8 = 25;

impl Coach for BaghChal {
    type Review = BaghChalReview;

    fn review(&self, tablebase: Option<&Tablebase>, _rng: &mut impl Rng) -> BaghChalReview {
        let rounds: Vec<Round> = self.history().collect();
        let nodes = MOST_NODES_A_POSITION.min(NODES / rounds.len() as u32);
        let coach = Judge { tablebase, effort: Effort::nodes(nodes) };

        // Going backwards, the coach knows what became of each move that was played, which is
        // more than a search could tell it.
        let mut after = coach.judge(&self.round, None);
        let mut standings = vec![after.standing];
        let mut mistakes = Vec::new();
        for (number, (round, &played)) in rounds.iter().zip(&self.moves).enumerate().rev() {
            let before = coach.judge(round, Some((played, delayed(-after.score, 1))));
            let side = round.position.to_move;
            let loss = loss(side, before.standing, after.standing);
            if let (Some(better), Some((kind, cost))) = (before.better, loss) {
                let (frame, seat) = (number + 1, self.seat_of(side));
                let exact = before.standing.exact && after.standing.exact;
                mistakes.push(Mistake { frame, seat, side, played, better, kind, cost, exact });
            }
            standings.push(before.standing);
            after = before;
        }
        standings.reverse();
        mistakes.reverse();
        BaghChalReview { standings, moments: moments(mistakes.clone()), mistakes }
    }
}

struct Judge<'a> {
    tablebase: Option<&'a Tablebase>,
    effort: Effort,
}

struct Judgement {
    /// For the side to move.
    score: i32,
    standing: Standing,
    /// The best move, unless the one that was played is as good.
    better: Option<Move>,
}

impl Judge<'_> {
    /// `played` is the move that came next, if one did, with its score.
    fn judge(&self, round: &Round, played: Option<(Move, i32)>) -> Judgement {
        let mover = round.position.to_move;
        if let Some(ending) = round.ending() {
            return proven(mover, ending.winner.map_or(0, |_| -WIN), None);
        }
        let mut others = round.legal_moves();
        others.retain(|other| played.is_none_or(|(played, _)| played != *other));
        let best_other = Search::new(round, self.tablebase, self.effort, 0).best_of(others);
        let as_played = played.map_or(-WIN, |(_, score)| score);
        let better = best_other.filter(|&(_, score)| score > as_played);
        let (better, score) = (better.map(|best| best.0), better.map_or(as_played, |best| best.1));
        match self.tablebase.and_then(|table| exact_score(round, table)) {
            Some(score) => proven(mover, score, better),
            None => Judgement { score, standing: estimate(mover, score), better },
        }
    }
}

/// What the tablebase says, if the rules that it leaves aside cannot change that.
fn exact_score(round: &Round, tablebase: &Tablebase) -> Option<i32> {
    if round.repetition == Repetition::Forbid {
        return None;
    }
    let (sign, moves) = match tablebase.verdict(round.position)? {
        Verdict::Draw => return Some(0),
        Verdict::Win(moves) => (1, moves),
        Verdict::Loss(moves) => (-1, moves),
    };
    let in_time = round.earlier.len() + usize::from(moves) <= QUIET_MOVES_TO_DRAW;
    let may_draw_on_the_way = |&earlier| {
        let nearer =
            |verdict| matches!(verdict, Verdict::Win(left) | Verdict::Loss(left) if left < moves);
        tablebase.verdict(earlier).is_some_and(nearer)
            && round.times_seen(earlier) + 1 >= OCCURRENCES_TO_DRAW
    };
    (in_time && !round.earlier.iter().any(may_draw_on_the_way))
        .then(|| sign * (WIN - i32::from(moves)))
}

fn proven(mover: Side, score: i32, better: Option<Move>) -> Judgement {
    let standing = standing(for_side(mover, CERTAIN * score.signum() as i8), true);
    Judgement { score, standing, better }
}

/// A score is the log-odds of winning, in hundredths, and this makes it a difference of chances.
fn estimate(mover: Side, score: i32) -> Standing {
    let lead = (f64::from(score) / 200.0).tanh() * f64::from(CERTAIN - 1);
    standing(for_side(mover, lead.round() as i8), false)
}

fn standing(value: i8, exact: bool) -> Standing {
    let leader = Side::BOTH.into_iter().find(|&side| for_side(side, value) >= WINNING);
    Standing { value, leader, exact }
}

/// Turns a value for the goats into one for `side`, and back.
fn for_side(side: Side, value: i8) -> i8 {
    if side == Side::Goats { value } else { -value }
}

/// What `side` gave away between two standings, and its cost.
fn loss(side: Side, before: Standing, after: Standing) -> Option<(MistakeKind, u8)> {
    let cost = before.value.abs_diff(after.value);
    let worse = for_side(side, after.value) < for_side(side, before.value);
    let kind = match (before.leader == Some(side), after.leader == Some(side.other())) {
        _ if before.leader == after.leader => MistakeKind::Slip,
        (true, true) => MistakeKind::WinToLoss,
        (true, false) => MistakeKind::WinToDraw,
        (false, _) => MistakeKind::DrawToLoss,
    };
    (worse && cost >= LEAST_COST).then_some((kind, cost))
}

/// A move that changed the result matters more than any that did not.
fn moments(mut mistakes: Vec<Mistake>) -> Vec<usize> {
    mistakes.sort_by_key(|mistake| (mistake.kind == MistakeKind::Slip, Reverse(mistake.cost)));
    mistakes.iter().take(MOMENTS).map(|mistake| mistake.frame).collect()
}
