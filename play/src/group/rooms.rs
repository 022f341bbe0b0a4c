//! What a group and its rooms tell each other. Each reads the other's state, so a message between
//! them may come late, twice or in any order.

use chautari_engine::{BySeat, GameId, Phase, Reason, Seat, TimeControl};
use serde::{Deserialize, Serialize};

use super::challenges::HOUR;
use super::entry::Entry;
use super::state::Status;
use super::{Group, Report};
use crate::Id;
use crate::protocol::{GroupGame, MemberId};
use crate::room::{self, Moment, Room};

/// Two may leave a game with no clock unfinished for ever.
const LISTED_FOR: u64 = 2 * 24 * HOUR;
const SLOW_ONE_LISTED_FOR: u64 = 180 * 24 * HOUR;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct ListedGame {
    pub(super) room: Id,
    /// Whose reports tell of it: its tournament, or else the room itself.
    pub(super) source: Id,
    pub(super) game: GameId,
    pub(super) members: BySeat<MemberId>,
    pub(super) clock: Option<TimeControl>,
    /// The play time at which it leaves the list, though it is not over.
    pub(super) until: u64,
}

impl ListedGame {
    pub(super) fn is_in_tournament(&self) -> bool {
        self.source != self.room
    }

    pub(super) fn listed_until(clock: Option<TimeControl>, moment: &Moment) -> u64 {
        let is_slow = clock.is_some_and(|clock| clock.is_slow());
        moment.now + if is_slow { SLOW_ONE_LISTED_FOR } else { LISTED_FOR }
    }
}

/// How one of the group's own rooms stands.
#[derive(Clone, Copy)]
pub(super) enum Progress {
    Playing(ListedGame),
    Over(BySeat<MemberId>),
    Gone,
}

impl Report {
    /// All that a group's room has to tell it.
    pub fn of_room(room: &Room, moment: &Moment) -> Report {
        let (Some(host), Some(guest)) = (room.member(Seat::Host), room.member(Seat::Guest)) else {
            return Report::new(room.id(), Vec::new());
        };
        let (id, game, members, clock) =
            (room.id(), room.game(), BySeat(host, guest), room.clock());
        let rounds = room.played_rounds().map(|(round, winner)| {
            let (winner, at) = (winner.map(|seat| members[seat]), room.moved_on(moment));
            (round, Some(GroupGame { room: Some(id), round, game, members, winner, at }))
        });
        let until = ListedGame::listed_until(clock, moment);
        let progress = match room.phase() {
            Phase::Over => Progress::Over(members),
            _ => {
                Progress::Playing(ListedGame { room: id, source: id, game, members, clock, until })
            }
        };
        Report { progress: Some(progress), ..Report::new(id, rounds.collect()) }
    }

    /// For a room that was withdrawn or deleted.
    pub fn of_lost_room(room: Id) -> Report {
        Report { progress: Some(Progress::Gone), ..Report::new(room, Vec::new()) }
    }
}

impl Group {
    /// The entries that make the lists agree with a room. Only one that is new to the group gets
    /// listed, so a late report can't bring back a game that is over.
    pub(super) fn relisting(&self, room: Id, progress: Progress, is_new: bool) -> Vec<Entry> {
        let is_listed = self.playing.iter().any(|game| game.room == room);
        let is_in_play = matches!(progress, Progress::Playing(_));
        let goes = self.challenge_in(room).is_some() || (is_listed && !is_in_play);
        let comes = match progress {
            Progress::Playing(game) if is_new => Some(Entry::List(game)),
            _ => None,
        };
        goes.then_some(Entry::Unlist(room)).into_iter().chain(comes).collect()
    }

    /// The listed rooms that these entries would put out of date, and whose earlier rooms too.
    pub(super) fn outdated_by(&self, entries: &[Entry]) -> (Vec<Id>, Vec<Option<MemberId>>) {
        let (mut rooms, mut members) = (Vec::new(), Vec::new());
        for entry in entries {
            match *entry {
                Entry::Rejoin(member, _)
                | Entry::Rename(member, _)
                | Entry::Reissue(member, _)
                | Entry::Depart(member, _) => members.push(Some(member)),
                Entry::Amend(ref it) if it.has_chat() != self.settings.has_chat() => {
                    members.push(None)
                }
                Entry::Dismiss(_, unanswered) => rooms.push(unanswered.room),
                Entry::Withdraw(room) => rooms.push(room),
                Entry::Delete => rooms.extend(self.challenges.iter().map(|it| it.room)),
                _ => {}
            }
        }
        members.dedup();
        let is_outdated = |member| members.iter().any(|it| it.is_none_or(|it| it == member));
        let challenges = self
            .challenges
            .iter()
            .filter(|it| is_outdated(it.from) || it.to.is_some_and(is_outdated));
        // A tournament keeps its own rooms in line.
        let games = self
            .playing
            .iter()
            .filter(|it| !it.is_in_tournament())
            .filter(|it| is_outdated(it.members.0) || is_outdated(it.members.1));
        rooms.extend(challenges.map(|it| it.room).chain(games.map(|it| it.room)));
        (rooms, members)
    }

    /// The requests that bring a room in line. Each changes nothing if the room is in line already.
    pub fn requests_for<'a>(&'a self, room: &'a Room) -> Vec<room::Request<'a>> {
        use room::Request;
        if room.phase() == Phase::Waiting && self.challenge_in(room.id()).is_none() {
            return vec![Request::Withdraw];
        }
        let (mut requests, mut rematch) = (Vec::new(), true);
        for seat in Seat::BOTH {
            let Some(member) = room.member(seat).and_then(|number| self.members.get(number)) else {
                continue;
            };
            let is_present = member.status == Status::Present;
            let name = if is_present { &member.name } else { room.name(seat).unwrap_or_default() };
            requests.push(Request::Reseat(seat, name, member.token));
            let resign = Request::Forfeit(seat, Reason::Resignation);
            match member.status {
                Status::Present => {}
                Status::Left => requests.push(resign),
                Status::Erased => requests.extend([resign, Request::Blank(seat)]),
                Status::Removed => requests.extend([Request::CallOff, Request::Blank(seat)]),
            }
            rematch &= is_present;
        }
        requests.push(Request::Regroup { chat: self.settings.has_chat(), rematch });
        requests
    }
}
