//! The coach's notes on a round, as numbers and fixed words for a client to put into sentences.

use serde::Serialize;

use super::board::{Point, Points};
use super::moves::Move;
use super::position::Side;
use super::setup::Setup;
use super::view::BaghChalView;
use crate::{BySeat, Frame, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct BaghChalReview {
    /// Who stood better, for each frame of the replay.
    #[ts(inline)]
    pub standings: Vec<Standing>,
    /// The moves that gave something away, in the order of play.
    #[ts(inline)]
    pub mistakes: Vec<Mistake>,
    /// The frames of the three worst mistakes, or of as many as there are, the worst first.
    pub moments: Vec<usize>,
    /// The same, among each seat's own mistakes.
    pub moments_by_seat: BySeat<Vec<usize>>,
    /// The percentage of each seat's moves that were no mistake. A move in a lost position counts
    /// only if it was one. Null for a seat with too few moves to tell.
    pub accuracy: BySeat<Option<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Standing {
    /// From -100, won by the tigers, to 100, won by the goats.
    pub value: i8,
    /// The side that should win, if either should.
    pub leader: Option<Side>,
    /// Whether this is the proven result of best play, and not an estimate.
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Mistake {
    /// The frame that the move made. `played` and `better` are moves of the frame before it.
    pub frame: usize,
    pub seat: Seat,
    pub side: Side,
    #[ts(as = "String")]
    pub played: Move,
    #[ts(as = "String")]
    pub better: Move,
    #[ts(inline)]
    pub kind: MistakeKind,
    /// How far the move shifted [`Standing::value`] against its player.
    pub cost: u8,
    /// Whether the standings before and after the move are both exact.
    pub exact: bool,
    pub(super) why: Why,
    /// Only for a mistake that changed the result, and whose fault is proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(super) exercise: Option<Exercise>,
    /// The move that was played, and then best play.
    pub(super) line: Vec<Frame<BaghChalView>>,
    /// The better move, and then best play.
    pub(super) better_line: Vec<Frame<BaghChalView>>,
}

/// The position before a mistake, as a puzzle of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[ts(rename = "BaghChalExercise")]
pub(super) struct Exercise {
    pub start: Setup,
    /// Every move that is not proved to be worse than the best.
    #[ts(as = "Vec<String>")]
    pub right: Vec<Move>,
}

/// What can be seen to be wrong with a move. `moves` counts one side's moves, and includes the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[ts(rename = "BaghChalWhy")]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Why {
    /// It lets this tiger take this goat at once.
    Capture { tiger: Point, goat: Point },
    /// It lets the tigers force a capture, which in the line is of this goat.
    ForcedCapture { goat: Point, moves: u8 },
    /// The better move would have taken this goat.
    MissedCapture { tiger: Point, goat: Point },
    /// The better move would have forced a capture.
    MissedThreat { moves: u8 },
    /// The line ends with the tigers on these points shut in.
    Trapped { tigers: Points },
    /// The better move would have trapped all the tigers by force.
    MissedTrap { moves: u8 },
    /// There is nothing so short to point at.
    Position,
}

/// What a mistake did to its player's prospects. A slip gives a goat away, and the result holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum MistakeKind {
    Slip,
    WinToDraw,
    DrawToLoss,
    WinToLoss,
}
