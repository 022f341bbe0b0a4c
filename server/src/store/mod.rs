//! The database, SQLite or PostgreSQL: journals, the outbox, and a few plain tables.
//!
//! A journal is a numbered list of entries, which are only text here. "A thing" is whatever has one,
//! such as a room or a tournament.

mod commits;
mod copy;
pub(crate) mod key_value;
mod lookups;
mod outbox;
mod places;
mod postgres;
mod results;
pub(crate) mod sql;
mod sqlite;
#[cfg(test)]
mod tests;
mod types;

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use chautari_play::Id;
use serde::Serialize;
use tokio::sync::mpsc;
use uuid::Uuid;

pub(crate) use self::copy::copy;
pub(crate) use self::outbox::{ClaimedMessage, OutboxMessage};
use self::postgres::Postgres;
pub(crate) use self::results::{ResultChange, ResultQuery};
use self::sql::{Param, Params, Row, Statement, params};
use self::sqlite::Sqlite;
pub(crate) use self::sqlite::backup::{backup, older_format, restore, stage_restore};
pub(crate) use self::types::{
    Append, Appended, Departures, Expiry, Kind, NEVER_CAME, Notice, Tail, Unavailable, Write,
};
use crate::system::os;

/// The version of the tables, and of the entries in them. Each store has a migration to each.
const FORMAT: usize = 3;
/// Few enough that deleting them does not hold up the moves behind.
const EXPIRY_BATCH: i64 = 100;

/// The value of `--database`. It has no `Debug` or `Display`, as a URL may hold a password.
#[derive(Clone)]
pub(crate) enum Database {
    File(PathBuf),
    Url(String),
}

impl FromStr for Database {
    type Err = &'static str;

    /// Whatever may hold a password goes to PostgreSQL's reader, which quotes none of it.
    fn from_str(text: &str) -> Result<Database, Self::Err> {
        const KEYS: [&str; 6] = ["host=", "hostaddr=", "dbname=", "user=", "password=", "service="];
        let squeezed = text.to_lowercase().replace(' ', "");
        if ["://", "postgres:", "postgresql:"]
            .iter()
            .chain(&KEYS)
            .any(|sign| squeezed.contains(sign))
        {
            return Ok(Database::Url(text.into()));
        }
        if text.is_empty() || text.contains(":memory:") || text.contains("mode=memory") {
            return Err("every game would be lost at the next stop; name a file");
        }
        Ok(Database::File(text.into()))
    }
}

impl Database {
    pub(crate) fn file(&self) -> Option<&Path> {
        match self {
            Database::File(path) => Some(path),
            Database::Url(_) => None,
        }
    }
}

pub(crate) enum Store {
    Sqlite(Sqlite),
    Postgres(Arc<Postgres>),
}

/// Calls the same method on either store.
macro_rules! on_store {
    ($store:expr, $($call:tt)+) => {
        match $store {
            Store::Sqlite(store) => store.$($call)+.await,
            Store::Postgres(store) => store.$($call)+.await,
        }
    };
}

impl Store {
    /// Returns the stored play time too.
    pub(crate) async fn open(
        database: &Database,
        connections: u16,
        notices: mpsc::UnboundedSender<Notice>,
    ) -> anyhow::Result<(Store, u64)> {
        Ok(match database {
            Database::File(path) => {
                Sqlite::open(path).map(|(it, time)| (Store::Sqlite(it), time))?
            }
            Database::Url(url) => Postgres::open(url, connections, notices)
                .await
                .map(|(it, time)| (Store::Postgres(it), time))?,
        })
    }

    /// Opens it whether or not a server has it open too.
    pub(crate) async fn visit(database: &Database) -> anyhow::Result<Store> {
        match database {
            Database::File(path) => Ok(Store::Sqlite(Sqlite::visit(path)?)),
            Database::Url(_) => Ok(Store::open(database, 2, mpsc::unbounded_channel().0).await?.0),
        }
    }

    /// Whether other nodes may write to it too.
    pub(crate) fn is_shared(&self) -> bool {
        matches!(self, Store::Postgres(_))
    }

    /// Returns once the entries would survive a crash.
    pub(crate) async fn append(&self, append: Append) -> Result<Appended, Unavailable> {
        on_store!(self, append(append))
    }

    /// A thing's entries after `seq`, or `None` if there is no such thing.
    pub(crate) async fn read(
        &self,
        kind: Kind,
        id: Id,
        seq: u32,
    ) -> Result<Option<Tail>, Unavailable> {
        // Every socket's task has room for this future, and PostgreSQL's is large.
        Box::pin(async { on_store!(self, read(kind, id, seq)) }).await
    }

    /// Stores the play time, and returns it: later than `now` if another node's is. Unless it is
    /// `needed` or something is soon due, it may be stored only now and then.
    /// Fails for as long as entries can't be stored.
    pub(crate) async fn sync_time(&self, now: u64, needed: bool) -> Result<u64, Unavailable> {
        match self {
            Store::Sqlite(store) => store.sync_time(now, needed).await,
            Store::Postgres(store) => store.sync_time(now).await,
        }
    }

