//! A tournament on the wire: the bodies of its requests, and all that anyone may know of it.

use chautari_engine::{GameId, Rules, Seat, TimeControl};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use ts_rs::TS;

use super::unreadable::Unreadable;
use super::{Code, MemberId, Name, Refusal, Title, reader};
use crate::{Id, Token};

/// Counts from 0, in the order of joining.
pub type PlayerId = usize;
/// Counts from 0, in the order of pairing.
pub type GameNumber = usize;

const LONGEST_REST: u64 = 3600;

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewTournament {
    pub game: GameId,
    #[ts(type = "object", optional)]
    pub rules: Option<Value>,
    pub clock: Option<TimeControl>,
    #[ts(type = "string", optional)]
    pub title: Option<Title>,
    pub format: Option<TournamentFormat>,
    pub rounds: Option<u32>,
    pub minutes: Option<u32>,
    #[ts(type = "number | \"manual\"", optional)]
    pub pause_seconds: Option<Rest>,
    pub chat: Option<bool>,
    /// For each pairing: 1, or 2 with sides swapped.
    pub games: Option<u32>,
    pub in_person: Option<bool>,
    /// With it, `token` is a member's or an organiser's there.
    pub group: Option<Id>,
    /// Those whom the group's organiser enters at once.
    pub members: Option<Vec<MemberId>>,
    /// The organiser's own key. Without it the server makes a token.
    #[ts(type = "string", optional)]
    pub token: Option<super::NewToken>,
}

/// What comes between rounds. It is written as a number, or as `"manual"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    Seconds(u32),
    /// Each round waits for the organiser.
    Manual,
}

impl Serialize for Rest {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match *self {
            Rest::Seconds(seconds) => to.serialize_u32(seconds),
            Rest::Manual => to.serialize_str("manual"),
        }
    }
}

