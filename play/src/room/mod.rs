//! A room: its entries, the state that they leave, and what it decides and shows.
//!
//! The server and the browser both repeat three steps: call [`Room::step`], store the [`Change`]
//! that it gives, and only then show the changed room.
//!
//! A command passes through `change` (the step), `decide` (which entry it becomes, or why it is
//! refused), `apply` (what that entry does) and `view` (what each viewer is shown). `due` makes the
//! entries that nobody asks for, such as a timeout.

mod absence;
mod apply;
mod bots;
mod change;
mod chat;
mod decide;
mod device;
mod due;
mod effects;
pub(crate) mod entry;
mod history;
mod journal;
mod offers;
mod opening;
mod state;
mod strangers;
#[cfg(test)]
mod tests;
mod view;

use chautari_engine::{BySeat, Seat};

pub use bots::Duty;
pub use change::{Change, Extra};
pub use decide::Request;
pub use device::bot_messages;
pub use effects::{Effect, GameResult, Occasion, Push};
pub use entry::{Origin, Player, Seating, Subscriber};
pub use history::FinishedRound;
pub use opening::RoomSettings;
pub use state::Room;

/// What a room must be told of the world outside its journal: the time, and who is there.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// The play time: milliseconds that stand still while no move can be stored.
    pub now: u64,
    /// The Unix time in milliseconds.
    pub wall: u64,
    /// The play time is standing still.
    pub paused: bool,
    /// For how many milliseconds a player may stay away.
    pub absence: u64,
    pub seats: BySeat<Attendance>,
    pub watchers: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Attendance {
    #[default]
    Looking,
    /// No socket of the seat has been looking since this play time. A hidden page counts for no
    /// more than a closed one.
    Away(u64),
}

/// What the holder of a token is in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player(Seat),
    /// Two on one device.
    BothSeats,
    Spectator,
}

impl Role {
    pub fn holds(self, seat: Seat) -> bool {
        self == Role::Player(seat) || self == Role::BothSeats
    }

    /// The seat under which this role's idempotency keys and push subscription are stored.
    pub fn home_seat(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.holds(seat))
    }
}
