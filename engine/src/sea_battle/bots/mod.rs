//! The computer players. Each picks a shot from a [`Chart`] alone, and remembers nothing.

mod easy;
mod hard;
mod medium;

use rand::Rng;

use super::cell::Cell;
use super::chart::Chart;
use super::{SeaBattle, SeaBattleAction, SeaBattleRules, SeaBattleView};
use crate::bagh_chal::Tablebase;
use crate::{Bots, Level, Seat};

impl Bots for SeaBattle {
    fn choose(
        rules: SeaBattleRules,
        view: &SeaBattleView,
        seat: Seat,
        level: Level,
        _: Option<&Tablebase>,
        rng: &mut impl Rng,
    ) -> SeaBattleAction {
        act(rules, view, seat, |chart| match level {
            Level::Easy => easy::aim(chart, rng),
            Level::Medium => medium::aim(chart, rng),
            Level::Hard | Level::Expert => hard::aim(chart, rng),
        })
    }

    /// Shoots at random.
    fn baseline(
        rules: SeaBattleRules,
        view: &SeaBattleView,
        seat: Seat,
        rng: &mut impl Rng,
    ) -> SeaBattleAction {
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
