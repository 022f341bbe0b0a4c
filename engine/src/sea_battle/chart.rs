//! What a shooter knows of the enemy's sea, and where that leaves room for a ship.

use super::cell::{AREA, Cell};
use super::cells::Cells;
use super::fleet::PerShip;
use super::places::Places;
use super::plan::Plan;
use super::view::SeaView;
use crate::QuickRng;

/// Sums of chances that differ by less than this are equal.
pub(super) const ROUNDING: f64 = 1e-9;

#[derive(Clone, Debug)]
pub(super) struct Chart {
    pub(super) plan: Plan,
    /// The cells that may still be shot at.
    pub(super) open: Cells,
    pub(super) misses: Cells,
    /// Hits on ships that are still afloat.
    pub(super) hits: Cells,
    /// Largest first.
    pub(super) afloat: PerShip<u8>,
}

impl Chart {
    pub(super) fn new(plan: Plan, sea: &SeaView) -> Chart {
        let (open, misses, hits) = (sea.cells.unknown(), sea.cells.misses, sea.cells.hits);
        Chart { plan, open, misses, hits, afloat: sea.afloat.clone() }
    }

    /// Where a ship of this size could lie, were it the only one afloat.
    pub(super) fn places(&self, size: u8) -> Places {
        let places = Places::within(self.open | self.hits, size);
        let near_hits = self.plan.berth(self.hits);
        let clear = Places::within(self.open - near_hits, size);
        clear.with(places.without(clear).filter(|ship| self.allows(ship.cells())))
    }

    /// A ship afloat has a cell that is not hit, and does not touch a hit on another where that is barred.
    fn allows(&self, hull: Cells) -> bool {
        hull.meets(self.open) && !(self.plan.berth(hull) - hull).meets(self.hits)
    }

    /// The open cell, not yet `picked`, with the highest score, by chance among equals.
    pub(super) fn best(
        &self,
        scores: &[f64; AREA],
        picked: Cells,
        rng: &mut QuickRng,
    ) -> Option<Cell> {
        let free = self.open - picked;
        let top = free.iter().map(|cell| scores[cell.index()]).fold(0.0, f64::max);
        let ties = |cell: &Cell| scores[cell.index()] >= top * (1.0 - ROUNDING);
        free.iter().filter(ties).collect::<Cells>().random(rng)
    }
}
