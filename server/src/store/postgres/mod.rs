//! A journal that any number of nodes share. No node owns a room: the key `(room, seq)` decides.

mod append;
mod batches;
pub(super) mod connect;
mod conninfo;
mod peers;
mod tails;
mod tls;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use chautari_play::Id;
use deadpool_postgres::{Hook, HookError, Manager, Object, Pool};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_postgres::error::{Severity, SqlState};
use tokio_postgres::types::ToSql;
use tokio_postgres::{Client, Row};
use uuid::Uuid;

use self::batches::Queue;
use self::connect::{Connector, DATABASE_TIMEOUT, DURABLY, in_turn};
use self::peers::Peers;
use self::tails::Wanted;
use super::commits::CommitSpacing;
use super::sql::{self, Params, Statement};
use super::{Append, Appended, Departures, Expiry, Notice, Tail, Unavailable};

/// Every statement here looks rows up by key. Planning one anew for the length of its arrays would
/// cost more than running it. A join with an array also says `key = ANY(array)`, without which a
/// plan made while the table was small would go on scanning all of it.
const PLANNING: &str = "SET plan_cache_mode = force_generic_plan; SET jit = off";

/// A statement whose connection this node has dropped must not wait for a lock for ever.
const GIVING_UP: &str = "SET statement_timeout = '10s'";

pub(crate) struct Postgres {
    pool: Pool,
    pub(super) peers: Arc<Peers>,
    appends: Queue<Append, Appended>,
    tails: Queue<Wanted, Option<Tail>>,
    spacing: parking_lot::Mutex<CommitSpacing>,
    /// Whether a round trip is cheap enough to try a connection before each commit.
    is_near: bool,
    failing: AtomicBool,
}

#[derive(Clone, Copy)]
enum Failure {
    NotDone,
    /// The statement was sent and no verdict came back.
    InDoubt,
}

impl From<Failure> for Unavailable {
    fn from(_: Failure) -> Unavailable {
        Unavailable
    }
}

impl Postgres {
    pub(super) async fn open(
        url: &str,
        connections: u16,
        notices: mpsc::UnboundedSender<Notice>,
    ) -> anyhow::Result<(Arc<Postgres>, u64)> {
        let (connector, client) = Connector::reach(url).await?;
        // If no node was running, the time since the last sync is downtime, and must not count.
        let resume = "UPDATE meta SET pulsed_at = now() RETURNING play_time";
        let play_time: i64 = client.query_one(resume, &[]).await?.try_get(0)?;
        let is_near = is_near(&client).await?;
        drop(client);
        let manager = Manager::new(connector.config.clone(), connector.tls.clone());
        let set_up = Hook::async_fn(|client, _| {
            Box::pin(async {
                client
                    .batch_execute(&format!("{DURABLY}; {PLANNING}; {GIVING_UP}"))
                    .await
                    .map_err(HookError::Backend)
            })
        });
        // The link to the other nodes takes one.
        let pool = Pool::builder(manager)
            .max_size(usize::from(connections) - 1)
            .post_create(set_up)
            .build()?;
        let peers = Peers::join(connector, notices).await?;
        let store = Arc::new_cyclic(|store| Postgres {
            pool,
            peers,
            appends: append::queue(store.clone()),
            tails: tails::queue(store.clone()),
            spacing: Default::default(),
            is_near,
            failing: AtomicBool::new(false),
        });
        Ok((store, play_time.cast_unsigned()))
    }

    /// Play time has also moved on by the gap since any node's last sync, unless the gap is so
    /// long that it was an outage. This is how nodes come to agree on it.
    pub(super) async fn sync_time(&self, now: u64) -> Result<u64, Unavailable> {
        let sql = "
            UPDATE meta SET pulsed_at = clock_timestamp(), play_time = greatest($1, play_time + (
                SELECT CASE WHEN gap BETWEEN 0 AND 1500 THEN gap ELSE 0 END
                FROM (SELECT floor(1000 * extract(epoch FROM clock_timestamp() - pulsed_at))::bigint AS gap) AS since))
            RETURNING play_time";
        let rows = self.query(sql, &[&now.cast_signed()]).await?;
        Ok(rows.first().ok_or(Unavailable)?.get::<_, i64>(0).cast_unsigned())
    }

    pub(super) async fn store_departures(
        &self,
        all: Vec<(Id, Departures)>,
    ) -> Result<(), Unavailable> {
        // In order, or two nodes could each wait for a row that the other holds.
        let sql = "
            INSERT INTO departures
            SELECT * FROM unnest($1::uuid[], $2::bigint[], $3::bigint[]) AS told (room)
            WHERE EXISTS (SELECT FROM rooms WHERE id = ANY($1) AND id = room) ORDER BY room
            ON CONFLICT (room) DO UPDATE SET host = excluded.host, guest = excluded.guest";
        let signed = |time: Option<u64>| time.map(u64::cast_signed);
        let (ids, hosts, guests): (Vec<_>, Vec<_>, Vec<_>) = all
            .into_iter()
            .map(|(id, [host, guest])| (id.0, signed(host), signed(guest)))
            .collect();
        self.query(sql, &[&ids, &hosts, &guests]).await?;
        Ok(())
    }

