//! Weighs whole fleets, and sets each cell's chance of a hit against the cost of a miss there.

use crate::QuickRng;
use crate::sea_battle::cell::{AREA, Cell};
use crate::sea_battle::cells::Cells;
use crate::sea_battle::census::Census;
use crate::sea_battle::chart::Chart;
use crate::sea_battle::odds::Odds;
use crate::sea_battle::rules::FleetKind;

const FLEETS: usize = 1_000;
/// What a miss costs, in shots, where the hunt would probably have had to shoot anyway.
const MISS_IN_OPEN_WATER: f64 = 0.2;
const MISS_ON_LATTICE: f64 = 0.75;

pub(super) fn aim(chart: &Chart, rng: &mut QuickRng) -> Option<Cell> {
    let odds = Odds::new(chart, &Census::take(chart, None, FLEETS, rng));
    let heat = odds.heat(chart);
    let costs = match chart.kind {
        FleetKind::Notebook => notebook_costs(&odds, &heat),
        FleetKind::Box => box_costs(chart, &odds),
    };
    chart.best(&std::array::from_fn(|cell| heat[cell] / costs[cell]), rng)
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
