//! Counts the ways in which each ship afloat, taken on its own, could cover each cell.

use rand::Rng;

use crate::sea_battle::cell::{AREA, Cell};
use crate::sea_battle::chart::Chart;

/// A place counts this many times more for each hit that it would explain.
const PER_HIT: f64 = 50.0;

pub(super) fn aim(chart: &Chart, rng: &mut impl Rng) -> Option<Cell> {
    let mut counts = [0.0; AREA];
    for hull in chart.afloat.iter().flat_map(|&size| chart.hulls(size)) {
        let weight = PER_HIT.powi((hull & chart.hits).len() as i32);
        hull.iter().for_each(|cell| counts[cell.index()] += weight);
    }
    chart.best(&counts, rng)
}
