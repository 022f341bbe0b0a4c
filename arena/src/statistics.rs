//! Means with their confidence intervals, and how long the players think.

use std::fmt;
use std::ops::AddAssign;
use std::time::Duration;

use serde::Serialize;

/// Standard errors to either side of a 95% interval.
const Z: f64 = 1.96;

/// A mean, with its 95% confidence interval.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Estimate {
    pub(super) mean: f64,
    pub(super) low: f64,
    pub(super) high: f64,
}

impl Estimate {
    /// By the normal approximation, from at least two values.
    pub(super) fn of_mean(values: impl Iterator<Item = f64> + Clone) -> Estimate {
        let count = values.clone().count() as f64;
        let mean = values.clone().sum::<f64>() / count;
        let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let margin = Z * (variance / count).sqrt();
        Estimate { mean, low: mean - margin, high: mean + margin }
    }

    /// Wilson's interval, which stays wide even if one player wins every round. With draws it is
    /// somewhat too wide.
    pub(super) fn of_share(points: f64, games: f64) -> Estimate {
        let (mean, widened) = (points / games, games + Z * Z);
        let centre = (points + Z * Z / 2.0) / widened;
        let margin = Z * (points * (1.0 - mean) + Z * Z / 4.0).sqrt() / widened;
        Estimate { mean, low: (centre - margin).max(0.0), high: (centre + margin).min(1.0) }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.2} ± {:.2}", self.mean, (self.high - self.low) / 2.0))
    }
}

/// A player's moves, and the time that choosing them took.
#[derive(Clone, Copy, Default)]
pub(super) struct Timing {
    pub(super) moves: u32,
    pub(super) time: Duration,
    pub(super) longest: Duration,
}

#[derive(Serialize)]
pub(super) struct MoveTime {
    pub(super) mean_ms: f64,
    pub(super) longest_ms: f64,
}

impl AddAssign for Timing {
    fn add_assign(&mut self, more: Timing) {
        self.moves += more.moves;
        self.time += more.time;
        self.longest = self.longest.max(more.longest);
    }
}

impl FromIterator<Timing> for MoveTime {
    fn from_iter<I: IntoIterator<Item = Timing>>(timings: I) -> MoveTime {
        let mut all = Timing::default();
        timings.into_iter().for_each(|timing| all += timing);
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
