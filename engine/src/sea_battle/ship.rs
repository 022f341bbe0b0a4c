//! A ship, as players write it.

use serde::{Deserialize, Deserializer, Serialize};

use super::cell::Cell;
use super::cells::Cells;
use super::sizes::{A_SHIPS_SIZE, SmallNumber};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Dir {
    Across,
    Down,
}

impl Dir {
    pub(super) const BOTH: [Dir; 2] = [Dir::Across, Dir::Down];
}

/// A straight run of cells. Its bow is its top or left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Ship {
    #[ts(type = "string")]
    pub bow: Cell,
    #[serde(deserialize_with = "read_size")]
    pub size: u8,
    #[ts(inline)]
    pub dir: Dir,
}

impl Ship {
    pub(super) fn is_within(self, side: u8) -> bool {
        let start = match self.dir {
            Dir::Across => self.bow.column(),
            Dir::Down => self.bow.row(),
        };
        self.bow.is_within(side) && self.size <= side - start
    }

    /// Only for a ship that is in the sea.
    pub(super) fn cells(self) -> Cells {
        Cells::run(self.bow, self.size, self.dir)
    }
}

/// A small number that no ship has is left for the rules to refuse, as a wrong fleet.
fn read_size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    deserializer.deserialize_any(SmallNumber { allowed: 0..=u8::MAX, expecting: A_SHIPS_SIZE })
}
