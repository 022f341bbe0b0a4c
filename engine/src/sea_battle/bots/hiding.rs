//! How the expert lays out its own fleet.

use super::hard;
use crate::QuickRng;
use crate::sea_battle::cells::Cells;
use crate::sea_battle::chart::Chart;
use crate::sea_battle::dealer;
use crate::sea_battle::fleet::Fleet;
use crate::sea_battle::plan::Plan;
use crate::sea_battle::sea::Sea;

/// No layout gets more than this many times its uniform chance, which leaves little to learn.
const CANDIDATES: usize = 6;
const TRIALS: usize = 4;

/// Of a few uniform layouts, the one that the hard bot takes longest to sink.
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
        sea.shoot(plan, &[hard::aim(&chart, Cells::NONE, rng)?]).ok()
    };
    std::iter::from_fn(shoot).count()
}
