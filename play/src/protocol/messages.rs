//! What the server sends.

use chautari_engine::{BySeat, Frame, GameId, Outcome, Record, Rules, Seat, View};
use serde::Serialize;
use ts_rs::TS;

use super::{Refusal, State};
use crate::{Id, Token};

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage<'a> {
    State(&'a State<'a>),
    Ok {
        id: String,
        seq: u32,
    },
    Error {
        id: Option<String>,
        #[serde(flatten)]
        refusal: Refusal,
    },
    Chat(&'a ChatLine),
    Pong,
}

#[derive(Debug, Serialize, TS)]
pub struct ChatLine {
    pub seq: u32,
    pub seat: Seat,
    pub text: String,
    /// It was said in the match before this rematch.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub earlier: bool,
}

/// A stretch of a room's chat, oldest first.
#[derive(Serialize, TS)]
pub struct ChatPage<'a> {
    pub lines: Vec<&'a ChatLine>,
    /// The `before` that gives the lines before these, or null if there are none.
    pub next: Option<u32>,
}

#[derive(Serialize, TS)]
pub struct Created {
    pub room: Id,
    pub invite_url: String,
    /// Null unless a seat is free.
    pub code: Option<String>,
    pub token: Option<Token>,
    pub seat: Option<Seat>,
}

#[derive(Serialize, TS)]
pub struct Joined {
    pub token: Token,
    pub seat: Seat,
}

#[derive(Serialize, TS)]
pub struct Paired {
    pub room: Id,
    pub token: Token,
    pub seat: Seat,
}

#[derive(Serialize, TS)]
pub struct Queues {
    /// The games for which someone wants an opponent.
    pub waiting: Vec<GameId>,
}

#[derive(Serialize)]
pub struct MatchRecord {
    pub format: u32,
    #[serde(flatten)]
    pub rules: Rules,
    pub names: BySeat<Option<String>>,
    /// The day on which the room was made, in UTC. The first release did not note it.
    pub date: Option<String>,
    pub rounds: Vec<RoundRecord>,
}

#[derive(Serialize)]
pub struct RoundRecord {
    pub first: Seat,
    #[serde(flatten)]
    pub outcome: Outcome,
    pub moves: Vec<String>,
    #[serde(flatten)]
    pub details: Record,
}

#[derive(Serialize, TS)]
pub struct Replay {
    pub round: usize,
    pub first: Seat,
    pub frames: Vec<Frame<View>>,
    #[serde(flatten)]
    pub outcome: Outcome,
}

/// The latest round so far, as a spectator saw it.
#[derive(Serialize, TS)]
pub struct Moves {
    pub round: usize,
    pub turn: u32,
    pub frames: Vec<Frame<View>>,
}
