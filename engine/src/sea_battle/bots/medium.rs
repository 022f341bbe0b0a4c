//! Hunts on a checkerboard, and sinks what it has hit before it hunts again.

use crate::QuickRng;
use crate::sea_battle::cell::Cell;
use crate::sea_battle::cells::Cells;
use crate::sea_battle::chart::Chart;
use crate::sea_battle::ship::Dir;

pub(super) fn aim(chart: &Chart, rng: &mut QuickRng) -> Option<Cell> {
    let choices = [ends_of_lines(chart), chart.beside_hits(), checkerboard(chart), chart.open];
    choices.into_iter().find(|cells| !cells.is_empty())?.random(rng)
}

fn ends_of_lines(chart: &Chart) -> Cells {
    let ends = |dir| (chart.hits & chart.hits.neighbours(dir)).neighbours(dir);
    Dir::BOTH.into_iter().map(ends).collect::<Cells>() & chart.open
}

/// The colour on which it has missed most, so that its first shot settles which one it hunts on.
fn checkerboard(chart: &Chart) -> Cells {
    if chart.misses.is_empty() || chart.afloat.iter().all(|&size| size == 1) {
        return chart.open;
    }
    let dark = Cells::dark();
    let hunts_on_dark = (chart.misses & dark).len() > (chart.misses - dark).len();
    if hunts_on_dark { chart.open & dark } else { chart.open - dark }
}
