//! What the settings come to: the sea, the ships, and how close they may lie.

use super::cell::SIDE;
use super::cells::Cells;
use super::rules::{FleetKind, SeaBattleRules};
use super::sizes::{SeaSize, ShipSizes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    /// A smaller sea is the top left corner of the largest.
    pub(super) side: u8,
    pub(super) touching: bool,
    sizes: ShipSizes,
}

impl Plan {
    pub(super) fn sea(&self) -> Cells {
        Cells::square(self.side)
    }

    /// Largest first.
    pub(super) fn sizes(&self) -> &[u8] {
        self.sizes.as_slice()
    }

    /// Where no other ship may be, given ships on `hulls`. It may reach beyond a small sea.
    pub(super) fn berth(&self, hulls: Cells) -> Cells {
        if self.touching { hulls } else { hulls.grown() }
    }
}

impl From<SeaBattleRules> for Plan {
    fn from(rules: SeaBattleRules) -> Plan {
        let (sizes, touching): (&[u8], _) = match rules.fleet {
            FleetKind::Notebook => (&[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], false),
            FleetKind::Box => (&[5, 4, 3, 3, 2], true),
        };
        Plan {
            side: rules.size.map_or(SIDE, SeaSize::get),
            touching: rules.touching.unwrap_or(touching),
            sizes: rules.ships.map_or_else(|| ShipSizes::of(sizes), ShipSizes::largest_first),
        }
    }
}
