//! Sea Battle: two hidden fleets, and shots in turn until one is sunk.

mod bots;
mod cell;
mod cells;
mod census;
mod chart;
mod coach;
mod fleet;
mod odds;
mod places;
mod review;
mod round;
mod rules;
mod sea;
mod ship;
#[cfg(test)]
mod tests;
mod view;

pub use cell::{Cell, NoSuchCell};
pub use review::{NoShip, SeaBattleReview, ShooterSummary, ShotNote};
pub use round::{SeaBattle, SeaBattleAction, SeaBattleRecord};
pub use rules::{AfterHit, FleetKind, SeaBattleRules};
pub use ship::{Dir, Ship};
pub use view::{SeaBattleView, SeaView};
