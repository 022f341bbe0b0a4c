//! The journal of a single server, in one SQLite file.

mod appender;
pub(super) mod file;
pub(super) mod queries;
mod writer;

use std::path::Path;
use std::sync::{Arc, mpsc};

use anyhow::Context;
use rusqlite::Connection;
use tokio::sync::{Mutex, oneshot};

pub(crate) use self::file::backup;
use self::writer::{Job, Reply, Writer};
use super::{Append, Appended, Expiry, Presence, Tail, Unavailable};
use crate::ids::RoomId;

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
            let connection = file::open_for_writing(path, &claim)?;
            let reader = file::open_for_reading(path)?;
            let play_time = queries::play_time(&reader)?;
            let (jobs, queue) = mpsc::channel();
            let writer = Writer { connection, _claim: claim, failing: false };
            std::thread::Builder::new().name("journal".into()).spawn(|| writer.run(queue))?;
            anyhow::Ok((Sqlite { jobs, reader: Arc::new(Mutex::new(Some(reader))) }, play_time))
        };
        open().with_context(|| format!("can't open the database {}", path.display()))
    }

    pub(super) async fn append(&self, append: Append) -> Result<Appended, Unavailable> {
        self.write(|reply| Job::Append(append, reply)).await
    }

    pub(super) async fn read(&self, room: RoomId, seq: u32) -> Result<Option<Tail>, Unavailable> {
        let entries =
            self.query(move |connection| queries::entries_after(connection, room, seq)).await?;
        Ok(entries.map(|entries| Tail { entries, elsewhere: Presence::default() }))
    }

    pub(super) async fn due(&self, now: u64) -> Result<Vec<RoomId>, Unavailable> {
        self.query(move |connection| queries::due(connection, now)).await
    }

    pub(super) async fn pulse(&self, now: u64) -> Result<u64, Unavailable> {
        self.write(|reply| Job::Pulse(now, reply)).await.map(|()| now)
    }

    pub(super) async fn expire(&self, expiry: Expiry) -> Result<Vec<RoomId>, Unavailable> {
        // Finding them takes a scan, which must not hold up the writer.
        let rooms = self.query(move |connection| queries::expired(connection, expiry)).await?;
        if rooms.is_empty() {
            return Ok(rooms);
        }
        self.write(|reply| Job::Delete(rooms, expiry, reply)).await
    }

    pub(super) async fn close(&self) {
        self.reader.lock().await.take();
        let _ = self.write(Job::Close).await;
    }

    async fn write<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T, Unavailable> {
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
