//! Stores since when players have been away, so that a wait for an absent friend outlasts a restart.

use std::collections::HashMap;
use std::time::Duration;

use chautari_play::Id;
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::sleep;

use crate::store::{Departures, Store};

/// A class that arrives together shares a few commits.
const LEAST_GAP: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(crate) struct DepartureLog {
    unstored: Mutex<HashMap<Id, Departures>>,
    noted: Notify,
}

impl DepartureLog {
    pub(super) fn note(&self, id: Id, departures: Departures) {
        self.unstored.lock().insert(id, departures);
        self.noted.notify_one();
    }

    /// Runs until it is dropped.
    pub(crate) async fn keep(&self, store: &Store) {
        loop {
            self.noted.notified().await;
            self.flush(store).await;
            sleep(LEAST_GAP).await;
        }
    }

    pub(crate) async fn flush(&self, store: &Store) {
        let taken: Vec<_> = self.unstored.lock().drain().collect();
        if !taken.is_empty() && store.store_departures(taken.clone()).await.is_err() {
            let mut unstored = self.unstored.lock();
            for (id, departures) in taken {
                unstored.entry(id).or_insert(departures);
            }
            self.noted.notify_one();
        }
    }
}
