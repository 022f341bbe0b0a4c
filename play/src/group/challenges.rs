//! Challenges: making, crossing, taking, declining and lapsing.
//!
//! A challenge is a room that waits for its guest. That room alone decides who was first, and the
//! group's list follows it.

use chautari_engine::{GameId, Phase, Seat, Terms, TimeControl};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::decide::Decision;
use super::entry::Entry;
use super::{Caller, Group};
use crate::protocol::{Code, MemberId, NewChallenge, Opponent, Refusal, Unanswered, not_allowed};
use crate::room::{Moment, Origin, Player, Room, RoomSettings};
use crate::{Id, TokenHash};

pub(super) const HOUR: u64 = 3600 * 1000;
const LIVE_ONE_WAITS: u64 = HOUR;
const SLOW_ONE_WAITS: u64 = 7 * 24 * HOUR;
/// Two challenges that are this close in milliseconds cross, whatever their settings.
const AT_ONCE: u64 = 10_000;
const MOST_OF_A_MEMBER: usize = 50;
const MOST_WAITING: usize = 2000;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Challenge {
    pub(super) room: Id,
    pub(super) from: MemberId,
    /// `None` is any member.
    pub(super) to: Option<MemberId>,
    pub(super) terms: Terms,
    /// The Unix time at which it was made.
    pub(super) at: u64,
    /// The play time at which it lapses.
    pub(super) until: u64,
}

impl Challenge {
    pub(super) fn concerns(&self, member: MemberId) -> bool {
        self.from == member || self.to == Some(member)
    }

    fn dismissal(&self, declined: bool, moment: &Moment) -> Entry {
        Entry::Dismiss(
            self.from,
            Unanswered { room: self.room, to: self.to, declined, at: moment.wall },
        )
    }
}

/// A challenge whose settings are checked, and which has yet to be made.
#[derive(Clone)]
pub struct Proposal {
    pub room: Id,
    to: Option<MemberId>,
    settings: RoomSettings,
}

impl Proposal {
    /// Whether a program plays for the challenger.
    pub fn is_by_program(&self) -> bool {
        self.settings.seating.players[Seat::Host].as_ref().is_some_and(|player| player.is_program)
    }
}

impl NewChallenge {
    pub fn settle(self, caller: &Caller, rng: &mut impl Rng) -> Result<Proposal, Refusal> {
        if let Some(opponent) = self.room.opponent.filter(|&it| it != Opponent::Friend) {
            return Err(not_allowed("opponent", opponent, "friend in a group"));
        }
        let settings = self.room.settle(caller.token, rng)?;
        Ok(Proposal { room: Id::random(rng), to: self.to, settings })
    }
}

fn is_live(clock: Option<TimeControl>) -> bool {
    clock.is_some_and(|clock| !clock.is_slow())
}

fn kind_of(Terms { rules, clock, .. }: Terms) -> (GameId, bool) {
    (rules.game(), is_live(clock))
}

impl Group {
    pub(super) fn decide_challenge(
        &self,
        caller: &Caller,
        proposal: &Proposal,
        moment: &Moment,
    ) -> Decision {
        let (from, &Proposal { room, to, ref settings }) = (self.member_of(caller)?, proposal);
        if let Some(to) = to
            && caller.holds(self.member(to)?.token)
        {
            let why = "to: a member can't challenge themselves";
            return Err(Code::BadRequest.because(why).under("own_challenge"));
        }
        if self.room_of(caller, proposal, moment).is_some() {
            return Ok(Vec::new());
        }
        let own = self.challenges.iter().filter(|it| it.from == from).count();
        if own >= MOST_OF_A_MEMBER || self.challenges.len() >= MOST_WAITING {
            let why = format!(
                "{MOST_OF_A_MEMBER} of a member's challenges may wait, and {MOST_WAITING} in a group"
            );
            return Err(Code::RateLimited.because(why).under("too_many_challenges"));
        }
        let until =
            moment.now + if is_live(settings.clock) { LIVE_ONE_WAITS } else { SLOW_ONE_WAITS };
        let terms = settings.terms();
        Ok(vec![Entry::Challenge(Challenge { room, from, to, terms, at: moment.wall, until })])
    }

