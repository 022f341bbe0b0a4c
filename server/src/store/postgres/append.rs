//! Commits many rooms' changes in one statement, and finds out what became of them when the answer is lost.

use std::collections::HashSet;
use std::sync::Weak;
use std::time::{Duration, Instant};

use chautari_play::Id;
use tokio::time::sleep;

use super::batches::{Batch, Queue};
use super::{Failure, Postgres};
use crate::store::commits::{Reply, answer};
use crate::store::{Append, Appended, Unavailable, Write, now};

const RETRY: Duration = Duration::from_millis(250);
/// Enough that a database some way off costs a move one round trip, and no wait for the commit before.
const COMMITS_AT_ONCE: usize = 8;

/// One statement, and so one transaction, in which each change succeeds or fails by itself. If two
/// nodes write the same `seq`, the second waits for the row's lock, finds the row changed, and stores
/// nothing. A change that starts a clock is also dropped if it arrives five seconds late, since the
/// delay would come off a player's time.
const APPEND: &str = "
    WITH asked AS (
        SELECT * FROM unnest($1::uuid[], $2::uuid[], $3::bigint[], $4::bigint[], $5::bigint[], $6::bigint[], $7::bool[], $8::bigint[])
            AS asked (id, cause, kind, after, seq, due_at, waiting, at)
    ), moved AS (
        UPDATE rooms SET seq = asked.seq, due_at = asked.due_at, waiting = asked.waiting, touched_at = $9, idle_since = at
        FROM asked
        WHERE rooms.id = ANY($1) AND rooms.id = asked.id AND rooms.seq = after
            AND (asked.due_at IS NULL OR at > (SELECT play_time FROM meta) - 5000)
        RETURNING rooms.id
    ), made AS (
        INSERT INTO rooms (id, kind, seq, due_at, waiting, touched_at, idle_since)
        SELECT id, kind, seq, due_at, waiting, $9, at FROM asked WHERE after = 0 AND (cause = id OR cause IN (TABLE moved))
        ON CONFLICT DO NOTHING RETURNING id
    ), stored AS (
        TABLE moved UNION ALL TABLE made
    ), written AS (
        INSERT INTO entries (room, seq, body)
        SELECT * FROM unnest($10::uuid[], $11::bigint[], $12::text[]) AS entry (room) WHERE room IN (TABLE stored)
    ), redacted AS (
        UPDATE entries SET body = new.body
        FROM unnest($17::uuid[], $18::bigint[], $19::text[]) AS new (room, seq, body)
        WHERE entries.room = ANY($17) AND entries.room = new.room AND entries.seq = new.seq AND new.room IN (TABLE moved)
    ), posted AS (
        INSERT INTO outbox (topic, key, body)
        SELECT topic, key, body FROM unnest($13::uuid[], $14::text[], $15::text[], $16::text[], $20::uuid[])
            AS message (cause, topic, key, body, if_subscribed)
        WHERE cause IN (TABLE stored) AND (if_subscribed IS NULL OR EXISTS (
            SELECT FROM holdings JOIN devices USING (player) WHERE holder = if_subscribed AND subscriber IS NOT NULL))
        ON CONFLICT (topic, key) DO UPDATE SET body = excluded.body, due_at = 0, attempts = 0
    ), changed AS (
        SELECT place.* FROM unnest($21::uuid[], $22::text[]) AS change (cause, body), json_to_record(change.body::json)
            AS place (id uuid, holder uuid, kind bigint, is_open bigint, rival uuid, result text)
        WHERE cause IN (TABLE stored)
    ), vacated AS (
        DELETE FROM places USING changed
        WHERE changed.is_open IS NULL AND places.id = changed.id AND places.holder = changed.holder
    ), placed AS (
        INSERT INTO places (id, holder, kind, is_open, changed_at, rival, result)
        SELECT id, holder, kind, is_open, $9, rival, result FROM changed WHERE is_open IS NOT NULL
        ON CONFLICT (id, holder) DO UPDATE
        SET is_open = excluded.is_open, rival = excluded.rival, result = excluded.result,
            changed_at = CASE WHEN places.result IS NULL THEN excluded.changed_at ELSE places.changed_at END
    ), replaced AS (
        DELETE FROM entries
        WHERE cardinality($23::uuid[]) > 0 AND room = ANY(ARRAY(SELECT id FROM moved WHERE id = ANY($23)))
    ), counted AS (
        INSERT INTO results (journal, number, source, host, guest, counts, body)
        SELECT cause, result.* FROM unnest($24::uuid[], $25::text[]) AS change (cause, body), json_to_record(change.body::json)
            AS result (number bigint, source uuid, host bigint, guest bigint, counts bigint, body text)
        WHERE cause IN (TABLE stored)
        ON CONFLICT (journal, number) DO UPDATE
        SET host = excluded.host, guest = excluded.guest, counts = excluded.counts, body = excluded.body
    )
    TABLE stored";

pub(super) fn queue(store: Weak<Postgres>) -> Queue<Append, Appended> {
    let pause = |store: &Postgres, first: &Append| {
        store.spacing.lock().wait_for(first.write.id, Instant::now())
    };
    Queue::new(store, COMMITS_AT_ONCE, pause, commit)
}

