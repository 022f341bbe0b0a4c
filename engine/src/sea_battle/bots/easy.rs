//! Shoots at random, and often forgets a ship that it has hit.

use rand::RngExt;

use crate::QuickRng;
use crate::sea_battle::cell::Cell;
use crate::sea_battle::cells::Cells;
use crate::sea_battle::chart::Chart;

const REMEMBERS: f64 = 0.5;

pub(super) fn aim(chart: &Chart, picked: Cells, rng: &mut QuickRng) -> Option<Cell> {
    let free = chart.open - picked;
    let follow_up = rng.random_bool(REMEMBERS).then(|| (chart.hits.sides() & free).random(rng));
    follow_up.flatten().or_else(|| free.random(rng))
}
