//! A journal that any number of nodes share. No node owns a room: the key `(room, seq)` decides.

mod append;
pub(super) mod connect;
mod peers;
mod tls;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use chautari_engine::BySeat;
use deadpool_postgres::{Manager, ManagerConfig, Pool, RecyclingMethod};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_postgres::Row;
use tokio_postgres::error::Severity;
use tokio_postgres::types::ToSql;

use self::connect::{Connector, PATIENCE};
use self::peers::Peers;
use super::{EXPIRY_BATCH, Expiry, Notice, Presence, Tail, Unavailable, unix_ms};
use crate::ids::RoomId;

const CONNECTIONS: usize = 16;

pub(crate) struct Postgres {
    pool: Pool,
    peers: Arc<Peers>,
    failing: AtomicBool,
}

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
        notices: mpsc::UnboundedSender<Notice>,
    ) -> anyhow::Result<(Postgres, u64)> {
        let connector = Connector::new(url)?;
        // If no node was running, the time since the last pulse is downtime, and must not count.
        let resume = "UPDATE meta SET pulsed_at = now() RETURNING play_time";
        let play_time: i64 =
            connector.migrated().await?.query_one(resume, &[]).await?.try_get(0)?;
        // Trying a connection first keeps a dead one from putting a commit in doubt.
        let verified = ManagerConfig { recycling_method: RecyclingMethod::Verified };
        let manager =
            Manager::from_config(connector.config.clone(), connector.tls.clone(), verified);
        let pool = Pool::builder(manager).max_size(CONNECTIONS).build()?;
        let peers = Peers::join(connector, notices).await?;
        Ok((Postgres { pool, peers, failing: AtomicBool::new(false) }, play_time.cast_unsigned()))
    }

    pub(super) async fn read(&self, room: RoomId, seq: u32) -> Result<Option<Tail>, Unavailable> {
        let sql = "
            SELECT ARRAY(SELECT body FROM entries WHERE room = $1 AND seq > $2 ORDER BY seq), seq, others.*
            FROM rooms, (
                SELECT coalesce(sum(hosts), 0)::bigint, coalesce(sum(guests), 0)::bigint, coalesce(sum(watchers), 0)::bigint
                FROM presence WHERE room = $1 AND node <> $3
            ) AS others
            WHERE id = $1";
        let rows = self.query(sql, &[&room.0, &i64::from(seq), &self.peers.node]).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        let count = |column| row.get::<usize, i64>(column) as u32;
        let entries: Vec<String> = row.get(0);
        if entries.len() != count(1).saturating_sub(seq) as usize {
            tracing::error!(%room, "a room has lost entries");
            return Err(Unavailable);
        }
        Ok(Some(Tail {
            entries,
            elsewhere: Presence { players: BySeat(count(2), count(3)), watchers: count(4) },
        }))
    }

    pub(super) async fn due(&self, now: u64) -> Result<Vec<RoomId>, Unavailable> {
        self.rooms("SELECT id FROM rooms WHERE due_at <= $1", &[&now.cast_signed()]).await
    }

    /// Play time has also moved on by the gap since any node's last pulse, unless the gap is so
    /// long that it was an outage. This is how nodes come to agree on it.
    pub(super) async fn pulse(&self, now: u64) -> Result<u64, Unavailable> {
        let sql = "
            UPDATE meta SET pulsed_at = clock_timestamp(), play_time = greatest($1, play_time + (
                SELECT CASE WHEN gap BETWEEN 0 AND 1500 THEN gap ELSE 0 END
                FROM (SELECT floor(1000 * extract(epoch FROM clock_timestamp() - pulsed_at))::bigint AS gap) AS since))
            RETURNING play_time";
        let rows = self.query(sql, &[&now.cast_signed()]).await?;
        Ok(rows.first().ok_or(Unavailable)?.get::<_, i64>(0).cast_unsigned())
    }

    pub(super) async fn expire(&self, expiry: Expiry) -> Result<Vec<RoomId>, Unavailable> {
        let sql = "
            DELETE FROM rooms WHERE id IN (
                SELECT id FROM rooms WHERE touched_at < CASE WHEN waiting THEN $1::bigint ELSE $2::bigint END
                LIMIT $3 FOR UPDATE SKIP LOCKED)
            RETURNING id";
        let (invites, matches) = (unix_ms(expiry.invites), unix_ms(expiry.matches));
        let rooms = self.rooms(sql, &[&invites, &matches, &i64::from(EXPIRY_BATCH)]).await?;
        rooms.iter().for_each(|&room| self.peers.hint(room));
        Ok(rooms)
    }

    pub(super) fn announce(&self, room: RoomId, presence: Presence) {
        self.peers.announce(room, presence);
    }

    pub(super) async fn close(&self) {
        self.peers.leave().await;
    }

    async fn rooms(
        &self,
        sql: &str,
        params: &[&(dyn ToSql + Sync)],
    ) -> Result<Vec<RoomId>, Unavailable> {
        Ok(self.query(sql, params).await?.iter().map(|row| RoomId(row.get(0))).collect())
    }

    async fn query(&self, sql: &str, params: &[&(dyn ToSql + Sync)]) -> Result<Vec<Row>, Failure> {
        let prepare = async {
            let client = self.pool.get().await?;
            anyhow::Ok((client.prepare_cached(sql).await?, client))
        };
        let prepared = timeout(PATIENCE, prepare).await.unwrap_or_else(|late| Err(late.into()));
        let (statement, client) = prepared.map_err(|error| self.failed(error, Failure::NotDone))?;
        let answer = timeout(PATIENCE, client.query(&statement, params)).await;
        let rows = answer.map_err(|late| self.failed(late.into(), Failure::InDoubt))?.map_err(
            |error| {
                let rolled_back = error
                    .as_db_error()
                    .is_some_and(|it| it.parsed_severity() == Some(Severity::Error));
                self.failed(
                    error.into(),
                    if rolled_back { Failure::NotDone } else { Failure::InDoubt },
                )
            },
        )?;
        if self.failing.swap(false, Ordering::Relaxed) {
            tracing::info!("PostgreSQL answers again");
        }
        Ok(rows)
    }

    fn failed(&self, error: anyhow::Error, failure: Failure) -> Failure {
        if !self.failing.swap(true, Ordering::Relaxed) {
            tracing::error!(error = format!("{error:#}"), "can't use PostgreSQL");
        }
        failure
    }
}
