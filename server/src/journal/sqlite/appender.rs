//! Adds the entries of one commit to their rooms.

use std::time::SystemTime;

use rusqlite::{CachedStatement, Connection, OptionalExtension, Result};

use crate::journal::{Append, Appended, NewEntry, unix_ms};

pub(super) struct Appender<'a> {
    find_room: CachedStatement<'a>,
    insert_entry: CachedStatement<'a>,
    insert_room: CachedStatement<'a>,
    update_room: CachedStatement<'a>,
    touched_at: i64,
}

impl<'a> Appender<'a> {
    pub(super) fn new(connection: &'a Connection) -> Result<Appender<'a>> {
        let prepare = |sql| connection.prepare_cached(sql);
        Ok(Appender {
            find_room: prepare("SELECT rowid, seq, newest FROM rooms WHERE id = ?")?,
            insert_entry: prepare("INSERT INTO entries (previous, body) VALUES (?, ?)")?,
            insert_room: prepare(
                "INSERT INTO rooms (seq, newest, due_at, waiting, touched_at, id)
                 VALUES (?, ?, ?, ?, ?, ?)",
            )?,
            update_room: prepare(
                "UPDATE rooms SET seq = ?, newest = ?, due_at = ?, waiting = ?, touched_at = ?
                 WHERE rowid = ?",
            )?,
            touched_at: unix_ms(SystemTime::now()),
        })
    }

    pub(super) fn store(&mut self, append: &Append) -> Result<Appended> {
        for &NewEntry { room, seq, ref body, due_at, waiting, .. } in append.entries() {
            let head = self.find_room.query_row([room.0], |row| <(i64, u32, i64)>::try_from(row));
            let head = head.optional()?;
            if head.map_or(0, |(_, last, _)| last) + 1 != seq {
                return Ok(Appended::Overtaken);
            }
            let newest = self.insert_entry.insert((head.map(|(_, _, previous)| previous), body))?;
            let now = self.touched_at;
            match head {
                Some((rowid, ..)) => {
                    self.update_room.execute((seq, newest, due_at, waiting, now, rowid))?
                }
                None => self.insert_room.execute((seq, newest, due_at, waiting, now, room.0))?,
            };
        }
        Ok(Appended::Stored)
    }
}
