//! The two seats at a table, and pairs of things indexed by them.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two players. Written as 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ts_rs::TS)]
#[serde(into = "u8", try_from = "u8")]
#[ts(type = "0 | 1")]
pub enum Seat {
    Host,
    Guest,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::Host, Seat::Guest];

    pub fn other(self) -> Seat {
        match self {
            Seat::Host => Seat::Guest,
            Seat::Guest => Seat::Host,
        }
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> u8 {
        seat as u8
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Seat, Self::Error> {
        Seat::BOTH.get(usize::from(number)).copied().ok_or("a seat is 0 or 1")
    }
}

/// A value for each seat. Written as a pair, the host's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct BySeat<T>(pub T, pub T);

impl<T> BySeat<T> {
    pub fn from_fn(mut value_for: impl FnMut(Seat) -> T) -> Self {
        BySeat(value_for(Seat::Host), value_for(Seat::Guest))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::Host => &self.0,
            Seat::Guest => &self.1,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::Host => &mut self.0,
            Seat::Guest => &mut self.1,
        }
    }
}
