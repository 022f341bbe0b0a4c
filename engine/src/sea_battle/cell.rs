//! One cell of a sea, and its name.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::quote;

/// Of the largest sea.
pub(super) const SIDE: u8 = 10;
pub(super) const AREA: usize = 100;

static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    (1..=SIDE).flat_map(|row| ('A'..='J').map(move |column| format!("{column}{row}"))).collect()
});

/// A cell from `A1` to `J10`. Cells sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub(super) fn from_index(index: u32) -> Cell {
        Cell(index as u8)
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(super) fn column(self) -> u8 {
        self.0 % SIDE
    }

    pub(super) fn row(self) -> u8 {
        self.0 / SIDE
    }

    pub(super) fn is_within(self, side: u8) -> bool {
        self.column() < side && self.row() < side
    }

    pub(super) fn name(self) -> &'static str {
        &NAMES[self.index()]
    }
}

/// Text that names no cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such cell {0:?}: a cell is a column A-J and a row 1-10, such as B7")]
pub struct NoSuchCell(String);

impl FromStr for Cell {
    type Err = NoSuchCell;

    fn from_str(text: &str) -> Result<Cell, NoSuchCell> {
        let wanted = text.trim();
        match NAMES.iter().position(|name| name.eq_ignore_ascii_case(wanted)) {
            Some(index) => Ok(Cell(index as u8)),
            None => Err(NoSuchCell(quote(text))),
        }
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        struct Name;

        impl Visitor<'_> for Name {
            type Value = Cell;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a cell from \"A1\" to \"J10\"")
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Cell, E> {
                text.parse().map_err(E::custom)
            }
        }

        deserializer.deserialize_str(Name)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
