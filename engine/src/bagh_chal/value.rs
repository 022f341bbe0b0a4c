//! The result of best play.

use serde::{Deserialize, Serialize};

use super::position::Side;

/// Who wins with best play, in the order of the goats' liking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ts_rs::TS)]
#[ts(rename = "BaghChalValue")]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Tigers,
    Draw,
    Goats,
}

impl Value {
    pub const ALL: [Value; 3] = [Value::Tigers, Value::Draw, Value::Goats];

    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self == side.into())
    }

    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub fn sign_for(self, side: Side) -> i32 {
        (self as i32 - 1) * side.sign()
    }
}

impl From<Side> for Value {
    fn from(winner: Side) -> Value {
        match winner {
            Side::Goats => Value::Goats,
            Side::Tigers => Value::Tigers,
        }
    }
}

/// The result of best play for the side to move, once all goats are placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// In so many moves of both sides.
    Win(u8),
    /// With the number of moves that hold the draw.
    Draw(u8),
    /// In so many moves of both sides.
    Loss(u8),
}

impl Verdict {
    #[inline]
    pub fn value(self, to_move: Side) -> Value {
        match self {
            Verdict::Win(_) => to_move.into(),
            Verdict::Draw(_) => Value::Draw,
            Verdict::Loss(_) => to_move.other().into(),
        }
    }
}
