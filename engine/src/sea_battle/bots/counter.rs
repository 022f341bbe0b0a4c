//! The hard bot counts the ways in which each ship afloat, taken on its own, could cover each cell.

use crate::QuickRng;
use crate::sea_battle::cell::{AREA, Cell};
use crate::sea_battle::cells::Cells;
use crate::sea_battle::chart::Chart;
use crate::sea_battle::dealer;
use crate::sea_battle::fleet::Fleet;
use crate::sea_battle::odds::weight_alone;
use crate::sea_battle::plan::Plan;
use crate::sea_battle::sea::Sea;
use crate::sea_battle::ship::Ship;

/// Keeps a salvo's later cells where a ship could be, even if none could once the first ones miss.
const TIE_BREAK: f64 = 1e-12;

/// Each cell of a salvo is the best one should those already `picked` miss.
pub(super) fn aim(chart: &Chart, picked: Cells, rng: &mut QuickRng) -> Option<Cell> {
    let mut counts = [0.0; AREA];
    for alike in chart.afloat.chunk_by(|a, b| a == b) {
        chart.places(alike[0]).iter().map(Ship::cells).for_each(|hull| {
            let share = if hull.meets(picked) { TIE_BREAK } else { 1.0 };
            let weight = alike.len() as f64 * share * weight_alone(chart, hull);
            hull.for_each(|cell| counts[cell.index()] += weight);
        });
    }
    chart.best(&counts, picked, rng)
}

/// The expert picks among so few layouts that an opponent can learn little about where it hides.
const CANDIDATES: usize = 6;
const TRIALS: usize = 4;

/// The expert's own layout. Of a few uniform layouts, the one that this bot takes longest to sink.
pub(super) fn hide(plan: &Plan, rng: &mut QuickRng) -> Option<Fleet> {
    let candidates: [_; CANDIDATES] = std::array::from_fn(|_| dealer::deal(plan, rng));
    candidates
        .into_iter()
        .flatten()
        .max_by_key(|fleet| (0..TRIALS).map(|_| shots_to_sink(plan, fleet, rng)).sum::<usize>())
}

fn shots_to_sink(plan: &Plan, fleet: &Fleet, rng: &mut QuickRng) -> usize {
    let mut sea = Sea::new(fleet.clone());
    let shoot = || {
        let chart = (!sea.is_defeated()).then(|| Chart::new(*plan, &sea.view(plan, false)))?;
        sea.shoot(plan, &[aim(&chart, Cells::NONE, rng)?]).ok()
    };
    std::iter::from_fn(shoot).count()
}
