//! One connection on which a node hears of the others' changes, tells of its own, and says who is online.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use chautari_play::Id;
use futures_util::future::poll_fn;
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc};
use tokio::time::{interval, sleep, timeout};
use tokio_postgres::types::Type;
use tokio_postgres::{AsyncMessage, Client};
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};
use uuid::Uuid;

use super::connect::{Connector, DATABASE_TIMEOUT};
use crate::store::Notice;

const HEARTBEAT: Duration = Duration::from_secs(1);
/// A notification may have 8,000 bytes.
const HINTS_IN_ONE: usize = 200;
const RECONNECT: Duration = Duration::from_millis(500);

pub(in crate::store) struct Peers {
    pub(super) node: Uuid,
    connector: Connector,
    notices: mpsc::UnboundedSender<Notice>,
    news: Mutex<News>,
    has_news: Notify,
    leaving: CancellationToken,
    task: TaskTracker,
}

/// What the other nodes have yet to be told.
#[derive(Default)]
struct News {
    changed: HashSet<Id>,
    /// `None` for a thing that the last socket on this node has left.
    presence: HashMap<Id, Option<String>>,
}

struct Link {
    client: Client,
    _listener: AbortOnDropHandle<()>,
}

impl Peers {
    pub(super) async fn join(
        connector: Connector,
        notices: mpsc::UnboundedSender<Notice>,
    ) -> anyhow::Result<Arc<Peers>> {
        let peers = Arc::new(Peers {
            node: Uuid::new_v4(),
            connector,
            notices,
            news: Mutex::default(),
            has_news: Notify::new(),
            leaving: CancellationToken::new(),
            task: TaskTracker::new(),
        });
        let link = peers.link().await?;
        peers.task.spawn(peers.clone().stay_linked(link));
        peers.task.close();
        Ok(peers)
    }

    pub(in crate::store) fn hint(&self, ids: impl Iterator<Item = Id>) {
        self.news.lock().changed.extend(ids);
        self.has_news.notify_one();
    }

    pub(in crate::store) fn announce(&self, id: Id, presence: Option<String>) {
        self.news.lock().presence.insert(id, presence);
        self.has_news.notify_one();
    }

    pub(super) async fn leave(&self) {
        self.leaving.cancel();
        self.task.wait().await;
    }

    async fn stay_linked(self: Arc<Self>, mut link: Link) {
        while let Err(error) = self.serve(&link.client).await {
            tracing::warn!(error = format!("{error:#}"), "lost the link to the other nodes");
            link = loop {
                sleep(RECONNECT).await;
                if let Ok(Ok(link)) = timeout(DATABASE_TIMEOUT, self.link()).await {
                    break link;
                }
            };
            let _ = self.notices.send(Notice::Resync);
        }
    }

    async fn link(&self) -> anyhow::Result<Link> {
        let (client, mut connection) = self.connector.connect().await?;
        let (own_prefix, notices) = (format!("{} ", self.node), self.notices.clone());
        let listener = AbortOnDropHandle::new(tokio::spawn(async move {
            while let Some(Ok(message)) = poll_fn(|context| connection.poll_message(context)).await
            {
                if let AsyncMessage::Notification(it) = message
                    && !it.payload().starts_with(&own_prefix)
                    && let Some((_node, subjects)) = it.payload().split_once(' ')
                {
                    for subject in subjects.split(' ') {
                        let _ = notices
                            .send(Id::parse(subject).map_or(Notice::Resync, Notice::Changed));
                    }
                }
            }
        }));
        // Nothing written here needs to outlive a crash.
        client.batch_execute("SET synchronous_commit = off; LISTEN chautari").await?;
        // What this node said before may be out of date, and some of its hints may be lost.
        self.withdraw(&client).await?;
        client.execute("INSERT INTO nodes (id) VALUES ($1)", &[&self.node]).await?;
        Ok(Link { client, _listener: listener })
    }

    /// Returns `Ok` only when the node leaves.
    async fn serve(&self, client: &Client) -> anyhow::Result<()> {
        let mut heartbeats = interval(HEARTBEAT);
        loop {
            tokio::select! {
                () = self.leaving.cancelled() => return timeout(DATABASE_TIMEOUT, self.withdraw(client)).await?,
                _ = heartbeats.tick() => timeout(DATABASE_TIMEOUT, self.heartbeat(client)).await??,
                () = self.has_news.notified() => timeout(DATABASE_TIMEOUT, self.send_news(client)).await??,
            }
        }
    }

    async fn withdraw(&self, client: &Client) -> anyhow::Result<()> {
        let sql = "WITH gone AS (DELETE FROM nodes WHERE id = $1)
            SELECT pg_notify('chautari', $1::uuid || ' resync')";
        client.execute(sql, &[&self.node]).await?;
        Ok(())
    }

    /// Also sweeps away nodes that have fallen silent, whose last hints may never have been sent.
    async fn heartbeat(&self, client: &Client) -> anyhow::Result<()> {
        let alive = client
            .query_typed(
                "UPDATE nodes SET seen_at = now() WHERE id = $1 RETURNING 1",
                &[(&self.node, Type::UUID)],
            )
            .await?;
        ensure!(alive.len() == 1, "the other nodes took this one for dead");
        let sweep = "WITH gone AS (DELETE FROM nodes WHERE seen_at < now() - interval '5 seconds' RETURNING id)
            SELECT pg_notify('chautari', id || ' resync') FROM gone";
        Ok(client.batch_execute(sweep).await?)
    }

    async fn send_news(&self, client: &Client) -> anyhow::Result<()> {
        let News { mut changed, presence } = std::mem::take(&mut *self.news.lock());
        if !presence.is_empty() {
            changed.extend(presence.keys());
            let (ids, bodies): (Vec<_>, Vec<_>) =
                presence.into_iter().map(|(id, body)| (id.0, body)).unzip();
            let sql = "
                WITH said (room, body) AS (
                    SELECT * FROM unnest($2::uuid[], $3::text[])
                ), emptied AS (
                    DELETE FROM presence WHERE node = $1 AND room IN (SELECT room FROM said WHERE body IS NULL)
                )
                INSERT INTO presence (node, room, body) SELECT $1, * FROM said WHERE body IS NOT NULL
                ON CONFLICT (room, node) DO UPDATE SET body = excluded.body";
            client.execute(sql, &[&self.node, &ids, &bodies]).await?;
        }
        let subjects: Vec<String> = changed.iter().map(Id::to_string).collect();
        let hints: Vec<String> = subjects
            .chunks(HINTS_IN_ONE)
            .map(|some| format!("{} {}", self.node, some.join(" ")))
            .collect();
        let sql = "SELECT count(pg_notify('chautari', hint)) FROM unnest($1::text[]) AS hint";
        client.query_typed(sql, &[(&hints, Type::TEXT_ARRAY)]).await?;
        Ok(())
    }
}
