//! What is read from a SQLite journal.

use anyhow::ensure;
use rusqlite::{Connection, OptionalExtension, Result};

use crate::ids::RoomId;
use crate::journal::{EXPIRY_BATCH, Expiry, unix_ms};

/// Up to `?2` entries, from the entry `?1` back.
pub(super) const CHAIN: &str = "WITH RECURSIVE chain AS (
    SELECT id, previous, body FROM entries WHERE id = ?1
    UNION ALL
    SELECT entries.id, entries.previous, entries.body FROM entries JOIN chain ON entries.id = chain.previous
    LIMIT ?2)";

pub(in crate::journal) fn entries_after(
    connection: &Connection,
    room: RoomId,
    seq: u32,
) -> anyhow::Result<Option<Vec<String>>> {
    let mut find = connection.prepare_cached("SELECT newest, seq FROM rooms WHERE id = ?")?;
    let Some((newest, last)) =
        find.query_row([room.0], |row| <(i64, u32)>::try_from(row)).optional()?
    else {
        return Ok(None);
    };
    let wanted = last.saturating_sub(seq);
    let mut chain =
        connection.prepare_cached(&format!("{CHAIN} SELECT body FROM chain ORDER BY id"))?;
    let entries: Vec<String> =
        chain.query_map((newest, wanted), |row| row.get(0))?.collect::<Result<_>>()?;
    ensure!(entries.len() == wanted as usize, "room {room} has lost entries");
    Ok(Some(entries))
}

pub(super) fn due(connection: &Connection, now: u64) -> anyhow::Result<Vec<RoomId>> {
    rooms(connection, "SELECT id FROM rooms WHERE due_at <= ?", [now])
}

pub(super) fn expired(connection: &Connection, expiry: Expiry) -> anyhow::Result<Vec<RoomId>> {
    let sql = "SELECT id FROM rooms WHERE touched_at < iif(waiting, ?, ?) LIMIT ?";
    rooms(connection, sql, (unix_ms(expiry.invites), unix_ms(expiry.matches), EXPIRY_BATCH))
}

pub(in crate::journal) fn play_time(connection: &Connection) -> Result<u64> {
    connection.query_row("SELECT play_time FROM meta", [], |row| row.get(0))
}

fn rooms(
    connection: &Connection,
    sql: &str,
    params: impl rusqlite::Params,
) -> anyhow::Result<Vec<RoomId>> {
    let mut query = connection.prepare_cached(sql)?;
    Ok(query.query_map(params, |row| row.get(0).map(RoomId))?.collect::<Result<_>>()?)
}