impl<'de> Deserialize<'de> for Rest {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Rest, D::Error> {
        let value = Value::deserialize(from)?;
        match value.as_u64() {
            Some(seconds @ ..=LONGEST_REST) => Ok(Rest::Seconds(seconds as u32)),
            _ if value == "manual" => Ok(Rest::Manual),
            _ => {
                let allowed = format!("a whole number from 0 to {LONGEST_REST}, or \"manual\"");
                Err(D::Error::custom(Unreadable::found(&value, &allowed)))
            }
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TournamentFormat {
    #[default]
    Swiss,
    Arena,
    Knockout,
    RoundRobin,
}

#[derive(Serialize, TS)]
pub struct TournamentCreated {
    pub tournament: Id,
    pub url: String,
    /// Null for a group's tournament.
    pub code: Option<String>,
    pub token: Token,
}

#[derive(Serialize, TS)]
pub struct Entered {
    pub player: PlayerId,
    pub token: Token,
}

/// The players that a pasted list has added, in its order.
#[derive(Serialize, TS)]
pub struct Added {
    pub players: Vec<Entered>,
}

/// A pasted list as it is read.
#[derive(Serialize, TS)]
pub struct Names {
    pub names: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct Appointed {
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
    pub round: Option<u32>,
    pub finish: Option<bool>,
    pub title: Option<Title>,
    pub rounds: Option<u32>,
    pub minutes: Option<u32>,
    pub pause_seconds: Option<Rest>,
    pub game: Option<GameNumber>,
    winner: Option<PlayerId>,
    /// A null `winner` is a draw, which a forgotten one must not be taken for.
    #[serde(skip)]
    has_winner: bool,
    no_show: Option<bool>,
    pub names: Option<String>,
    pub per_line: Option<bool>,
    pub members: Option<Vec<MemberId>>,
    pub same_players: Option<bool>,
}

impl Instruction {
    pub fn read(json: &[u8]) -> Result<Instruction, Refusal> {
        let value = reader::parse(json)?;
        Ok(Instruction { has_winner: value.get("winner").is_some(), ..reader::read_value(&value)? })
    }

    pub fn ruling(&self) -> Result<Ruling, Refusal> {
        Ok(Ruling {
            game: needed("game", self.game)?,
            winner: needed("winner", self.has_winner.then_some(self.winner))?,
            no_show: self.no_show.unwrap_or_default(),
        })
    }

    pub fn settings(self) -> SettingsChange {
        let Instruction { title, rounds, minutes, pause_seconds, .. } = self;
        SettingsChange { title, rounds, minutes, pause_seconds }
    }
}

/// For a field of an [`Instruction`] that the route can't do without.
pub fn needed<T>(field: &str, value: Option<T>) -> Result<T, Refusal> {
    value.ok_or_else(|| Code::BadRequest.because(format!("the field {field} is required")))
}

/// A result that the organiser enters.
#[derive(Clone, Copy)]
pub struct Ruling {
    pub game: GameNumber,
    pub winner: Option<PlayerId>,
    /// Whoever did not win did not come.
    pub no_show: bool,
}

/// What is `None` stays as it is.
#[derive(Clone, Default)]
pub struct SettingsChange {
    pub title: Option<Title>,
    pub rounds: Option<u32>,
    pub minutes: Option<u32>,
    pub pause_seconds: Option<Rest>,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TournamentMessage<'a> {
    Tournament(&'a TournamentView<'a>),
    You {
        #[serde(flatten)]
        entrant: Entrant,
        /// For an organiser who plays: the token that holds their seats.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        token: Option<&'a Token>,
    },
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
    /// The same code, which leads to the page until the end even if nobody can join.
    pub watch_code: Option<String>,
    /// Someone new can join.
    pub joinable: bool,
    /// Only its group's members can join, and it has no code.
    pub in_group: bool,
    pub title: Option<&'a str>,
    #[serde(flatten)]
    pub rules: Rules,
    pub time_control: TimeControl,
    pub format: TournamentFormat,
    pub minutes: Option<u32>,
    #[ts(type = "number | \"manual\"")]
    pub pause_seconds: Rest,
    pub games_per_pairing: usize,
    pub in_person: bool,
    pub chat: bool,
    pub status: TournamentStatus,
    /// The organiser's switch.
    pub entry_open: bool,
    /// It ends once the current round's games are over.
    pub finishing: bool,
    /// How many there are.
    pub organisers: usize,
    /// 0 before the start. A round that nobody came to is not counted.
    pub round: u32,
    /// Null in an arena.
    pub rounds: Option<u32>,
    /// Until an arena starts no more games.
    pub ends_in_ms: Option<u64>,
    /// Until the next games, during the rest before them.
    pub next_in_ms: Option<u64>,
    /// Its next games wait until the server has space for them.
    pub storage_full: bool,
    /// What must happen before it goes on. Null during a countdown, and once it is over.
    pub awaited: Option<Awaited>,
    /// The players of the awaited games, or the paused players who are awaited.
    pub waiting_for: Vec<PlayerId>,
    /// This and the next two count the whole tournament, also where the lists have only a part.
    pub waiting_for_count: usize,
    pub size: usize,
    pub in_play: usize,
    /// Best first.
    pub players: Vec<TournamentPlayer<'a>>,
    /// In the order in which they were paired.
    pub games: Vec<TournamentGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TournamentStatus {
    Open,
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Awaited {
    /// The round's games, to have their results.
    Games,
    /// Fewer than two are ready.
    Players,
    /// To start the next round.
    Organiser,
}

#[derive(Serialize, TS)]
pub struct TournamentPlayer<'a> {
    pub player: PlayerId,
    /// In a group's tournament.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub member: Option<MemberId>,
    pub name: &'a str,
    pub points: f64,
    /// From 1. Players whom nothing separates share it.
    pub rank: usize,
    pub buchholz: f64,
    pub status: PlayerStatus,
    /// Where others have the same score.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tie: Option<TieBreak>,
    /// The organiser has entered one of their results.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub entered: bool,
    /// It is over, and they have earned one of the first three places by playing.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub podium: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    /// The opponents' points gave them a place of their own.
    Buchholz,
    /// Nothing separates them.
    Shared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PlayerStatus {
    Ready,
    Playing,
    Paused,
    /// Beaten in a knockout.
    Out,
    Left,
    Removed,
}

#[derive(Serialize, TS)]
pub struct TournamentGame {
    pub game: GameNumber,
    pub round: u32,
    /// Null for a bye, and for a game that is played in person.
    pub room: Option<Id>,
    /// By seat. The first of them moves first.
    pub players: Vec<PlayerId>,
    pub over: bool,
    pub winner: Option<PlayerId>,
    pub ending: Option<GameEnding>,
    /// Where it is played in person, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub table: Option<u32>,
    /// The organiser has entered its result.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub entered: bool,
    /// Nobody came to its round, which does not count and is paired anew.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub void: bool,
    /// In a knockout, its place in the round, from the top of the bracket.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tie: Option<usize>,
    /// In a knockout, who goes on, on the game that settled it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub survivor: Option<PlayerId>,
    /// Play left the two level, so the lot chose the survivor.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub by_lot: bool,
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
    /// They organise by the link that `/appoint` made, and so can't dismiss the others.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub appointed: bool,
    pub player: Option<PlayerId>,
    pub status: Option<PlayerStatus>,
    /// Where their game is being played. Of several, the first.
    pub room: Option<Id>,
    pub seat: Option<Seat>,
    /// Its group, which nobody else is told.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub group: Option<Id>,
    /// The tournament in which the organiser has entered them again, with the same token.
    pub again: Option<Id>,
}
