//! The computer players.

mod expert;
mod plain;
#[cfg(test)]
mod tests;

use rand::Rng;
use rand::seq::SliceRandom;

use super::moves::Move;
use super::position::Moves;
use super::round::Round;
use super::search::{Budget, Search};
use super::tables::Tables;
use super::{BaghChal, BaghChalAction, BaghChalRules, BaghChalView};
use crate::{Aids, Bots, Level, Seat};

const MEDIUM: Budget = Budget { depth: 2, noise: 100, ..Budget::plain(2_000) };
const HARD: Budget = Budget { noise: 10, ..Budget::plain(10_000) };

impl Bots for BaghChal {
    type Tables = Tables;

    fn choose(
        _rules: BaghChalRules,
        view: &BaghChalView,
        _seat: Seat,
        level: Level,
        aids: &Aids<Tables>,
        rng: &mut impl Rng,
    ) -> BaghChalAction {
        choose(&view.round, level, aids, rng).into()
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

pub(super) fn choose(round: &Round, level: Level, aids: &Aids<Tables>, rng: &mut impl Rng) -> Move {
    match level {
        Level::Easy => plain::careless(round, rng),
        Level::Medium => search(round, round.legal_moves(), MEDIUM, &Tables::NONE, rng),
        Level::Hard => search(round, round.legal_moves(), HARD, &Tables::NONE, rng),
        Level::Expert => expert::choose(round, aids, rng),
    }
}

fn search(
    round: &Round,
    mut moves: Moves,
    budget: Budget,
    tables: &Tables,
    rng: &mut impl Rng,
) -> Move {
    if let [forced] = moves[..] {
        return forced;
    }
    moves.shuffle(rng);
    let best = Search::new(round, tables, budget, rng.next_u64()).best_of(moves);
    best.expect("a round in play has a move").0
}
