//! A tournament on the wire: the bodies of its requests, and all that anyone may know of it.

use chautari_engine::{GameId, Rules, Seat};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{ClockSetting, Name, Text};
use crate::{Id, Token};

/// Counts from 0, in the order of joining.
pub type PlayerId = usize;

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewTournament {
    pub game: GameId,
    #[ts(type = "object", optional)]
    pub rules: Option<Value>,
    pub clock: Option<ClockSetting>,
    #[ts(type = "string", optional)]
    pub title: Option<Text<80>>,
    pub format: Option<TournamentFormat>,
    pub rounds: Option<u32>,
    pub minutes: Option<u32>,
    pub pause_seconds: Option<u32>,
    pub chat: Option<bool>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TournamentFormat {
    #[default]
    Swiss,
    Arena,
    Knockout,
}

#[derive(Serialize, TS)]
pub struct TournamentCreated {
    pub tournament: Id,
    pub url: String,
    pub code: String,
    pub token: Token,
}

#[derive(Serialize, TS)]
pub struct Entered {
    pub player: PlayerId,
    pub token: Token,
}

/// The body of any request but a join. Each takes the token and the fields that it needs.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instruction {
    pub token: Option<Token>,
    pub player: Option<PlayerId>,
    pub name: Option<Name>,
    pub paused: Option<bool>,
    pub open: Option<bool>,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TournamentMessage<'a> {
    Tournament(&'a TournamentView<'a>),
    You(Entrant),
    /// The rooms whose states follow, as a spectator sees them.
    Wall {
        rooms: &'a [Id],
    },
}

#[derive(Serialize, TS)]
pub struct TournamentView<'a> {
    pub seq: u32,
    pub tournament: Id,
    /// Null while nobody new can join.
    pub code: Option<String>,
    pub title: Option<&'a str>,
    #[serde(flatten)]
    pub rules: Rules,
    pub time_control: ClockSetting,
    pub format: TournamentFormat,
    pub minutes: Option<u32>,
    pub pause_seconds: u32,
    pub chat: bool,
    pub status: TournamentStatus,
    /// The organiser's switch.
    pub entry_open: bool,
    /// 0 before the start.
    pub round: u32,
    /// Null in an arena.
    pub rounds: Option<u32>,
    /// Until an arena starts no more games.
    pub ends_in_ms: Option<u64>,
    /// Until the next round, during the rest before it.
    pub next_in_ms: Option<u64>,
    /// Its next games wait until the server has space for them.
    pub storage_full: bool,
    /// Best first.
    pub players: Vec<TournamentPlayer<'a>>,
    /// In the order in which they were paired.
    pub games: Vec<TournamentGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TournamentStatus {
    Open,
    Playing,
    Over,
}

#[derive(Serialize, TS)]
pub struct TournamentPlayer<'a> {
    pub player: PlayerId,
    pub name: &'a str,
    pub points: f64,
    /// From 1. Players whom nothing separates share it.
    pub rank: usize,
    pub buchholz: f64,
    pub status: PlayerStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PlayerStatus {
    Ready,
    Playing,
    Paused,
    /// Beaten in a knockout.
    Out,
    Removed,
}

#[derive(Serialize, TS)]
pub struct TournamentGame {
    pub round: u32,
    /// Null for a bye.
    pub room: Option<Id>,
    /// By seat. The first of them moves first.
    pub players: Vec<PlayerId>,
    pub over: bool,
    pub winner: Option<PlayerId>,
    pub ending: Option<GameEnding>,
    /// In a knockout, its place in the round, from the top of the bracket.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tie: Option<usize>,
    /// In a knockout, who goes on: the winner, or the one whom the lot chose.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub survivor: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GameEnding {
    Won,
    Drawn,
    Bye,
    /// With a null `winner`, neither came.
    NoShow,
    Unfinished,
}

/// What a token is in a tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Entrant {
    pub organiser: bool,
    pub player: Option<PlayerId>,
    pub status: Option<PlayerStatus>,
    /// Where their game is being played.
    pub room: Option<Id>,
    pub seat: Option<Seat>,
}
