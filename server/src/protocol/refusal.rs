//! How the server says no, over HTTP and on a socket.

use std::time::Duration;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use chautari_engine::Illegal;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Code {
    BadRequest,
    NotFound,
    RoomFull,
    TooLarge,
    RateLimited,
    Unavailable,
    BadToken,
    NotAPlayer,
    NotNow,
    Stale,
    NotYourTurn,
    IllegalMove,
}

#[derive(Debug, Serialize, TS, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Refusal {
    pub(crate) code: Code,
    pub(crate) message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    rule: Option<&'static str>,
    /// Set where the same request may succeed later.
    #[serde(skip)]
    pub(crate) retry_after: Option<Duration>,
}

impl Code {
    pub(crate) fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { code: self, message: message.into(), rule: None, retry_after: None }
    }

    pub(crate) fn status(self) -> StatusCode {
        match self {
            Code::NotFound => StatusCode::NOT_FOUND,
            Code::RoomFull => StatusCode::CONFLICT,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        }
    }
}

impl Refusal {
    pub(crate) fn no_such_room() -> Refusal {
        Code::NotFound.because("there is no such room; it may have expired")
    }

    pub(crate) fn for_now(self, wait: Duration) -> Refusal {
        Refusal { retry_after: Some(wait), ..self }
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Refusal {
        Refusal { rule: Some(illegal.rule), ..Code::IllegalMove.because(illegal.message) }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let seconds = self.retry_after.map(|wait| wait.as_millis().div_ceil(1000).max(1));
        let retry_after = seconds.map(|seconds| [(header::RETRY_AFTER, seconds.to_string())]);
        (self.code.status(), retry_after, axum::Extension(self.code), Json(self)).into_response()
    }
}
