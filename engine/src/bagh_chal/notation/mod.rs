//! Games and positions as text: other programs' notations are read, and PGN is written.

mod moves;
mod pgn;
mod positions;
mod reader;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::position::Position;
use super::setup::Setup;
use super::value::Value;
use crate::Illegal;
use reader::Reader;

/// A game, or with no moves a position. Its moves are checked against those of the pieces alone,
/// as other programs treat repetition in other ways.
///
/// ```
/// use chautari_engine::bagh_chal::Transcript;
///
/// let games = Transcript::read("mC3 mE1E2 mD1")?;
/// assert_eq!(games[0].moves()[1].to_string(), "e1-e2");
/// assert_eq!(games[0].to_pgn(), "1. G33 B1525 2. G14\n");
///
/// let refused = Transcript::read("1. G33 B1525 2. G33").unwrap_err();
/// assert_eq!((refused.rule, refused.number), ("occupied", Some(3)));
/// # Ok::<(), chautari_engine::bagh_chal::Misread>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[cfg_attr(feature = "ts-rs", ts(rename = "BaghChalTranscript", optional_fields))]
pub struct Transcript {
    #[cfg_attr(feature = "ts-rs", ts(as = "Setup"))]
    pub(super) start: Position,
    #[cfg_attr(feature = "ts-rs", ts(as = "Vec<String>"))]
    pub(super) moves: Vec<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts-rs", ts(inline))]
    pub names: Option<Names>,
    /// Like `2026-12-25`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct Names {
    pub goats: String,
    pub tigers: String,
}

/// Why some text is neither a game nor a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[cfg_attr(feature = "ts-rs", ts(rename = "BaghChalMisread", optional_fields))]
#[error("{message}")]
#[non_exhaustive]
pub struct Misread {
    /// As in an [`Illegal`].
    pub rule: &'static str,
    pub message: String,
    /// The place of the bad move among the moves of both sides, from 1.
    pub number: Option<usize>,
    /// The bad move as it was written.
    pub text: Option<String>,
}

impl From<Illegal> for Misread {
    fn from(Illegal { rule, message }: Illegal) -> Misread {
        Misread { rule, message, number: None, text: None }
    }
}

impl Transcript {
    /// Each move may be in any of the notations.
    pub fn new(start: Setup, moves: &[impl AsRef<str>]) -> Result<Transcript, Misread> {
        let mut reader = Reader::at(start.try_into()?);
        moves.iter().try_for_each(|written| reader.play(written.as_ref().trim()))?;
        Ok(reader.transcript)
    }

    /// The games in some text, of which there is at least one: in PGN, FEN, OBX or Chautari's own
    /// spelling, with whatever numbers, headings and comments came along when it was copied.
    pub fn read(text: &str) -> Result<Vec<Transcript>, Misread> {
        reader::read(text)
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn end(&self) -> Position {
        self.moves.iter().fold(self.start, |position, &played| position.after(played))
    }
}

/// Enough of what someone wrote for them to find it.
fn quote(text: &str) -> String {
    text.chars().take(40).collect()
}
