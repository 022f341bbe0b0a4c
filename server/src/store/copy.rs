//! Moves a host from SQLite to PostgreSQL.

use std::path::Path;
use std::pin::pin;

use anyhow::{Context, ensure};
use chautari_play::Id;
use indicatif::ProgressBar;
use rusqlite::Connection;
use tokio_postgres::Transaction;
use tokio_postgres::binary_copy::BinaryCopyInWriter;
use tokio_postgres::types::{ToSql, Type};
use uuid::Uuid;

use super::Kind;
use super::postgres::connect::Connector;
use super::sqlite::{file, queries};

type RoomRow = (Uuid, i64, i64, Option<i64>, bool, i64, i64);
const ROOM_COLUMNS: &str = "id, kind, seq, due_at, waiting, touched_at, idle_since";
const ROOMS_PER_CHECK: usize = 200;

/// Copies every room in one transaction, which commits only if it reads back the same.
/// Returns how many there were.
pub(crate) async fn copy(path: &Path, url: &str, progress: &ProgressBar) -> anyhow::Result<usize> {
    let open = || anyhow::Ok((file::open_for_reading(path)?, file::claim(path)?));
    let (_, _claim) = open().with_context(|| format!("can't copy {}", path.display()))?;
    let mut connection = Connection::open(path)?;
    // This is never committed, so a file of an older format stays as it is.
    let source = connection.transaction()?;
    file::migrate(&source)?;
    let mut all_rooms = source.prepare(&format!("SELECT {ROOM_COLUMNS} FROM rooms ORDER BY id"))?;
    let rooms: Vec<RoomRow> =
        all_rooms.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    progress.set_length(2 * rooms.len() as u64);

    let (_, mut client) = Connector::reach(url).await?;
    let target = client.transaction().await?;
    target.batch_execute("LOCK TABLE rooms, meta IN EXCLUSIVE MODE").await?;
    let in_use = "SELECT EXISTS (TABLE rooms) OR EXISTS (SELECT FROM nodes WHERE seen_at > now() - interval '5 seconds')";
    ensure!(
        !target.query_one(in_use, &[]).await?.get::<_, bool>(0),
        "the PostgreSQL database already has rooms or running servers; copy into an empty one"
    );
    target
        .execute("UPDATE meta SET play_time = $1", &[&queries::play_time(&source)?.cast_signed()])
        .await?;
    write(&source, &target, &rooms, progress).await?;
    for table in [
        "departures",
        "outbox",
        "shelves",
        "places",
        "devices",
        "holdings",
        "passes",
        "notes",
        "results",
    ] {
        copy_table(&source, &target, table).await?;
    }
    for some in rooms.chunks(ROOMS_PER_CHECK) {
        check(&source, &target, some).await?;
        progress.inc(some.len() as u64);
    }
    target.commit().await?;
    progress.finish_and_clear();
    Ok(rooms.len())
}

async fn write(
    source: &Connection,
    target: &Transaction<'_>,
    rooms: &[RoomRow],
    progress: &ProgressBar,
) -> anyhow::Result<()> {
    let sink = target.copy_in(&format!("COPY rooms ({ROOM_COLUMNS}) FROM STDIN BINARY")).await?;
    let mut writer = pin!(BinaryCopyInWriter::new(
        sink,
        &[Type::UUID, Type::INT8, Type::INT8, Type::INT8, Type::BOOL, Type::INT8, Type::INT8]
    ));
    for (id, kind, seq, due_at, waiting, touched_at, idle_since) in rooms {
        writer.as_mut().write(&[id, kind, seq, due_at, waiting, touched_at, idle_since]).await?;
    }
    writer.finish().await?;

    let sink = target.copy_in("COPY entries (room, seq, body) FROM STDIN BINARY").await?;
    let mut writer = pin!(BinaryCopyInWriter::new(sink, &[Type::UUID, Type::INT8, Type::TEXT]));
    for room in rooms {
        let entries = entries(source, room)?;
        // A journal that has had a checkpoint begins later than 1.
        for (seq, body) in (room.2 + 1 - entries.len() as i64..).zip(entries) {
            writer.as_mut().write(&[&room.0, &seq, &body]).await?;
        }
        progress.inc(1);
    }
    writer.finish().await?;
    Ok(())
}

async fn check(
    source: &Connection,
    target: &Transaction<'_>,
    rooms: &[RoomRow],
) -> anyhow::Result<()> {
    let ids: Vec<Uuid> = rooms.iter().map(|room| room.0).collect();
    let sql = format!(
        "SELECT {ROOM_COLUMNS}, ARRAY(SELECT body FROM entries WHERE room = id ORDER BY entries.seq)
         FROM rooms WHERE id = ANY($1) ORDER BY id"
    );
    let copies = target.query(&sql, &[&ids]).await?;
    ensure!(copies.len() == rooms.len(), "rooms are missing from the copy; nothing was kept");
    for (room, copy) in rooms.iter().zip(copies) {
        let same = *room
            == (
                copy.get(0),
                copy.get(1),
                copy.get(2),
                copy.get(3),
                copy.get(4),
                copy.get(5),
                copy.get(6),
            )
            && entries(source, room)? == copy.get::<_, Vec<String>>(7);
        ensure!(same, "the copy of room {} differs; nothing was kept", Id(room.0));
    }
    Ok(())
}

fn entries(source: &Connection, &(id, kind, ..): &RoomRow) -> anyhow::Result<Vec<String>> {
    Ok(queries::tail(source, Kind(kind), Id(id), 0)?
        .context("a room vanished during the copy")?
        .entries)
}

/// For a table that has the same columns in both stores. What a first start put in the target goes.
async fn copy_table(
    source: &Connection,
    target: &Transaction<'_>,
    table: &str,
) -> anyhow::Result<()> {
    target.batch_execute(&format!("DELETE FROM {table}")).await?;
    let all = format!("SELECT * FROM {table}");
    let types: Vec<Type> =
        target.prepare(&all).await?.columns().iter().map(|it| it.type_().clone()).collect();
    let sink = target.copy_in(&format!("COPY {table} FROM STDIN BINARY")).await?;
    let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));
    let read = |row: &rusqlite::Row| {
        let column = |(index, kind): (usize, &Type)| -> rusqlite::Result<Box<dyn ToSql + Sync>> {
            Ok(match *kind {
                Type::UUID => Box::new(row.get::<_, Option<Uuid>>(index)?),
                Type::TEXT => Box::new(row.get::<_, Option<String>>(index)?),
                _ => Box::new(row.get::<_, Option<i64>>(index)?),
            })
        };
        types.iter().enumerate().map(column).collect::<Result<Vec<_>, _>>()
    };
    for row in source.prepare(&all)?.query_map([], read)? {
        writer.as_mut().write_raw(row?).await?;
    }
    writer.finish().await?;
    Ok(())
}
