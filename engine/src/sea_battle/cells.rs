//! Sets of cells, as bitboards.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use rand::RngExt;

use super::cell::{AREA, Cell, SIDE};
use super::ship::Dir;
use crate::QuickRng;

const ALL: u128 = (1 << AREA) - 1;
const TOP_ROW: u128 = (1 << SIDE) - 1;
const LEFT_COLUMN: u128 = ALL / TOP_ROW;
const RIGHT_COLUMN: u128 = LEFT_COLUMN << (SIDE - 1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Cells(u128);

impl Cells {
    pub(super) const NONE: Cells = Cells(0);
    pub(super) const ALL: Cells = Cells(ALL);

    /// The top left corner of the largest sea.
    pub(super) fn square(side: u8) -> Cells {
        let beyond = SIDE - side;
        Cells((TOP_ROW >> beyond) * (LEFT_COLUMN >> (beyond * SIDE)))
    }

    /// `length` cells from `start` on, all of which must be in the sea.
    pub(super) fn run(start: Cell, length: u8, dir: Dir) -> Cells {
        let from_corner = match dir {
            Dir::Across => TOP_ROW >> (SIDE - length),
            Dir::Down => LEFT_COLUMN >> ((SIDE - length) * SIDE),
        };
        Cells(from_corner << start.index())
    }

    /// The colour of A1 on a checkerboard.
    pub(super) fn dark() -> Cells {
        Cells::lattice(2, 1, 0)
    }

    /// Each way to take every `gap`th diagonal, so that any ship of that size has a cell on one.
    pub(super) fn lattices(gap: u8) -> impl Iterator<Item = Cells> {
        (0..gap)
            .flat_map(move |offset| [1, gap - 1].map(|slope| Cells::lattice(gap, slope, offset)))
    }

    fn lattice(gap: u8, slope: u8, offset: u8) -> Cells {
        let is_on = |cell: &Cell| (cell.column() + slope * cell.row()) % gap == offset;
        Cells::ALL.iter().filter(is_on).collect()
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

    /// Quicker than [`Cells::iter`], as it takes one machine word at a time.
    pub(super) fn for_each(self, mut visit: impl FnMut(Cell)) {
        for start in [0, u64::BITS] {
            let mut word = (self.0 >> start) as u64;
            while word != 0 {
                visit(Cell::from_index(start + word.trailing_zeros()));
                word &= word - 1;
            }
        }
    }

    /// The cell at `index`, or what is left of it after them all. Works on one machine word, as
    /// dealing and sampling fleets spend their time here.
    pub(super) fn nth(self, index: u32) -> Result<Cell, u32> {
        let (start, skips) = match index.checked_sub((self.0 as u64).count_ones()) {
            None => (0, index),
            Some(skips) => match skips.checked_sub(((self.0 >> u64::BITS) as u64).count_ones()) {
                None => (u64::BITS, skips),
                Some(beyond) => return Err(beyond),
            },
        };
        let rest = (0..skips).fold((self.0 >> start) as u64, |word, _| word & (word - 1));
        Ok(Cell::from_index(start + rest.trailing_zeros()))
    }

    pub(super) fn random(self, rng: &mut QuickRng) -> Option<Cell> {
        self.nth(rng.random_range(0..self.len().max(1))).ok()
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

    /// The cells that share a side with one of these.
    pub(super) fn sides(self) -> Cells {
        self.neighbours(Dir::Across) | self.neighbours(Dir::Down)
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
