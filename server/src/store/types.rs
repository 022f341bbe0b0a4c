//! What goes into a journal and comes out of it.

use std::time::Duration;

use chautari_play::Id;
use chautari_play::protocol::{Code, Refusal};

use super::places::PlaceChange;
use super::{OutboxMessage, ResultChange};

/// What sort of thing a list of entries is. The number is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Kind(pub(crate) i64);

/// A thing's new entries, and what the journal must be able to look up without reading them.
pub(crate) struct Write {
    pub(crate) id: Id,
    pub(crate) kind: Kind,
    pub(crate) entries: Vec<String>,
    /// The number of the last entry. Entry 1 creates the journal.
    pub(crate) seq: u32,
    /// The play time at which something falls due in it, unless another change comes first.
    pub(crate) due_at: Option<u64>,
    /// Whether it still waits to be used, and so expires sooner.
    pub(crate) waiting: bool,
}

impl Write {
    /// The `seq` that it follows.
    pub(super) fn after(&self) -> u32 {
        self.seq - self.entries.len() as u32
    }
}

/// One change with all that it causes, stored whole or not at all.
pub(crate) struct Append {
    /// The play time at which it was decided.
    pub(crate) at: u64,
    pub(crate) write: Write,
    /// New things that it points to, such as a rematch. A first entry opens no others.
    pub(crate) opened: Vec<Write>,
    pub(crate) messages: Vec<OutboxMessage>,
    pub(crate) places: Vec<PlaceChange>,
    /// Earlier entries of `write`'s thing, by `seq`, with erased text taken out.
    pub(crate) redacted: Vec<(u32, String)>,
    /// `write`'s entries hold the whole state, so all earlier ones are deleted.
    pub(crate) is_checkpoint: bool,
    /// The entries that it rewrites or replaces hold text of which no copy may remain.
    pub(crate) erases_text: bool,
    pub(crate) results: Vec<ResultChange>,
}

impl Append {
    pub(crate) fn new(at: u64, write: Write) -> Append {
        Append {
            at,
            write,
            opened: Vec::new(),
            messages: Vec::new(),
            places: Vec::new(),
            redacted: Vec::new(),
            is_checkpoint: false,
            erases_text: false,
            results: Vec::new(),
        }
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

/// The end of a journal, and what is stored beside it.
pub(crate) struct Tail {
    /// Fewer than were asked for if a checkpoint has replaced some.
    pub(crate) entries: Vec<String>,
    /// Of the last entry stored. It is below the one asked for if a backup was restored.
    pub(crate) seq: u32,
    /// What each other node has last announced of who is there, as JSON.
    pub(crate) elsewhere: Vec<String>,
    pub(crate) departures: Departures,
}

/// For each of a thing's two parties, the play time since which it has been away, or `None` while it is there.
pub(crate) type Departures = [Option<u64>; 2];

pub(crate) const NEVER_CAME: Departures = [Some(0); 2];

/// A hint that another node has stored something. It carries no data.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Changed(Id),
    /// Hints may have been lost, and so may this node's presence.
    Resync,
}

/// Things that have not changed since these play times are deleted.
#[derive(Clone, Copy)]
pub(crate) struct Expiry {
    /// For those that are [`Write::waiting`].
    pub(crate) waiting: i64,
    pub(crate) others: i64,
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
