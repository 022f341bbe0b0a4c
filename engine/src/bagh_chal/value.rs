//! The result of best play.

use serde::{Deserialize, Serialize};

use super::position::Side;

/// Who wins with best play, in the order of the goats' liking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS), ts(rename = "BaghChalValue"))]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Tigers,
    Draw,
    Goats,
}

impl Value {
    pub(super) const ALL: [Value; 3] = [Value::Tigers, Value::Draw, Value::Goats];

    pub(super) fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self == side.into())
    }

    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub(super) fn sign_for(self, side: Side) -> i32 {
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
