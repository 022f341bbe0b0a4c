//! One step of a tournament: what must be stored, and what the tournament is once it has been.

use rand::Rng;

use super::entry::{Entry, Opening, RULES_VERSION, TournamentSettings};
use super::{Request, RoomUpdate, Tournament};
use crate::protocol::Refusal;
use crate::room::{self, Moment, Room};
use crate::roster::{Newcomer, blank_name, only_the_organiser};
use crate::{Id, TokenHash};

/// Stored whole or not at all, so a game's room exists by the time the game is listed.
pub struct Change {
    pub tournament: Tournament,
    /// The last of them has the tournament's `seq`.
    pub entries: Vec<String>,
    pub opened: Vec<room::Change>,
    /// The rooms that must be brought in line with the tournament.
    pub updates: Vec<RoomUpdate>,
    /// It fell due by itself, so the request has yet to be decided.
    pub was_due: bool,
}

impl Change {
    fn none(tournament: Tournament) -> Change {
        let (entries, opened, updates) = Default::default();
        Change { tournament, entries, opened, updates, was_due: false }
    }

    pub(super) fn add(&mut self, entry: &Entry, at: u64) -> Result<(), Refusal> {
        self.tournament.apply(entry, at)?;
        self.entries.push(write(at, entry));
        Ok(())
    }
}

impl Tournament {
    pub fn open(id: Id, settings: TournamentSettings, organiser: TokenHash, now: u64) -> Change {
        let opening = Opening { settings, organiser, rules_version: RULES_VERSION };
        let entry = write(now, &Entry::Open(Box::new(opening.clone())));
        Change { entries: vec![entry], ..Change::none(Tournament::new(id, opening)) }
    }

    /// A new tournament with the same settings and organisers. With `names` it has the same players
    /// too, who keep their tokens. Whoever was erased after the end has only a number, and stays out.
    pub fn open_again(
        &self,
        id: Id,
        by: TokenHash,
        names: bool,
        now: u64,
        rng: &mut impl Rng,
    ) -> Result<Change, Refusal> {
        if !self.is_organiser(by) {
            return Err(only_the_organiser());
        }
        let mut change = Tournament::open(id, (*self.settings).clone(), self.organisers[0], now);
        let appointed = self.organisers[1..].iter().map(|&token| Entry::Appoint(token));
        let joined = (self.players.iter().enumerate())
            .filter(|&(player, it)| names && it.is_present() && *it.name != *blank_name(player))
            .map(|(_, it)| {
                Newcomer { name: it.name.to_string(), token: it.token }.entry(it.member, rng)
            });
        appointed.chain(joined).try_for_each(|entry| change.add(&entry, now))?;
        Ok(change)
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
            return Ok(Some(Change { was_due: true, ..self.change(&[entry], moment, rng)? }));
        }
        self.answer(request, moment, rng)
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
            self.answer(request, moment, rng)?
        } else {
            self.step(request, moment, rng)?
        };
        match change {
            Some(Change { was_due: true, opened, .. }) if !opened.is_empty() => {
                Ok(Some(Change { was_due: true, ..self.change(&[Entry::Hold], moment, rng)? }))
            }
            Some(Change { opened, .. }) if !opened.is_empty() => Err(full),
            change => Ok(change),
        }
    }

    fn answer(
        &self,
        request: Option<&Request>,
        moment: &Moment,
        rng: &mut impl Rng,
    ) -> Result<Option<Change>, Refusal> {
        let Some(request) = request else { return Ok(None) };
        let entries = self.decide(request, moment.now, rng)?;
        (!entries.is_empty()).then(|| self.change(&entries, moment, rng)).transpose()
    }

    pub(super) fn change(
        &self,
        entries: &[Entry],
        moment: &Moment,
        rng: &mut impl Rng,
    ) -> Result<Change, Refusal> {
        let mut change = Change::none(self.clone());
        entries.iter().try_for_each(|entry| change.add(entry, moment.now))?;
        if !change.tournament.is_over() && change.tournament.is_played_out(moment.now) {
            change.add(&Entry::End { early: false }, moment.now)?;
        }
        let next = &mut change.tournament;
        next.due_at = next.next_due();
        for game in &next.games[self.games.len()..] {
            if let Some((room, settings)) = next.room_for(game) {
                change.opened.push(Room::open(room, settings, moment, rng)?);
            }
        }
        if !matches!(entries, [Entry::Pair(_) | Entry::Result { .. }]) {
            change.updates = next.room_updates_since(self);
        }
        Ok(change)
    }
}

fn write(at: u64, entry: &Entry) -> String {
    serde_json::to_string(&(at, entry)).expect("an entry has only string keys")
}
