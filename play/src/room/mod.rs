//! A room: its entries, the state that they leave, and what it decides and shows.
//!
//! Whoever keeps a room repeats three steps: [`Room::step`] decides, the [`Change`] is stored, and
//! only then does its room replace the old one and get shown.

mod absence;
mod apply;
mod bots;
mod change;
mod chat;
mod decide;
mod device;
mod due;
mod effects;
mod entry;
mod history;
mod moment;
mod offers;
mod opening;
mod redact;
mod state;
mod strangers;
#[cfg(test)]
mod tests;
mod view;

pub use bots::Duty;
pub use change::{Change, Extra};
pub use decide::Request;
pub use device::bot_messages;
pub use effects::{Effect, GameResult, Occasion, Push};
pub use entry::{Origin, Player, Seating, Subscriber};
pub use history::FinishedRound;
pub use moment::{Attendance, Moment, Role};
pub use opening::Settings;
pub use state::Room;
