//! Stores an entry, and finds out what became of it when the answer is lost.

use std::time::{Duration, SystemTime};

use super::{Failure, Postgres};
use crate::journal::{Append, Appended, NewEntry, Unavailable, unix_ms};

const RETRY: Duration = Duration::from_millis(250);

/// One statement, and so one transaction. Of two nodes with the same `seq`, the second waits for
/// the room's row, finds it changed, and stores nothing. Nor is an entry stored that starts a clock
/// and was held up for long, as the wait would be charged to that clock.
const APPEND: &str = "
    WITH moved AS (
        UPDATE rooms SET seq = $2, due_at = $4, waiting = $5, touched_at = $6
        WHERE id = $1 AND seq = $2::bigint - 1
            AND ($4::bigint IS NULL OR $10::bigint > (SELECT play_time FROM meta) - 5000)
        RETURNING id, seq
    ), made AS (
        INSERT INTO rooms (id, seq, due_at, waiting, touched_at)
        SELECT $1, 1, $4, $5, $6 WHERE $2::bigint = 1
        UNION ALL SELECT $7::uuid, 1, $9::bigint, false, $6 FROM moved WHERE $7 IS NOT NULL
        ON CONFLICT DO NOTHING RETURNING id, seq
    )
    INSERT INTO entries (room, seq, body)
    SELECT id, seq, CASE id WHEN $1 THEN $3::text ELSE $8::text END FROM (TABLE moved UNION ALL TABLE made) AS stored
    RETURNING seq";

impl Postgres {
    pub(in crate::journal) async fn append(&self, append: Append) -> Result<Appended, Unavailable> {
        let appended = match self.try_append(&append).await {
            Ok(appended) => appended,
            Err(Failure::NotDone) => return Err(Unavailable),
            Err(Failure::InDoubt) => loop {
                match self.settle(&append).await {
                    Ok(appended) => break appended,
                    Err(_) => tokio::time::sleep(RETRY).await,
                }
            },
        };
        // Only now, outside the transaction: inside, NOTIFY would put all commits in single file.
        self.peers.hint(append.entry.room);
        Ok(appended)
    }

    /// Merely looking could miss an attempt that is still on its way. Trying again makes sure that
    /// none can be stored later, and then it can be seen whose entry has the `seq`.
    async fn settle(&self, append: &Append) -> Result<Appended, Failure> {
        let NewEntry { room, seq, body, .. } = &append.entry;
        self.try_append(append).await?;
        let sql = "SELECT FROM entries WHERE room = $1 AND seq = $2 AND body = $3";
        let ours = self.query(sql, &[&room.0, &i64::from(*seq), body]).await?;
        Ok(if ours.is_empty() { Appended::Overtaken } else { Appended::Stored })
    }

    async fn try_append(&self, Append { entry, rematch }: &Append) -> Result<Appended, Failure> {
        let due_at = |entry: &NewEntry| entry.due_at.map(u64::cast_signed);
        let rematch = rematch.as_deref();
        let stored = self
            .query(
                APPEND,
                &[
                    &entry.room.0,
                    &i64::from(entry.seq),
                    &entry.body,
                    &due_at(entry),
                    &entry.waiting,
                    &unix_ms(SystemTime::now()),
                    &rematch.map(|entry| entry.room.0),
                    &rematch.map(|entry| &entry.body),
                    &rematch.and_then(due_at),
                    &entry.at.cast_signed(),
                ],
            )
            .await?;
        Ok(if stored.is_empty() { Appended::Overtaken } else { Appended::Stored })
    }
}
