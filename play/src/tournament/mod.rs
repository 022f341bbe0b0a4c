//! A tournament: who has entered, who meets whom, and how they stand.
//!
//! Like a room, it is its journal. [`Tournament::step`] decides, the [`Change`] is stored, and only
//! then does its tournament replace the old one.

mod advance;
mod apply;
mod change;
mod csv;
mod decide;
mod entry;
mod opening;
mod pairing;
mod standings;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use self::change::{Change, Stop};
pub use self::decide::{Order, Request};
pub use self::entry::Settings;
pub use self::state::Tournament;
pub use self::view::Games;
