//! How long the players think.

use std::fmt;
use std::ops::AddAssign;
use std::time::Duration;

use serde::Serialize;

/// A player's moves, and the time that choosing them took.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    pub(super) moves: u32,
    pub(super) time: Duration,
    pub(super) longest: Duration,
}

#[derive(Serialize)]
pub(super) struct MoveTime {
    pub(super) mean_ms: f64,
    pub(super) longest_ms: f64,
}

impl AddAssign for Effort {
    fn add_assign(&mut self, more: Effort) {
        self.moves += more.moves;
        self.time += more.time;
        self.longest = self.longest.max(more.longest);
    }
}

impl FromIterator<Effort> for MoveTime {
    fn from_iter<I: IntoIterator<Item = Effort>>(efforts: I) -> MoveTime {
        let mut all = Effort::default();
        efforts.into_iter().for_each(|effort| all += effort);
        let ms = |time: Duration| time.as_secs_f64() * 1e3;
        MoveTime { mean_ms: ms(all.time / all.moves.max(1)), longest_ms: ms(all.longest) }
    }
}

impl MoveTime {
    pub(super) const HEADING: &str = "  ms a move    longest";
}

impl fmt::Display for MoveTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:>11.3}{:>11.1}", self.mean_ms, self.longest_ms)
    }
}
