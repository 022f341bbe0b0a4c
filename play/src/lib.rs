//! What each command does to a room, a tournament or a group, for the server and the browser alike.
//!
//! Nothing here reads a clock, a file or a global generator: time and chance are passed in.

pub mod group;
mod ids;
mod journal;
pub mod name_list;
pub mod player;
pub mod protocol;
pub mod room;
mod roster;
pub mod sheet;
mod stored;
pub mod tournament;

pub use ids::{Id, ShortCode, Token, TokenHash};
pub use journal::Journal;
pub use roster::Newcomer;
pub use stored::Damaged;
