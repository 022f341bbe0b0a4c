//! The time that clocks run on. It stands still while no server can store a move.

use std::time::Instant;

use parking_lot::RwLock;

/// Milliseconds for which the database has been served, over all restarts and nodes.
pub(crate) struct PlayTime(RwLock<Reading>);

struct Reading {
    ms: u64,
    /// When `ms` was read. `None` while time is held.
    at: Option<Instant>,
}

impl Reading {
    fn now(&self) -> u64 {
        self.ms + self.at.map_or(0, |at| at.elapsed().as_millis() as u64)
    }
}

impl PlayTime {
    pub(crate) fn starting_at(ms: u64) -> PlayTime {
        PlayTime(RwLock::new(Reading { ms, at: Some(Instant::now()) }))
    }

    pub(crate) fn now(&self) -> u64 {
        self.0.read().now()
    }

    /// Stops time at `ms`, giving back whatever has passed since.
    pub(crate) fn hold_at(&self, ms: u64) {
        *self.0.write() = Reading { ms, at: None };
    }

    /// Runs on, from `ms` if that is later.
    pub(crate) fn run_from(&self, ms: u64) {
        let mut reading = self.0.write();
        if reading.at.is_none() || ms > reading.now() {
            *reading = Reading { ms: ms.max(reading.ms), at: Some(Instant::now()) };
        }
    }
}
