//! A new tournament's settings, checked.

use std::ops::RangeInclusive;

use super::entry::{Format, Settings};
use crate::protocol::{
    ClockSetting, NewTournament, Refusal, Text, TournamentFormat, not_allowed, read_rules,
};

impl NewTournament {
    pub fn settle(self) -> Result<Settings, Refusal> {
        let rules = read_rules(self.game, self.rules.as_ref())?;
        let clock = self.clock.unwrap_or(ClockSetting::STANDARD).checked()?;
        if clock.is_slow() {
            let allowed = "less than an hour for each move, as a tournament's clock is live";
            return Err(not_allowed("clock.seconds", clock.seconds, allowed));
        }
        let format = match self.format.unwrap_or_default() {
            TournamentFormat::Swiss => {
                Format::Swiss { rounds: within("rounds", self.rounds.unwrap_or(5), 1..=60)? }
            }
            TournamentFormat::Arena => {
                Format::Arena { minutes: within("minutes", self.minutes.unwrap_or(30), 1..=720)? }
            }
            TournamentFormat::Knockout => Format::Knockout,
        };
        Ok(Settings {
            title: self.title.as_ref().and_then(Text::visible),
            rules,
            clock,
            format,
            pause_seconds: within("pause_seconds", self.pause_seconds.unwrap_or(15), 0..=3600)?,
            chat: self.chat.unwrap_or_default(),
        })
    }
}

fn within(field: &str, number: u32, allowed: RangeInclusive<u32>) -> Result<u32, Refusal> {
    if allowed.contains(&number) {
        return Ok(number);
    }
    let (least, most) = allowed.into_inner();
    Err(not_allowed(field, number, &format!("a whole number from {least} to {most}")))
}
