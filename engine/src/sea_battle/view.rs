//! What a viewer knows of a round.

use std::fmt;

use serde::ser::Error;
use serde::{Serialize, Serializer};

use super::cell::{AREA, Cell, SIDE};
use super::cells::Cells;
use super::fleet::PerShip;
use super::ship::Ship;
use crate::BySeat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct SeaBattleView {
    /// Each seat's own sea, with the shots fired at it.
    pub(super) seas: BySeat<SeaView>,
    /// Only in a salvo game: how many cells the next salvo needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(super) shots: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct SeaView {
    pub(super) ready: bool,
    /// A character for each cell, in reading order:
    /// `.` unknown, `o` miss, `x` hit, `#` sunk, `-` dotted.
    #[ts(type = "string")]
    pub(super) cells: Marks,
    /// The sunk ships, and the others too for a viewer who may see them.
    #[ts(as = "Vec<Ship>")]
    pub(super) ships: PerShip<Ship>,
    /// The sizes not yet sunk, largest first.
    #[ts(as = "Vec<u8>")]
    pub(super) afloat: PerShip<u8>,
    #[ts(as = "Option<String>")]
    pub(super) last: Option<Cell>,
    /// Only in a salvo game: the cells of the latest salvo, as they were picked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, as = "Option<Vec<String>>")]
    pub(super) last_salvo: Option<PerShip<Cell>>,
}

/// No cell has two marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Marks {
    pub(super) side: u8,
    pub(super) misses: Cells,
    pub(super) hits: Cells,
    pub(super) sunk: Cells,
    pub(super) dotted: Cells,
}

impl Marks {
    pub(super) fn unknown(&self) -> Cells {
        Cells::square(self.side) - self.misses - self.hits - self.sunk - self.dotted
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Serialize for Marks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut text = [b'.'; AREA];
        let Marks { side, misses, hits, sunk, dotted } = *self;
        for (cells, mark) in [(misses, b'o'), (hits, b'x'), (sunk, b'#'), (dotted, b'-')] {
            cells.for_each(|cell| text[cell.index()] = mark);
        }
        let (side, full) = (usize::from(side), usize::from(SIDE));
        if side < full {
            (1..side).for_each(|row| text.copy_within(row * full..row * full + side, row * side));
        }
        serializer.serialize_str(str::from_utf8(&text[..side * side]).map_err(S::Error::custom)?)
    }
}
