//! The numbers that house rules may set. A value of these types is always in range.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{Error, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::cell::SIDE;
use crate::quote;

pub(super) const MOST_SHIPS: usize = 15;
pub(super) const LONGEST_SHIP: u8 = 5;
pub(super) const A_SHIPS_SIZE: &str = "a ship's size, a whole number from 1 to 5";

/// The cells along each side of a sea, from 6 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct SeaSize(u8);

impl SeaSize {
    pub(super) const ALLOWED: RangeInclusive<u8> = 6..=SIDE;

    pub fn new(side: u8) -> Option<SeaSize> {
        SeaSize::ALLOWED.contains(&side).then_some(SeaSize(side))
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl<'de> Deserialize<'de> for SeaSize {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<SeaSize, D::Error> {
        let expecting = "a whole number from 6 to 10";
        from.deserialize_any(SmallNumber { allowed: SeaSize::ALLOWED, expecting }).map(SeaSize)
    }
}

/// The sizes of a fleet's ships: 1 to 15 of them, each from 1 to 5.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ShipSizes {
    sizes: [u8; MOST_SHIPS],
    count: u8,
}

impl ShipSizes {
    pub fn new(sizes: &[u8]) -> Option<ShipSizes> {
        let is_allowed = (1..=MOST_SHIPS).contains(&sizes.len())
            && sizes.iter().all(|size| (1..=LONGEST_SHIP).contains(size));
        is_allowed.then(|| ShipSizes::of(sizes))
    }

    /// Only for sizes that are allowed.
    pub(super) fn of(allowed: &[u8]) -> ShipSizes {
        let mut sizes = [0; MOST_SHIPS];
        sizes[..allowed.len()].copy_from_slice(allowed);
        ShipSizes { sizes, count: allowed.len() as u8 }
    }

    pub fn as_slice(&self) -> &[u8] {
        &self.sizes[..usize::from(self.count)]
    }

    pub(super) fn largest_first(mut self) -> ShipSizes {
        self.sizes.sort_by(|a, b| b.cmp(a));
        self
    }
}

impl fmt::Debug for ShipSizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}

impl Serialize for ShipSizes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_slice().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ShipSizes {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<ShipSizes, D::Error> {
        from.deserialize_any(ListOfSizes)
    }
}

struct ListOfSizes;

impl<'de> Visitor<'de> for ListOfSizes {
    type Value = ShipSizes;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of 1 to 15 sizes, each from 1 to 5")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<ShipSizes, A::Error> {
        let mut sizes = Vec::new();
        while let Some(ShipSize(size)) = list.next_element()? {
            sizes.push(size);
        }
        ShipSizes::new(&sizes).ok_or_else(|| A::Error::invalid_length(sizes.len(), &self))
    }
}

struct ShipSize(u8);

impl<'de> Deserialize<'de> for ShipSize {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<ShipSize, D::Error> {
        let size = SmallNumber { allowed: 1..=LONGEST_SHIP, expecting: A_SHIPS_SIZE };
        from.deserialize_any(size).map(ShipSize)
    }
}

/// Reads a number, and says what is allowed in place of anything else.
pub(super) struct SmallNumber {
    pub(super) allowed: RangeInclusive<u8>,
    pub(super) expecting: &'static str,
}

impl Visitor<'_> for SmallNumber {
    type Value = u8;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expecting)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<u8, E> {
        let allowed = u8::try_from(number).ok().filter(|small| self.allowed.contains(small));
        allowed.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<u8, E> {
        Err(E::invalid_type(Unexpected::Str(&quote(text)), &self))
    }
}
