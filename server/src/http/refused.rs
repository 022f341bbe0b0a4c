//! A refusal as an HTTP answer.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use chautari_play::protocol::{Code, Refusal};

pub(super) type Answer<T> = Result<T, Refused>;

pub(crate) struct Refused(pub(super) Refusal);

impl<T: Into<Refusal>> From<T> for Refused {
    fn from(cause: T) -> Refused {
        Refused(cause.into())
    }
}

impl Refused {
    pub(super) fn status(&self) -> StatusCode {
        match self.0.code {
            Code::BadToken | Code::Banned | Code::NeedsPassword => StatusCode::FORBIDDEN,
            Code::NotFound => StatusCode::NOT_FOUND,
            Code::RoomFull => StatusCode::CONFLICT,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        }
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let seconds = self.0.retry_after.map(|wait| wait.as_millis().div_ceil(1000).max(1));
        let retry_after = seconds.map(|seconds| [(header::RETRY_AFTER, seconds.to_string())]);
        (self.status(), retry_after, Extension(self.0.code), Json(self.0)).into_response()
    }
}
