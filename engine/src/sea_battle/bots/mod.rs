//! The computer players. Each picks its shots from a [`Chart`] alone, and remembers nothing.

mod counter;
mod expert;
mod hunter;

use rand::{Rng, SeedableRng};

use self::expert::Expert;
use self::hunter::Hunter;
use super::cell::Cell;
use super::cells::Cells;
use super::chart::Chart;
use super::fleet::PerShip;
use super::{SeaBattle, SeaBattleAction, SeaBattleRules, SeaBattleView};
use crate::{Aids, Bots, Ladder, QuickRng, Seat, Strength};

/// The strengths below hard. Each scores 60 to 80% against the one before it: see `docs/bots.md`.
const HUNTERS: [Hunter; SeaBattle::LADDER.hard as usize - 1] = [
    Hunter { follows_up: 0.05, sees_lines: 0.0, uses_checkerboard: false },
    Hunter { follows_up: 0.2, sees_lines: 0.0, uses_checkerboard: false },
    Hunter { follows_up: 0.5, sees_lines: 0.0, uses_checkerboard: false },
    Hunter { follows_up: 1.0, sees_lines: 0.2, uses_checkerboard: true },
];

impl Bots for SeaBattle {
    const LADDER: Ladder = Ladder { easy: 2, medium: 4, hard: 5, expert: 6 };

    type Tables = ();

    fn prepare(
        rules: SeaBattleRules,
        strength: impl Into<Strength>,
        rng: &mut impl Rng,
    ) -> Option<SeaBattleAction> {
        if Self::LADDER.step(strength) < Self::LADDER.expert {
            return None;
        }
        counter::hide(&rules.into(), &mut QuickRng::from_rng(rng)).map(Into::into)
    }

    fn choose(
        rules: SeaBattleRules,
        view: &SeaBattleView,
        seat: Seat,
        strength: impl Into<Strength>,
        _: &Aids<()>,
        rng: &mut impl Rng,
    ) -> SeaBattleAction {
        let rng = &mut QuickRng::from_rng(rng);
        act(rules, view, seat, |chart, shots| match Self::LADDER.step(strength) {
            step if step == Self::LADDER.expert => {
                let expert = Expert::new(chart, rng);
                pick(shots, |picked| expert.aim(picked, rng))
            }
            step => match HUNTERS.get(usize::from(step) - 1) {
                Some(hunter) => pick(shots, |picked| hunter.aim(chart, picked, rng)),
                None => pick(shots, |picked| counter::aim(chart, picked, rng)),
            },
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
