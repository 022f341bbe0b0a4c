//! One step of a tournament: what must be stored, and what the tournament is once it has been.

use chautari_engine::{BySeat, Level, Seat};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::entry::{Entry, Opening, Seats, Settings};
use super::{Request, Tournament};
use crate::protocol::{Opponent, PlayerId, Refusal};
use crate::room::{self, Moment, Origin, Room, Seating};
use crate::{Id, TokenHash};

/// Stored whole or not at all, so a game's room exists by the time the game is listed.
pub struct Change {
    pub tournament: Tournament,
    pub entry: String,
    pub opened: Vec<room::Change>,
    pub stops: Vec<Stop>,
    /// It fell due by itself, so the request has yet to be decided.
    pub was_due: bool,
}

/// A game that the organiser has cut short. Its room then gives its result like any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    pub tournament: Id,
    pub room: Id,
    /// Without one, the game is called off.
    pub loser: Option<Seat>,
}

impl Tournament {
    pub fn open(id: Id, settings: Settings, organiser: TokenHash, now: u64) -> Change {
        let opening = Opening { settings, organiser };
        let entry = write(now, &Entry::Open(Box::new(opening.clone())));
        let tournament = Tournament::new(id, opening);
        Change { tournament, entry, opened: Vec::new(), stops: Vec::new(), was_due: false }
    }

    /// What has fallen due comes first, and then the request. `None` accepts the request, if there
    /// is one, with nothing to store. Pairing hundreds of players takes a good part of a second.
    pub fn step(
        &self,
        request: Option<&Request>,
        moment: &Moment,
        rng: &mut impl Rng,
    ) -> Result<Option<Change>, Refusal> {
        if let Some(entry) = self.advance(moment.now, rng) {
            return Ok(Some(Change { was_due: true, ..self.change(&entry, moment, rng)? }));
        }
        let Some(request) = request else { return Ok(None) };
        self.decide(request, moment.now, rng)?
            .map(|entry| self.change(&entry, moment, rng))
            .transpose()
    }

    /// The same on a server with no space for new rooms. Results still count and the end still
    /// comes, but games that fall due are held back, and a request that would open one gets `full`.
    pub fn step_while_full(
        &self,
        request: Option<&Request>,
        moment: &Moment,
        rng: &mut impl Rng,
        full: Refusal,
    ) -> Result<Option<Change>, Refusal> {
        let change = if self.is_held() && !self.is_played_out(moment.now) {
            let Some(request) = request else { return Ok(None) };
            let entry = self.decide(request, moment.now, rng)?;
            entry.map(|entry| self.change(&entry, moment, rng)).transpose()?
        } else {
            self.step(request, moment, rng)?
        };
        match change {
            Some(Change { was_due: true, opened, .. }) if !opened.is_empty() => {
                Ok(Some(Change { was_due: true, ..self.change(&Entry::Hold, moment, rng)? }))
            }
            Some(Change { opened, .. }) if !opened.is_empty() => Err(full),
            change => Ok(change),
        }
    }

    pub(super) fn change(
        &self,
        entry: &Entry,
        moment: &Moment,
        rng: &mut impl Rng,
    ) -> Result<Change, Refusal> {
        let mut next = self.clone();
        next.apply(entry, moment.now)?;
        next.due_at = next.next_due();
        let mut opened = Vec::new();
        for game in &next.games[self.games.len()..] {
            if let Seats::Room(room, players) = game.pairing.seats {
                opened.push(Room::open(room, self.room_for(players), moment, rng)?);
            }
        }
        let (entry, stops) = (write(moment.now, entry), self.stopped_by(entry));
        Ok(Change { tournament: next, entry, opened, stops, was_due: false })
    }

    fn room_for(&self, players: BySeat<PlayerId>) -> room::Settings {
        let Settings { rules, clock, chat, .. } = *self.settings();
        let players = BySeat::from_fn(|seat| {
            let player = &self.players[players[seat]];
            Some(room::Player::new(Some(player.name.to_string()), player.token))
        });
        room::Settings {
            rules,
            rounds: 1,
            first: Seat::Host,
            clock: Some(clock),
            seating: Seating { opponent: Opponent::Friend, level: Level::default(), players },
            origin: Origin::Tournament { id: self.id, chat },
        }
    }

    fn stopped_by(&self, entry: &Entry) -> Vec<Stop> {
        let stop = |room, loser| Stop { tournament: self.id, room, loser };
        match *entry {
            Entry::Remove(player) => {
                self.players[player].seated.iter().map(|it| stop(it.room, Some(it.seat))).collect()
            }
            Entry::End { .. } => {
                let in_play = self.games.iter().filter(|game| game.verdict.is_none());
                in_play.filter_map(|game| Some(stop(game.pairing.seats.room()?, None))).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn write(at: u64, entry: &Entry) -> String {
    serde_json::to_string(&(at, entry)).expect("an entry has only string keys")
}
