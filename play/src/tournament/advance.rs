//! What a tournament does with nobody asking: the next games, and its end.

use chautari_engine::{BySeat, Seat};
use rand::Rng;

use super::entry::{Entry, Format, Pairing, Seats, Verdict};
use super::pairing::{arena, knockout, schedule, swiss};
use super::state::{Game, Player, Tournament};
use crate::Id;
use crate::protocol::{PlayerId, Rest, TournamentStatus as Status};

/// The least time for which a round that players are coming back to waits for the next of them.
const REGATHERING_MS: u64 = 5000;

impl Tournament {
    pub(super) fn next_due(&self) -> Option<u64> {
        if self.has_old_rules && !self.is_over() {
            return Some(0);
        }
        self.next_games_at().or(self.bell().filter(|_| self.in_play.is_empty()))
    }

    /// When games next open by themselves.
    pub(super) fn next_games_at(&self) -> Option<u64> {
        if self.status != Status::Playing {
            return None;
        }
        let goes_on = self.settings.rest != Rest::Manual && !self.finishing;
        if let Some(bell) = self.bell() {
            return arena::next_at(self).filter(|&at| goes_on && at < bell);
        }
        let awaits_more =
            self.is_regathering && self.count(Player::is_ready) < self.count(Player::is_present);
        let rest = self.settings.rest_ms().max(if awaits_more { REGATHERING_MS } else { 0 });
        let can_begin = goes_on && self.in_play.is_empty() && !self.lacks_players();
        let owed = self.owed_games().map(|(_, at)| at).min();
        owed.or(can_begin.then_some(self.resting_since + rest))
    }

    /// The entry that is due by `now`.
    pub(super) fn advance(&self, now: u64, rng: &mut impl Rng) -> Option<Entry> {
        self.due_at.filter(|&due| due <= now)?;
        if self.has_old_rules {
            return Some(Entry::Upgrade);
        }
        if self.is_played_out(now) {
            return Some(Entry::End { early: false });
        }
        let pairings = match self.bell() {
            Some(bell) if bell <= now => return None,
            Some(_) => arena::pair(self, now),
            None if self.is_round_complete() => return Some(self.next_round(rng)),
            None => self.owed_games().filter(|&(_, at)| at <= now).map(|it| it.0).collect(),
        };
        Some(self.open_games(pairings, rng))
    }

    pub(super) fn next_round(&self, rng: &mut impl Rng) -> Entry {
        let pairings = match self.settings.format {
            Format::Swiss { .. } if schedule::suits_swiss(self) => schedule::swiss_round(self),
            Format::Swiss { .. } => swiss::pair(self),
            Format::Arena { .. } => arena::pair_all(self),
            Format::Knockout => knockout::pair(self),
            Format::RoundRobin if self.settings.clock.is_slow() => {
                schedule::remaining_rounds(self).flatten().collect()
            }
            Format::RoundRobin => schedule::remaining_rounds(self).next().unwrap_or_default(),
        };
        self.open_games(pairings, rng)
    }

    /// Gives each game its room, and adds the return game where that opens at the same time. A bye
    /// is worth as many games as it stands in for.
    fn open_games(&self, pairings: Vec<Pairing>, rng: &mut impl Rng) -> Entry {
        let return_game = |pairing: &Pairing| {
            let is_earlier = |game: &&Game| (game.round, game.tie) == (pairing.round, pairing.tie);
            let is_first = self.settings.two_games
                && self.latest_round().filter(is_earlier).count().is_multiple_of(2);
            let seats = match pairing.seats.pair() {
                Some(BySeat(first, second)) if self.settings.opens_games_together() => {
                    Seats::Table(BySeat(second, first))
                }
                Some(_) => return None,
                None => pairing.seats,
            };
            is_first.then_some(Pairing { seats, ..*pairing })
        };
        let with_room = |pairing: Pairing| match pairing.seats {
            Seats::Table(players) if !self.settings.in_person => {
                Pairing { seats: Seats::Room(Id::random(rng), players), ..pairing }
            }
            _ => pairing,
        };
        let games = pairings.iter().flat_map(|pairing| [Some(*pairing), return_game(pairing)]);
        Entry::Pair(games.flatten().map(with_room).collect())
    }

    /// Who has a place in the bracket or the schedule, or would if it were drawn now. Whoever is
    /// paused at a knockout's draw has none.
    pub(super) fn field_now(&self) -> Vec<PlayerId> {
        match (self.status, self.settings.format) {
            (Status::Open, Format::RoundRobin) => self.drawn(Player::is_present),
            (Status::Open, _) => self.drawn(Player::is_ready),
            _ => self.field.to_vec(),
        }
    }

    /// Whether the next games must wait for players to come back or join.
    pub(super) fn lacks_players(&self) -> bool {
        self.count(Player::is_ready) < 2
            && match (self.status, self.settings.format) {
                (Status::Playing, Format::Knockout) => false,
                // Nobody can join, so waiting would not help.
                (Status::Playing, Format::RoundRobin) => self.count(Player::is_present) >= 2,
                _ => true,
            }
    }

    /// Whether the latest round is over with nobody having come to it. A class that walks off and
    /// leaves its pages open has not come either: no table then sees a first move.
    pub(super) fn nobody_came(&self) -> bool {
        let is_live = !self.settings.clock.is_slow();
        let can_repeat = match self.settings.format {
            Format::Swiss { .. } => true,
            Format::RoundRobin => is_live,
            Format::Arena { .. } | Format::Knockout => false,
        };
        let games = self.latest_round().filter(|game| game.seats.pair().is_some());
        let tables = games.clone().count().div_ceil(self.settings.games_per_pairing());
        let is_deserted = |game: &Game| match game.verdict {
            _ if game.entered => false,
            Some(Verdict::NoShows) => true,
            Some(Verdict::Idle(Seat::Host)) => is_live && tables > 1,
            _ => false,
        };
        can_repeat && tables > 0 && games.clone().all(is_deserted) && self.is_round_complete()
    }

    /// When an arena starts no more games. Those in play are finished, and count.
    pub(super) fn bell(&self) -> Option<u64> {
        let Format::Arena { minutes } = self.settings.format else { return None };
        (self.status == Status::Playing).then_some(self.started_at + u64::from(minutes) * 60_000)
    }

    /// How many rounds there will be, as far as can be told. An arena has no such number.
    pub(super) fn rounds(&self) -> Option<u32> {
        Some(match self.settings.format {
            Format::Arena { .. } => return None,
            Format::Knockout => knockout::rounds(self),
            Format::RoundRobin => schedule::cycle(self.field_now().len().max(2)),
            Format::Swiss { .. } if self.is_over() && !self.ended_early => self.round,
            Format::Swiss { rounds } => rounds,
        })
    }

    /// Whether no round will follow the latest, or an arena starts no more games.
    pub(super) fn is_in_last_round(&self, now: u64) -> bool {
        self.finishing
            || match self.settings.format {
                Format::Swiss { rounds } => rounds <= self.round,
                Format::Arena { .. } => self.bell() <= Some(now) || arena::is_spent(self),
                Format::Knockout => knockout::is_last(self),
                Format::RoundRobin => schedule::remaining_rounds(self).next().is_none(),
            }
    }

    pub(super) fn is_played_out(&self, now: u64) -> bool {
        self.status != Status::Open && self.is_round_complete() && self.is_in_last_round(now)
    }
}
