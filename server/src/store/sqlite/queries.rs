//! The statements that only SQLite's journal has.

use anyhow::ensure;
use chautari_play::Id;
use rusqlite::{Connection, OptionalExtension, Result, params_from_iter};

use crate::store::sql::{Params, Row, Statement, params};
use crate::store::{Departures, Expiry, Kind, NEVER_CAME, Tail};

/// Up to `?2` entries, from the entry `?1` back.
const CHAIN: &str = "WITH RECURSIVE chain AS (
    SELECT id, previous, body FROM entries WHERE id = ?1
    UNION ALL
    SELECT entries.id, entries.previous, entries.body FROM entries JOIN chain ON entries.id = chain.previous
    LIMIT ?2)";

pub(in crate::store) fn tail(
    connection: &Connection,
    kind: Kind,
    id: Id,
    after: u32,
) -> anyhow::Result<Option<Tail>> {
    let mut find = connection.prepare_cached(
        "SELECT newest, seq, room IS NOT NULL, host, guest FROM rooms LEFT JOIN departures ON room = id
         WHERE id = ? AND kind = ?",
    )?;
    let head =
        find.query_row((id.0, kind.0), |row| <(i64, u32, bool, _, _)>::try_from(row)).optional()?;
    let Some((newest, seq, anyone_came, host, guest)) = head else { return Ok(None) };
    let wanted = seq.saturating_sub(after);
    let sql = format!("{CHAIN} SELECT body, previous IS NULL FROM chain ORDER BY id");
    let (entries, is_first): (Vec<String>, Vec<bool>) = connection
        .prepare_cached(&sql)?
        .query_map((newest, wanted), |row| <(String, bool)>::try_from(row))?
        .collect::<Result<_>>()?;
    let is_whole = entries.len() == wanted as usize || is_first.first() == Some(&true);
    ensure!(is_whole, "room {id} has lost entries");
    let departures = if anyone_came { [host, guest] } else { NEVER_CAME };
    Ok(Some(Tail { entries, seq, elsewhere: Vec::new(), departures }))
}

/// Replaces some entries of the journal that ends with the row `newest`, which has `length` entries.
pub(super) fn redact(
    connection: &Connection,
    (newest, length): (i64, u32),
    redacted: &[(u32, String)],
) -> Result<()> {
    let mut chain = connection.prepare(&format!("{CHAIN} SELECT id FROM chain ORDER BY id"))?;
    let rows: Vec<i64> =
        chain.query_map((newest, length), |row| row.get(0))?.collect::<Result<_>>()?;
    let mut replace = connection.prepare("UPDATE entries SET body = ? WHERE id = ?")?;
    redacted
        .iter()
        .try_for_each(|(seq, body)| replace.execute((body, rows.get(*seq as usize - 1))).map(drop))
}

/// Deletes the journal's entries, which end with the row `newest` and number at most `length`.
pub(super) fn delete_entries(connection: &Connection, (newest, length): (i64, u32)) -> Result<()> {
    let sql = format!("{CHAIN} DELETE FROM entries WHERE id IN (SELECT id FROM chain)");
    connection.prepare_cached(&sql)?.execute((newest, length)).map(drop)
}

pub(in crate::store) fn play_time(connection: &Connection) -> Result<u64> {
    connection.query_row("SELECT play_time FROM meta", [], |row| row.get(0))
}

pub(super) fn store_departures(connection: &Connection, all: &[(Id, Departures)]) -> Result<()> {
    let mut store = connection
        .prepare_cached("REPLACE INTO departures SELECT id, ?2, ?3 FROM rooms WHERE id = ?1")?;
    all.iter().try_for_each(|(id, [host, guest])| store.execute((id.0, host, guest)).map(drop))
}

pub(super) fn delete(connection: &Connection, ids: Vec<Id>, expiry: Expiry) -> Result<Vec<Id>> {
    let mut delete_room = connection.prepare(
        "DELETE FROM rooms WHERE id = ? AND idle_since < iif(waiting, ?, ?) RETURNING newest, seq",
    )?;
    let mut delete_departures = connection.prepare("DELETE FROM departures WHERE room = ?")?;
    let mut deleted = Vec::new();
    for id in ids {
        let head = delete_room
            .query_row((id.0, expiry.waiting, expiry.others), |row| <(i64, u32)>::try_from(row));
        if let Some(head) = head.optional()? {
            delete_entries(connection, head)?;
            delete_departures.execute([id.0])?;
            let theirs = [
                "DELETE FROM places WHERE id = $1",
                "DELETE FROM notes WHERE place = $1",
                "DELETE FROM results WHERE journal = $1",
            ];
            run_all(connection, theirs.map(|sql| (sql, params![id.0])))?;
            deleted.push(id);
        }
    }
    Ok(deleted)
}

pub(super) fn run_all(
    connection: &Connection,
    statements: impl IntoIterator<Item = Statement>,
) -> Result<()> {
    statements
        .into_iter()
        .try_for_each(|(sql, params)| run::<()>(connection, sql, &params).map(drop))
}

/// Runs a statement that was written for both stores.
pub(in crate::store) fn run<R: Row>(
    connection: &Connection,
    sql: &str,
    params: &Params,
) -> Result<Vec<R>> {
    let params = params_from_iter(params.iter().map(|param| &**param as &dyn rusqlite::ToSql));
    // SQLite would take `$2` for a name, and number it by where it first stands.
    connection.prepare_cached(&sql.replace('$', "?"))?.query_map(params, R::from_sqlite)?.collect()
}
