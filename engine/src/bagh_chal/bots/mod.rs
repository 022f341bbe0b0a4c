//! The computer players.

mod evaluation;
mod plain;
mod search;
mod transpositions;

use rand::Rng;

use super::{BaghChal, BaghChalAction, BaghChalRules, BaghChalView, Tablebase};
use crate::{Bots, Level, Seat};
use search::{Effort, Search};

const MEDIUM: Effort = Effort { depth: 2, nodes: 2_000, noise: 60 };
const HARD: Effort = Effort { depth: 40, nodes: 150_000, noise: 8 };
const EXPERT: Effort = Effort { depth: 40, nodes: 600_000, noise: 8 };

impl Bots for BaghChal {
    const USES_TABLEBASE: bool = true;

    fn choose(
        _rules: BaghChalRules,
        view: &BaghChalView,
        _seat: Seat,
        level: Level,
        _tablebase: Option<&Tablebase>,
        rng: &mut impl Rng,
    ) -> BaghChalAction {
        let effort = match level {
            Level::Easy => return plain::careless(&view.round, rng).into(),
            Level::Medium => MEDIUM,
            Level::Hard => HARD,
            Level::Expert => EXPERT,
        };
        Search::new(&view.round, effort, rng).best(rng).0.into()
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
