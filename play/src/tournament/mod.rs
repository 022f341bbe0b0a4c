//! A tournament: who has entered, who meets whom, and how they stand.
//!
//! Like a room, it is its journal. [`Tournament::step`] decides, the [`Change`] is stored, and only
//! then does its tournament replace the old one.

mod advance;
mod apply;
mod change;
mod decide;
mod entry;
mod group;
mod journal;
mod pairing;
mod places;
mod results;
mod rooms;
mod settings;
mod sheets;
mod standings;
mod state;
#[cfg(test)]
mod tests;
mod ties;
mod view;

pub use self::change::Change;
pub use self::decide::{Request, TournamentCommand};
pub use self::entry::TournamentSettings;
pub use self::group::{Belonging, CountedGame, Roster, RosterMember};
pub use self::rooms::RoomUpdate;
pub use self::state::Tournament;
pub use self::view::{Scope, Stage};
