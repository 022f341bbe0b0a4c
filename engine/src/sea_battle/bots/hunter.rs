//! The lower bots, which hunt and then finish a ship as a person does, with a person's lapses.

use rand::RngExt;

use crate::QuickRng;
use crate::sea_battle::cell::Cell;
use crate::sea_battle::cells::Cells;
use crate::sea_battle::chart::Chart;
use crate::sea_battle::ship::Dir;

#[derive(Clone, Copy)]
pub(super) struct Hunter {
    /// The chance that it remembers a wounded ship.
    pub follows_up: f64,
    /// The chance that it then sees which way a line of hits runs.
    pub sees_lines: f64,
    pub uses_checkerboard: bool,
}

impl Hunter {
    pub(super) fn aim(self, chart: &Chart, picked: Cells, rng: &mut QuickRng) -> Option<Cell> {
        let mut choices = Vec::new();
        if rng.random_bool(self.follows_up) {
            let sees_lines = rng.random_bool(self.sees_lines);
            let ends = if sees_lines { ends_of_lines(chart) } else { Cells::NONE };
            // A salvo may have shots to spare after the ends of a line. They go beside lone hits.
            let hits = if ends.is_empty() { chart.hits } else { chart.hits - chart.hits.sides() };
            choices.extend([ends, hits.sides() & chart.open]);
        }
        choices.extend(self.uses_checkerboard.then(|| checkerboard(chart, picked)));
        choices.push(chart.open);
        choices.into_iter().map(|cells| cells - picked).find(|cells| !cells.is_empty())?.random(rng)
    }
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
