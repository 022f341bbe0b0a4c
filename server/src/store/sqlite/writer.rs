//! The one thread that writes. It commits whatever has queued as a group, so one sync serves many.

use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use rusqlite::{CachedStatement, Connection, OptionalExtension, Result, TransactionBehavior};

use super::file::Claim;
use super::queries;
use crate::store::commits::{CommitSpacing, Reply, answer};
use crate::store::{Append, Appended, Unavailable, Write, now};
use crate::system::os;

/// More than a commit of many moves needs.
const BALLAST_BYTES: u32 = 64 * 1024;
/// In milliseconds, how far the stored play time may fall behind an entry that starts no clock.
const BEHIND_ENTRIES: u64 = 500;
/// And behind the present, while nothing is due within `SOON`. An idle server spares the disk.
const BEHIND_WHEN_IDLE: u64 = 60_000;
const SOON: u64 = 3_600_000;
/// How long a write waits for another program's lock.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
/// How long emptying the log waits for readers. A backup reads for longer, and must not hold up moves.
const READERS_TIMEOUT: Duration = Duration::from_millis(50);

pub(super) enum Job {
    Append(Append, Reply<Appended>),
    Other(Box<dyn FnOnce(&mut Writer) + Send>),
    Close(Reply<()>),
}

pub(super) struct Writer {
    connection: Connection,
    _claim: Option<Claim>,
    /// Whether the last write failed.
    failing: bool,
    stored_time: u64,
    /// Whether the write-ahead log may still hold text that was erased.
    log_holds_erased: bool,
}

impl Writer {
    pub(super) fn new(connection: Connection, claim: Option<Claim>, stored_time: u64) -> Writer {
        Writer { connection, _claim: claim, failing: false, stored_time, log_holds_erased: false }
    }

    pub(super) fn run(mut self, jobs: mpsc::Receiver<Job>) {
        let (mut group, mut spacing) = (Vec::new(), CommitSpacing::default());
        while let Ok(first) = jobs.recv() {
            if let Job::Append(append, _) = &first {
                std::thread::sleep(spacing.wait_for(append.write.id, Instant::now()));
            }
            for job in std::iter::once(first).chain(jobs.try_iter()) {
                match job {
                    Job::Append(append, reply) => group.push((append, reply)),
                    Job::Other(work) => work(&mut self),
                    Job::Close(reply) => {
                        self.commit(&mut group);
                        // Closing folds the write-ahead log into the file.
                        drop(self);
                        return answer(reply, Ok(()));
                    }
                }
            }
            let (changes, began) = (group.len(), Instant::now());
            self.commit(&mut group);
            spacing.note_commit(changes, began.elapsed());
        }
    }

    fn commit(&mut self, group: &mut Vec<(Append, Reply<Appended>)>) {
        if group.is_empty() {
            return;
        }
        // A clock that starts now must not find itself ahead of the stored time after a crash.
        let is_too_far_ahead = |append: &&Append| {
            let is_timed = append.writes().any(|write| write.due_at.is_some());
            append.at > self.stored_time + if is_timed { 0 } else { BEHIND_ENTRIES }
        };
        let time = group
            .iter()
            .map(|(append, _)| append)
            .filter(is_too_far_ahead)
            .map(|append| append.at)
            .max();
        let outcomes = self.write_at(time, |connection| {
            let mut appender = Appender::new(connection)?;
            group.iter().map(|(append, _)| appender.store(append)).collect::<Result<Vec<_>>>()
        });
        if group.iter().any(|(append, _)| append.erases_text) {
            self.empty_log();
        }
        for (index, (_, reply)) in group.drain(..).enumerate() {
            answer(
                reply,
                outcomes.as_ref().map(|outcomes| outcomes[index]).map_err(|&error| error),
            );
        }
    }

    pub(super) fn sync_time(&mut self, now: u64, needed: bool) -> Result<(), Unavailable> {
        if self.failing {
            self.try_for_room()?;
        }
        if self.log_holds_erased {
            self.empty_log();
        }
        let is_due_soon = || {
            let any = self.connection.prepare_cached("SELECT 1 FROM rooms WHERE due_at < ?");
            any.and_then(|mut any| any.exists([now + SOON])).unwrap_or(true)
        };
        let behind = now.saturating_sub(self.stored_time);
        let stores = behind > 0 && (needed || behind > BEHIND_WHEN_IDLE || is_due_soon());
        self.write_at(stores.then_some(now), |_| Ok(()))
    }

    /// Overwrites erased text in the file, and drops the log's copies of it. If a reader is in the
    /// way, this is tried again with each `sync_time`.
    pub(super) fn empty_log(&mut self) {
        let _ = self.connection.busy_timeout(READERS_TIMEOUT);
        let was_blocked =
            self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
        self.log_holds_erased = was_blocked.unwrap_or(true);
        let _ = self.connection.busy_timeout(BUSY_TIMEOUT);
    }

