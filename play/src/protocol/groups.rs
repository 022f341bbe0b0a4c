//! A group on the wire, as `docs/group-api.md` describes it. Times are milliseconds since 1970.

use std::collections::BTreeMap;

use chautari_engine::{BySeat, GameId, Rules, TimeControl};
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::{Assignment, GroupTournament, Name, NewRoom, NewToken, Refusal, Title, reader};
use crate::{Id, Token};

/// Counts from 0, in the order of joining.
pub type MemberId = usize;

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewGroup {
    #[ts(type = "string")]
    pub title: Title,
    pub class: Option<bool>,
    /// The minutes by which its months begin ahead of UTC's.
    pub utc_offset: Option<i64>,
    /// The organiser's own key. Without it the server makes a token.
    #[ts(type = "string", optional)]
    pub token: Option<NewToken>,
}

#[derive(Serialize, TS)]
pub struct GroupCreated {
    pub group: Id,
    pub url: String,
    pub code: String,
    pub token: Token,
}

#[derive(Serialize, TS)]
pub struct Membership {
    pub member: MemberId,
    pub token: Token,
}

/// The members that a pasted list has added, in its order.
#[derive(Serialize, TS)]
pub struct Memberships {
    pub members: Vec<Membership>,
}

/// The body of any request but a join or a challenge. Each takes the token and the fields that it needs.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroupInstruction {
    pub token: Option<Token>,
    pub member: Option<MemberId>,
    pub name: Option<Name>,
    pub names: Option<String>,
    pub per_line: Option<bool>,
    pub room: Option<Id>,
    pub assignment: Option<u32>,
    pub open: Option<bool>,
    pub erase_name: Option<bool>,
    pub title: Option<Title>,
    pub class: Option<bool>,
    pub chat: Option<bool>,
    pub hide_ratings: Option<bool>,
}

/// A room's settings, with whom they are for.
pub struct NewChallenge {
    /// `None` is any member.
    pub to: Option<MemberId>,
    pub room: NewRoom,
}

impl NewChallenge {
    /// Gives the challenger's token too.
    pub fn read(json: &[u8]) -> Result<(Option<Token>, NewChallenge), Refusal> {
        #[derive(Deserialize)]
        struct Parties {
            token: Option<Token>,
            to: Option<MemberId>,
        }
        let mut body = reader::parse(json)?;
        let mut take = |key| body.as_object_mut().and_then(|fields| fields.remove(key));
        let parties = json!({ "token": take("token"), "to": take("to") });
        let Parties { token, to } = reader::read_value(&parties)?;
        Ok((token, NewChallenge { to, room: reader::read_value(&body)? }))
    }
}

#[derive(Serialize, TS)]
pub struct Challenged {
    pub room: Id,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GroupMessage<'a> {
    /// For whoever is neither a member nor an organiser.
    Outside {
        #[serde(flatten)]
        outline: GroupOutline<'a>,
        /// Who they were, if they have left and their games still have their name.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        former_member: Option<MemberId>,
    },
    You {
        #[serde(flatten)]
        you: &'a GroupRole,
        /// For an organiser who plays, and has a plain token: the token that holds their seats.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        token: Option<&'a Token>,
    },
    Group(&'a GroupView<'a>),
}

/// All that someone outside learns.
#[derive(Serialize, TS)]
pub struct GroupOutline<'a> {
    pub title: &'a str,
    pub size: usize,
    /// The organiser lets new members join.
    pub open: bool,
}

#[derive(Serialize, TS)]
pub struct GroupView<'a> {
    pub seq: u32,
    pub group: Id,
    #[serde(flatten)]
    pub outline: GroupOutline<'a>,
    /// Null while the entry is closed.
    pub code: Option<String>,
    pub class: bool,
    pub chat: bool,
    pub hide_ratings: bool,
    /// By number. Those who have left or were removed are not among them.
    pub members: Vec<MemberView<'a>>,
    /// The oldest first.
    pub challenges: Vec<ChallengeView>,
    /// The oldest first.
    pub playing: Vec<GameInPlay>,
    /// The latest results, the newest first.
    pub recent: Vec<GroupGame>,
    /// The unfinished ones, and then the latest few that are over. Of each kind the newest is first.
    pub tournaments: Vec<&'a GroupTournament>,
    /// How many are over.
    pub past_tournaments: usize,
    /// The oldest first.
    pub assignments: &'a [Assignment],
}

