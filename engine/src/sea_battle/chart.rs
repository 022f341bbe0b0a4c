//! What a shooter knows of the enemy's sea, and where that leaves room for a ship.

use rand::Rng;

use super::cell::{AREA, Cell};
use super::cells::Cells;
use super::fleet::PerShip;
use super::rules::FleetKind;
use super::ship::{Dir, Ship};
use super::view::SeaView;

#[derive(Clone, Debug)]
pub(super) struct Chart {
    pub(super) kind: FleetKind,
    /// The cells that may still be shot at.
    pub(super) open: Cells,
    pub(super) misses: Cells,
    /// Hits on ships that are still afloat.
    pub(super) hits: Cells,
    /// Largest first.
    pub(super) afloat: PerShip<u8>,
}

impl Chart {
    pub(super) fn new(kind: FleetKind, sea: &SeaView) -> Chart {
        let (open, misses, hits) = (sea.cells.unknown(), sea.cells.misses, sea.cells.hits);
        Chart { kind, open, misses, hits, afloat: sea.afloat.clone() }
    }

    pub(super) fn beside_hits(&self) -> Cells {
        (self.hits.neighbours(Dir::Across) | self.hits.neighbours(Dir::Down)) & self.open
    }

    /// Every hull that a ship of this size could have, were it the only one afloat.
    pub(super) fn hulls(&self, size: u8) -> impl Iterator<Item = Cells> {
        Places::within(self.open | self.hits, size).hulls().filter(|&hull| self.allows(hull))
    }

    /// A ship that is hit all over would have sunk, and it can't crowd a hit on another.
    pub(super) fn allows(&self, hull: Cells) -> bool {
        hull.meets(self.open) && !(self.kind.berth(hull) - hull).meets(self.hits)
    }

    /// The open cell with the highest score, by chance among equals.
    pub(super) fn best(&self, scores: &[f64; AREA], rng: &mut impl Rng) -> Option<Cell> {
        let top = self.open.iter().map(|cell| scores[cell.index()]).fold(0.0, f64::max);
        self.open.iter().filter(|cell| scores[cell.index()] == top).collect::<Cells>().random(rng)
    }
}

/// The places of one size of ship, as the bows of those that lie across and down.
#[derive(Clone, Copy)]
pub(super) struct Places {
    size: u8,
    across: Cells,
    down: Cells,
}

impl Places {
    pub(super) fn within(room: Cells, size: u8) -> Places {
        let bows = |dir| (1..size).fold(room, |bows, _| room & bows.back(dir));
        let down = if size == 1 { Cells::NONE } else { bows(Dir::Down) };
        Places { size, across: bows(Dir::Across), down }
    }

    pub(super) fn hulls(self) -> impl Iterator<Item = Cells> {
        let size = self.size;
        let lying = |bows: Cells, dir| bows.iter().map(move |bow| Ship { bow, size, dir }.cells());
        lying(self.across, Dir::Across).chain(lying(self.down, Dir::Down))
    }
}
