//! Reading and setting cookies, and keeping other sites from using them.

use axum::http::header::COOKIE;
use axum::http::request::Parts;
use chautari_play::protocol::{Code, Refusal};

use super::Site;
use super::extract::header;

/// Browsers keep no cookie for longer.
const MAX_AGE_SECONDS: u32 = 400 * 24 * 3600;

/// Another program on the same host may have set a cookie that is not ASCII, which cookie
/// libraries answer by dropping the whole header.
pub(super) fn get(request: &Parts, name: &str) -> Option<String> {
    let start = format!("{name}=");
    request.headers.get_all(COOKIE).iter().find_map(|line| {
        let line = String::from_utf8_lossy(line.as_bytes());
        line.split(';').find_map(|pair| pair.trim().strip_prefix(&start).map(String::from))
    })
}

/// For `Set-Cookie`. An empty value deletes the cookie.
pub(super) fn set(name: &str, value: &str, scope: &str) -> String {
    let seconds = if value.is_empty() { 0 } else { MAX_AGE_SECONDS };
    format!("{name}={value}; {scope}; Max-Age={seconds}; HttpOnly; SameSite=Strict")
}

/// Of a `POST`. One server may be opened through a proxy with TLS, and on its own network without.
pub(super) fn is_from_secure_page(site: &Site, request: &Parts) -> bool {
    let origin = header(request, "origin").filter(|origin| origin.starts_with("http"));
    origin.unwrap_or(&site.base_url(request)).starts_with("https:")
}

/// Another site's form can't send this type, and its script would have to ask first.
pub(super) fn require_json(request: &Parts) -> Result<(), Refusal> {
    match header(request, "content-type").is_some_and(|it| it.starts_with("application/json")) {
        true => Ok(()),
        false => Err(Code::BadRequest.because("Content-Type: expected application/json")),
    }
}
