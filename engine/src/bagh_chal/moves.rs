//! A move and its notation.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::board::Point;
use crate::quote;

/// A goat put on a point (`c3`), or a piece moved from one point to another (`a1-b2`).
///
/// It names real points, but need not be legal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Move {
    pub(super) from: Option<Point>,
    pub(super) to: Point,
}

/// Text that is not a [`Move`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {0:?} is neither a point from a1 to e5, like c3, nor two of them, like a1-b2")]
pub struct UnreadableMove(String);

impl Move {
    /// The point that a legal move jumps over.
    pub fn jumped(self) -> Option<Point> {
        let from = self.from.filter(|from| !from.neighbours().contains(self.to))?;
        Some(Point(from.0.midpoint(self.to.0)))
    }
}

impl FromStr for Move {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Move, UnreadableMove> {
        let point = |name| Point::named(name).ok_or_else(|| UnreadableMove(quote(text)));
        Ok(match text.trim().split_once('-') {
            Some((from, to)) => Move { from: Some(point(from)?), to: point(to)? },
            None => Move { from: None, to: point(text.trim())? },
        })
    }
}

impl TryFrom<String> for Move {
    type Error = UnreadableMove;

    fn try_from(text: String) -> Result<Move, UnreadableMove> {
        text.parse()
    }
}

impl From<Move> for String {
    fn from(played: Move) -> String {
        played.to_string()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.from {
            Some(from) => write!(f, "{from}-{}", self.to),
            None => write!(f, "{}", self.to),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
