//! The two players' clocks. Every time is in milliseconds, from any fixed start.

use serde::{Deserialize, Serialize};

use crate::{BySeat, Seat};

/// The seconds that each player has for a round, and gains with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct TimeControl {
    pub seconds: u32,
    pub increment: u32,
}

/// The clocks at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ClockView {
    pub ms: BySeat<u64>,
    pub running: Option<Seat>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    increment: u64,
    left: BySeat<u64>,
    running: Option<Seat>,
    since: u64,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Clock {
        Clock {
            increment: u64::from(control.increment) * 1000,
            left: BySeat::from_fn(|_| u64::from(control.seconds) * 1000),
            running: None,
            since: 0,
        }
    }

    pub(super) fn view(&self, now: u64) -> ClockView {
        let mut ms = self.left;
        if let Some(seat) = self.running {
            ms[seat] = ms[seat].saturating_sub(now.saturating_sub(self.since));
        }
        ClockView { ms, running: self.running }
    }

    /// Charges the time so far to the clock that was running, and runs `next`'s.
    pub(super) fn switch(&mut self, next: Option<Seat>, now: u64) {
        self.left = self.view(now).ms;
        self.running = next;
        self.since = now;
    }

    pub(super) fn reward(&mut self, seat: Seat) {
        self.left[seat] += self.increment;
    }

    pub(super) fn deadline(&self) -> Option<(Seat, u64)> {
        self.running.map(|seat| (seat, self.since + self.left[seat]))
    }
}
