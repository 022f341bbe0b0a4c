//! The coach's notes on a round, as numbers and fixed words for a client to put into sentences.

use serde::Serialize;

use super::moves::Move;
use super::position::Side;
use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BaghChalReview {
    /// Who stood better, for each frame of the replay.
    #[cfg_attr(feature = "ts-rs", ts(inline))]
    pub standings: Vec<Standing>,
    /// The moves that gave something away, in the order of play.
    #[cfg_attr(feature = "ts-rs", ts(inline))]
    pub mistakes: Vec<Mistake>,
    /// The frames of the three worst mistakes, or of as many as there are, the worst first.
    pub moments: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Standing {
    /// From -100, won by the tigers, to 100, won by the goats.
    pub value: i8,
    /// The side that should win, if either should.
    pub leader: Option<Side>,
    /// Whether this is the proven result of best play, and not an estimate.
    pub exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Mistake {
    /// The frame that the move made. `played` and `better` are moves of the frame before it.
    pub frame: usize,
    pub seat: Seat,
    pub side: Side,
    #[cfg_attr(feature = "ts-rs", ts(as = "String"))]
    pub played: Move,
    #[cfg_attr(feature = "ts-rs", ts(as = "String"))]
    pub better: Move,
    #[cfg_attr(feature = "ts-rs", ts(inline))]
    pub kind: MistakeKind,
    /// How far the move shifted [`Standing::value`] against its player.
    pub cost: u8,
    /// Whether the standings before and after the move are both exact.
    pub exact: bool,
}

/// What a mistake did to its player's prospects. All but a slip change the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MistakeKind {
    Slip,
    WinToDraw,
    DrawToLoss,
    WinToLoss,
}
