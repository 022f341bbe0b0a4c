//! The two players' clocks. Every time is in milliseconds, from any fixed start.

use serde::{Deserialize, Serialize};

use crate::{BySeat, Seat};

/// The seconds that each player has for a round, and gains with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct TimeControl {
    pub seconds: u32,
    pub increment: u32,
}

/// The clocks at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct ClockView {
    pub ms: BySeat<u64>,
    pub running: Option<Seat>,
}

#[derive(Clone, Debug)]
pub(super) struct Clock {
    control: TimeControl,
    /// Each move has the whole time, and nothing is carried over.
    pub(super) per_move: bool,
    /// It does not run, whoever's turn it is.
    pub(super) held: bool,
    left: BySeat<u64>,
    running: Option<Seat>,
    since: u64,
    /// What was left as this turn began.
    turn_start: BySeat<u64>,
    /// The same for each earlier move, in a game that has takebacks.
    earlier_starts: Vec<BySeat<u64>>,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Clock {
        let left = BySeat::from_fn(|_| u64::from(control.seconds) * 1000);
        Clock {
            control,
            per_move: false,
            held: false,
            left,
            running: None,
            since: 0,
            turn_start: left,
            earlier_starts: Vec::new(),
        }
    }

    /// For the next round.
    pub(super) fn reset(&mut self) {
        *self = Clock { per_move: self.per_move, held: self.held, ..Clock::new(self.control) };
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
        self.running = next.filter(|_| !self.held);
        self.since = now;
    }

    /// Gives back up to `ms` of the time that this seat's turn has taken, and tells how much.
    pub(super) fn forgive(&mut self, seat: Seat, ms: u64, now: u64) -> u64 {
        if self.running != Some(seat) {
            return 0;
        }
        let forgiven = ms.min(now.saturating_sub(self.since));
        self.since += forgiven;
        forgiven
    }

    pub(super) fn moved(&mut self, seat: Seat, may_rewind: bool, now: u64) {
        self.switch(None, now);
        if self.per_move {
            self.left[seat] = u64::from(self.control.seconds) * 1000;
        } else if !self.held {
            self.left[seat] += u64::from(self.control.increment) * 1000;
        }
        if may_rewind {
            self.earlier_starts.push(self.turn_start);
        }
        self.turn_start = self.left;
    }

    /// Forgets the last `moves`, and with `restore` goes back to the time before them.
    pub(super) fn take_back(&mut self, moves: usize, restore: bool, now: u64) {
        self.switch(None, now);
        let kept = self.earlier_starts.len().saturating_sub(moves);
        if let Some(left) = self.earlier_starts.drain(kept..).next().filter(|_| restore) {
            self.left = left;
        }
        self.turn_start = self.left;
    }

    pub(super) fn deadline(&self) -> Option<(Seat, u64)> {
        self.running.map(|seat| (seat, self.since + self.left[seat]))
    }
}
