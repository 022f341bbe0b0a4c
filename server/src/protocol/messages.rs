//! What the server sends.

use chautari_engine::{
    BySeat, ClockView, Frame, Level, Offer, Outcome, Phase, Record, Rules, Seat, TimeControl, View,
};
use serde::Serialize;
use ts_rs::TS;

use super::{Opponent, Refusal};
use crate::ids::{RoomId, Token};

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ServerMessage<'a> {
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

#[derive(Serialize, TS)]
pub(crate) struct State<'a> {
    pub(crate) seq: u32,
    pub(crate) room: RoomId,
    #[serde(flatten)]
    pub(crate) rules: Rules,
    pub(crate) status: Phase,
    pub(crate) you: Option<Seat>,
    pub(crate) seats: BySeat<SeatView<'a>>,
    pub(crate) opponent: Opponent,
    pub(crate) level: Option<Level>,
    pub(crate) watchers: u32,
    pub(crate) rounds: u8,
    pub(crate) round: usize,
    pub(crate) first: Seat,
    pub(crate) turn: u32,
    pub(crate) awaiting: &'a [Seat],
    pub(crate) results: &'a [Outcome],
    pub(crate) score: BySeat<usize>,
    pub(crate) winner: Option<Seat>,
    pub(crate) offers: BySeat<Option<Offer>>,
    pub(crate) time_control: Option<TimeControl>,
    pub(crate) clock: Option<ClockView>,
    pub(crate) next_room: Option<RoomId>,
    pub(crate) view: View,
}

#[derive(Serialize, TS)]
pub(crate) struct SeatView<'a> {
    pub(crate) name: Option<&'a str>,
    pub(crate) kind: SeatKind,
    pub(crate) online: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SeatKind {
    Human,
    Bot,
    Open,
}

#[derive(Serialize, TS)]
pub(crate) struct ChatLine {
    pub(crate) seq: u32,
    pub(crate) seat: Seat,
    pub(crate) text: String,
}

#[derive(Serialize, TS)]
pub(crate) struct Created {
    pub(crate) room: RoomId,
    pub(crate) invite_url: String,
    pub(crate) token: Option<Token>,
    pub(crate) seat: Option<Seat>,
}

#[derive(Serialize, TS)]
pub(crate) struct Joined {
    pub(crate) token: Token,
    pub(crate) seat: Seat,
}

#[derive(Serialize, TS)]
pub(crate) struct Site {
    pub(crate) build: &'static str,
    pub(crate) public_url: Option<String>,
    pub(crate) lan_url: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct MatchRecord {
    pub(crate) format: u32,
    #[serde(flatten)]
    pub(crate) rules: Rules,
    pub(crate) rounds: Vec<RoundRecord>,
}

#[derive(Serialize)]
pub(crate) struct RoundRecord {
    pub(crate) first: Seat,
    #[serde(flatten)]
    pub(crate) outcome: Outcome,
    pub(crate) moves: Vec<String>,
    #[serde(flatten)]
    pub(crate) details: Record,
}

#[derive(Serialize, TS)]
pub(crate) struct Replay {
    pub(crate) round: usize,
    pub(crate) first: Seat,
    pub(crate) frames: Vec<Frame<View>>,
    #[serde(flatten)]
    pub(crate) outcome: Outcome,
}
