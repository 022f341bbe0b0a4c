//! The computer players.

mod plain;
#[cfg(test)]
mod tests;

use rand::Rng;
use rand::seq::SliceRandom;

use super::moves::Move;
use super::round::Round;
use super::search::{Effort, Search};
use super::{BaghChal, BaghChalAction, BaghChalRules, BaghChalView, Tablebase};
use crate::{Bots, Level, Seat};

const MEDIUM: Effort = Effort { depth: 2, nodes: 2_000, noise: 100 };
const HARD: Effort = Effort { noise: 10, ..Effort::nodes(10_000) };
const EXPERT_OPENING: Effort = Effort { nodes: 200_000, ..HARD };
const EXPERT: Effort = Effort { nodes: 1_000_000, ..HARD };
/// From this many goats in hand, a deep search reaches the solved phase and so pays best.
const NEARLY_PLACED: u8 = 7;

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
        Level::Expert if round.position.in_hand > NEARLY_PLACED => {
            search(round, EXPERT_OPENING, tablebase, rng)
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
