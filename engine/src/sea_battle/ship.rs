//! A ship, as players write it.

use std::fmt;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::cell::{Cell, SIDE, quotable};
use super::cells::Cells;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Dir {
    Across,
    Down,
}

impl Dir {
    pub(super) const BOTH: [Dir; 2] = [Dir::Across, Dir::Down];
}

/// A straight run of cells. Its bow is its top or left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct Ship {
    #[cfg_attr(feature = "ts-rs", ts(type = "string"))]
    pub bow: Cell,
    #[serde(deserialize_with = "read_size")]
    pub size: u8,
    #[cfg_attr(feature = "ts-rs", ts(inline))]
    pub dir: Dir,
}

impl Ship {
    pub(super) fn is_in_sea(self) -> bool {
        let start = match self.dir {
            Dir::Across => self.bow.column(),
            Dir::Down => self.bow.row(),
        };
        self.size <= SIDE - start
    }

    /// Only for a ship that is in the sea.
    pub(super) fn cells(self) -> Cells {
        Cells::run(self.bow, self.size, self.dir)
    }
}

/// A small number that no ship has is left for the rules to refuse, as a wrong fleet.
fn read_size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    struct Size;

    impl Visitor<'_> for Size {
        type Value = u8;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a ship's size, a whole number from 1 to 5")
        }

        fn visit_u64<E: Error>(self, size: u64) -> Result<u8, E> {
            u8::try_from(size).map_err(|_| E::invalid_value(Unexpected::Unsigned(size), &self))
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<u8, E> {
            Err(E::invalid_type(Unexpected::Str(&quotable(text)), &self))
        }
    }

    deserializer.deserialize_any(Size)
}
