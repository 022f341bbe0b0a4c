//! One player's sea: their fleet, and the shots fired at it.

use super::cell::Cell;
use super::cells::Cells;
use super::fleet::{Fleet, PerShip};
use super::rules::FleetKind;
use super::view::{Marks, SeaView};
use crate::Illegal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sea {
    kind: FleetKind,
    fleet: Fleet,
    pub(super) ready: bool,
    misses: Cells,
    /// On ships afloat and sunk alike.
    hits: Cells,
    sunk: Cells,
    last: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Impact {
    Miss,
    Hit,
}

impl Sea {
    pub(super) fn new(kind: FleetKind, fleet: Fleet) -> Sea {
        let none = Cells::NONE;
        Sea { kind, fleet, ready: false, misses: none, hits: none, sunk: none, last: None }
    }

    pub(super) fn before_any_shot(&self) -> Sea {
        Sea { ready: self.ready, ..Sea::new(self.kind, self.fleet.clone()) }
    }

    pub(super) fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    pub(super) fn is_defeated(&self) -> bool {
        self.sunk.len() == u32::from(self.kind.sizes().iter().sum::<u8>())
    }

    pub(super) fn shoot(&mut self, cell: Cell) -> Result<Impact, Illegal> {
        if (self.misses | self.hits).contains(cell) {
            let message = format!("{cell} has already been shot at");
            return Err(Illegal { rule: "already_shot", message });
        } else if self.dotted().contains(cell) {
            let message = format!("{cell} is next to a sunk ship, so it is known to be empty");
            return Err(Illegal { rule: "dotted", message });
        }

        self.last = Some(cell);
        let mut hulls = self.fleet.ships().iter().map(|ship| ship.cells());
        let Some(hull) = hulls.find(|hull| hull.contains(cell)) else {
            self.misses |= cell.into();
            return Ok(Impact::Miss);
        };
        self.hits |= cell.into();
        if (hull - self.hits).is_empty() {
            self.sunk |= hull;
        }
        Ok(Impact::Hit)
    }

    fn dotted(&self) -> Cells {
        self.kind.berth(self.sunk) - self.sunk - self.misses
    }

    pub(super) fn view(&self, shows_fleet: bool) -> SeaView {
        let (mut ships, mut afloat) = (PerShip::new(), PerShip::new());
        for &ship in self.fleet.ships() {
            let is_sunk = self.sunk.contains(ship.bow);
            if is_sunk || shows_fleet {
                ships.push(ship);
            }
            if !is_sunk {
                afloat.push(ship.size);
            }
        }
        afloat.sort_unstable_by(|a, b| b.cmp(a));
        let cells = Marks {
            misses: self.misses,
            hits: self.hits - self.sunk,
            sunk: self.sunk,
            dotted: self.dotted(),
        };
        SeaView { ready: self.ready, cells, ships, afloat, last: self.last }
    }
}
