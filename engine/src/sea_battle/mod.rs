//! Sea Battle: two hidden fleets, and shots in turn until one is sunk.
//!
//! - The rules: the settings in `rules` come to a `Plan` of the sea and its ships. Each seat of a
//!   `round` has a `Sea`, with its `Fleet` and the shots fired at it.
//! - The `bots`, the `coach` and a `puzzle` reason from a `Chart`, which is what a shooter knows.
//!   A `Census` lists the fleets that fit it, and `Odds` makes a chance for each cell of those.

mod bots;
mod cell;
mod cells;
mod census;
mod chart;
mod coach;
mod dealer;
mod drawing;
mod fleet;
mod odds;
mod places;
mod plan;
mod puzzle;
mod review;
mod round;
mod rules;
mod sea;
mod ship;
mod sizes;
#[cfg(test)]
mod tests;
mod view;

pub use cell::{Cell, NoSuchCell};
pub use puzzle::{Puzzle, Sought, Theme};
pub use review::{NoShip, Pick, SeaBattleHint, SeaBattleReview, ShooterSummary, ShotNote};
pub use round::{SeaBattle, SeaBattleAction, SeaBattleRecord};
pub use rules::{AfterHit, FleetKind, Salvo, SeaBattleRules};
pub use ship::{Dir, Ship};
pub use sizes::{SeaSize, ShipSizes};
pub use view::{SeaBattleView, SeaView};
