//! Counts the ways in which each ship afloat, taken on its own, could cover each cell.

use crate::QuickRng;
use crate::sea_battle::cell::{AREA, Cell};
use crate::sea_battle::cells::Cells;
use crate::sea_battle::chart::Chart;
use crate::sea_battle::odds::weight_alone;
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
