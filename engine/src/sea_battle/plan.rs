//! What the settings come to: the sea, the ships, and how close they may lie.

use serde::Serialize;

use super::cell::SIDE;
use super::cells::Cells;
use super::rules::{FleetKind, Salvo, SeaBattleRules};
use super::sizes::{LONGEST_SHIP, MOST_SHIPS, SeaSize, ShipSizes};

#[derive(Serialize)]
struct UsualFleet {
    ships: &'static [u8],
    touching: bool,
}

const NOTEBOOK: UsualFleet = UsualFleet { ships: &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching: false };
const BOX: UsualFleet = UsualFleet { ships: &[5, 4, 3, 3, 2], touching: true };

pub(super) fn constants() -> impl Serialize {
    /// House rules that the set-up offers under a name.
    #[derive(Serialize)]
    struct Preset {
        size: u8,
        ships: &'static [u8],
        touching: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        salvo: Option<Salvo>,
    }
    #[derive(Serialize)]
    struct Constants {
        notebook: UsualFleet,
        r#box: UsualFleet,
        quick: Preset,
        storm: Preset,
        usual_sea: u8,
        sea_sizes: Vec<u8>,
        ship_sizes: Vec<u8>,
        most_ships: usize,
    }
    Constants {
        notebook: NOTEBOOK,
        r#box: BOX,
        quick: Preset { size: 7, ships: &[3, 3, 2, 2], touching: false, salvo: None },
        storm: Preset {
            size: 8,
            ships: &[4, 3, 3, 2, 2],
            touching: false,
            salvo: Some(Salvo::ShipsAfloat),
        },
        usual_sea: SIDE,
        sea_sizes: SeaSize::ALLOWED.collect(),
        ship_sizes: (1..=LONGEST_SHIP).rev().collect(),
        most_ships: MOST_SHIPS,
    }
}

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
        let UsualFleet { ships: sizes, touching } = match rules.fleet {
            FleetKind::Notebook => NOTEBOOK,
            FleetKind::Box => BOX,
        };
        Plan {
            side: rules.size.map_or(SIDE, SeaSize::get),
            touching: rules.touching.unwrap_or(touching),
            sizes: rules.ships.map_or_else(|| ShipSizes::of(sizes), ShipSizes::largest_first),
        }
    }
}
