//! What a tournament makes of its games' rooms: how each opens, and what it must later be told.

use chautari_engine::{BySeat, Reason, Seat, Strength};
use serde::{Deserialize, Serialize};

use super::entry::{Seats, Verdict};
use super::state::{Game, Gone, Tournament};
use crate::protocol::Opponent;
use crate::room::{self, Origin, Seating};
use crate::{Id, TokenHash};

/// Says only that a room is out of date. What it is told is read from the tournament on delivery,
/// so that updates may come late, twice or in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomUpdate {
    pub tournament: Id,
    pub room: Id,
}

/// All that a tournament has to say to a room that has opened.
#[derive(PartialEq, Eq)]
struct Wishes<'a> {
    players: BySeat<(&'a str, TokenHash)>,
    chat: bool,
    stop: Option<Stop>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Ruled(Option<Seat>),
    Gone(Seat, Gone),
    CalledOff,
}

impl Tournament {
    pub(super) fn room_for(&self, game: &Game) -> Option<(Id, room::RoomSettings)> {
        let (id, Wishes { players, chat, .. }) = self.wishes_for(game)?;
        let players = BySeat::from_fn(|seat| {
            let (name, token) = players[seat];
            Some(room::Player::new(Some(name.into()), token))
        });
        let settings = room::RoomSettings {
            rules: self.settings.rules,
            rounds: 1,
            first: Seat::Host,
            clock: Some(self.settings.clock),
            seating: Seating { opponent: Opponent::Friend, strength: Strength::default(), players },
            origin: Origin::Tournament { id: self.id, chat },
        };
        Some((id, settings))
    }

    pub(super) fn room_updates_since(&self, before: &Tournament) -> Vec<RoomUpdate> {
        let update = |(old, new): (&Game, &Game)| {
            let now = self.wishes_for(new);
            let (room, _) = now.as_ref().filter(|_| now != before.wishes_for(old))?;
            Some(RoomUpdate { tournament: self.id, room: *room })
        };
        before.games.iter().zip(&self.games).filter_map(update).collect()
    }

    /// The requests that bring a room in line. Each changes nothing if the room is in line already.
    pub fn requests_for(&self, room: Id) -> Vec<room::Request<'_>> {
        let game = self.games.iter().rfind(|game| game.seats.room() == Some(room));
        let Some((_, Wishes { players, chat, stop })) = game.and_then(|game| self.wishes_for(game))
        else {
            return Vec::new();
        };
        let reseat = |seat| room::Request::Reseat(seat, players[seat].0, players[seat].1);
        let stop = stop.map(|stop| match stop {
            Stop::Ruled(winner) => room::Request::Adjudicate(winner),
            Stop::Gone(seat, Gone::Left) => room::Request::Forfeit(seat, Reason::Resignation),
            Stop::Gone(seat, Gone::Removed) => room::Request::Forfeit(seat, Reason::Removed),
            Stop::CalledOff => room::Request::CallOff,
        });
        let regroup = self.group().map(|_| room::Request::Regroup { chat, rematch: false });
        Seat::BOTH.map(reseat).into_iter().chain(regroup).chain(stop).collect()
    }

    fn wishes_for(&self, game: &Game) -> Option<(Id, Wishes<'_>)> {
        let Seats::Room(room, players) = game.seats else { return None };
        let player = |seat: Seat| &self.players[players[seat]];
        let gone = |seat| Some(Stop::Gone(seat, player(seat).gone?));
        let stop = match game.verdict {
            Some(verdict) if game.entered => Some(Stop::Ruled(verdict.winner())),
            Some(Verdict::Unfinished) => Some(Stop::CalledOff),
            Some(_) => None,
            None => {
                Seat::BOTH.into_iter().find_map(gone).or(self.is_over().then_some(Stop::CalledOff))
            }
        };
        let players = BySeat::from_fn(|seat| (&*player(seat).name, player(seat).token));
        Some((room, Wishes { players, chat: self.has_chat(), stop }))
    }
}