    pub(super) async fn delete(
        &self,
        ids: Vec<Id>,
        expiry: Expiry,
    ) -> Result<Vec<Id>, Unavailable> {
        let sql = "
            WITH gone AS (
                DELETE FROM rooms WHERE id IN (
                    SELECT id FROM rooms
                    WHERE id = ANY($1) AND idle_since < CASE WHEN waiting THEN $2::bigint ELSE $3::bigint END
                    ORDER BY id FOR UPDATE)
                RETURNING id
            ), their_entries AS (DELETE FROM entries WHERE room = ANY(ARRAY(TABLE gone))
            ), their_places AS (DELETE FROM places WHERE id = ANY(ARRAY(TABLE gone))
            ), their_notes AS (DELETE FROM notes WHERE place = ANY(ARRAY(TABLE gone))
            ), their_results AS (DELETE FROM results WHERE journal = ANY(ARRAY(TABLE gone))
            ), their_departures AS (DELETE FROM departures WHERE room = ANY(ARRAY(TABLE gone)))
            TABLE gone";
        let ids: Vec<Uuid> = ids.iter().map(|id| id.0).collect();
        let rows = self.query(sql, &[&ids, &expiry.waiting, &expiry.others]).await?;
        let gone: Vec<Id> = rows.iter().map(|row| Id(row.get(0))).collect();
        self.peers.hint(gone.iter().copied());
        Ok(gone)
    }

    /// Runs a statement that was written for both stores.
    pub(super) async fn execute<R: sql::Row>(
        &self,
        sql: &str,
        params: Params,
    ) -> Result<Vec<R>, Unavailable> {
        let params = borrowed(&params);
        let rows: Result<_, _> =
            self.query(sql, &params).await?.iter().map(R::from_postgres).collect();
        Ok(rows.map_err(|error| self.failed(error.into(), Failure::NotDone))?)
    }

    pub(super) async fn transact(&self, statements: Vec<Statement>) -> Result<(), Unavailable> {
        let mut client = self.connection().await?;
        let run = async {
            let transaction = client.transaction().await?;
            // A node that freezes here must not keep its locks.
            transaction
                .batch_execute("SET LOCAL idle_in_transaction_session_timeout = '4s'")
                .await?;
            for (sql, params) in &statements {
                transaction
                    .execute(&transaction.prepare_cached(sql).await?, &borrowed(params))
                    .await?;
            }
            anyhow::Ok(transaction.commit().await?)
        };
        let done = in_time(run).await;
        Ok(done.map_err(|error| self.failed_on(client, error, Failure::InDoubt))?)
    }

    pub(super) async fn close(&self) {
        self.peers.leave().await;
    }

    async fn query(&self, sql: &str, params: &[&(dyn ToSql + Sync)]) -> Result<Vec<Row>, Failure> {
        self.query_on(self.connection().await?, sql, params).await
    }

    /// Trying the connection first keeps a dead one from putting a commit in doubt, which makes its
    /// players wait for the database where they could have been told.
    async fn commit(&self, sql: &str, params: &[&(dyn ToSql + Sync)]) -> Result<Vec<Row>, Failure> {
        let mut client = self.connection().await?;
        if self.is_near
            && let Err(error) = in_time(client.batch_execute("")).await
        {
            self.failed_on(client, error, Failure::NotDone);
            client = self.connection().await?;
        }
        self.query_on(client, sql, params).await
    }

    async fn connection(&self) -> Result<Object, Failure> {
        let connection = in_time(in_turn(|| async { Ok(self.pool.get().await?) })).await;
        connection.map_err(|error| self.failed(error, Failure::NotDone))
    }

    async fn query_on(
        &self,
        client: Object,
        sql: &str,
        params: &[&(dyn ToSql + Sync)],
    ) -> Result<Vec<Row>, Failure> {
        let statement = match in_time(client.prepare_cached(sql)).await {
            Ok(statement) => statement,
            Err(error) => return Err(self.failed_on(client, error, Failure::NotDone)),
        };
        let answer = in_time(client.query(&statement, params)).await;
        let rows = answer.map_err(|error| self.failed_on(client, error, Failure::InDoubt))?;
        if self.failing.swap(false, Ordering::Relaxed) {
            tracing::info!("PostgreSQL answers again");
        }
        Ok(rows)
    }

    /// A connection that gave no answer, or whose host has become read-only, is of no more use. Nor
    /// are the idle ones, which lead to the same place.
    fn failed_on(&self, client: Object, error: anyhow::Error, unless_refused: Failure) -> Failure {
        let refusal = error.downcast_ref().and_then(tokio_postgres::Error::as_db_error);
        let refusal = refusal.filter(|it| it.parsed_severity() == Some(Severity::Error));
        if refusal.is_none_or(|it| *it.code() == SqlState::READ_ONLY_SQL_TRANSACTION) {
            drop(Object::take(client));
            self.pool.retain(|_, _| false);
        }
        let failure = if refusal.is_some() { Failure::NotDone } else { unless_refused };
        self.failed(error, failure)
    }

    fn failed(&self, error: anyhow::Error, failure: Failure) -> Failure {
        if !self.failing.swap(true, Ordering::Relaxed) {
            tracing::error!(error = format!("{error:#}"), "can't use PostgreSQL");
        }
        failure
    }
}

async fn in_time<T, E: Into<anyhow::Error>>(
    work: impl Future<Output = Result<T, E>>,
) -> anyhow::Result<T> {
    timeout(DATABASE_TIMEOUT, work).await?.map_err(Into::into)
}

fn borrowed(params: &Params) -> Vec<&(dyn ToSql + Sync)> {
    params.iter().map(|param| &**param as &(dyn ToSql + Sync)).collect()
}

async fn is_near(client: &Client) -> anyhow::Result<bool> {
    const NEAR: Duration = Duration::from_millis(4);
    // A busy machine can make any one round trip slow.
    for _ in 0..20 {
        let sent = Instant::now();
        client.batch_execute("").await?;
        if sent.elapsed() < NEAR {
            return Ok(true);
        }
    }
    Ok(false)
}