    pub(crate) async fn store_departures(
        &self,
        all: Vec<(Id, Departures)>,
    ) -> Result<(), Unavailable> {
        on_store!(self, store_departures(all))
    }

    /// Deletes some expired things. More may remain unless it returns none.
    pub(crate) async fn expire(&self, expiry: Expiry) -> Result<Vec<Id>, Unavailable> {
        // Finding them takes a scan, which must not hold up the moves.
        let sql = "SELECT id FROM rooms
            WHERE idle_since < CASE WHEN waiting THEN CAST($1 AS bigint) ELSE CAST($2 AS bigint) END LIMIT $3";
        let found = self.select(sql, params![expiry.waiting, expiry.others, EXPIRY_BATCH]).await?;
        if found.is_empty() {
            return Ok(Vec::new());
        }
        self.delete(found.into_iter().map(|(id,): (Uuid,)| Id(id)).collect(), expiry).await
    }

    /// Deletes those of these things that are still expired, and returns them.
    pub(crate) async fn delete(
        &self,
        ids: Vec<Id>,
        expiry: Expiry,
    ) -> Result<Vec<Id>, Unavailable> {
        on_store!(self, delete(ids, expiry))
    }

    /// Rebuilds a SQLite file, which drops the stray copies of erased text that are left when its
    /// pages are merged. Moves wait meanwhile. PostgreSQL vacuums itself.
    pub(crate) async fn vacuum(&self) {
        if let Store::Sqlite(store) = self {
            store.vacuum().await;
        }
    }

    /// Takes deleted text out of SQLite's write-ahead log.
    pub(crate) fn empty_log(&self) {
        if let Store::Sqlite(store) = self {
            store.empty_log();
        }
    }

    /// A `select` in which `IDS` stands for a list of ids. A long list takes several statements.
    pub(crate) async fn select_among<R: Row>(
        &self,
        sql: &str,
        params: impl Fn() -> Params,
        ids: &[Id],
    ) -> Result<Vec<R>, Unavailable> {
        let mut rows = Vec::new();
        for some in ids.chunks(512) {
            // Each length of the list is a statement that the store keeps prepared, so there are few.
            let (mut all, length) = (params(), some.len().next_power_of_two());
            let list =
                Vec::from_iter((1..=length).map(|number| format!("${}", all.len() + number)));
            all.extend(some.iter().cycle().take(length).map(|id| Box::new(id.0) as Box<dyn Param>));
            rows.extend(self.select::<R>(&sql.replace("IDS", &list.join(", ")), all).await?);
        }
        Ok(rows)
    }

    pub(crate) async fn select<R: Row>(
        &self,
        sql: &str,
        params: Params,
    ) -> Result<Vec<R>, Unavailable> {
        match self {
            Store::Sqlite(store) => store.select(sql, params).await,
            Store::Postgres(store) => store.execute(sql, params).await,
        }
    }

    /// Commits all of the statements, or none.
    pub(crate) async fn transact(&self, statements: Vec<Statement>) -> Result<(), Unavailable> {
        on_store!(self, transact(statements))
    }

    /// The same, while no other `transact_alone` runs on any node.
    pub(crate) async fn transact_alone(
        &self,
        mut statements: Vec<Statement>,
    ) -> Result<(), Unavailable> {
        if self.is_shared() {
            // The number is arbitrary. SQLite has only one writer anyway.
            statements.insert(0, ("SELECT pg_advisory_xact_lock(25)", params![]));
        }
        self.transact(statements).await
    }

    /// Tells the other nodes that something with each of these ids has changed.
    pub(crate) fn hint(&self, ids: &[Id]) {
        if let Store::Postgres(store) = self {
            store.peers.hint(ids.iter().copied());
        }
    }

    pub(crate) async fn execute<R: Row>(
        &self,
        sql: &str,
        params: Params,
    ) -> Result<Vec<R>, Unavailable> {
        on_store!(self, execute(sql, params))
    }

    /// Tells the other nodes who is in a thing on this one. `None` is nobody.
    pub(crate) fn announce(&self, id: Id, presence: Option<impl Serialize>) {
        if let Store::Postgres(store) = self {
            store.peers.announce(id, presence.map(|it| serde_json::json!(it).to_string()));
        }
    }

    pub(crate) async fn close(&self) {
        on_store!(self, close())
    }
}

/// Milliseconds since 1970.
pub(crate) fn now() -> i64 {
    os::wall_time().cast_signed()
}

/// Of a store's migrations, those that a database of this format lacks.
fn migrations_after(
    found: i32,
    all: &'static [&str; FORMAT],
) -> anyhow::Result<&'static [&'static str]> {
    usize::try_from(found).ok().and_then(|found| all.get(found..)).ok_or_else(|| {
        anyhow::anyhow!(
            "it is from a newer release of Chautari (format {found}; this one reads up to {FORMAT})"
        )
    })
}
