//! What all journalled things share.

use std::sync::Arc;
use std::time::Instant;

use chautari_play::Id;
use tokio::sync::watch;

use super::hints::Hints;
use super::play_time::PlayTime;
use crate::store::{Append, Appended, OutboxMessage, Store, Unavailable};
use crate::system::metrics::Metrics;
use crate::usage::Usage;

pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) time: PlayTime,
    pub(crate) metrics: Metrics,
    pub(crate) usage: Usage,
    pub(crate) hints: Arc<Hints>,
    /// Changes whenever this node has stored a message.
    pub(super) posted: watch::Sender<()>,
}

impl Services {
    pub(crate) fn new(store: Store, play_time: u64) -> Services {
        Services {
            store,
            time: PlayTime::starting_at(play_time),
            metrics: Metrics::new(),
            usage: Usage::default(),
            hints: Arc::default(),
            posted: watch::Sender::new(()),
        }
    }

    /// Wakes whatever listens for these ids, on every node.
    pub(crate) fn hint(&self, ids: impl IntoIterator<Item = Id>) {
        let ids = Vec::from_iter(ids);
        ids.iter().for_each(|&id| self.hints.wake(id));
        self.store.hint(&ids);
    }

    /// Stores outbox messages that no change of a journal causes.
    pub(crate) async fn post(&self, messages: &[OutboxMessage]) -> Result<(), Unavailable> {
        if !messages.is_empty() {
            self.store.transact(messages.iter().map(OutboxMessage::statement).collect()).await?;
            self.posted.send_replace(());
        }
        Ok(())
    }

    pub(super) async fn append(&self, append: Append) -> Result<Appended, Unavailable> {
        let (started, has_messages) = (Instant::now(), !append.messages.is_empty());
        let holders = Vec::from_iter(append.places.iter().map(|place| place.holder));
        let appended = self.store.append(append).await?;
        self.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        if has_messages {
            self.posted.send_replace(());
        }
        if !holders.is_empty() {
            self.hint(holders);
        }
        Ok(appended)
    }
}
