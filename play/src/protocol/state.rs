//! A room as one viewer may see it.

use chautari_engine::{
    BySeat, ClockView, GameId, Level, Offer, Outcome, Phase, Rules, Seat, TimeControl, View,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ClaimKind, Opponent};
use crate::Id;

#[derive(Serialize, TS)]
pub struct State<'a> {
    pub seq: u32,
    pub room: Id,
    #[serde(flatten)]
    pub rules: Rules,
    pub status: Phase,
    pub you: Option<Seat>,
    pub seats: BySeat<SeatView<'a>>,
    pub opponent: Opponent,
    pub origin: OriginKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tournament: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub group: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub strangers: Option<Strangers>,
    /// For the host of an invite, while its seat is free.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub code: Option<String>,
    /// The name that is nearest to `strength`.
    pub level: Option<Level>,
    /// Null where no bot plays.
    pub strength: Option<u8>,
    pub watchers: u32,
    pub rounds: u8,
    pub round: usize,
    pub first: Seat,
    pub turn: u32,
    pub awaiting: &'a [Seat],
    pub results: &'a [Outcome],
    pub score: BySeat<usize>,
    pub winner: Option<Seat>,
    /// The match is over because it was called off.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub called_off: bool,
    /// In a rematch, how the earlier matches of these two players ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tally: Option<Tally>,
    /// The same with this match counted, once it is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub final_tally: Option<Tally>,
    pub offers: BySeat<Option<Offer>>,
    /// How many moves the standing takeback would undo.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub takeback_moves: Option<usize>,
    pub time_control: Option<TimeControl>,
    pub clock: Option<ClockView>,
    /// The clock has yet to start, as the players have not been looking at the same moment.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub clock_waits: bool,
    /// The server can't store moves, so the clock and the claim stand still.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub paused: bool,
    /// How long is left for Ready or Next round. Then it is pressed, or with a slow clock, lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ready_in_ms: Option<u64>,
    pub claim: Option<Claim>,
    pub may: Vec<May>,
    /// The viewer may send `name`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub may_rename: bool,
    pub last: Option<Event>,
    pub next_room: Option<Id>,
    pub view: View,
}

#[derive(Serialize, TS)]
pub struct SeatView<'a> {
    pub name: Option<&'a str>,
    pub kind: SeatKind,
    pub online: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SeatKind {
    Human,
    Bot,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum OriginKind {
    Invite,
    Rematch,
    Strangers,
    Device,
    Tournament,
    Group,
}

/// What each of two strangers allows.
#[derive(Serialize, TS)]
pub struct Strangers {
    /// All that can be said until both allow `chat`.
    pub phrases: &'static [&'static str],
    pub chat: BySeat<bool>,
    pub takeback: BySeat<bool>,
}

/// Counts whole matches, not rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Tally {
    pub won: BySeat<u32>,
    pub drawn: u32,
}

/// What the viewer may claim of an absent opponent, and how soon.
#[derive(Debug, PartialEq, Eq, Serialize, TS)]
pub struct Claim {
    pub r#as: Vec<ClaimKind>,
    pub in_ms: u64,
    /// The score that `win` would leave, if that would still not win the match.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub falls_short: Option<BySeat<usize>>,
}

/// What a page should offer its player just now, beyond moving, resigning and leaving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum May {
    Chat,
    Dismiss,
    Draw,
    Rematch,
    Takeback,
    Withdraw,
}

/// The latest thing that happened in the match. Chat and changes of layout don't count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Event {
    pub seq: u32,
    /// Who did it, or whom it happened to.
    pub seat: Option<Seat>,
    #[serde(flatten)]
    pub happened: Happened,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "what", rename_all = "snake_case")]
pub enum Happened {
    Joined,
    Dismissed,
    Ready,
    Move,
    Takeback {
        moves: usize,
    },
    Offer {
        offer: Offer,
    },
    Declined {
        offer: Offer,
    },
    Withdrawn {
        offer: Offer,
    },
    Drawn,
    Resigned,
    Left,
    Timeout,
    Abandoned,
    CalledOff,
    /// A tournament's organiser has entered the result, or removed a player.
    Adjudicated,
    NextRound,
    Rematch,
}

/// A row of a player's list of games.
#[derive(Serialize, TS)]
pub struct Summary {
    pub room: Id,
    pub seq: u32,
    pub game: GameId,
    pub status: Phase,
    pub you: Seat,
    pub names: BySeat<Option<String>>,
    pub opponent: Opponent,
    pub origin: OriginKind,
    /// The name that is nearest to `strength`.
    pub level: Option<Level>,
    /// Null where no bot plays.
    pub strength: Option<u8>,
    pub rounds: u8,
    pub round: usize,
    pub score: BySeat<usize>,
    pub winner: Option<Seat>,
    pub called_off: bool,
    /// Your move, Ready or Next round.
    pub awaits_you: bool,
    /// The other seat's standing offer.
    pub offered: Option<Offer>,
    pub next_room: Option<Id>,
    /// The `seq` of each of the other seat's recent chat lines.
    pub chat: Vec<u32>,
    /// When the match last moved on, in milliseconds since 1970.
    pub moved_at: u64,
}
