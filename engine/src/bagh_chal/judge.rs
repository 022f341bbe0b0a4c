//! Weighs positions and moves: by the tables where they reach, and elsewhere by the fitted search.

use std::cmp::Reverse;

use super::moves::Move;
use super::position::{Moves, Side};
use super::round::Round;
use super::search::score::{SURE, WIN, delayed, is_forced};
use super::search::{Budget, Search, fitted_score};
use super::tablebase::Verdict;
use super::tables::Tables;
use super::value::Value;
use crate::short_sort::ShortSort;

/// A fitted score this near to a win, a draw or a loss is not in doubt.
pub(super) const NEAR: i32 = SURE / 16;
/// A move that scores this much less than another is worse, whatever its other merits.
pub(super) const CLEARLY_WORSE: i32 = SURE / 3;
/// Enough to see captures and traps a few moves ahead.
const BETWEEN_EQUALS: Budget = Budget::plain(1_000);

/// A legal move, and its score for the mover.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub played: Move,
    pub score: i32,
}

/// The result that a score for `side` makes likeliest.
pub(super) fn likely_value(score: i32, side: Side) -> Value {
    match score {
        _ if score >= SURE / 2 => side.into(),
        _ if score <= -SURE / 2 => side.other().into(),
        _ => Value::Draw,
    }
}

impl Tables<'_> {
    /// For the side to move, by the rules or else by the tables.
    pub(super) fn score(self, round: &Round) -> Option<i32> {
        if let Some(ending) = round.ending() {
            return Some(ending.winner.map_or(0, |_| -WIN));
        }
        match self.verdict(round.position) {
            Some(Verdict::Win(moves)) => Some(WIN - i32::from(moves)),
            Some(Verdict::Loss(moves)) => Some(i32::from(moves) - WIN),
            _ => Some(SURE * self.value(round.position)?.sign_for(round.position.to_move)),
        }
    }

    /// The best of some legal moves by the fitted search.
    pub(super) fn search(self, round: &Round, moves: Moves, nodes: u32) -> Option<Choice> {
        let best = Search::new(round, self, Budget::fitted(nodes), 0).best_of(moves);
        best.map(|(played, score)| Choice { played, score })
    }

    /// Every legal move, the best first. Each that the tables don't know gets a search of `nodes`.
    pub(super) fn choices(self, round: &Round, nodes: u32) -> Vec<Choice> {
        let estimate = |next: &Round| match next.position.to_move {
            Side::Tigers if nodes == 0 => Some(fitted_score(next.position, self)),
            _ => Some(self.search(next, next.legal_moves(), nodes)?.score),
        };
        let choice = |played| {
            let next = round.after(played);
            let score = self.score(&next).or_else(|| estimate(&next))?;
            Some(Choice { played, score: delayed(-score, 1) })
        };
        let mut choices: Vec<_> = round.legal_moves().into_iter().filter_map(choice).collect();
        choices.short_sort_by_key(|choice| Reverse(choice.score));
        choices
    }
}

/// Of the best of some ranked choices, the one with a point that a person can see.
pub(super) fn plainest(round: &Round, choices: &[Choice]) -> Option<Move> {
    let (mover, best) = (round.position.to_move, choices.first()?.score);
    let is_sound_capture = |&&Choice { played, score }: &&Choice| {
        let margin = if is_forced(best) { 1 } else { CLEARLY_WORSE };
        let keeps_value = likely_value(score, mover) == likely_value(best, mover);
        played.jumped().is_some() && keeps_value && best - score < margin
    };
    if let Some(capture) = choices.iter().find(is_sound_capture) {
        return Some(capture.played);
    }
    match equals(choices, mover) {
        equals if equals.len() <= 1 => equals.first().copied(),
        equals => Some(Search::new(round, Tables::default(), BETWEEN_EQUALS, 0).best_of(equals)?.0),
    }
}

/// The first of some ranked choices, and those that are as good.
pub(super) fn equals(choices: &[Choice], mover: Side) -> Moves {
    let is_equal = |&&Choice { score, .. }: &&Choice| {
        let best = choices[0].score;
        let is_near = best - score <= if is_forced(best) { 0 } else { NEAR };
        is_near && likely_value(best, mover) == likely_value(score, mover)
    };
    choices.iter().take_while(is_equal).map(|choice| choice.played).collect()
}
