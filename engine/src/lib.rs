//! The rules, bots and coach of Chautari's games.
//!
//! Nothing here reads a clock, a file or a global generator: time and chance are passed in.

mod game;
mod seat;

pub mod sea_battle;

pub mod bagh_chal;

pub use game::{Bots, Coach, Frame, Game, Illegal, Level, Outcome, Reason, Status, Viewer};
pub use seat::{BySeat, Seat};
