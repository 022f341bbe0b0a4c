//! What goes into a journal and comes out of it.

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

use chautari_engine::BySeat;

use crate::ids::RoomId;
use crate::protocol::{Code, Refusal};

/// An entry, and what the journal must be able to look up without reading it.
pub(crate) struct NewEntry {
    pub(crate) room: RoomId,
    /// From 1, which makes the room.
    pub(crate) seq: u32,
    pub(crate) body: String,
    /// The play time at which it was made.
    pub(crate) at: u64,
    /// The play time at which the room needs attention, if nothing else happens.
    pub(crate) due_at: Option<u64>,
    /// Whether the room is still an unused invite.
    pub(crate) waiting: bool,
}

/// Stored whole or not at all.
pub(crate) struct Append {
    pub(crate) entry: NewEntry,
    /// The first entry of the room that `entry` points to.
    pub(crate) rematch: Option<Box<NewEntry>>,
}

impl Append {
    pub(super) fn entries(&self) -> impl Iterator<Item = &NewEntry> {
        std::iter::once(&self.entry).chain(self.rematch.as_deref())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Appended {
    Stored,
    /// Not stored: another node was first, the room has expired, or the entry came too late.
    Overtaken,
}

pub(crate) struct Tail {
    pub(crate) entries: Vec<String>,
    /// On other nodes.
    pub(crate) elsewhere: Presence,
}

/// Counts of open sockets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Presence {
    pub(crate) players: BySeat<u32>,
    pub(crate) watchers: u32,
}

impl Presence {
    fn combine(self, other: Presence, counts: fn(u32, u32) -> u32) -> Presence {
        Presence {
            players: BySeat::from_fn(|seat| counts(self.players[seat], other.players[seat])),
            watchers: counts(self.watchers, other.watchers),
        }
    }
}

impl Add for Presence {
    type Output = Presence;

    fn add(self, other: Presence) -> Presence {
        self.combine(other, u32::add)
    }
}

impl Sub for Presence {
    type Output = Presence;

    fn sub(self, other: Presence) -> Presence {
        self.combine(other, u32::sub)
    }
}

/// A hint that the journal has news. It carries none itself.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Changed(RoomId),
    /// Hints may have been lost, and so may this node's presence.
    Resync,
}

/// Rooms that have not changed since these times are deleted.
#[derive(Clone, Copy)]
pub(crate) struct Expiry {
    pub(crate) invites: SystemTime,
    pub(crate) matches: SystemTime,
}

/// Nothing was changed. The cause is in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the server can't use its storage just now; nothing was changed")]
pub(crate) struct Unavailable;

impl From<Unavailable> for Refusal {
    fn from(error: Unavailable) -> Refusal {
        Code::Unavailable.because(error.to_string()).for_now(Duration::from_secs(1))
    }
}
