//! The two players' clocks. Every time is in milliseconds, from any fixed start.

use serde::{Deserialize, Deserializer, Serialize};

use crate::{BySeat, Seat};

/// How much time the players have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    /// Each player's time for a round.
    pub seconds: u32,
    /// The seconds gained with each move.
    #[serde(default, deserialize_with = "null_as_default")]
    pub increment: u32,
    /// `seconds` is for each move instead, with nothing carried over.
    #[serde(default, deserialize_with = "null_as_default")]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub per_move: bool,
}

impl TimeControl {
    /// For strangers, and for a tournament that names none.
    pub const STANDARD: TimeControl = TimeControl { seconds: 300, increment: 3, per_move: false };

    /// From this many seconds for each move, nobody is expected to stay at the screen.
    pub const SLOW: u32 = 3600;

    /// Any other clock is called live.
    pub fn is_slow(self) -> bool {
        self.per_move && self.seconds >= TimeControl::SLOW
    }
}

fn null_as_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    from: D,
) -> Result<T, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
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
    /// While held, neither player's clock runs.
    pub(super) held: bool,
    left: BySeat<u64>,
    running: Option<Seat>,
    /// When the running clock was started.
    since: u64,
    /// What was left as this turn began, so that a takeback can restore it.
    turn_start: BySeat<u64>,
    /// The same for each earlier move, in a game that has takebacks.
    earlier_starts: Vec<BySeat<u64>>,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Clock {
        let left = BySeat::from_fn(|_| u64::from(control.seconds) * 1000);
        Clock {
            control,
            held: false,
            left,
            running: None,
            since: 0,
            turn_start: left,
            earlier_starts: Vec::new(),
        }
    }

    /// Gives both players their whole time for the next round.
    pub(super) fn reset(&mut self) {
        *self = Clock { held: self.held, ..Clock::new(self.control) };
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
        if self.control.per_move {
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
