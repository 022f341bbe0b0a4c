//! A player on the wire, as `docs/player-api.md` describes it. Times are milliseconds since 1970.

use std::collections::BTreeMap;

use chautari_engine::GameId;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{Entrant, GroupPlace, NewToken, State, Summary, Text, TournamentStatus};
use crate::player::Notes;
use crate::{Id, Token};

#[derive(Default, Serialize, TS)]
#[ts(rename = "PlayerProfile")]
pub struct Profile {
    pub notes: Notes,
    /// Empty until the server has stored something for the player.
    pub devices: Vec<Device>,
    /// When the newest recovery card was made.
    pub card_at: Option<u64>,
}

#[derive(Hash, Serialize, TS)]
pub struct Device {
    pub id: Id,
    pub label: Option<String>,
    pub seen_at: u64,
    /// It is the one that asks.
    pub current: bool,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewNotes {
    pub notes: Option<Notes>,
    #[ts(type = "Record<string, Notes>", optional)]
    pub places: Option<BTreeMap<Id, Notes>>,
}

/// Plain tokens that a player takes as their own.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Adoption {
    pub places: Vec<HeldPlace>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct HeldPlace {
    pub id: Id,
    pub token: Token,
}

#[derive(Serialize, TS)]
pub struct NewPass {
    pub pass: String,
    pub url: String,
}

/// What a device needs to know before it redeems a pass.
#[derive(Serialize, TS)]
pub struct PassOwner {
    pub name: Option<String>,
    pub games: u32,
    /// The device is this player already.
    pub same: bool,
    /// Of the player who asks, and who would be merged with the owner.
    pub own_games: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum OpponentKind {
    Person,
    /// All of them count as one, so that nobody learns who a stranger was.
    Strangers,
    Bot,
    Local,
}

/// Whole matches. One that was called off counts only in `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "OpponentScore")]
pub struct Score {
    pub games: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Serialize, TS)]
pub struct PastOpponent {
    pub kind: OpponentKind,
    pub name: Option<String>,
    /// The latest game against them.
    pub room: Id,
    pub played_at: u64,
    #[serde(flatten)]
    pub score: Score,
}

#[derive(Serialize, TS)]
pub struct Opponents {
    pub opponents: Vec<PastOpponent>,
    /// The `offset` of the next page.
    pub next: Option<usize>,
}

#[derive(Serialize, TS)]
#[ts(rename = "Place")]
pub struct PlaceView<'a> {
    pub id: Id,
    pub notes: &'a Notes,
    #[serde(flatten)]
    pub details: PlaceDetails<'a>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PlaceDetails<'a> {
    Room {
        summary: Box<Summary>,
        /// The player's own view. Null once the match is over.
        state: Option<Box<State<'a>>>,
    },
    Tournament {
        title: Option<&'a str>,
        game: GameId,
        status: TournamentStatus,
        you: Entrant,
        players: usize,
        /// Null until it is over.
        rank: Option<usize>,
    },
    Group(GroupPlace<'a>),
}

/// A [`PlaceView`] that no longer borrows its room.
pub type WrittenPlace = Value;

#[derive(Serialize, TS)]
pub struct Places {
    #[ts(as = "Vec<PlaceView<'static>>")]
    pub places: Vec<WrittenPlace>,
    /// The `offset` of the next page.
    pub next: Option<usize>,
}

/// What a page sends on the player's socket.
#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(tag = "type", optional_fields = nullable)]
pub enum PlayerSignal {
    Hello {
        #[ts(type = "string")]
        player: NewToken,
        /// Its label in the list of devices.
        #[ts(as = "Option<String>", optional)]
        device: Option<Text<60>>,
    },
    Ping {},
    /// The room that the page follows on a socket of its own, and need not be told of.
    Focus {
        room: Option<Id>,
    },
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PlayerMessage {
    Update(PlayerUpdate),
}

/// What has changed since the last one on this socket.
#[derive(Default, Serialize, TS)]
pub struct PlayerUpdate {
    /// It is the first, and has everything.
    pub whole: bool,
    pub notes: Notes,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub devices: Option<Vec<Device>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub card_at: Option<Option<u64>>,
    /// The player has a class card that works.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub is_pupil: Option<bool>,
    #[ts(as = "Vec<PlaceView<'static>>")]
    pub places: Vec<WrittenPlace>,
    pub gone: Vec<Id>,
}
