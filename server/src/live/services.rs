//! What all journalled things share.

use std::time::{Duration, Instant};

use chautari_engine::BySeat;
use chautari_play::Id;
use chautari_play::room::{Attendance, Moment};
use tokio::sync::watch;

use super::departures::DepartureLog;
use super::play_time::PlayTime;
use crate::store::{Append, Appended, Departures, Store, Unavailable};
use crate::system::metrics::Metrics;
use crate::system::os;

pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) time: PlayTime,
    pub(crate) metrics: Metrics,
    /// For how many milliseconds a player may stay away.
    pub(crate) absence: u64,
    pub(crate) departures: DepartureLog,
    /// Changes whenever this node has stored a letter.
    pub(super) posted: watch::Sender<()>,
}

impl Services {
    pub(crate) fn new(store: Store, play_time: u64, absence: Duration) -> Services {
        Services {
            store,
            time: PlayTime::starting_at(play_time),
            metrics: Metrics::new(),
            absence: absence.as_millis() as u64,
            departures: DepartureLog::default(),
            posted: watch::Sender::new(()),
        }
    }

    /// For a thing that is being made, in which nobody can be yet.
    pub(crate) fn empty_moment(&self) -> Moment {
        let (now, is_running) = self.time.reading();
        let seats = BySeat::from_fn(|_| Attendance::Away(0));
        Moment {
            now,
            wall: os::wall_time(),
            paused: !is_running,
            absence: self.absence,
            seats,
            watchers: 0,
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

    pub(super) fn note_departures(&self, id: Id, departures: Departures) {
        self.departures.note(id, departures);
        if departures.0.or(departures.1).is_some() {
            // A crash in the middle of a countdown must not start it anew.
            self.time.store_for(self.absence);
        }
    }
}
