//! A tournament's settings, checked: a new one's, and the organiser's changes to them.

use std::ops::RangeInclusive;

use chautari_engine::TimeControl;
use serde_json::{Value, json};

use super::entry::{Entry, Format, TournamentSettings};
use super::state::Tournament;
use crate::protocol::{
    Code, NewTournament, Refusal, Rest, SettingsChange, Text, TournamentFormat, check_clock,
    not_allowed, read_rules,
};

const MOST_ROUNDS: u32 = 60;
const MINUTES: RangeInclusive<u32> = 1..=720;
const USUAL_ROUNDS: u32 = 5;
const USUAL_MINUTES: u32 = 30;
const USUAL_REST: Rest = Rest::Seconds(15);
/// With rounds started by hand, the rest before a game that belongs to the same round.
const SHORT_REST_MS: u64 = 3000;

impl NewTournament {
    /// The defaults and bounds that a form shows.
    pub fn constants() -> Value {
        json!({
            "rounds": { "usual": USUAL_ROUNDS, "most": MOST_ROUNDS },
            "minutes": { "usual": USUAL_MINUTES, "most": MINUTES.end() },
            "rest": USUAL_REST,
        })
    }

    pub fn settle(self) -> Result<TournamentSettings, Refusal> {
        if self.members.is_some() && self.group.is_none() {
            return Err(Code::BadRequest.because("members: only a group's tournament has them"));
        }
        let rules = read_rules(self.game, self.rules.as_ref())?;
        let clock = check_clock(self.clock.unwrap_or(TimeControl::STANDARD))?;
        let two_games = within("games", self.games.unwrap_or(1), 1..=2)? == 2;
        let in_person = self.in_person.unwrap_or_default();
        let format = match self.format.unwrap_or_default() {
            TournamentFormat::Swiss => Format::Swiss {
                rounds: within("rounds", self.rounds.unwrap_or(USUAL_ROUNDS), 1..=MOST_ROUNDS)?,
            },
            TournamentFormat::Arena if clock.is_slow() => {
                let allowed = "less than an hour for each move, as an arena's clock is live";
                return Err(not_allowed("clock.seconds", clock.seconds, allowed));
            }
            TournamentFormat::Arena if two_games => {
                return Err(not_allowed("games", 2, "1 in an arena"));
            }
            TournamentFormat::Arena if in_person => {
                return Err(not_allowed("in_person", true, "false in an arena"));
            }
            TournamentFormat::Arena => Format::Arena {
                minutes: within("minutes", self.minutes.unwrap_or(USUAL_MINUTES), MINUTES)?,
            },
            TournamentFormat::Knockout => Format::Knockout,
            TournamentFormat::RoundRobin => Format::RoundRobin,
        };
        Ok(TournamentSettings {
            title: self.title.as_ref().and_then(Text::visible),
            rules,
            clock,
            format,
            rest: self.pause_seconds.unwrap_or(USUAL_REST),
            chat: self.chat.unwrap_or_default(),
            two_games,
            in_person,
            group: None,
        })
    }
}

impl TournamentSettings {
    pub(super) fn games_per_pairing(&self) -> usize {
        1 + usize::from(self.two_games)
    }

    /// Whether a player can have several games open together.
    pub(super) fn opens_games_together(&self) -> bool {
        self.in_person || self.clock.is_slow()
    }

    pub(super) fn rest_ms(&self) -> u64 {
        match self.rest {
            Rest::Seconds(seconds) => u64::from(seconds) * 1000,
            Rest::Manual => SHORT_REST_MS,
        }
    }
}

impl Tournament {
    pub(super) fn decide_settings(
        &self,
        wanted: &SettingsChange,
    ) -> Result<Option<Entry>, Refusal> {
        // A title stays on its group's page, so it can be changed for as long.
        let is_title_alone =
            wanted.rounds.or(wanted.minutes).is_none() && wanted.pause_seconds.is_none();
        if !(is_title_alone && self.group().is_some()) {
            self.check_not_over()?;
        }
        let before = &*self.settings;
        let only = |why: &str| Err(Code::BadRequest.because(why));
        let format = match (before.format, wanted.rounds, wanted.minutes) {
            (format, None, None) => format,
            (Format::Swiss { .. }, Some(rounds), None) => {
                Format::Swiss { rounds: within("rounds", rounds, self.round.max(1)..=MOST_ROUNDS)? }
            }
            (Format::Arena { .. }, None, Some(minutes)) => {
                Format::Arena { minutes: within("minutes", minutes, MINUTES)? }
            }
            (Format::Swiss { .. }, ..) | (_, None, _) => {
                return only("minutes: only an arena has them");
            }
            _ => return only("rounds: they can be chosen only in a Swiss"),
        };
        let title = wanted.title.as_ref().map_or_else(|| before.title.clone(), Text::visible);
        let rest = wanted.pause_seconds.unwrap_or(before.rest);
        let is_new = (&title, format, rest) != (&before.title, before.format, before.rest);
        Ok(is_new.then_some(Entry::Amend { title, format, rest }))
    }
}

fn within(field: &str, number: u32, allowed: RangeInclusive<u32>) -> Result<u32, Refusal> {
    if allowed.contains(&number) {
        return Ok(number);
    }
    let (least, most) = allowed.into_inner();
    Err(not_allowed(field, number, &format!("a whole number from {least} to {most}")))
}
