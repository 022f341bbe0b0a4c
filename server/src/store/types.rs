//! What goes into a journal and comes out of it.

use std::ops::{Add, Sub};
use std::time::Duration;

use chautari_engine::BySeat;
use chautari_play::Id;
use chautari_play::protocol::{Code, Refusal};

use super::OutboxMessage;

/// What sort of thing a list of entries is. The number is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Kind(pub(crate) i64);

/// A thing's new entries, and what the journal must be able to look up without reading them.
pub(crate) struct Write {
    pub(crate) id: Id,
    pub(crate) kind: Kind,
    pub(crate) entries: Vec<String>,
    /// Of the last of them. They count from 1, which makes the thing.
    pub(crate) seq: u32,
    /// The play time at which it needs attention, if nothing else happens.
    pub(crate) due_at: Option<u64>,
    /// Whether it is still an unused invite, which expires sooner.
    pub(crate) waiting: bool,
}

impl Write {
    /// The `seq` that it follows.
    pub(super) fn after(&self) -> u32 {
        self.seq - self.entries.len() as u32
    }
}

/// Stored whole or not at all.
pub(crate) struct Append {
    /// The play time at which it was decided.
    pub(crate) at: u64,
    pub(crate) write: Write,
    /// New things that it points to, such as a rematch. A first entry opens no others.
    pub(crate) opened: Vec<Write>,
    pub(crate) messages: Vec<OutboxMessage>,
    /// Earlier entries of `write`'s thing, by `seq`, with erased text taken out.
    pub(crate) redacted: Vec<(u32, String)>,
}

impl Append {
    pub(crate) fn new(at: u64, write: Write) -> Append {
        Append { at, write, opened: Vec::new(), messages: Vec::new(), redacted: Vec::new() }
    }

    pub(super) fn writes(&self) -> impl Iterator<Item = &Write> {
        std::iter::once(&self.write).chain(&self.opened)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Appended {
    Stored,
    /// Not stored: another node was first, the thing has expired, or the entry came too late.
    Overtaken,
}

pub(crate) struct Tail {
    pub(crate) entries: Vec<String>,
    /// Of the last entry stored. It is below the one asked for if a backup was restored.
    pub(crate) seq: u32,
    /// On other nodes.
    pub(crate) elsewhere: Presence,
    pub(crate) departures: Departures,
}

/// The play time since which each seat has had no socket that looks, or `None` while it has one.
pub(crate) type Departures = BySeat<Option<u64>>;

pub(crate) const NEVER_CAME: Departures = BySeat(Some(0), Some(0));

/// Counts of open sockets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Presence {
    pub(crate) players: BySeat<u32>,
    /// Those of `players` whose page is not hidden.
    pub(crate) looking: BySeat<u32>,
    pub(crate) watchers: u32,
}

impl Presence {
    fn combine(self, other: Presence, counts: fn(u32, u32) -> u32) -> Presence {
        Presence {
            players: BySeat::from_fn(|seat| counts(self.players[seat], other.players[seat])),
            looking: BySeat::from_fn(|seat| counts(self.looking[seat], other.looking[seat])),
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
    Changed(Id),
    /// Hints may have been lost, and so may this node's presence.
    Resync,
}

/// Things that have not changed since these play times are deleted.
#[derive(Clone, Copy)]
pub(crate) struct Expiry {
    pub(crate) invites: i64,
    pub(crate) matches: i64,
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
