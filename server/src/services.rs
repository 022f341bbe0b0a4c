//! What all rooms share.

use std::time::{Duration, Instant};

use crate::journal::{Append, Appended, Journal, Unavailable};
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::play_time::PlayTime;
use crate::pools::Pools;
use crate::tablebase::TablebaseFile;

pub(crate) struct Services {
    pub(crate) journal: Journal,
    pub(crate) time: PlayTime,
    pub(crate) limits: Limits,
    pub(crate) metrics: Metrics,
    pub(crate) pools: Pools,
    pub(crate) tablebase: TablebaseFile,
    pub(crate) bot_delay: Duration,
}

impl Services {
    /// [`Journal::append`], timed.
    pub(crate) async fn append(&self, append: Append) -> Result<Appended, Unavailable> {
        let started = Instant::now();
        let appended = self.journal.append(append).await?;
        self.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        Ok(appended)
    }
}
