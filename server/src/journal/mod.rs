//! Durable storage: a numbered list of entries for each room. What an entry means is not its affair.

mod copy;
mod postgres;
mod sqlite;
#[cfg(test)]
mod tests;
mod types;

use std::convert::Infallible;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::SystemTime;

use tokio::sync::mpsc;

pub(crate) use self::copy::copy;
use self::postgres::Postgres;
use self::sqlite::Sqlite;
pub(crate) use self::sqlite::backup;
pub(crate) use self::types::{
    Append, Appended, Expiry, NewEntry, Notice, Presence, Tail, Unavailable,
};
use crate::ids::RoomId;

/// The version of the tables, and of the entries in them.
const FORMAT: i32 = 1;
/// Few enough that deleting them does not hold up the moves behind.
const EXPIRY_BATCH: u32 = 100;

/// The value of `--database`. It has no `Debug` or `Display`, as a URL may hold a password.
#[derive(Clone)]
pub(crate) enum Database {
    File(PathBuf),
    Url(String),
}

impl FromStr for Database {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Database, Infallible> {
        Ok(if text.contains("://") {
            Database::Url(text.into())
        } else {
            Database::File(text.into())
        })
    }
}

pub(crate) enum Journal {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

/// Calls the same method on either store.
macro_rules! on_store {
    ($journal:expr, $($call:tt)+) => {
        match $journal {
            Journal::Sqlite(store) => store.$($call)+.await,
            Journal::Postgres(store) => store.$($call)+.await,
        }
    };
}

impl Journal {
    /// Returns the stored play time too.
    pub(crate) async fn open(
        database: &Database,
        notices: mpsc::UnboundedSender<Notice>,
    ) -> anyhow::Result<(Journal, u64)> {
        Ok(match database {
            Database::File(path) => {
                Sqlite::open(path).map(|(it, time)| (Journal::Sqlite(it), time))?
            }
            Database::Url(url) => Postgres::open(url, notices)
                .await
                .map(|(it, time)| (Journal::Postgres(it), time))?,
        })
    }

    /// Whether other nodes may write to it too.
    pub(crate) fn is_shared(&self) -> bool {
        matches!(self, Journal::Postgres(_))
    }

    /// Returns once the entry would survive a crash.
    pub(crate) async fn append(&self, append: Append) -> Result<Appended, Unavailable> {
        match self {
            Journal::Sqlite(store) => store.append(append).await,
            // Every socket's task has room for this future, and PostgreSQL's is large.
            Journal::Postgres(store) => Box::pin(store.append(append)).await,
        }
    }

    /// A room's entries after `seq`, or `None` if there is no such room.
    pub(crate) async fn read(&self, room: RoomId, seq: u32) -> Result<Option<Tail>, Unavailable> {
        Box::pin(async { on_store!(self, read(room, seq)) }).await
    }

    pub(crate) async fn due(&self, now: u64) -> Result<Vec<RoomId>, Unavailable> {
        on_store!(self, due(now))
    }

    /// Stores the play time, and returns it: later than `now` if another node's is.
    /// Fails for as long as entries can't be stored.
    pub(crate) async fn pulse(&self, now: u64) -> Result<u64, Unavailable> {
        on_store!(self, pulse(now))
    }

    /// Deletes some expired rooms. More may remain unless it returns none.
    pub(crate) async fn expire(&self, expiry: Expiry) -> Result<Vec<RoomId>, Unavailable> {
        on_store!(self, expire(expiry))
    }

    /// Tells other nodes who is in a room on this one.
    pub(crate) fn announce(&self, room: RoomId, presence: Presence) {
        if let Journal::Postgres(store) = self {
            store.announce(room, presence);
        }
    }

    pub(crate) async fn close(&self) {
        on_store!(self, close())
    }
}

fn unix_ms(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

fn check_format(found: i32) -> anyhow::Result<()> {
    anyhow::ensure!(
        found <= FORMAT,
        "it is from a newer release of Chautari (format {found}; this one reads up to {FORMAT})"
    );
    Ok(())
}
