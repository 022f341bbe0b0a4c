//! Weighs whole fleets, and sets each cell's chance of a hit against the cost of a miss there.

use crate::QuickRng;
use crate::sea_battle::cell::{AREA, Cell};
use crate::sea_battle::cells::Cells;
use crate::sea_battle::census::Census;
use crate::sea_battle::chart::Chart;
use crate::sea_battle::odds::Odds;

const FLEETS: usize = 1_000;
/// What a miss costs, in shots, where the hunt would probably have had to shoot anyway.
const MISS_IN_OPEN_WATER: f64 = 0.2;
const MISS_ON_LATTICE: f64 = 0.75;
/// The weight of a ship's place that another cell of the same salvo will already test.
const ALREADY_ASKED: f64 = 0.05;
/// The weight of a place that will be dotted if another cell of the salvo sinks a ship.
const MAY_BE_DOTTED: f64 = 0.7;
/// A shot this likely to hit tells nothing new.
const SURE: f64 = 0.9;

/// One look at the sea, from which a whole salvo is picked.
pub(super) struct Expert<'a> {
    chart: &'a Chart,
    odds: Odds,
    heat: [f64; AREA],
    costs: [f64; AREA],
}

impl Expert<'_> {
    pub(super) fn new<'a>(chart: &'a Chart, rng: &mut QuickRng) -> Expert<'a> {
        let odds = Odds::new(chart, &Census::take(chart, None, FLEETS, rng));
        let heat = odds.heat(chart);
        let is_notebook_like = !chart.plan.touching && chart.plan.sizes().contains(&1);
        let costs =
            if is_notebook_like { notebook_costs(&odds, &heat) } else { box_costs(chart, &odds) };
        Expert { chart, odds, heat, costs }
    }

    /// The best cell beside those already `picked` for this turn.
    pub(super) fn aim(&self, picked: Cells, rng: &mut QuickRng) -> Option<Cell> {
        let worth = if picked.is_empty() { self.heat } else { self.worth_beside(picked) };
        let scores = std::array::from_fn(|cell| worth[cell] / self.costs[cell]);
        self.chart.best(&scores, picked, rng)
    }

    /// A salvo learns most if its cells test different ships. So a ship that a picked cell may find
    /// counts for less, and so does a wounded ship whose direction a picked cell will show.
    fn worth_beside(&self, picked: Cells) -> [f64; AREA] {
        let doubtful: Cells = picked.iter().filter(|cell| self.heat[cell.index()] < SURE).collect();
        let hulls = self.odds.places().map(|(ship, _)| ship.cells());
        let probed = hulls.filter(|hull| hull.meets(doubtful)).collect::<Cells>() & self.chart.hits;
        let near = self.chart.plan.berth(picked);
        self.odds.weighted_heat(self.chart, |hull| match hull.meets(self.chart.hits) {
            true if hull.meets(probed) => ALREADY_ASKED,
            false if hull.meets(picked) => ALREADY_ASKED,
            false if hull.meets(near) => MAY_BE_DOTTED,
            _ => 1.0,
        })
    }
}

/// The hunt for the one-cell ships will cover most of the open water whatever happens. A miss
/// beside a ship is the real waste, as sinking that ship would have dotted the cell for nothing.
fn notebook_costs(odds: &Odds, heat: &[f64; AREA]) -> [f64; AREA] {
    let mut ships_beside = [0.0; AREA];
    for (ship, chance) in odds.places() {
        let around = ship.cells().grown() - ship.cells();
        around.iter().for_each(|cell| ships_beside[cell.index()] += chance);
    }
    std::array::from_fn(|cell| {
        let miss = (1.0 - heat[cell]).max(f64::EPSILON);
        // The chance of no ship beside it, were the ships independent.
        let open_water = (-ships_beside[cell] / miss).exp();
        miss * (1.0 - open_water + open_water * MISS_IN_OPEN_WATER)
    })
}

/// Finding the smallest ship takes a lattice of shots with no gap that it fits in. A miss on the
/// lattice that is nearest to finished is part of that work.
fn box_costs(chart: &Chart, odds: &Odds) -> [f64; AREA] {
    let smallest = chart.afloat.last().copied().unwrap_or(1);
    let hulls =
        odds.places().filter(|(ship, _)| ship.size == smallest).map(|(ship, _)| ship.cells());
    let hideouts: Cells = hulls.filter(|hull| !hull.meets(chart.hits)).collect();
    let shots_left = |lattice: &Cells| (*lattice & hideouts).len();
    let fewest = Cells::lattices(smallest).map(|lattice| shots_left(&lattice)).min();

    let mut costs = [1.0; AREA];
    for lattice in Cells::lattices(smallest).filter(|lattice| Some(shots_left(lattice)) == fewest) {
        lattice.iter().for_each(|cell| costs[cell.index()] = MISS_ON_LATTICE);
    }
    costs
}
