//! One player's sea: their fleet, and the shots fired at it.

use super::cell::Cell;
use super::cells::Cells;
use super::fleet::{Fleet, PerShip};
use super::plan::Plan;
use super::view::{Marks, SeaView};
use crate::Illegal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sea {
    fleet: Fleet,
    pub(super) ready: bool,
    pub(super) ships_afloat: u8,
    misses: Cells,
    /// On ships afloat and sunk alike.
    hits: Cells,
    sunk: Cells,
    /// The cells of the latest turn.
    pub(super) last: PerShip<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Impact {
    Miss,
    Hit,
}

impl Sea {
    pub(super) fn new(fleet: Fleet) -> Sea {
        let (none, ships_afloat, last) = (Cells::NONE, fleet.ships().len() as u8, PerShip::new());
        Sea { fleet, ready: false, ships_afloat, misses: none, hits: none, sunk: none, last }
    }

    pub(super) fn before_any_shot(&self) -> Sea {
        Sea { ready: self.ready, ..Sea::new(self.fleet.clone()) }
    }

    pub(super) fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    pub(super) fn is_defeated(&self) -> bool {
        self.ships_afloat == 0
    }

    /// The cells that may still be shot at.
    pub(super) fn open(&self, plan: &Plan) -> Cells {
        plan.sea() - self.misses - self.hits - plan.berth(self.sunk)
    }

    /// Fires at distinct cells together. Each must be open before the salvo. One beside a ship that
    /// the same salvo sinks is an ordinary miss.
    pub(super) fn shoot(&mut self, plan: &Plan, cells: &[Cell]) -> Result<Impact, Illegal> {
        let open = self.open(plan);
        if let Some(&closed) = cells.iter().find(|&&cell| !open.contains(cell)) {
            return Err(self.why_closed(plan, closed));
        }
        let hits_before = self.hits;
        self.last.clear();
        cells.iter().for_each(|&cell| self.strike(cell));
        Ok(if self.hits == hits_before { Impact::Miss } else { Impact::Hit })
    }

    fn why_closed(&self, plan: &Plan, cell: Cell) -> Illegal {
        let (rule, fault) = if !cell.is_within(plan.side) {
            ("off_sea", format!("is outside this sea of {0}×{0}", plan.side))
        } else if (self.misses | self.hits).contains(cell) {
            ("already_shot", "has already been shot at".into())
        } else {
            ("dotted", "is next to a sunk ship, so it is known to be empty".into())
        };
        Illegal { rule, message: format!("{cell} {fault}") }
    }

    fn strike(&mut self, cell: Cell) {
        self.last.push(cell);
        let mut hulls = self.fleet.ships().iter().map(|ship| ship.cells());
        let Some(hull) = hulls.find(|hull| hull.contains(cell)) else {
            return self.misses |= cell.into();
        };
        self.hits |= cell.into();
        if (hull - self.hits).is_empty() {
            self.sunk |= hull;
            self.ships_afloat -= 1;
        }
    }

    pub(super) fn view(&self, plan: &Plan, shows_fleet: bool) -> SeaView {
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
        afloat.sort_by(|a, b| b.cmp(a));
        let cells = Marks {
            side: plan.side,
            misses: self.misses,
            hits: self.hits - self.sunk,
            sunk: self.sunk,
            dotted: (plan.berth(self.sunk) & plan.sea()) - self.sunk - self.misses,
        };
        let last = self.last.last().copied();
        SeaView { ready: self.ready, cells, ships, afloat, last, last_salvo: None }
    }
}
