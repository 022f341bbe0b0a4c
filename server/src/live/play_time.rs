//! The time that clocks run on. It stands still while no server can store a move.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

use crate::store::{Store, Unavailable};

/// A crash gives a player back at most this much thinking time.
const SYNC_INTERVAL: Duration = Duration::from_millis(500);
/// However many ask for a sync, syncs come no closer than this.
const LEAST_GAP: Duration = Duration::from_millis(20);
/// A database that has not answered for this long was down, and all of that time is given back.
const OUTAGE_AFTER: Duration = Duration::from_secs(2);

/// Milliseconds for which the database has been served, over all restarts and nodes.
pub(crate) struct PlayTime {
    reading: watch::Sender<Reading>,
    sync_wanted: Notify,
    /// Until this play time, every sync is stored.
    needed_until: AtomicU64,
}

#[derive(Clone, Copy)]
struct Reading {
    time: Duration,
    /// When the database last confirmed it. `None` if the last sync failed.
    at: Option<Instant>,
}

impl Reading {
    fn running_for(self) -> Option<Duration> {
        self.at.map(|at| at.elapsed()).filter(|&elapsed| elapsed < OUTAGE_AFTER)
    }

    fn now(self) -> Duration {
        self.time + self.running_for().unwrap_or_default()
    }
}

impl PlayTime {
    pub(crate) fn starting_at(ms: u64) -> PlayTime {
        let reading = Reading { time: Duration::from_millis(ms), at: Some(Instant::now()) };
        PlayTime {
            reading: watch::Sender::new(reading),
            sync_wanted: Notify::new(),
            needed_until: AtomicU64::new(0),
        }
    }

    pub(crate) fn now(&self) -> u64 {
        self.reading().0
    }

    /// The time, and whether it is running. If not, another node's may have run on without this one's.
    pub(crate) fn reading(&self) -> (u64, bool) {
        let reading = *self.reading.borrow();
        let running_for = reading.running_for();
        ((reading.time + running_for.unwrap_or_default()).as_millis() as u64, running_for.is_some())
    }

    /// Has the time stored at every sync for this many milliseconds more.
    pub(crate) fn store_for(&self, ms: u64) {
        self.needed_until
            .fetch_max(self.now() + ms + OUTAGE_AFTER.as_millis() as u64, Ordering::Relaxed);
    }

    /// Waits for a fresh sync with the database, which shows that the time is right and that moves can be stored.
    pub(crate) async fn confirm(&self) -> Result<(), Unavailable> {
        let mut readings = self.reading.subscribe();
        self.sync_wanted.notify_one();
        readings.changed().await.map_err(|_| Unavailable)?;
        readings.borrow().at.map(drop).ok_or(Unavailable)
    }

    /// Runs until it is dropped.
    pub(crate) async fn keep(&self, store: &Store) {
        loop {
            let _ = timeout(SYNC_INTERVAL - LEAST_GAP, self.sync_wanted.notified()).await;
            let sent = self.now();
            let agreed = store
                .sync_time(sent, sent < self.needed_until.load(Ordering::Relaxed))
                .await
                .map(Duration::from_millis);
            self.reading.send_modify(|reading| {
                *reading = match agreed {
                    Ok(agreed) => {
                        Reading { time: agreed.max(reading.now()), at: Some(Instant::now()) }
                    }
                    Err(Unavailable) => Reading { time: Duration::from_millis(sent), at: None },
                }
            });
            sleep(LEAST_GAP).await;
        }
    }
}
