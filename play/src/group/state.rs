//! A group as its journal has left it. A checkpoint is this state as JSON, so it is a stored format.

use std::collections::{BTreeMap, HashSet};

use chautari_engine::{BySeat, GameId};
use serde::{Deserialize, Serialize};

use super::challenges::Challenge;
use super::rooms::ListedGame;
use super::standing::Standing;
use crate::protocol::{
    Assignment, Code, GroupGame, GroupTournament, MemberId, NewGroup, Refusal, Title, Unanswered,
    not_allowed,
};
use crate::{Id, ShortCode, Token, TokenHash, roster};

#[derive(Clone, Serialize, Deserialize)]
pub struct Group {
    pub(super) id: Id,
    /// The number of its latest entry.
    pub(super) seq: u32,
    /// The `seq` of the checkpoint with which its journal now begins.
    pub(super) checkpoint: u32,
    pub(super) settings: GroupSettings,
    /// The token of whoever made it, until it is deleted. The other organisers are members.
    pub(super) founder: Option<TokenHash>,
    /// By number, with those who have gone.
    pub(super) members: Vec<Member>,
    pub(super) challenges: Vec<Challenge>,
    pub(super) playing: Vec<ListedGame>,
    /// The oldest first, as are the assignments.
    pub(super) tournaments: Vec<GroupTournament>,
    pub(super) assignments: Vec<Assignment>,
    /// The latest results by the number of their row.
    pub(super) recent: BTreeMap<u64, GroupGame>,
    /// How many [`ResultRow`](super::ResultRow)s it has.
    pub(super) rows: u64,
    /// Rises whenever one of those is added or changed.
    pub(super) rows_version: u64,
    pub(super) is_deleted: bool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct GroupSettings {
    pub(super) title: String,
    pub(super) entry_open: bool,
    pub(super) is_class: bool,
    /// `None` until the organiser has chosen.
    pub(super) chat: Option<bool>,
    pub(super) hides_ratings: bool,
    /// In minutes.
    pub(super) utc_offset: i64,
}

impl GroupSettings {
    pub(super) fn has_chat(&self) -> bool {
        self.chat.unwrap_or(!self.is_class)
    }
}

impl NewGroup {
    pub fn settle(&self) -> Result<GroupSettings, Refusal> {
        let utc_offset = self.utc_offset.unwrap_or_default();
        if !(-900..=900).contains(&utc_offset) {
            return Err(not_allowed("utc_offset", utc_offset, "a whole number from -900 to 900"));
        }
        Ok(GroupSettings {
            title: checked_title(&self.title)?,
            entry_open: true,
            is_class: self.class.unwrap_or_default(),
            utc_offset,
            ..GroupSettings::default()
        })
    }
}

pub(super) fn checked_title(title: &Title) -> Result<String, Refusal> {
    let why = "title: it is blank; expected something that others can read";
    title.visible().ok_or_else(|| Code::BadRequest.because(why).under("title_blank"))
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Member {
    /// Empty once they have gone.
    pub(super) name: String,
    pub(super) token: TokenHash,
    pub(super) status: Status,
    pub(super) organises: bool,
    /// A program outside the server plays for them.
    pub(super) is_program: bool,
    /// Their own number, or that of a member who has turned out to be the same player.
    pub(super) same_as: MemberId,
    pub(super) standings: BTreeMap<GameId, Standing>,
    pub(super) unanswered: Option<Unanswered>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Status {
    Present,
    /// Their games keep their name, and they may come back.
    Left,
    /// They have left, and had their name taken off their games.
    Erased,
    Removed,
}

/// Whoever asks. A player may hold many tokens, and after a merge even those of two members.
#[derive(Clone)]
pub struct Caller {
    /// The token with which they would join.
    pub token: TokenHash,
    /// The [`TokenHash::holder`] of each token that they hold.
    pub holders: HashSet<Id>,
}

impl Caller {
    pub fn holds(&self, token: TokenHash) -> bool {
        self.holders.contains(&token.holder())
    }
}

impl From<TokenHash> for Caller {
    fn from(token: TokenHash) -> Caller {
        Caller { token, holders: HashSet::from([token.holder()]) }
    }
}

impl Group {
    pub fn id(&self) -> Id {
        self.id
    }

    pub fn title(&self) -> &str {
        &self.settings.title
    }

    /// The code to say aloud, while the entry is open.
    pub fn code(&self) -> Option<ShortCode> {
        self.settings.entry_open.then(|| ShortCode::of(self.id))
    }

    /// The play time at which a challenge lapses, or a game has been listed for too long.
    pub fn due_at(&self) -> Option<u64> {
        self.deadlines().map(|(_, at)| at).min()
    }

    pub(super) fn deadlines(&self) -> impl Iterator<Item = (Id, u64)> {
        let challenges = self.challenges.iter().map(|it| (it.room, it.until));
        challenges.chain(self.playing.iter().map(|it| (it.room, it.until)))
    }

    /// The token with which the holder of this plain token plays.
    pub fn playing_token(&self, token: &Token) -> Token {
        roster::playing_token(token, self.founder.as_slice())
    }

    pub fn is_organiser(&self, caller: &Caller) -> bool {
        self.is_founder(caller)
            || self.members_of(caller).any(|member| self.members[member].organises)
    }

    pub(super) fn is_founder(&self, caller: &Caller) -> bool {
        self.founder.is_some_and(|token| caller.holds(token))
    }

    pub(super) fn organises(&self, member: &Member) -> bool {
        member.organises || self.founder == Some(member.token)
    }

    pub(super) fn are_one_player(&self, BySeat(one, other): BySeat<MemberId>) -> bool {
        self.members[one].same_as == self.members[other].same_as
    }

    /// The members that the caller is, the oldest first. They act as the first.
    pub fn members_of(&self, caller: &Caller) -> impl Iterator<Item = MemberId> {
        self.present().filter(|(_, member)| caller.holds(member.token)).map(|(number, _)| number)
    }

    pub fn member_of(&self, caller: &Caller) -> Result<MemberId, Refusal> {
        self.members_of(caller).next().ok_or_else(no_member)
    }

    pub fn check_organiser(&self, caller: &Caller) -> Result<(), Refusal> {
        self.is_organiser(caller).then_some(()).ok_or_else(roster::only_the_organiser)
    }

    /// The site's host gives orders as the founder would.
    pub fn founder(&self) -> Option<Caller> {
        self.founder.map(Caller::from)
    }

    /// Who the caller was, if they have left and their games still have their name.
    pub fn former_member(&self, caller: &Caller) -> Option<MemberId> {
        self.members.iter().position(|it| it.status == Status::Left && caller.holds(it.token))
    }

    /// Each member's number and token.
    pub fn tokens(&self) -> Vec<(MemberId, TokenHash)> {
        self.present().map(|(number, member)| (number, member.token)).collect()
    }

    /// The same for those who are to get class cards from this organiser, each once.
    pub fn tokens_for_cards(
        &self,
        caller: &Caller,
        members: &[MemberId],
    ) -> Result<Vec<(MemberId, TokenHash)>, Refusal> {
        self.check_organiser(caller)?;
        for &member in members {
            self.check_reissue(caller, member)?;
            if caller.holds(self.member(member)?.token) {
                let why = "members: a card would take the place of the organiser's own device";
                return Err(Code::BadRequest.because(why).under("own_card"));
            }
        }
        Ok(self.tokens().into_iter().filter(|(member, _)| members.contains(member)).collect())
    }

    /// Whoever gets an organiser's new token could go on organising after their own dismissal.
    pub(super) fn check_reissue(&self, caller: &Caller, number: MemberId) -> Result<(), Refusal> {
        let member = self.member(number)?;
        let may = !self.organises(member) || caller.holds(member.token) || self.is_founder(caller);
        may.then_some(()).ok_or_else(roster::only_the_founder)
    }

    /// Refuses whoever is neither a member nor an organiser.
    pub fn check_inside(&self, caller: &Caller) -> Result<(), Refusal> {
        if self.is_organiser(caller) { Ok(()) } else { self.member_of(caller).map(drop) }
    }

    pub(super) fn present(&self) -> impl Iterator<Item = (MemberId, &Member)> {
        self.members.iter().enumerate().filter(|(_, member)| member.status == Status::Present)
    }

    /// Refuses one who has gone.
    pub(super) fn member(&self, number: MemberId) -> Result<&Member, Refusal> {
        let member = self.members.get(number).filter(|it| it.status == Status::Present);
        member.ok_or_else(|| no_such_member(number))
    }
}

pub(super) fn no_member() -> Refusal {
    Code::BadToken.because("that token is no member's here")
}

pub(super) fn no_such_member(number: MemberId) -> Refusal {
    Code::BadRequest.because(format!("there is no member {number}")).under("no_such_member")
}