#[derive(Serialize, TS)]
pub struct MemberView<'a> {
    pub member: MemberId,
    pub name: &'a str,
    pub here: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub organiser: bool,
    /// They joined as a program.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub bot: bool,
    /// Null before their first round of that game.
    #[serde(flatten)]
    pub standings: BTreeMap<GameId, Option<MemberStanding>>,
}

/// Counts rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct WinsAndLosses {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Serialize, TS)]
pub struct MemberStanding {
    #[serde(flatten)]
    pub all_time: WinsAndLosses,
    pub year: WinsAndLosses,
    pub month: WinsAndLosses,
    /// Null where the organiser has hidden ratings.
    pub rating: Option<i32>,
    /// The rating rests on few games.
    pub provisional: bool,
}

#[derive(Clone, PartialEq, Serialize, TS)]
pub struct ChallengeView {
    pub room: Id,
    pub from: MemberId,
    /// Null for an open challenge.
    pub to: Option<MemberId>,
    #[serde(flatten)]
    pub rules: Rules,
    pub rounds: u8,
    pub time_control: Option<TimeControl>,
    pub at: u64,
}

#[derive(Serialize, TS)]
pub struct GameInPlay {
    pub room: Id,
    pub game: GameId,
    pub members: BySeat<MemberId>,
    pub time_control: Option<TimeControl>,
}

/// What a token or a player is in a group, and what waits for them there.
#[derive(Clone, PartialEq, Serialize, TS)]
pub struct GroupRole {
    pub organiser: bool,
    /// They made the group, and so can dismiss the other organisers.
    pub founder: bool,
    /// They may enter results in a tournament that they run, which a class's pupils may not.
    pub referees: bool,
    pub member: Option<MemberId>,
    pub name: Option<String>,
    /// Those that they have made, and those that they may take. The oldest first.
    pub challenges: Vec<OwnChallenge>,
    /// Their latest challenge that came to nothing, until they make another.
    pub unanswered: Option<Unanswered>,
}

#[derive(Clone, PartialEq, Serialize, TS)]
pub struct OwnChallenge {
    #[serde(flatten)]
    pub challenge: ChallengeView,
    /// They have made it.
    pub yours: bool,
    /// The other member's. Null for their own open challenge.
    pub name: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Unanswered {
    pub room: Id,
    pub to: Option<MemberId>,
    /// Otherwise it waited for too long.
    pub declined: bool,
    pub at: u64,
}

/// A group among a player's places.
#[derive(Serialize, TS)]
pub struct GroupPlace<'a> {
    pub title: &'a str,
    pub size: usize,
    pub you: GroupRole,
}

/// One round that counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct GroupGame {
    /// Null for a game that was played in person.
    pub room: Option<Id>,
    /// In its room, from 1.
    pub round: usize,
    pub game: GameId,
    pub members: BySeat<MemberId>,
    /// A member, or null for a draw.
    pub winner: Option<MemberId>,
    pub at: u64,
}

#[derive(Serialize, TS)]
pub struct GroupGames {
    /// The newest first.
    pub games: Vec<GroupGame>,
    /// The `before` of the next page.
    pub next: Option<u64>,
}

#[derive(Serialize, TS)]
pub struct MemberHistory {
    pub member: MemberId,
    /// For each game, a time and the rating after it, the oldest first. Empty where ratings are hidden.
    pub ratings: BTreeMap<GameId, Vec<(u64, i32)>>,
    /// Those whom they have played most come first.
    pub against: Vec<HeadToHead>,
}

#[derive(Serialize, TS)]
pub struct HeadToHead {
    /// The opponent.
    pub member: MemberId,
    pub game: GameId,
    #[serde(flatten)]
    pub score: WinsAndLosses,
}
