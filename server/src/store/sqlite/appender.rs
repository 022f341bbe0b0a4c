//! Adds the entries of one commit to their rooms.

use rusqlite::{CachedStatement, Connection, OptionalExtension, Result};

use super::queries;
use crate::store::{Append, Appended, Write, now};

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
                let newest = self.link(Some(previous), &append.write.entries)?;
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
        queries::run_all(self.connection, messages.chain(places))?;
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