    /// The room that a proposal has led to: its own, or that of the challenge which it crosses.
    pub fn room_of(&self, caller: &Caller, proposal: &Proposal, moment: &Moment) -> Option<Id> {
        let is_crossed = |it: &&Challenge| {
            Some(it.from) == proposal.to
                && it.to.is_some_and(|to| caller.holds(self.members[to].token))
                && (kind_of(it.terms) == kind_of(proposal.settings.terms())
                    || moment.wall < it.at + AT_ONCE)
        };
        let own = self.challenge_in(proposal.room);
        own.or_else(|| self.challenges.iter().rfind(is_crossed)).map(|it| it.room)
    }

    /// Whether the challenge in this room is near enough to the proposal to be accepted unseen.
    pub fn is_like(&self, room: Id, proposal: &Proposal) -> bool {
        let wanted = kind_of(proposal.settings.terms());
        self.challenge_in(room).is_some_and(|it| kind_of(it.terms) == wanted)
    }

    pub(super) fn challenge_in(&self, room: Id) -> Option<&Challenge> {
        self.challenges.iter().find(|challenge| challenge.room == room)
    }

    pub(super) fn room_for(&self, from: MemberId, proposal: &Proposal) -> RoomSettings {
        let mut settings = proposal.settings.clone();
        let host = self.player_for(from).played_by_program(proposal.is_by_program());
        settings.seating.players[Seat::Host] = Some(host);
        let (id, to, chat) = (self.id, proposal.to, self.settings.has_chat());
        RoomSettings { origin: Origin::Group { id, to, chat, rematch: true }, ..settings }
    }

    pub(super) fn addressees(&self, by: &Caller, it: &Proposal) -> Vec<(MemberId, TokenHash)> {
        let all = self.present().map(|(number, member)| (number, member.token));
        all.filter(|&(number, token)| it.to.is_none_or(|to| to == number) && !by.holds(token))
            .collect()
    }

    /// As whom the caller joins one of the group's rooms. Whoever has a seat there gets it again.
    pub fn player_in(&self, room: &Room, caller: &Caller) -> Result<Player, Refusal> {
        let own = Vec::from_iter(self.members_of(caller));
        let mut seated =
            Seat::BOTH.into_iter().filter_map(|seat| room.seating().players[seat].as_ref());
        if let Some(player) = seated.find(|it| it.member.is_some_and(|it| own.contains(&it))) {
            return Ok(player.clone());
        }
        let to = room.challenged();
        let member = own.into_iter().find(|&member| to.is_none_or(|to| to == member));
        let member = member.ok_or_else(not_the_addressee)?;
        if room.phase() == Phase::Waiting && self.challenge_in(room.id()).is_none() {
            // Its room may also have been taken a moment ago, which the caller must look into.
            return Err(Code::Stale.because("this challenge no longer waits"));
        }
        Ok(self.player_for(member))
    }

    fn player_for(&self, number: MemberId) -> Player {
        let member = &self.members[number];
        let player = Player::new(Some(member.name.clone()), member.token);
        player.of_member(number).played_by_program(member.is_program)
    }

    pub(super) fn decide_decline(&self, caller: &Caller, room: Id, moment: &Moment) -> Decision {
        self.check_inside(caller)?;
        let is_own = |member: MemberId| caller.holds(self.members[member].token);
        match self.challenge_in(room) {
            None => Ok(Vec::new()),
            Some(it) if it.to.is_some_and(is_own) => Ok(vec![it.dismissal(true, moment)]),
            Some(it) if is_own(it.from) => Ok(vec![Entry::Withdraw(room)]),
            Some(_) => Err(not_the_addressee()),
        }
    }

    /// The entries for all that has been listed for too long.
    pub(super) fn lapsed(&self, moment: &Moment) -> Vec<Entry> {
        let entry = |room| match self.challenge_in(room) {
            Some(challenge) => challenge.dismissal(false, moment),
            None => Entry::Unlist(room),
        };
        self.deadlines().filter(|&(_, at)| at <= moment.now).map(|(room, _)| entry(room)).collect()
    }
}

fn not_the_addressee() -> Refusal {
    Code::BadToken.because("this challenge is not for that token")
}
