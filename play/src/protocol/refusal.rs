//! How the server says no, over HTTP and on a socket.

use std::time::Duration;

use chautari_engine::{Illegal, Misread};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadRequest,
    NotFound,
    RoomFull,
    TooLarge,
    RateLimited,
    Unavailable,
    BadToken,
    Banned,
    NeedsPassword,
    NotAPlayer,
    NotNow,
    Stale,
    NotYourTurn,
    IllegalMove,
}

#[derive(Debug, Serialize, TS, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: Code,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rule: Option<&'static str>,
    /// Where a game that was to be read has a bad move: its place among those of both sides, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub number: Option<usize>,
    /// That move, or a name that was refused, as it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub text: Option<String>,
    /// The line of the text that has the fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub line: Option<u32>,
    /// The move number that the text itself gives the bad move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub written_number: Option<u32>,
    /// Set where the same request may succeed later.
    #[serde(skip)]
    pub retry_after: Option<Duration>,
}

impl Code {
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal {
            code: self,
            message: message.into(),
            rule: None,
            number: None,
            text: None,
            line: None,
            written_number: None,
            retry_after: None,
        }
    }
}

impl Refusal {
    pub fn no_such_room() -> Refusal {
        Code::NotFound.because("there is no such room; it may have expired")
    }

    pub fn under(self, rule: &'static str) -> Refusal {
        Refusal { rule: Some(rule), ..self }
    }

    pub(crate) fn about(self, text: &str) -> Refusal {
        Refusal { text: Some(text.into()), ..self }
    }

    pub fn for_now(self, wait: Duration) -> Refusal {
        Refusal { retry_after: Some(wait), ..self }
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Refusal {
        Refusal { rule: Some(illegal.rule), ..Code::IllegalMove.because(illegal.message) }
    }
}

impl From<Misread> for Refusal {
    fn from(Misread { rule, message, number, text, line, written_number }: Misread) -> Refusal {
        let code = if rule == Misread::TOO_LARGE { Code::TooLarge } else { Code::BadRequest };
        Refusal { rule: Some(rule), number, text, line, written_number, ..code.because(message) }
    }
}
