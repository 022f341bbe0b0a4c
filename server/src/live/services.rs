//! What all journalled things share.

use std::time::Instant;

use tokio::sync::watch;

use super::play_time::PlayTime;
use crate::store::{Append, Appended, Store, Unavailable};
use crate::system::metrics::Metrics;

pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) time: PlayTime,
    pub(crate) metrics: Metrics,
    /// Changes whenever this node has stored a letter.
    pub(super) posted: watch::Sender<()>,
}

impl Services {
    pub(crate) fn new(store: Store, play_time: u64) -> Services {
        Services {
            store,
            time: PlayTime::starting_at(play_time),
            metrics: Metrics::new(),
            posted: watch::Sender::new(()),
        }
    }

    pub(super) async fn append(&self, append: Append) -> Result<Appended, Unavailable> {
        let (started, has_messages) = (Instant::now(), !append.messages.is_empty());
        let appended = self.store.append(append).await?;
        self.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        if has_messages {
            self.posted.send_replace(());
        }
        Ok(appended)
    }
}
