//! Medians, percentiles and spread.

use std::fmt;

pub(crate) struct Sorted(Vec<f64>);

impl FromIterator<f64> for Sorted {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Sorted {
        let mut values = Vec::from_iter(values);
        values.sort_by(f64::total_cmp);
        Sorted(values)
    }
}

impl Sorted {
    /// Between two values it interpolates. Of no values it is not a number.
    pub(crate) fn quantile(&self, share: f64) -> f64 {
        let Some(last) = self.0.len().checked_sub(1) else { return f64::NAN };
        let place = share * last as f64;
        let (below, above) = (self.0[place.floor() as usize], self.0[place.ceil() as usize]);
        below + (above - below) * place.fract()
    }

    pub(crate) fn median(&self) -> f64 {
        self.quantile(0.5)
    }
}

/// The median, then the least and the greatest.
impl fmt::Display for Sorted {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [least, median, greatest] = [0.0, 0.5, 1.0].map(|share| figure(self.quantile(share)));
        if least == greatest {
            write!(out, "{median}")
        } else {
            write!(out, "{median} ({least}–{greatest})")
        }
    }
}

/// About three digits, with thousands set apart.
pub(crate) fn figure(value: f64) -> String {
    match value {
        ..10.0 => format!("{value:.2}"),
        ..100.0 => format!("{value:.1}"),
        _ if value.is_finite() => count(value.round() as usize),
        _ => "–".into(),
    }
}

pub(crate) fn count(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantiles_interpolate_between_sorted_values() {
        assert_eq!(Sorted::from_iter([4.0, 1.0, 3.0, 2.0]).median(), 2.5);
        assert_eq!((0..=200).rev().map(f64::from).collect::<Sorted>().quantile(0.99), 198.0);
        assert!(Sorted::from_iter([]).median().is_nan());
    }

    #[test]
    fn a_spread_shows_only_where_runs_differ() {
        let shown = |values: &[f64]| Sorted::from_iter(values.iter().copied()).to_string();
        assert_eq!(shown(&[12_034.4, 0.126, 35.56]), "35.6 (0.13–12,034)");
        assert_eq!(shown(&[1500.2, 1499.9]), "1,500");
    }
}
