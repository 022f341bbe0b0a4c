//! What a room writes to its journal. The names here are a stored format: whoever changes one must
//! teach `crate::stored` the old one.

use chautari_engine::{Action, BySeat, Deal, Input, Seat, Strength, Terms};
use serde::{Deserialize, Serialize};

use crate::protocol::{MemberId, Opponent, Permission, Tally};
use crate::{Id, TokenHash};

/// The newest version of the games' rules that this release can replay. A room is opened with the
/// oldest version that has all its settings.
pub(super) const RULES_VERSION: u32 = 2;

/// One row of the journal: the play time, the entry, and its note.
#[derive(Serialize, Deserialize)]
pub(crate) struct Stamped<E = Entry>(
    pub(crate) u64,
    pub(crate) E,
    #[serde(default, skip_serializing_if = "is_default")] pub(crate) Note,
);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Entry {
    /// The first entry of every room.
    Open(Box<Opening>),
    /// The guest takes their seat.
    Sit(Player),
    /// The host sends the guest away. The action deals a new fleet, which that guest has not seen.
    Dismiss(Option<Action>),
    Withdraw,
    /// Both seats are looking for the first time, so a live clock starts.
    Meet,
    /// A seat of a tournament's game has come to it.
    Show(Seat),
    Play(Input),
    /// Offers a takeback to this seat's own last turn.
    AskBack(Seat),
    Decline(Seat),
    Chat(Seat, String),
    /// A line from the match before this rematch.
    Recall(Seat, String),
    /// The lines with these `seq`s are deleted, and their entries keep no text.
    EraseLines(Vec<u32>),
    Rematch(Id),
    Subscribe(Seat, Option<Box<Subscriber>>),
    /// This seat was told that its slow clock is running out.
    Remind(Seat),
    Rename(Seat, Option<String>),
    /// The host of the site, or the erasing of a player, has taken this seat's name away for good.
    Blank(Seat),
    Allow(Seat, Permission, bool),
    /// Its tournament or group has given this seat's player another name or token.
    Reseat(Seat, Player),
    /// Its group now allows other things.
    Regroup(Origin),
}

/// What is stored beside an entry, when there is anything.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Note {
    /// The idempotency key of the command that made the entry, and the seat that sent it.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) key: Option<(Seat, String)>,
    /// The milliseconds for which a move was on its way.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) lag: u64,
    /// The Unix time in milliseconds. It is noted only when it can't be worked out from the play
    /// time, as after an outage.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) wall: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Opening {
    pub(super) rules_version: u32,
    pub(crate) terms: Terms,
    pub(super) seating: Seating,
    pub(super) deal: Deal,
    /// The clock waits for [`Entry::Meet`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) clock_waits: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) origin: Origin,
    /// The matches won so far, if this is a rematch.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) tally: Option<Tally>,
}

/// How the players came together. A rematch keeps it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    #[default]
    Invite,
    Strangers,
    /// Played in a browser, with no server to watch over it.
    Device,
    Tournament {
        id: Id,
        chat: bool,
    },
    Group {
        id: Id,
        /// The member who was challenged. `None` is any member.
        to: Option<MemberId>,
        chat: bool,
        /// False once one of the two has gone from the group.
        rematch: bool,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seating {
    pub opponent: Opponent,
    /// Formats 1 and 2 have only the four names, as `level`.
    #[serde(alias = "level")]
    pub strength: Strength,
    /// `None` for a bot or a free seat. On one device both have the same token.
    pub players: BySeat<Option<Player>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub name: Option<String>,
    pub token: TokenHash,
    /// A program outside the server plays the seat. Only its label differs from a person's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_program: bool,
    /// Who they are in the room's group.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) member: Option<MemberId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) is_blanked: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) subscriber: Option<Box<Subscriber>>,
}

/// Where a seat's pushes go, and in which language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscriber {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    pub language: String,
}

impl Player {
    pub fn new(name: Option<String>, token: TokenHash) -> Player {
        Player { name, token, is_program: false, member: None, is_blanked: false, subscriber: None }
    }

    pub(crate) fn of_member(self, member: MemberId) -> Player {
        Player { member: Some(member), ..self }
    }

    /// A group's bot stays one, though a request does not say so again.
    pub fn played_by_program(self, is_program: bool) -> Player {
        Player { is_program: is_program || self.is_program, ..self }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
