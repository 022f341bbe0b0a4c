//! What a change causes elsewhere. A message is stored with its change, and kept until it is delivered.

use std::time::Duration;

use chautari_play::Id;
use serde::Serialize;

use super::sql::{Statement, params};
use super::{Store, Unavailable, now};

pub(crate) struct OutboxMessage {
    pub(crate) topic: &'static str,
    /// A newer message with the same topic and key takes an undelivered one's place.
    pub(super) key: String,
    pub(super) body: String,
    /// If set, the message is stored only if a player who holds this token has a device that takes
    /// pushes. The commit looks that up, so a move waits for no query of its own.
    pub(crate) if_subscribed: Option<Id>,
}

impl OutboxMessage {
    pub(crate) fn new(topic: &'static str, key: String, body: &impl Serialize) -> OutboxMessage {
        OutboxMessage {
            topic,
            key,
            if_subscribed: None,
            body: serde_json::to_string(body).expect("a message has only string keys"),
        }
    }

    /// Stores it, in place of an undelivered one with its topic and key.
    pub(crate) fn statement(&self) -> Statement {
        let sql = "INSERT INTO outbox (topic, key, body) SELECT $1, $2, $3 WHERE $4 OR EXISTS (
                SELECT 1 FROM holdings JOIN devices USING (player) WHERE holder = $5 AND subscriber IS NOT NULL)
            ON CONFLICT (topic, key) DO UPDATE SET body = excluded.body, due_at = 0, attempts = 0";
        let holder = self.if_subscribed.map(|id| id.0);
        (sql, params![self.topic, self.key.clone(), self.body.clone(), holder.is_none(), holder])
    }
}

/// A message that this node has to itself for a while.
pub(crate) struct ClaimedMessage {
    message: OutboxMessage,
    /// This one included.
    pub(crate) attempts: i64,
}

impl ClaimedMessage {
    pub(crate) fn body(&self) -> &str {
        &self.message.body
    }
}

impl Store {
    /// For a message that no change causes.
    pub(crate) async fn post(
        &self,
        OutboxMessage { topic, key, body, .. }: &OutboxMessage,
    ) -> Result<(), Unavailable> {
        let sql =
            "INSERT INTO outbox (topic, key, body) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.execute::<()>(sql, params![*topic, key.clone(), body.clone()]).await.map(drop)
    }

    pub(crate) async fn is_undelivered(
        &self,
        message: &OutboxMessage,
    ) -> Result<bool, Unavailable> {
        let sql = "SELECT 1 FROM outbox WHERE topic = $1 AND key = $2";
        Ok(!self.select::<()>(sql, params![message.topic, message.key.clone()]).await?.is_empty())
    }

    pub(crate) async fn has_due_messages(&self) -> Result<bool, Unavailable> {
        let sql = "SELECT 1 FROM outbox WHERE due_at <= $1 LIMIT 1";
        Ok(!self.select::<()>(sql, params![now()]).await?.is_empty())
    }

    /// Up to `most` messages that are due. If they are not finished or put off within `lease`, any
    /// node may take them again.
    pub(crate) async fn claim_messages(
        &self,
        topic: &'static str,
        most: usize,
        lease: Duration,
    ) -> Result<Vec<ClaimedMessage>, Unavailable> {
        // Looking first spares SQLite's writer, as there is nearly always nothing.
        let any = "SELECT 1 FROM outbox WHERE topic = $1 AND due_at <= $2 LIMIT 1";
        if self.select::<()>(any, params![topic, now()]).await?.is_empty() {
            return Ok(Vec::new());
        }
        let take = "UPDATE outbox SET due_at = $3, attempts = attempts + 1
            WHERE topic = $1 AND due_at <= $2 AND key IN (
                SELECT key FROM outbox WHERE topic = $1 AND due_at <= $2 ORDER BY due_at LIMIT $4)
            RETURNING key, body, attempts";
        let rows = self.execute(take, params![topic, now(), after(lease), most as i64]).await?;
        let claimed = |(key, body, attempts)| ClaimedMessage {
            message: OutboxMessage { topic, key, body, if_subscribed: None },
            attempts,
        };
        Ok(rows.into_iter().map(claimed).collect())
    }

    /// Deletes a message, or with `retry_in` puts it off. One that has taken its place is left alone.
    pub(crate) async fn settle_message(
        &self,
        claimed: ClaimedMessage,
        retry_in: Option<Duration>,
    ) -> Result<(), Unavailable> {
        const SAME: &str = "topic = $1 AND key = $2 AND body = $3 AND attempts = $4";
        let ClaimedMessage { message: OutboxMessage { topic, key, body, .. }, attempts } = claimed;
        let (sql, params) = match retry_in {
            None => {
                (format!("DELETE FROM outbox WHERE {SAME}"), params![topic, key, body, attempts])
            }
            Some(wait) => (
                format!("UPDATE outbox SET due_at = $5 WHERE {SAME}"),
                params![topic, key, body, attempts, after(wait)],
            ),
        };
        self.execute::<()>(&sql, params).await.map(drop)
    }
}

fn after(wait: Duration) -> i64 {
    now() + wait.as_millis() as i64
}
