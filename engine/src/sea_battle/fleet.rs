//! A legal layout of a whole fleet.

use arrayvec::ArrayVec;
use rand::RngExt;

use super::cell::SIDE;
use super::cells::Cells;
use super::places::Places;
use super::rules::FleetKind;
use super::ship::{Dir, Ship};
use crate::{Illegal, QuickRng};

/// At most one value for each ship of a fleet, with no allocation.
pub(super) type PerShip<T> = ArrayVec<T, 10>;

/// Sorted by bow, with one-cell ships across, so that the way in which a player wrote a layout
/// tells nothing about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fleet(PerShip<Ship>);

impl Fleet {
    pub(super) fn new(kind: FleetKind, ships: &[Ship]) -> Result<Fleet, Illegal> {
        let sizes = kind.sizes();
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
            if !ship.is_in_sea() {
                return refuse("off_sea", "leaves the sea");
            } else if ship.cells().meets(hulls) {
                return refuse("overlap", "overlaps another");
            } else if ship.cells().meets(kind.berth(hulls)) {
                return refuse("touching", "touches another");
            }
            hulls |= ship.cells();
        }
        Ok(Fleet::tidied(ships))
    }

    /// Uniform over all legal layouts.
    ///
    /// Each ship draws a number below a fixed bound and takes the free place with that number. If
    /// there is none, the whole fleet starts again. So every layout has the same chance, which
    /// it would not if a ship drew only among the places that happen to be free.
    pub(super) fn random(kind: FleetKind, rng: &mut QuickRng) -> Fleet {
        let bounds = most_places(kind);
        'attempt: loop {
            let mut ships = PerShip::new();
            let mut room = Cells::ALL;
            for (&size, &bound) in kind.sizes().iter().zip(&bounds) {
                let Some(ship) = Places::within(room, size).nth(rng.random_range(0..bound)) else {
                    continue 'attempt;
                };
                room = room - kind.berth(ship.cells());
                ships.push(ship);
            }
            return Fleet::tidied(&ships);
        }
    }

    fn tidied(ships: &[Ship]) -> Fleet {
        let tidy = |&ship: &Ship| match ship.size {
            1 => Ship { dir: Dir::Across, ..ship },
            _ => ship,
        };
        let mut ships: PerShip<Ship> = ships.iter().map(tidy).collect();
        ships.sort_unstable_by_key(|ship| ship.bow);
        Fleet(ships)
    }

    pub(super) fn ships(&self) -> &[Ship] {
        &self.0
    }
}

/// For each ship, a bound on the places that the ships before it can leave free.
///
/// Give each notebook ship the water to its right and below it. The ships are then blocks of
/// 2 × (size + 1) cells that don't overlap, in a sea of 11 × 11. Blocks on `n` bows that face one
/// way cover at least (√n + √size)² cells, so `n` is at most (√spare − √size)².
pub(super) fn most_places(kind: FleetKind) -> PerShip<u32> {
    let mut spare = u32::from(SIDE + 1).pow(2);
    let bound = |&size: &u8| {
        let in_empty_sea = Places::within(Cells::ALL, size).len();
        if kind == FleetKind::Box {
            return in_empty_sea;
        }
        let size = u32::from(size);
        let each_way = spare + size - (4 * spare * size).isqrt();
        spare -= 2 * (size + 1);
        in_empty_sea.min(each_way * size.min(2))
    };
    kind.sizes().iter().map(bound).collect()
}
