//! The journal of a single server, in one SQLite file.

pub(super) mod backup;
pub(super) mod file;
pub(super) mod queries;
mod writer;

use std::path::Path;
use std::sync::{Arc, mpsc};

use anyhow::Context;
use chautari_play::Id;
use rusqlite::Connection;
use tokio::sync::{Mutex, oneshot};

use self::writer::{Job, Writer};
use super::commits::{Reply, answer};
use super::sql::{Params, Row, Statement};
use super::{Append, Appended, Departures, Expiry, Kind, Tail, Unavailable};

/// More than the server has, so that none is prepared twice.
const PREPARED_STATEMENTS: usize = 128;

pub(crate) struct Sqlite {
    /// Its length is bounded by the rooms in play: each waits for one entry at a time.
    jobs: mpsc::Sender<Job>,
    /// `None` once closed.
    reader: Arc<Mutex<Option<Connection>>>,
}

impl Sqlite {
    pub(super) fn open(path: &Path) -> anyhow::Result<(Sqlite, u64)> {
        let open = || {
            let claim = file::claim(path)?;
            if let Some(kept) = backup::finish_restore(path, &claim)? {
                tracing::info!(?kept, "restored a backup, and kept the database that it replaces");
            }
            let connection = file::open_for_writing(path, &claim)?;
            Sqlite::start(path, connection, Some(claim))
        };
        open()
            .map_err(file::explain)
            .with_context(|| format!("can't open the database {}", path.display()))
    }

    /// Beside a server, which may have the claim.
    pub(super) fn visit(path: &Path) -> anyhow::Result<Sqlite> {
        let opened = file::open_as_visitor(path).and_then(|it| Sqlite::start(path, it, None));
        Ok(opened
            .map_err(file::explain)
            .with_context(|| format!("can't open the database {}", path.display()))?
            .0)
    }

    fn start(
        path: &Path,
        connection: Connection,
        claim: Option<file::Claim>,
    ) -> anyhow::Result<(Sqlite, u64)> {
        let reader = file::open_for_reading(path)?;
        for (connection, cached_pages) in [(&reader, 32), (&connection, 192)] {
            connection.set_prepared_statement_cache_capacity(PREPARED_STATEMENTS);
            // The system caches the file too, and each commit empties the reader's cache anyway.
            connection.pragma_update(None, "cache_size", cached_pages)?;
        }
        let play_time = queries::play_time(&reader)?;
        let (jobs, queue) = mpsc::channel();
        let writer = Writer::new(connection, claim, play_time);
        std::thread::Builder::new().name("journal".into()).spawn(|| writer.run(queue))?;
        Ok((Sqlite { jobs, reader: Arc::new(Mutex::new(Some(reader))) }, play_time))
    }

    pub(super) async fn append(&self, append: Append) -> Result<Appended, Unavailable> {
        self.ask(|reply| Job::Append(append, reply)).await
    }

    pub(super) async fn read(
        &self,
        kind: Kind,
        id: Id,
        seq: u32,
    ) -> Result<Option<Tail>, Unavailable> {
        self.query(move |connection| queries::tail(connection, kind, id, seq)).await
    }

    pub(super) async fn sync_time(&self, now: u64, needed: bool) -> Result<u64, Unavailable> {
        self.on_writer(move |writer| writer.sync_time(now, needed)).await.map(|()| now)
    }

    pub(super) async fn store_departures(
        &self,
        all: Vec<(Id, Departures)>,
    ) -> Result<(), Unavailable> {
        self.write(move |connection| queries::store_departures(connection, &all)).await
    }

    pub(super) async fn delete(
        &self,
        ids: Vec<Id>,
        expiry: Expiry,
    ) -> Result<Vec<Id>, Unavailable> {
        self.on_writer(move |writer| {
            let deleted = writer.write(|connection| queries::delete(connection, ids, expiry));
            writer.empty_log();
            deleted
        })
        .await
    }

    pub(super) async fn vacuum(&self) {
        let vacuum = |writer: &mut Writer| {
            writer.vacuum();
            Ok(())
        };
        let _ = self.on_writer(vacuum).await;
    }

    pub(super) async fn select<R: Row>(
        &self,
        sql: &str,
        params: Params,
    ) -> Result<Vec<R>, Unavailable> {
        let sql = sql.to_owned();
        self.query(move |connection| Ok(queries::run(connection, &sql, &params)?)).await
    }

    pub(super) async fn execute<R: Row>(
        &self,
        sql: &str,
        params: Params,
    ) -> Result<Vec<R>, Unavailable> {
        let sql = sql.to_owned();
        self.write(move |connection| queries::run(connection, &sql, &params)).await
    }

    pub(super) async fn transact(&self, statements: Vec<Statement>) -> Result<(), Unavailable> {
        self.write(move |connection| queries::run_all(connection, statements)).await
    }

    pub(super) fn empty_log(&self) {
        let _ = self.jobs.send(Job::Other(Box::new(Writer::empty_log)));
    }

    pub(super) async fn close(&self) {
        self.reader.lock().await.take();
        let _ = self.ask(Job::Close).await;
    }

    async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Unavailable> {
        self.on_writer(|writer| writer.write(work)).await
    }

    async fn on_writer<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Writer) -> Result<T, Unavailable> + Send + 'static,
    ) -> Result<T, Unavailable> {
        self.ask(|reply| Job::Other(Box::new(|writer| answer(reply, work(writer))))).await
    }

    async fn ask<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T, Unavailable> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(|_| Unavailable)?;
        answer.await.unwrap_or(Err(Unavailable))
    }

    async fn query<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> anyhow::Result<T> + Send + 'static,
    ) -> Result<T, Unavailable> {
        let reader = self.reader.clone().lock_owned().await;
        let run = move || {
            query(reader.as_ref().ok_or(Unavailable)?).map_err(|error| {
                tracing::error!(%error, "can't read the database");
                Unavailable
            })
        };
        tokio::task::spawn_blocking(run).await.unwrap_or(Err(Unavailable))
    }
}
