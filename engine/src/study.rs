//! What a game can be asked outside any match.

use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use crate::{Aids, Bots, Illegal, quote};

/// The longest text that is read or written.
pub const TEXT_BYTES: usize = 2 << 20;

/// A game whose positions can be analysed, and whose games can be read and written.
///
/// The server answers each question at `/api/{game's path}/{route}`, and a device answers it alike.
pub trait Study: Bots {
    /// Each variant of [`Study::Question`], by its name in JSON.
    const ROUTES: &'static [(&'static str, Work)];

    type Question: DeserializeOwned + TS;
    type Answer: Serialize + TS;

    fn answer(question: Self::Question, aids: &Aids<Self::Tables>)
    -> Result<Self::Answer, Misread>;
}

/// What it takes to answer a question, which decides a server's limits and threads for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Quick,
    /// The question or its answer holds a text of up to [`TEXT_BYTES`].
    Text,
    /// It uses the game's tables. A `GET` may ask it too, with a query in place of its `start`.
    Search,
}

/// Why a text, a position or a list of moves was refused, and where, as far as that is known.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Misread {
    /// As in an [`Illegal`].
    pub rule: &'static str,
    pub message: String,
    /// The place of the bad move among the moves of both sides, from 1.
    pub number: Option<usize>,
    /// The bad move or position as it was written.
    pub text: Option<String>,
    /// The line of the text, from 1.
    pub line: Option<u32>,
    /// The move number that the text itself gives the bad move.
    pub written_number: Option<u32>,
}

impl Misread {
    /// The rule that a text of more than [`TEXT_BYTES`] breaks.
    pub const TOO_LARGE: &'static str = "too_large";

    pub(crate) fn new(rule: &'static str, message: impl Into<String>) -> Misread {
        let message = message.into();
        Misread { rule, message, number: None, text: None, line: None, written_number: None }
    }

    /// Begins the message with the line and the move's number, where known, and what was written.
    pub(crate) fn about(self, written: &str) -> Misread {
        let text = quote(written);
        let line = self.line.map(|line| format!("line {line}, ")).unwrap_or_default();
        let number = self.written_number.map(|number| number as usize).or(self.number);
        let number = number.map(|number| format!("move {number}, ")).unwrap_or_default();
        let message = format!("{line}{number}\"{text}\": {}", self.message);
        Misread { message, text: Some(text), ..self }
    }
}

impl From<Illegal> for Misread {
    fn from(Illegal { rule, message }: Illegal) -> Misread {
        Misread::new(rule, message)
    }
}
