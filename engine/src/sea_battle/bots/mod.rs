//! The computer players. Each picks its shots from a [`Chart`] alone, and remembers nothing.

mod easy;
mod expert;
mod hard;
mod hiding;
mod medium;

use rand::{Rng, SeedableRng};

use self::expert::Expert;
use super::cell::Cell;
use super::cells::Cells;
use super::chart::Chart;
use super::fleet::PerShip;
use super::{SeaBattle, SeaBattleAction, SeaBattleRules, SeaBattleView};
use crate::{Aids, Bots, Level, QuickRng, Seat};

impl Bots for SeaBattle {
    type Tables = ();

    fn prepare(rules: SeaBattleRules, level: Level, rng: &mut impl Rng) -> Option<SeaBattleAction> {
        match level {
            Level::Expert => {
                hiding::hide(&rules.into(), &mut QuickRng::from_rng(rng)).map(Into::into)
            }
            _ => None,
        }
    }

    fn choose(
        rules: SeaBattleRules,
        view: &SeaBattleView,
        seat: Seat,
        level: Level,
        _: &Aids<()>,
        rng: &mut impl Rng,
    ) -> SeaBattleAction {
        let rng = &mut QuickRng::from_rng(rng);
        act(rules, view, seat, |chart, shots| match level {
            Level::Easy => pick(shots, |picked| easy::aim(chart, picked, rng)),
            Level::Medium => pick(shots, |picked| medium::aim(chart, picked, rng)),
            Level::Hard => pick(shots, |picked| hard::aim(chart, picked, rng)),
            Level::Expert => {
                let expert = Expert::new(chart, rng);
                pick(shots, |picked| expert.aim(picked, rng))
            }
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
        act(rules, view, seat, |chart, shots| {
            pick(shots, |picked| (chart.open - picked).random(rng))
        })
    }
}

fn act(
    rules: SeaBattleRules,
    view: &SeaBattleView,
    seat: Seat,
    aim: impl FnOnce(&Chart, u8) -> PerShip<Cell>,
) -> SeaBattleAction {
    if !view.seas[seat].ready {
        return SeaBattleAction::Ready;
    }
    let chart = Chart::new(rules.into(), &view.seas[seat.other()]);
    match view.shots {
        Some(shots) => SeaBattleAction::Salvo { cells: aim(&chart, shots).to_vec() },
        None => SeaBattleAction::Shoot { cell: aim(&chart, 1)[0] },
    }
}

/// Asks for one cell after another, given those picked so far.
fn pick(shots: u8, mut next: impl FnMut(Cells) -> Option<Cell>) -> PerShip<Cell> {
    let mut picked = Cells::NONE;
    let cell = |_| {
        let cell = next(picked).expect("a turn has no more shots than there are open cells");
        picked |= cell.into();
        cell
    };
    (0..shots).map(cell).collect()
}