async fn commit(Batch { store, mut members, lane }: Batch<Append, Appended>) {
    // In order, or two nodes could each wait for a row that the other holds.
    members.sort_by_key(|(append, _)| append.write.id);
    // A statement can change a row only once, so a second change of a room has lost its race.
    let mut ids = HashSet::new();
    for (_, reply) in members.extract_if(.., |(append, _)| !ids.insert(append.write.id)) {
        answer(reply, Ok(Appended::Overtaken));
    }
    let (appends, replies): (Vec<_>, Vec<_>) = members.into_iter().unzip();
    let began = Instant::now();
    let attempt = store.try_append(&appends).await;
    store.spacing.lock().note_commit(appends.len(), began.elapsed());
    drop(lane);
    store.conclude(attempt, &appends, replies).await;
}

impl Postgres {
    pub(in crate::store) async fn append(&self, append: Append) -> Result<Appended, Unavailable> {
        self.appends.ask(append).await
    }

    async fn conclude(
        &self,
        attempt: Result<HashSet<Id>, Failure>,
        appends: &[Append],
        replies: Vec<Reply<Appended>>,
    ) {
        let stored = match attempt {
            Ok(stored) => stored,
            Err(Failure::NotDone) => {
                return replies.into_iter().for_each(|reply| answer(reply, Err(Unavailable)));
            }
            Err(Failure::InDoubt) => loop {
                match self.settle(appends).await {
                    Ok(stored) => break stored,
                    Err(_) => sleep(RETRY).await,
                }
            },
        };
        // Only now, outside the transaction: inside, NOTIFY would put all commits in single file.
        self.peers.hint(stored.iter().copied());
        for (append, reply) in appends.iter().zip(replies) {
            answer(
                reply,
                Ok(if stored.contains(&append.write.id) {
                    Appended::Stored
                } else {
                    Appended::Overtaken
                }),
            );
        }
    }

    /// Merely looking could miss an attempt that is still on its way. Trying again makes sure that
    /// none can be stored later, and then it can be seen whose entry has each `seq`.
    async fn settle(&self, appends: &[Append]) -> Result<HashSet<Id>, Failure> {
        self.try_append(appends).await?;
        let sql = "SELECT room FROM entries
            JOIN unnest($1::uuid[], $2::bigint[], $3::text[]) AS ours (room, seq, body) USING (room, seq, body)
            WHERE entries.room = ANY($1)";
        let (ids, seqs, bodies): (Vec<_>, Vec<_>, Vec<_>) =
            appends.iter().flat_map(|it| rows(&it.write).take(1)).collect();
        Ok(self
            .query(sql, &[&ids, &seqs, &bodies])
            .await?
            .iter()
            .map(|row| Id(row.get(0)))
            .collect())
    }

    async fn try_append(&self, appends: &[Append]) -> Result<HashSet<Id>, Failure> {
        let writes =
            || appends.iter().flat_map(|append| append.writes().map(move |write| (append, write)));
        let (ids, causes, kinds, afters): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = writes()
            .map(|(append, it)| (it.id.0, append.write.id.0, it.kind.0, i64::from(it.after())))
            .collect();
        let (seqs, due_at, waiting, at): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = writes()
            .map(|(append, it)| {
                (
                    i64::from(it.seq),
                    it.due_at.map(u64::cast_signed),
                    it.waiting,
                    append.at.cast_signed(),
                )
            })
            .collect();
        let entries: (Vec<_>, Vec<_>, Vec<_>) =
            writes().flat_map(|(_, write)| rows(write)).collect();
        let messages: (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = appends
            .iter()
            .flat_map(|append| {
                append.messages.iter().map(|it| (append.write.id.0, it.topic, &it.key, &it.body))
            })
            .collect();
        let redacted: (Vec<_>, Vec<_>, Vec<_>) = appends
            .iter()
            .flat_map(|append| {
                append.redacted.iter().map(|(seq, body)| (append.write.id.0, i64::from(*seq), body))
            })
            .collect();
        let if_subscribed: Vec<_> = appends
            .iter()
            .flat_map(|it| &it.messages)
            .map(|it| it.if_subscribed.map(|id| id.0))
            .collect();
        let places: (Vec<_>, Vec<_>) = appends
            .iter()
            .flat_map(|append| {
                append
                    .places
                    .iter()
                    .map(|it| (append.write.id.0, serde_json::json!(it).to_string()))
            })
            .collect();
        let checkpoints =
            Vec::from_iter(appends.iter().filter(|it| it.is_checkpoint).map(|it| it.write.id.0));
        let results: (Vec<_>, Vec<_>) = appends
            .iter()
            .flat_map(|append| {
                append
                    .results
                    .iter()
                    .map(|it| (append.write.id.0, serde_json::json!(it).to_string()))
            })
            .collect();
        let stored = self
            .commit(
                APPEND,
                &[
                    &ids,
                    &causes,
                    &kinds,
                    &afters,
                    &seqs,
                    &due_at,
                    &waiting,
                    &at,
                    &now(),
                    &entries.0,
                    &entries.1,
                    &entries.2,
                    &messages.0,
                    &messages.1,
                    &messages.2,
                    &messages.3,
                    &redacted.0,
                    &redacted.1,
                    &redacted.2,
                    &if_subscribed,
                    &places.0,
                    &places.1,
                    &checkpoints,
                    &results.0,
                    &results.1,
                ],
            )
            .await?;
        Ok(stored.iter().map(|row| Id(row.get(0))).collect())
    }
}

fn rows(write: &Write) -> impl Iterator<Item = (uuid::Uuid, i64, &str)> {
    (i64::from(write.after()) + 1..)
        .zip(&write.entries)
        .map(|(seq, body)| (write.id.0, seq, body.as_str()))
}
