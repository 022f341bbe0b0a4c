//! The one judgement behind the expert, hints, the analysis and the review.
//!
//! It ranks the moves of a round under its repetition rule and with its past: by the tables where
//! they reach, and elsewhere by a search.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::moves::Move;
use super::network::estimator::Estimator;
use super::position::{Moves, Side};
use super::round::Round;
use super::search::{Budget, SURE, Search, WIN, delayed, is_forced};
use super::tables::Tables;
use super::value::{Value, Verdict};

/// A move that scores at most this much less than the best is as good for a quick line.
const NEAR: i32 = SURE / 16;
/// A move that scores this much less than another is worse, whatever its other merits.
const CLEARLY_WORSE: i32 = SURE / 3;

/// The estimator gets this many nodes for each move, to rule out those that are clearly worse.
const NETWORK_NODES: u32 = 5_000;
/// A plain search for a forced result comes first, with the nodes divided by this.
pub(super) const FIRST_LOOK: u32 = 8;
/// The deep search then chooses among the rest.
const DEEP_NODES: u32 = 300_000;
/// With so few goats in hand a deep search reaches the solved phase.
const LAST_PLACINGS: RangeInclusive<u8> = 1..=7;
const DEEP_NODES_AT_LAST_PLACINGS: u32 = 1_000_000;
/// Enough to choose between moves that are proven to have the same result.
const NODES_BETWEEN_EQUALS: u32 = 10_000;
/// Enough to see captures and traps a few moves ahead.
const GLANCE: Budget = Budget::plain(1_000);

/// A legal move, and its score for the mover.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub played: Move,
    pub score: i32,
    /// Whether the rules or a table give its result, and the repetition rule can't change it.
    pub exact: bool,
}

/// The result that a score for `side` makes likeliest.
pub(super) fn likely_value(score: i32, side: Side) -> Value {
    match score {
        _ if score >= SURE / 2 => side.into(),
        _ if score <= -SURE / 2 => side.other().into(),
        _ => Value::Draw,
    }
}

/// Whether a score counts the moves to the end of the round.
fn counts_moves(score: i32) -> bool {
    score.abs() > 2 * SURE
}

impl Tables {
    /// Every legal move of a round in play, the best first, with `percent` of the full work.
    ///
    /// `prefer` narrows down moves that are about as good as each other. A move that the deep
    /// search finds to lose by force drops down the list, and the next best get their turn.
    pub(super) fn ranked(
        &self,
        round: &Round,
        percent: u32,
        mut prefer: impl FnMut(Moves) -> Moves,
    ) -> Vec<Choice> {
        let share = |nodes: u32| nodes * percent / 100;
        let mut choices = self.choices(round, share(NETWORK_NODES));
        loop {
            let contenders = contenders(&choices, round.position.to_move);
            let is_settled = contenders.iter().all(|it| it.exact || is_forced(it.score));
            let nodes = share(match round.position.in_hand {
                _ if is_settled => NODES_BETWEEN_EQUALS,
                in_hand if LAST_PLACINGS.contains(&in_hand) => DEEP_NODES_AT_LAST_PLACINGS,
                _ => DEEP_NODES,
            });
            let moves = prefer(contenders.iter().map(|it| it.played).collect());
            // Where the tables already give the distance to the end, only the repetition rule can
            // change a score, so the search goes without them.
            let tables = if counts_moves(choices[0].score) { &Tables::NONE } else { self };
            let (best, score, concerned) = tables.deep_search(round, moves, nodes);
            if !is_settled && is_forced(score) {
                for choice in choices.iter_mut().filter(|it| concerned.contains(&it.played)) {
                    choice.score = score - i32::from(choice.played != best);
                }
                choices.sort_by_key(|choice| Reverse(choice.score));
                if score < 0 {
                    continue;
                }
            }
            choices.sort_by_key(|choice| choice.played != best);
            return choices;
        }
    }

