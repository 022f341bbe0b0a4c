//! A room as a journal: replaying it, its places, and taking erased text out of its earlier entries.

use chautari_engine::{Offer, Phase, Seat};

use super::entry::{Entry, RULES_VERSION, Stamped};
use super::{Origin, Player, Room, Subscriber};
use crate::player::{MatchResult, Place, Verdict};
use crate::protocol::{Opponent, OpponentKind};
use crate::stored::room::{read, rewrite};
use crate::{Damaged, Id, Journal};

impl Journal for Room {
    fn replay(id: Id, entries: &[String]) -> Result<Room, Damaged> {
        let (first, rest) = entries.split_first().ok_or(Damaged::NoOpening)?;
        let Some(Stamped(at, Entry::Open(opening), note)) = read(first)?.pop() else {
            return Err(Damaged::NoOpening);
        };
        if opening.rules_version > RULES_VERSION {
            return Err(Damaged::Newer);
        }
        Room::new(id, &opening, at, &note)?.followed_by(rest)
    }

    fn followed_by(mut self, entries: &[String]) -> Result<Room, Damaged> {
        for text in entries {
            // `seq` counts stored rows, and an old row may stand for several entries.
            let seq = self.seq;
            for entry in read(text)? {
                self.seq = seq;
                self.apply(&entry)?;
            }
        }
        Ok(self)
    }

    fn seq(&self) -> u32 {
        self.seq
    }

    /// One for each token. Nobody holds the seats of a match that was uploaded from a device.
    fn places(&self) -> Vec<Place> {
        let token = |seat: Seat| self.seating.players[seat].as_ref().map(|player| player.token);
        let place = |seat: Seat| {
            let result = (self.phase() == Phase::Over).then(|| self.result_for(seat));
            Some(Place {
                token: token(seat)?,
                is_open: result.is_none() || self.offerer_of(Offer::Rematch).is_some(),
                rival: token(seat.other())
                    .filter(|_| matches!(result, Some(MatchResult(OpponentKind::Person, _)))),
                result,
            })
        };
        let is_held = !self.withdrawn && self.origin != Origin::Device;
        let mut places =
            Vec::from_iter(Seat::BOTH.into_iter().filter(|_| is_held).filter_map(place));
        places.dedup_by_key(|place| place.token);
        places
    }

    fn erased_at(&self) -> u32 {
        self.erased_at
    }

    /// Those of its entries, by `seq`, that hold an erased line, or a name or a push address that is
    /// no longer the seat's, written again without it.
    fn redact(&self, entries: &[String]) -> Result<Vec<(u32, String)>, Damaged> {
        rewrite(entries, |seq, entry| match entry {
            Entry::Open(opening) => Seat::BOTH.into_iter().fold(false, |changed, seat| {
                let player = opening.seating.players[seat].as_mut();
                changed | player.is_some_and(|player| self.redact_player(seat, player))
            }),
            Entry::Sit(player) => self.redact_player(Seat::Guest, player),
            Entry::Reseat(seat, player) => self.redact_player(*seat, player),
            Entry::Rename(seat, name) => self.redact_name(*seat, name),
            Entry::Subscribe(seat, subscriber) => self.redact_subscriber(*seat, subscriber),
            Entry::Chat(_, text) | Entry::Recall(_, text) => {
                (self.withdrawn || self.chat.is_erased(seq)) && !std::mem::take(text).is_empty()
            }
            _ => false,
        })
    }

    /// Whether the host took the invite back.
    fn is_gone(&self) -> bool {
        self.withdrawn
    }
}

impl Room {
    fn result_for(&self, seat: Seat) -> MatchResult {
        let opponent = match (self.seating.opponent, self.origin) {
            (Opponent::Friend, Origin::Strangers) => OpponentKind::Strangers,
            (Opponent::Friend, _) => OpponentKind::Person,
            (Opponent::Local, _) => OpponentKind::Local,
            (Opponent::Bot | Opponent::Bots, _) => OpponentKind::Bot,
        };
        let verdict = match self.series.winner() {
            _ if opponent == OpponentKind::Local => Verdict::Uncounted,
            Some(winner) if winner == seat => Verdict::Won,
            Some(_) => Verdict::Lost,
            None if self.series.is_called_off() => Verdict::Uncounted,
            None => Verdict::Drawn,
        };
        MatchResult(opponent, verdict)
    }

    fn redact_player(&self, seat: Seat, player: &mut Player) -> bool {
        self.redact_name(seat, &mut player.name)
            | self.redact_subscriber(seat, &mut player.subscriber)
    }

    fn redact_name(&self, seat: Seat, stored: &mut Option<String>) -> bool {
        stored.take_if(|name| self.withdrawn || self.name(seat) != Some(name.as_str())).is_some()
    }

    fn redact_subscriber(&self, seat: Seat, stored: &mut Option<Box<Subscriber>>) -> bool {
        stored.take_if(|it| self.withdrawn || self.subscriber(seat) != Some(&**it)).is_some()
    }
}
