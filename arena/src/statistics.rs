//! Means, and how far they can be trusted.

use std::fmt;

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

    /// Wilson's interval, which claims no certainty from a clean sweep. Draws make it cautious.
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
