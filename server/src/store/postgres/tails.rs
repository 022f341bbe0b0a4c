//! Reads what things have stored since a node last looked.

use std::sync::Weak;
use std::time::Duration;

use chautari_play::Id;
use tokio_postgres::Row;

use super::Postgres;
use super::batches::{Batch, Queue};
use crate::store::commits::answer;
use crate::store::{Kind, NEVER_CAME, Tail, Unavailable};

const READS_AT_ONCE: usize = 2;

/// A row for each thing asked for, in their order.
const TAILS: &str = "
    SELECT ARRAY(SELECT body FROM entries WHERE room = asked.id AND entries.seq > after ORDER BY entries.seq),
        (SELECT seq FROM rooms WHERE id = asked.id AND kind = asked.kind),
        (SELECT ARRAY[host, guest] FROM departures WHERE room = asked.id),
        ARRAY(SELECT body FROM presence WHERE room = asked.id AND node <> $4)
    FROM unnest($1::bigint[], $2::uuid[], $3::bigint[]) WITH ORDINALITY AS asked (kind, id, after, place)
    ORDER BY place";

/// A thing, and the `seq` after which its entries are wanted.
pub(super) type Wanted = (Kind, Id, u32);

pub(super) fn queue(store: Weak<Postgres>) -> Queue<Wanted, Option<Tail>> {
    Queue::new(store, READS_AT_ONCE, |_, _| Duration::ZERO, read_batch)
}

async fn read_batch(Batch { store, members, lane: _lane }: Batch<Wanted, Option<Tail>>) {
    let (wanted, replies): (Vec<_>, Vec<_>) = members.into_iter().unzip();
    // A reply that is dropped tells of the failure.
    let rows = store.tail_rows(&wanted).await.unwrap_or_default();
    for (row, reply) in rows.iter().zip(replies) {
        answer(reply, Ok(tail(row)));
    }
}

impl Postgres {
    pub(in crate::store) async fn read(
        &self,
        kind: Kind,
        id: Id,
        after: u32,
    ) -> Result<Option<Tail>, Unavailable> {
        let wanted = (kind, id, after);
        if after > 0 {
            return self.tails.ask(wanted).await;
        }
        // A whole journal may be large, and must not hold up the others.
        Ok(tail(self.tail_rows(&[wanted]).await?.first().ok_or(Unavailable)?))
    }

    async fn tail_rows(&self, wanted: &[Wanted]) -> Result<Vec<Row>, Unavailable> {
        let (kinds, ids, afters): (Vec<_>, Vec<_>, Vec<_>) =
            wanted.iter().map(|&(kind, id, after)| (kind.0, id.0, i64::from(after))).collect();
        Ok(self.query(TAILS, &[&kinds, &ids, &afters, &self.peers.node]).await?)
    }
}

fn tail(row: &Row) -> Option<Tail> {
    let seq = row.get::<_, Option<i64>>(1)? as u32;
    let left_at: Option<Vec<Option<i64>>> = row.get(2);
    let departures =
        left_at.map_or(NEVER_CAME, |at| [at[0], at[1]].map(|at| at.map(i64::cast_unsigned)));
    Some(Tail { entries: row.get(0), seq, departures, elsewhere: row.get(3) })
}
