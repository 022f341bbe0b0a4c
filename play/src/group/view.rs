//! What each viewer may know of a group. `docs/privacy.md` lists who may learn what.

use chautari_engine::GameId;

use super::challenges::Challenge;
use super::rooms::ListedGame;
use super::standing::Month;
use super::state::{Member, no_such_member};
use super::{Caller, Group};
use crate::protocol::{
    ChallengeView, GameInPlay, GroupOutline, GroupPlace, GroupRole, GroupView, MemberId,
    MemberView, OwnChallenge, Refusal,
};

impl Challenge {
    fn view(&self) -> ChallengeView {
        let Challenge { room, from, to, terms, at, .. } = *self;
        let (rules, rounds, time_control) = (terms.rules, terms.rounds, terms.clock);
        ChallengeView { room, from, to, rules, rounds, time_control, at }
    }
}

impl Group {
    /// For anyone who has the link.
    pub fn outline(&self) -> GroupOutline<'_> {
        let (size, open) = (self.present().count(), self.settings.entry_open);
        GroupOutline { title: self.title(), size, open }
    }

    pub fn hides_ratings(&self) -> bool {
        self.settings.hides_ratings
    }

    pub fn shows_ratings_to(&self, caller: &Caller) -> bool {
        !self.hides_ratings() || self.is_organiser(caller)
    }

    /// Refuses a number that no member has ever had.
    pub fn check_number(&self, member: MemberId) -> Result<(), Refusal> {
        self.members.get(member).map(drop).ok_or_else(|| no_such_member(member))
    }

    /// For members and organisers alone. `wall` is the Unix time in milliseconds.
    pub fn view(
        &self,
        shows_ratings: bool,
        wall: u64,
        is_here: impl Fn(MemberId) -> bool,
    ) -> GroupView<'_> {
        let month = Month::at(wall, self.settings.utc_offset);
        let standing =
            |member: &Member, game| member.standings.get(&game)?.view(month, shows_ratings);
        let members = self.present().map(|(number, member)| MemberView {
            member: number,
            name: &member.name,
            here: is_here(number),
            organiser: self.organises(member),
            bot: member.is_program,
            standings: GameId::ALL.iter().map(|&game| (game, standing(member, game))).collect(),
        });
        let in_play = |&ListedGame { room, game, members, clock, .. }| GameInPlay {
            room,
            game,
            members,
            time_control: clock,
        };
        GroupView {
            seq: self.seq,
            group: self.id,
            outline: self.outline(),
            code: self.code().map(|code| code.to_string()),
            class: self.settings.is_class,
            chat: self.settings.has_chat(),
            hide_ratings: self.hides_ratings(),
            members: members.collect(),
            challenges: self.challenges.iter().map(Challenge::view).collect(),
            playing: self.playing.iter().map(in_play).collect(),
            tournaments: self.tournaments_shown(),
            past_tournaments: self.past_tournaments().count(),
            assignments: &self.assignments,
            recent: self.recent.values().rev().copied().collect(),
        }
    }

    /// `None` for an outsider.
    pub fn role_of(&self, caller: &Caller) -> Option<GroupRole> {
        let (own, organiser) = (Vec::from_iter(self.members_of(caller)), self.is_organiser(caller));
        let name_of = |member: MemberId| self.members[member].name.clone();
        let challenge = |it: &Challenge| {
            let yours = own.contains(&it.from);
            let may_take = own.iter().any(|&member| it.to.is_none_or(|to| to == member));
            let name = || if yours { it.to.map(name_of) } else { Some(name_of(it.from)) };
            (yours || may_take).then(|| OwnChallenge { challenge: it.view(), yours, name: name() })
        };
        let member = own.first().copied();
        (organiser || member.is_some()).then(|| GroupRole {
            organiser,
            founder: self.is_founder(caller),
            referees: self.check_referee(caller).is_ok(),
            member,
            name: member.map(name_of),
            challenges: self.challenges.iter().filter_map(challenge).collect(),
            unanswered: member.and_then(|member| self.members[member].unanswered),
        })
    }

    pub fn place_of(&self, caller: &Caller) -> Option<GroupPlace<'_>> {
        let GroupOutline { title, size, .. } = self.outline();
        Some(GroupPlace { title, size, you: self.role_of(caller)? })
    }
}
