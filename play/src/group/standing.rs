//! One member's rating and score in one game.

use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::protocol::{MemberStanding, WinsAndLosses};

const PROVISIONAL_ABOVE: f64 = 110.0;
/// With one game to a period, a long run of upsets could otherwise drive a rating to infinity.
const MOST_VOLATILITY: f64 = 0.2;

/// Glicko-2's rating, deviation and volatility.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Rating(pub(super) f64, pub(super) f64, pub(super) f64);

impl Default for Rating {
    fn default() -> Rating {
        Rating(1500.0, 350.0, 0.06)
    }
}

impl Rating {
    /// After one rating period with these opponents.
    pub(super) fn after<const GAMES: usize>(self, period: [(Rating, Outcomes); GAMES]) -> Rating {
        let named =
            |Rating(rating, deviation, volatility)| Glicko2Rating { rating, deviation, volatility };
        let period = period.map(|(opponent, outcome)| (named(opponent), outcome));
        let config = Glicko2Config { tau: 0.5, ..Glicko2Config::new() };
        let next = glicko2_rating_period(&named(self), &period, &config);
        Rating(next.rating, next.deviation, next.volatility.min(MOST_VOLATILITY))
    }

    pub(super) fn rounded(self) -> i32 {
        self.0.round() as i32
    }
}

/// Counts from January of the year 0.
#[derive(Clone, Copy)]
pub(super) struct Month(u32);

impl Month {
    /// Of a Unix time in milliseconds, where clocks are `utc_offset` minutes ahead.
    pub(super) fn at(wall: u64, utc_offset: i64) -> Month {
        let local = Duration::from_millis(wall.saturating_add_signed(utc_offset * 60_000));
        let date = humantime::format_rfc3339_seconds(UNIX_EPOCH + local).to_string();
        let mut numbers = date.split('-').map(|number| number.parse::<u32>().unwrap_or_default());
        let (year, month) = (numbers.next().unwrap_or_default(), numbers.next().unwrap_or(1));
        Month(year * 12 + month - 1)
    }

    fn year(self) -> u32 {
        self.0 / 12
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Standing {
    pub(super) rating: Rating,
    all_time: WinsAndLosses,
    year: Period,
    month: Period,
}

/// The latest year or month in which the member has played, and their score in it.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Period(u32, WinsAndLosses);

impl Period {
    fn add(&mut self, period: u32, outcome: Outcomes, rounds: i32) {
        if period > self.0 {
            *self = Period(period, WinsAndLosses::default());
        }
        if period == self.0 {
            self.1.add(outcome, rounds);
        }
    }

    fn score_in(self, period: u32) -> WinsAndLosses {
        if period == self.0 { self.1 } else { WinsAndLosses::default() }
    }
}

impl WinsAndLosses {
    pub(super) fn add(&mut self, outcome: Outcomes, rounds: i32) {
        let count = match outcome {
            Outcomes::WIN => &mut self.won,
            Outcomes::DRAW => &mut self.drawn,
            Outcomes::LOSS => &mut self.lost,
        };
        *count = count.saturating_add_signed(rounds);
    }

    pub(super) fn rounds(self) -> u32 {
        self.won + self.drawn + self.lost
    }
}

impl Standing {
    /// `rounds` is 1, or -1 to take a result back.
    pub(super) fn add(&mut self, month: Month, outcome: Outcomes, rounds: i32) {
        self.all_time.add(outcome, rounds);
        self.year.add(month.year(), outcome, rounds);
        self.month.add(month.0, outcome, rounds);
    }

    /// `None` before the first round that counts.
    pub(super) fn view(&self, now: Month, shows_rating: bool) -> Option<MemberStanding> {
        (self.all_time.rounds() > 0).then(|| MemberStanding {
            all_time: self.all_time,
            year: self.year.score_in(now.year()),
            month: self.month.score_in(now.0),
            rating: shows_rating.then(|| self.rating.rounded()),
            provisional: shows_rating && self.rating.1 > PROVISIONAL_ABOVE,
        })
    }
}
