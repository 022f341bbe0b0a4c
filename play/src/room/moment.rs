//! What a room must be told of the world outside its journal.

use chautari_engine::{BySeat, Seat};

#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// The play time: milliseconds that stand still while no move can be stored.
    pub now: u64,
    /// Milliseconds since 1970.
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

    /// The one seat under which its keys and subscription are kept.
    pub fn home_seat(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.holds(seat))
    }
}
