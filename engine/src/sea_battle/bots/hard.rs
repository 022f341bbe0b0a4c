//! Counts the ways in which each ship afloat, taken on its own, could cover each cell.

use crate::QuickRng;
use crate::sea_battle::cell::{AREA, Cell};
use crate::sea_battle::chart::Chart;
use crate::sea_battle::ship::Ship;

/// A place counts this many times more for each hit that it would explain.
const PER_HIT: f64 = 50.0;

pub(super) fn aim(chart: &Chart, rng: &mut QuickRng) -> Option<Cell> {
    let mut counts = [0.0; AREA];
    for alike in chart.afloat.chunk_by(|a, b| a == b) {
        chart.places(alike[0]).iter().map(Ship::cells).for_each(|hull| {
            let weight = (hull & chart.hits).iter().fold(alike.len() as f64, |n, _| n * PER_HIT);
            hull.iter().for_each(|cell| counts[cell.index()] += weight);
        });
    }
    chart.best(&counts, rng)
}
