//! The time that clocks run on. It stands still while no server can store a move.

use std::time::{Duration, Instant};

use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

use crate::journal::{Journal, Unavailable};

/// A crash gives a player back at most this much thinking time.
const PULSE: Duration = Duration::from_millis(500);
/// However many ask for a pulse, they come no closer than this.
const LEAST_GAP: Duration = Duration::from_millis(20);
/// A journal that has not answered for this long was down, and all of that time is given back.
const LEASE: Duration = Duration::from_secs(2);

/// Milliseconds for which the database has been served, over all restarts and nodes.
pub(crate) struct PlayTime {
    reading: watch::Sender<Reading>,
    pulse_wanted: Notify,
}

#[derive(Clone, Copy)]
struct Reading {
    time: Duration,
    /// When the journal last confirmed it. `None` if the last pulse failed.
    at: Option<Instant>,
}

impl Reading {
    fn running_for(self) -> Option<Duration> {
        self.at.map(|at| at.elapsed()).filter(|&elapsed| elapsed < LEASE)
    }

    fn now(self) -> Duration {
        self.time + self.running_for().unwrap_or_default()
    }
}

impl PlayTime {
    pub(crate) fn starting_at(ms: u64) -> PlayTime {
        let reading = Reading { time: Duration::from_millis(ms), at: Some(Instant::now()) };
        PlayTime { reading: watch::Sender::new(reading), pulse_wanted: Notify::new() }
    }

    pub(crate) fn now(&self) -> u64 {
        self.reading.borrow().now().as_millis() as u64
    }

    /// If not, another node's time may have run on without this one's.
    pub(crate) fn is_running(&self) -> bool {
        self.reading.borrow().running_for().is_some()
    }

    /// Waits for a fresh pulse, which shows that the time is right and that moves can be stored.
    pub(crate) async fn confirm(&self) -> Result<(), Unavailable> {
        let mut readings = self.reading.subscribe();
        self.pulse_wanted.notify_one();
        readings.changed().await.map_err(|_| Unavailable)?;
        readings.borrow().at.map(drop).ok_or(Unavailable)
    }

    /// Runs until it is dropped.
    pub(crate) async fn keep(&self, journal: &Journal) {
        loop {
            let _ = timeout(PULSE - LEAST_GAP, self.pulse_wanted.notified()).await;
            let sent = self.now();
            let agreed = journal.pulse(sent).await.map(Duration::from_millis);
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
