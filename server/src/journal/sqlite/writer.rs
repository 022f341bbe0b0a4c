//! The one thread that writes. It commits whatever has queued as a group, so one sync serves many.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use rusqlite::{Connection, OptionalExtension, Result, TransactionBehavior};
use tokio::sync::oneshot;

use super::appender::Appender;
use super::file::Claim;
use super::queries::CHAIN;
use crate::ids::RoomId;
use crate::journal::{Append, Appended, Expiry, Unavailable, unix_ms};

/// A commit costs as much as several moves. While more than one room is busy, commits start this
/// far apart, which no player can notice, so that moves share them.
const COMMIT_GAP: Duration = Duration::from_millis(8);
/// More than a commit of many moves needs.
const BALLAST_BYTES: u32 = 64 * 1024;

pub(super) type Reply<T> = oneshot::Sender<Result<T, Unavailable>>;

pub(super) enum Job {
    Append(Append, Reply<Appended>),
    Pulse(u64, Reply<()>),
    /// Deletes those of these rooms that are still expired.
    Delete(Vec<RoomId>, Expiry, Reply<Vec<RoomId>>),
    Close(Reply<()>),
}

pub(super) struct Writer {
    pub(super) connection: Connection,
    pub(super) _claim: Claim,
    /// Whether the last write failed.
    pub(super) failing: bool,
}

impl Writer {
    pub(super) fn run(mut self, jobs: mpsc::Receiver<Job>) {
        let mut group = Vec::new();
        let mut last_commit: Option<(RoomId, Instant)> = None;
        while let Ok(first) = jobs.recv() {
            if let Job::Append(Append { entry, .. }, _) = &first {
                if let Some((_, started)) = last_commit.filter(|&(room, _)| room != entry.room) {
                    std::thread::sleep(COMMIT_GAP.saturating_sub(started.elapsed()));
                }
                last_commit = Some((entry.room, Instant::now()));
            }
            for job in std::iter::once(first).chain(jobs.try_iter()) {
                match job {
                    Job::Append(append, reply) => group.push((append, reply)),
                    Job::Pulse(now, reply) => answer(reply, self.pulse(now)),
                    Job::Delete(rooms, expiry, reply) => answer(reply, self.delete(rooms, expiry)),
                    Job::Close(reply) => {
                        self.commit(&mut group);
                        // Closing folds the write-ahead log into the file.
                        drop(self);
                        return answer(reply, Ok(()));
                    }
                }
            }
            self.commit(&mut group);
        }
    }

    fn commit(&mut self, group: &mut Vec<(Append, Reply<Appended>)>) {
        if group.is_empty() {
            return;
        }
        let outcomes = self.write(|connection| {
            // A clock that starts now must not find itself ahead of the stored time after a crash.
            let timed = group
                .iter()
                .flat_map(|(append, _)| append.entries())
                .filter(|it| it.due_at.is_some());
            if let Some(now) = timed.map(|entry| entry.at).max() {
                connection
                    .prepare_cached("UPDATE meta SET play_time = ?1 WHERE play_time < ?1")?
                    .execute([now])?;
            }
            let mut appender = Appender::new(connection)?;
            group.iter().map(|(append, _)| appender.store(append)).collect::<Result<Vec<_>>>()
        });
        for (index, (_, reply)) in group.drain(..).enumerate() {
            answer(
                reply,
                outcomes.as_ref().map(|outcomes| outcomes[index]).map_err(|&error| error),
            );
        }
    }

    /// Writes only while something is due, so that an idle server leaves the disk alone.
    fn pulse(&mut self, now: u64) -> Result<(), Unavailable> {
        if self.failing {
            self.try_for_room()?;
        }
        let sql = "UPDATE meta SET play_time = ?1
            WHERE play_time < ?1 AND EXISTS (SELECT 1 FROM rooms WHERE due_at IS NOT NULL)";
        self.write(|connection| connection.prepare_cached(sql)?.execute([now]).map(drop))
    }

    fn try_for_room(&mut self) -> Result<(), Unavailable> {
        // The log can be reused once it is folded in, which may be all the room there is.
        let _ = self.connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
        self.write(|it| {
            it.execute("UPDATE meta SET ballast = randomblob(?)", [BALLAST_BYTES]).map(drop)
        })
    }

    fn delete(&mut self, rooms: Vec<RoomId>, expiry: Expiry) -> Result<Vec<RoomId>, Unavailable> {
        let (invites, matches) = (unix_ms(expiry.invites), unix_ms(expiry.matches));
        self.write(|connection| {
            let mut delete_room = connection.prepare(
                "DELETE FROM rooms WHERE id = ? AND touched_at < iif(waiting, ?, ?) RETURNING newest, seq",
            )?;
            let mut delete_entries =
                connection.prepare(&format!("{CHAIN} DELETE FROM entries WHERE id IN (SELECT id FROM chain)"))?;
            let mut deleted = Vec::new();
            for room in rooms {
                let head = delete_room.query_row((room.0, invites, matches), |row| <(i64, u32)>::try_from(row));
                if let Some(head) = head.optional()? {
                    delete_entries.execute(head)?;
                    deleted.push(room);
                }
            }
            Ok(deleted)
        })
    }

    fn write<T>(&mut self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T, Unavailable> {
        let result = self
            .connection
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .and_then(|transaction| {
                let value = work(&transaction)?;
                transaction.commit().map(|()| value)
            });
        match (&result, self.failing) {
            (Err(error), false) => tracing::error!(%error, "can't write to the database"),
            (Ok(_), true) => tracing::info!("the database can be written to again"),
            _ => {}
        }
        self.failing = result.is_err();
        result.map_err(|_| Unavailable)
    }
}

/// Whoever asked may have stopped waiting.
fn answer<T>(reply: Reply<T>, result: Result<T, Unavailable>) {
    let _ = reply.send(result);
}
