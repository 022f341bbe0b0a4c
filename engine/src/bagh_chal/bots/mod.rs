//! The computer players.

mod plain;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::SliceRandom;

use super::moves::Move;
use super::round::Round;
use super::search::{Effort, Search};
use super::{BaghChal, BaghChalAction, BaghChalRules, BaghChalView, Tablebase};
use crate::{Bots, Level, Seat};

const MEDIUM: Effort = Effort { depth: 2, nodes: 2_000, noise: 100 };
const HARD: Effort = Effort { noise: 10, ..Effort::nodes(10_000) };
const EXPERT: Effort = Effort { nodes: 450_000, ..HARD };
/// With so few goats in hand a deep search reaches the solved phase, where it may find a forced win.
const LAST_PLACINGS: RangeInclusive<u8> = 1..=7;
const EXPERT_AT_LAST_PLACINGS: Effort = Effort { nodes: 1_500_000, ..HARD };

impl Bots for BaghChal {
    const USES_TABLEBASE: bool = true;

    fn choose(
        _rules: BaghChalRules,
        view: &BaghChalView,
        _seat: Seat,
        level: Level,
        tablebase: Option<&Tablebase>,
        rng: &mut impl Rng,
    ) -> BaghChalAction {
        choose(&view.round, level, tablebase, rng).into()
    }

    fn baseline(
        _rules: BaghChalRules,
        view: &BaghChalView,
        _seat: Seat,
        rng: &mut impl Rng,
    ) -> BaghChalAction {
        plain::two_ply(&view.round, rng).into()
    }
}

fn choose(round: &Round, level: Level, tablebase: Option<&Tablebase>, rng: &mut impl Rng) -> Move {
    match level {
        Level::Easy => plain::careless(round, rng),
        Level::Medium => search(round, MEDIUM, None, rng),
        Level::Hard => search(round, HARD, None, rng),
        Level::Expert if LAST_PLACINGS.contains(&round.position.in_hand) => {
            search(round, EXPERT_AT_LAST_PLACINGS, tablebase, rng)
        }
        Level::Expert => search(round, EXPERT, tablebase, rng),
    }
}

fn search(round: &Round, effort: Effort, table: Option<&Tablebase>, rng: &mut impl Rng) -> Move {
    let mut moves = round.legal_moves();
    if let [forced] = moves[..] {
        return forced;
    }
    moves.shuffle(rng);
    let best = Search::new(round, table, effort, rng.next_u64()).best_of(moves);
    best.expect("a round in play has a move").0
}
