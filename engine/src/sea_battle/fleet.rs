//! A legal layout of a whole fleet.

use arrayvec::ArrayVec;

use super::cells::Cells;
use super::plan::Plan;
use super::ship::{Dir, Ship};
use super::sizes::MOST_SHIPS;
use crate::Illegal;

/// At most one value for each ship of a fleet, with no allocation.
pub(super) type PerShip<T> = ArrayVec<T, MOST_SHIPS>;

/// Sorted by bow, with one-cell ships across, so that the way in which a player wrote a layout
/// tells nothing about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fleet(PerShip<Ship>);

impl Fleet {
    pub(super) fn new(plan: &Plan, ships: &[Ship]) -> Result<Fleet, Illegal> {
        let sizes = plan.sizes();
        let is_complete = |size: &u8| {
            let wanted = sizes.iter().filter(|other| *other == size).count();
            ships.iter().filter(|ship| ship.size == *size).count() == wanted
        };
        if ships.len() != sizes.len() || !sizes.iter().all(is_complete) {
            let message = format!("the fleet's ships must have the sizes {sizes:?}");
            return Err(Illegal { rule: "wrong_fleet", message });
        }

        let mut hulls = Cells::NONE;
        for ship in ships {
            let refuse = |rule, fault| {
                let message = format!("the ship of size {} at {} {fault}", ship.size, ship.bow);
                Err(Illegal { rule, message })
            };
            if !ship.is_within(plan.side) {
                return refuse("off_sea", "leaves the sea");
            } else if ship.cells().meets(hulls) {
                return refuse("overlap", "overlaps another");
            } else if ship.cells().meets(plan.berth(hulls)) {
                return refuse("touching", "touches another");
            }
            hulls |= ship.cells();
        }
        Ok(Fleet::tidied(ships))
    }

    /// Only for a legal layout.
    pub(super) fn tidied(ships: &[Ship]) -> Fleet {
        let tidy = |&ship: &Ship| match ship.size {
            1 => Ship { dir: Dir::Across, ..ship },
            _ => ship,
        };
        let mut ships: PerShip<Ship> = ships.iter().map(tidy).collect();
        ships.sort_by_key(|ship| ship.bow);
        Fleet(ships)
    }

    pub(super) fn ships(&self) -> &[Ship] {
        &self.0
    }
}
