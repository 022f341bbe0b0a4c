//! Sets of cells, as bitboards.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use rand::RngExt;
use rand::rngs::SmallRng;

use super::cell::{AREA, Cell, SIDE};
use super::ship::Dir;

const ALL: u128 = (1 << AREA) - 1;
const TOP_ROW: u128 = (1 << SIDE) - 1;
const LEFT_COLUMN: u128 = ALL / TOP_ROW;
const RIGHT_COLUMN: u128 = LEFT_COLUMN << (SIDE - 1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Cells(u128);

impl Cells {
    pub(super) const NONE: Cells = Cells(0);
    pub(super) const ALL: Cells = Cells(ALL);

    /// `length` cells from `start` on, all of which must be in the sea.
    pub(super) fn run(start: Cell, length: u8, dir: Dir) -> Cells {
        let from_corner = match dir {
            Dir::Across => TOP_ROW >> (SIDE - length),
            Dir::Down => LEFT_COLUMN >> ((SIDE - length) * SIDE),
        };
        Cells(from_corner << start.index())
    }

    /// Every `gap`th diagonal, so that any ship of that size or more has a cell on one.
    pub(super) fn diagonals(gap: u8, offset: u8) -> Cells {
        Cells::ALL.iter().filter(|cell| (cell.column() + cell.row()) % gap == offset).collect()
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn contains(self, cell: Cell) -> bool {
        self.meets(cell.into())
    }

    pub(super) fn meets(self, other: Cells) -> bool {
        !(self & other).is_empty()
    }

    pub(super) fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell::from_index(self.0.trailing_zeros()))
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }

    /// Skips whole stretches by counting their cells, as sampling fleets spends its time here.
    pub(super) fn nth(self, mut index: u32) -> Option<Cell> {
        let mut skipped = 0;
        for width in [64, 32, 16, 8, 4, 2, 1] {
            let count = ((self.0 >> skipped) as u64 & u64::MAX >> (64 - width)).count_ones();
            let skips = u32::from(index >= count);
            index -= skips * count;
            skipped += skips * width;
        }
        (skipped < AREA as u32).then(|| Cell::from_index(skipped))
    }

    pub(super) fn random(self, rng: &mut SmallRng) -> Option<Cell> {
        self.nth(rng.random_range(0..self.len().max(1)))
    }

    /// Every cell moved one step right or down.
    pub(super) fn forward(self, dir: Dir) -> Cells {
        match dir {
            Dir::Across => Cells((self.0 & !RIGHT_COLUMN) << 1),
            Dir::Down => Cells((self.0 << SIDE) & ALL),
        }
    }

    /// Every cell moved one step left or up.
    pub(super) fn back(self, dir: Dir) -> Cells {
        match dir {
            Dir::Across => Cells((self.0 & !LEFT_COLUMN) >> 1),
            Dir::Down => Cells(self.0 >> SIDE),
        }
    }

    pub(super) fn neighbours(self, dir: Dir) -> Cells {
        self.forward(dir) | self.back(dir)
    }

    /// These cells and all that touch them, corners included.
    pub(super) fn grown(self) -> Cells {
        let widened = self | self.neighbours(Dir::Across);
        widened | widened.neighbours(Dir::Down)
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Cells {
        Cells(1 << cell.index())
    }
}

impl<T: Into<Cells>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Cells {
        parts.into_iter().fold(Cells::NONE, |all, part| all | part.into())
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Cells) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Cells;

    fn sub(self, other: Cells) -> Cells {
        Cells(self.0 & !other.0)
    }
}
