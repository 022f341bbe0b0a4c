//! What a tournament does with nobody asking: the next games, and its end.

use rand::Rng;

use super::entry::{Entry, Format, Pairing};
use super::pairing::{arena, knockout, schedule, swiss};
use super::state::Tournament;
use crate::protocol::TournamentStatus as Status;

/// How long a Swiss waits for two players to be ready before it ends.
pub(super) const PATIENCE_MS: u64 = 5 * 60_000;

impl Tournament {
    pub(super) fn next_due(&self) -> Option<u64> {
        if self.status != Status::Playing {
            return None;
        }
        let rested = (!self.has_games_in_play()).then_some(self.resting_since + self.pause_ms());
        match self.settings().format {
            Format::Swiss { .. } if self.lacks_players() => Some(rested? + PATIENCE_MS),
            Format::Swiss { .. } => rested,
            Format::Arena { .. } => {
                let bell = self.bell()?;
                arena::next_at(self).filter(|&at| at < bell).or(rested.and(Some(bell)))
            }
            Format::Knockout => knockout::next_replay_at(self).or(rested),
        }
    }

    /// The entry that is due by `now`.
    pub(super) fn advance(&self, now: u64, rng: &mut impl Rng) -> Option<Entry> {
        self.due_at.filter(|&due| due <= now)?;
        let pairings = self.pair(now, rng);
        if pairings.is_empty() {
            (!self.has_games_in_play()).then_some(Entry::End { early: false })
        } else {
            Some(Entry::Pair(pairings))
        }
    }

    pub(super) fn pair(&self, now: u64, rng: &mut impl Rng) -> Vec<Pairing> {
        match self.settings().format {
            Format::Swiss { .. } if schedule::holds(self) => schedule::pair(self, rng),
            Format::Swiss { .. } => swiss::pair(self, rng),
            Format::Arena { .. } if self.bell().is_some_and(|bell| bell <= now) => Vec::new(),
            Format::Arena { .. } => arena::pair(self, now, rng),
            Format::Knockout => knockout::pair(self, now, rng),
        }
    }

    /// When an arena starts no more games. Those in play are finished, and count.
    pub(super) fn bell(&self) -> Option<u64> {
        let Format::Arena { minutes } = self.settings().format else { return None };
        (self.status == Status::Playing).then_some(self.started_at + u64::from(minutes) * 60_000)
    }

    /// How many rounds there will be, as far as can be told. An arena has no such number.
    pub(super) fn rounds(&self) -> Option<u32> {
        Some(match self.settings().format {
            Format::Arena { .. } => return None,
            Format::Knockout => knockout::rounds(self),
            Format::Swiss { .. } if self.status == Status::Over && !self.ended_early => self.round,
            Format::Swiss { rounds } if self.status == Status::Playing && schedule::holds(self) => {
                schedule::rounds(self, rounds)
            }
            Format::Swiss { rounds } => rounds,
        })
    }

    pub(super) fn is_played_out(&self, now: u64) -> bool {
        !self.has_games_in_play()
            && match self.settings().format {
                Format::Swiss { .. } => self.rounds() <= Some(self.round),
                Format::Arena { .. } => self.bell() <= Some(now) || arena::is_spent(self),
                Format::Knockout => knockout::is_won(self),
            }
    }
}
