//! The computer players. Each picks a shot from a [`Chart`] alone, and remembers nothing.

mod easy;
mod expert;
mod hard;
mod hiding;
mod medium;

use rand::{Rng, SeedableRng};

use super::cell::Cell;
use super::chart::Chart;
use super::{SeaBattle, SeaBattleAction, SeaBattleRules, SeaBattleView};
use crate::bagh_chal::Tablebase;
use crate::{Bots, Level, QuickRng, Seat};

impl Bots for SeaBattle {
    fn prepare(rules: SeaBattleRules, level: Level, rng: &mut impl Rng) -> Option<SeaBattleAction> {
        match level {
            Level::Expert => {
                hiding::hide(rules.fleet, &mut QuickRng::from_rng(rng)).map(Into::into)
            }
            _ => None,
        }
    }

    fn choose(
        rules: SeaBattleRules,
        view: &SeaBattleView,
        seat: Seat,
        level: Level,
        _: Option<&Tablebase>,
        rng: &mut impl Rng,
    ) -> SeaBattleAction {
        let rng = &mut QuickRng::from_rng(rng);
        act(rules, view, seat, |chart| match level {
            Level::Easy => easy::aim(chart, rng),
            Level::Medium => medium::aim(chart, rng),
            Level::Hard => hard::aim(chart, rng),
            Level::Expert => expert::aim(chart, rng),
        })
    }

    /// Shoots at random.
    fn baseline(
        rules: SeaBattleRules,
        view: &SeaBattleView,
        seat: Seat,
        rng: &mut impl Rng,
    ) -> SeaBattleAction {
        let rng = &mut QuickRng::from_rng(rng);
        act(rules, view, seat, |chart| chart.open.random(rng))
    }
}

fn act(
    rules: SeaBattleRules,
    view: &SeaBattleView,
    seat: Seat,
    aim: impl FnOnce(&Chart) -> Option<Cell>,
) -> SeaBattleAction {
    if !view.seas[seat].ready {
        return SeaBattleAction::Ready;
    }
    let chart = Chart::new(rules.fleet, &view.seas[seat.other()]);
    SeaBattleAction::Shoot { cell: aim(&chart).expect("a ship afloat has a cell not yet shot at") }
}
