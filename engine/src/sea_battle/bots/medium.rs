//! Hunts on a checkerboard, and sinks what it has hit before it hunts again.

use crate::QuickRng;
use crate::sea_battle::cell::Cell;
use crate::sea_battle::cells::Cells;
use crate::sea_battle::chart::Chart;
use crate::sea_battle::ship::Dir;

pub(super) fn aim(chart: &Chart, picked: Cells, rng: &mut QuickRng) -> Option<Cell> {
    let ends = ends_of_lines(chart);
    // Only a salvo gets past the ends of a line while there are any. Its sides can wait.
    let strays = if ends.is_empty() { chart.hits } else { chart.hits - chart.hits.sides() };
    let board = checkerboard(chart, picked);
    let choices = [ends, strays.sides() & chart.open, board, chart.open];
    choices.into_iter().map(|cells| cells - picked).find(|cells| !cells.is_empty())?.random(rng)
}

fn ends_of_lines(chart: &Chart) -> Cells {
    let ends = |dir| (chart.hits & chart.hits.neighbours(dir)).neighbours(dir);
    Dir::BOTH.into_iter().map(ends).collect::<Cells>() & chart.open
}

/// The colour on which it has missed most, so that its first shot settles which one it hunts on.
fn checkerboard(chart: &Chart, picked: Cells) -> Cells {
    let misses = chart.misses | picked;
    if misses.is_empty() || chart.afloat.iter().all(|&size| size == 1) {
        return chart.open;
    }
    let dark = Cells::dark();
    let hunts_on_dark = (misses & dark).len() > (misses - dark).len();
    if hunts_on_dark { chart.open & dark } else { chart.open - dark }
}
