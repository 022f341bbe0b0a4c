//! How long another service has asked this one to wait.

use std::time::{Duration, SystemTime};

use reqwest::Response;
use reqwest::header::RETRY_AFTER;

/// `Retry-After` holds seconds or a date. Without it, this is no time.
pub(crate) fn asked_by(response: &Response) -> Duration {
    let text =
        response.headers().get(RETRY_AFTER).and_then(|it| it.to_str().ok()).unwrap_or_default();
    let until_date =
        || httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).ok();
    let seconds = text.parse().ok().or_else(|| Some(until_date()?.as_secs() + 1));
    Duration::from_secs(seconds.unwrap_or(0))
}
