//! Where one ship could lie, as two bitboards of bows.

use super::cell::Cell;
use super::cells::Cells;
use super::ship::{Dir, Ship};

#[derive(Clone, Copy)]
pub(super) struct Places {
    pub(super) size: u8,
    across: Cells,
    /// Empty for a ship of one cell, which would otherwise count twice.
    down: Cells,
}

impl Places {
    pub(super) fn within(room: Cells, size: u8) -> Places {
        let bows = |dir| (1..size).fold(room, |bows, _| room & bows.back(dir));
        let down = if size == 1 { Cells::NONE } else { bows(Dir::Down) };
        Places { size, across: bows(Dir::Across), down }
    }

    pub(super) fn covering(self, cell: Cell) -> Places {
        let bows = |dir| (1..self.size).fold(Cells::from(cell), |bows, _| bows | bows.back(dir));
        Places {
            across: self.across & bows(Dir::Across),
            down: self.down & bows(Dir::Down),
            ..self
        }
    }

    pub(super) fn shared_with(self, other: Places) -> Places {
        Places { across: self.across & other.across, down: self.down & other.down, ..self }
    }

    pub(super) fn with(self, other: Places) -> Places {
        Places { across: self.across | other.across, down: self.down | other.down, ..self }
    }

    pub(super) fn without(self, other: Places) -> Places {
        Places { across: self.across - other.across, down: self.down - other.down, ..self }
    }

    pub(super) fn filter(self, keep: impl Fn(Ship) -> bool) -> Places {
        let kept = |dir| self.lying(dir).filter(|&ship| keep(ship)).map(|ship| ship.bow).collect();
        Places { across: kept(Dir::Across), down: kept(Dir::Down), ..self }
    }

    pub(super) fn len(self) -> u32 {
        self.across.len() + self.down.len()
    }

    pub(super) fn nth(self, index: u32) -> Option<Ship> {
        let (bow, dir) = match self.across.nth(index) {
            Ok(bow) => (bow, Dir::Across),
            Err(beyond) => (self.down.nth(beyond).ok()?, Dir::Down),
        };
        Some(Ship { bow, size: self.size, dir })
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Ship> {
        self.lying(Dir::Across).chain(self.lying(Dir::Down))
    }

    pub(super) fn bows(self, dir: Dir) -> Cells {
        if dir == Dir::Across { self.across } else { self.down }
    }

    fn lying(self, dir: Dir) -> impl Iterator<Item = Ship> {
        self.bows(dir).iter().map(move |bow| Ship { bow, size: self.size, dir })
    }
}