    pub(super) fn vacuum(&mut self) {
        // It writes the database twice over, and must leave as much again for play.
        let file = Path::new(self.connection.path().unwrap_or_default());
        let needed = file.metadata().map_or(0, |it| 3 * it.len());
        if os::disk_space(file).is_some_and(|(free, _)| free < needed) {
            tracing::warn!("the disk is too full to rebuild the database without its erased text");
        } else if let Err(error) = self.connection.execute_batch("VACUUM") {
            tracing::warn!(%error, "can't rebuild the database without its erased text");
        }
        self.empty_log();
    }

    fn try_for_room(&mut self) -> Result<(), Unavailable> {
        // The log can be reused once it is folded in, which may be all the room there is.
        let _ = self.connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
        self.write(|it| {
            it.execute("UPDATE meta SET ballast = randomblob(?)", [BALLAST_BYTES]).map(drop)
        })
    }

    /// Stores a later play time with the work.
    fn write_at<T>(
        &mut self,
        time: Option<u64>,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T, Unavailable> {
        let done = self.write(|connection| {
            if let Some(time) = time {
                connection.prepare_cached("UPDATE meta SET play_time = ?")?.execute([time])?;
            }
            work(connection)
        })?;
        self.stored_time = time.unwrap_or(self.stored_time);
        Ok(done)
    }

    pub(super) fn write<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T, Unavailable> {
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

pub(super) struct Appender<'a> {
    connection: &'a Connection,
    find_room: CachedStatement<'a>,
    insert_entry: CachedStatement<'a>,
    update_room: CachedStatement<'a>,
    touched_at: i64,
}

impl<'a> Appender<'a> {
    pub(super) fn new(connection: &'a Connection) -> Result<Appender<'a>> {
        let prepare = |sql| connection.prepare_cached(sql);
        Ok(Appender {
            connection,
            find_room: prepare("SELECT rowid, seq, newest FROM rooms WHERE id = ?")?,
            insert_entry: prepare("INSERT INTO entries (previous, body) VALUES (?, ?)")?,
            update_room: prepare(
                "UPDATE rooms SET seq = ?, newest = ?, due_at = ?, waiting = ?, touched_at = ?, idle_since = ?
                 WHERE rowid = ?",
            )?,
            touched_at: now(),
        })
    }

    pub(super) fn store(&mut self, append: &Append) -> Result<Appended> {
        let find =
            self.find_room.query_row([append.write.id.0], |row| <(i64, u32, i64)>::try_from(row));
        let head = find.optional()?;
        if head.map_or(0, |(_, seq, _)| seq) != append.write.after() {
            return Ok(Appended::Overtaken);
        }
        match head {
            Some((rowid, length, previous)) => {
                if !append.redacted.is_empty() {
                    queries::redact(self.connection, (previous, length), &append.redacted)?;
                }
                let Write { seq, due_at, waiting, .. } = append.write;
                if append.is_checkpoint {
                    queries::delete_entries(self.connection, (previous, length))?;
                }
                let previous = (!append.is_checkpoint).then_some(previous);
                let newest = self.link(previous, &append.write.entries)?;
                self.update_room.execute((
                    seq,
                    newest,
                    due_at,
                    waiting,
                    self.touched_at,
                    append.at,
                    rowid,
                ))?;
            }
            None => self.make(&append.write, append.at)?,
        }
        append.opened.iter().try_for_each(|opened| self.make(opened, append.at))?;
        let messages = append.messages.iter().map(|message| message.statement());
        let places = append.places.iter().map(|place| place.statement(self.touched_at));
        let results = append.results.iter().map(|result| result.statement(append.write.id));
        queries::run_all(self.connection, messages.chain(places).chain(results))?;
        Ok(Appended::Stored)
    }

    /// Returns the row of the last.
    fn link(&mut self, previous: Option<i64>, entries: &[String]) -> Result<Option<i64>> {
        entries.iter().try_fold(previous, |previous, body| {
            self.insert_entry.insert((previous, body)).map(Some)
        })
    }

    fn make(
        &mut self,
        &Write { id, kind, ref entries, seq, due_at, waiting }: &Write,
        at: u64,
    ) -> Result<()> {
        let newest = self.link(None, entries)?;
        let sql =
            "INSERT INTO rooms (id, kind, seq, newest, due_at, waiting, touched_at, idle_since)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        let row = (id.0, kind.0, seq, newest, due_at, waiting, self.touched_at, at);
        self.connection.prepare_cached(sql)?.execute(row).map(drop)
    }
}