    /// The best of some moves, its score, and the moves that are known to score no more.
    fn deep_search(&self, round: &Round, moves: Moves, nodes: u32) -> (Move, i32, Moves) {
        let nodes_for_one = nodes / 4;
        let budget = Budget::plain(if moves.len() == 1 { nodes_for_one } else { nodes });
        let mut search = Search::new(round, self, budget, 0);
        let (best, score) = search.best_of(moves.clone()).expect("a round in play has a move");
        let alone = Moves::from_iter([best]);
        if is_forced(score) && score < 0 && search.nodes <= budget.nodes {
            return (best, score, moves);
        }
        // The tables' result may need a move that will be barred, so a search without them checks it.
        if self.verdict(round.position).is_some() {
            let mut search = Search::new(round, &Tables::NONE, Budget::plain(nodes_for_one), 0);
            if let Some((_, score)) = search.best_of(alone.clone()).filter(|it| is_forced(it.1)) {
                return (best, score, alone);
            }
        }
        (best, score, alone)
    }

    /// The score for the side to move, if the round has ended or the tables have its position.
    pub(super) fn score(&self, round: &Round) -> Option<i32> {
        if let Some(ending) = round.ending() {
            return Some(ending.winner.map_or(0, |_| -WIN));
        }
        match self.verdict(round.position) {
            Some(Verdict::Win(moves)) => Some(WIN - i32::from(moves)),
            Some(Verdict::Loss(moves)) => Some(i32::from(moves) - WIN),
            _ => Some(SURE * self.value(round.position)?.sign_for(round.position.to_move)),
        }
    }

    /// The score of the best of some legal moves, if a search finds that its result is forced.
    pub(super) fn forced(&self, round: &Round, moves: Moves, nodes: u32) -> Option<i32> {
        let (_, score) = Search::new(round, self, Budget::plain(nodes), 0).best_of(moves)?;
        is_forced(score).then_some(score)
    }

    /// Every legal move, the best first. Each that the tables don't know gets a search of `nodes`.
    pub(super) fn choices(&self, round: &Round, nodes: u32) -> Vec<Choice> {
        let mut estimator = Estimator::new(self);
        let choice = |played| {
            let next = round.after(played);
            let exact = self.proof(&next).is_some();
            let score = match self.score(&next) {
                // The repetition rule may bar this win, so it does not count as forced.
                Some(score) if is_forced(score) && !exact => score / 2,
                Some(score) => score,
                None => self
                    .forced(&next, next.legal_moves(), nodes / FIRST_LOOK)
                    .unwrap_or_else(|| estimator.score(next.position, nodes)),
            };
            Choice { played, score: delayed(-score, 1), exact }
        };
        let mut choices: Vec<_> = round.legal_moves().into_iter().map(choice).collect();
        choices.sort_by_key(|choice| Reverse(choice.score));
        choices
    }

    /// A good move that is quickly found, for the lines that illustrate a mistake.
    pub(super) fn quick_move(&self, round: &Round) -> Option<Move> {
        let choices = self.choices(round, 0);
        let (best, contenders) = (choices.first()?, contenders(&choices, round.position.to_move));
        let near = contenders
            .iter()
            .filter(|it| best.score - it.score <= NEAR || it.played.jumped().is_some());
        match keeping_material(round, near.map(|it| it.played).collect()) {
            moves if moves.len() == 1 => Some(moves[0]),
            moves => Some(Search::new(round, &Tables::NONE, GLANCE, 0).best_of(moves)?.0),
        }
    }
}

/// The first of some ranked choices, and those that are not clearly worse.
fn contenders(choices: &[Choice], mover: Side) -> &[Choice] {
    let is_contender = |choice: &Choice| {
        let best = choices[0].score;
        let margin = if counts_moves(best) { 1 } else { CLEARLY_WORSE };
        best - choice.score < margin
            && likely_value(best, mover) == likely_value(choice.score, mover)
    };
    &choices[..choices.partition_point(is_contender)]
}

/// The moves that take a goat or keep all goats safe, or all the moves if none does.
pub(super) fn keeping_material(round: &Round, moves: Moves) -> Moves {
    let keeps = |&played: &Move| match round.position.to_move {
        Side::Tigers => played.jumped().is_some(),
        Side::Goats => !round.position.exposes_goat(played),
    };
    if moves.iter().any(keeps) { moves.into_iter().filter(keeps).collect() } else { moves }
}
