//! A device's seats, behind a cookie that does nothing but hand them back.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderName, StatusCode};
use axum::response::IntoResponse;
use chautari_play::Token;
use chautari_play::protocol::{Code, NewToken, Refusal, read};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::extract::{Body, Client, LIST_BYTES, header};
use super::{Answer, App};
use crate::devices::{DEVICES, KeptSeat, LINKS};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Addition {
    seats: Vec<KeptSeat>,
    /// Of a private link. Without it, the keyring is the device's.
    key: Option<NewToken>,
}

#[derive(Serialize, TS)]
pub(super) struct Keyring {
    seats: Vec<KeptSeat>,
}

pub(super) async fn add(
    State(app): State<Arc<App>>,
    Client(address): Client,
    request: Parts,
    Body(body): Body<LIST_BYTES>,
) -> Answer<impl IntoResponse> {
    let (store, cookie) = (&app.services.store, Cookie::of(&app, &request)?);
    let Addition { seats: newer, key } = read(&body)?;
    if let Some(index) = newer.iter().position(|seat| !seat.token.is_well_formed()) {
        return Err(Code::BadRequest
            .because(format!("seats.{index}.token: expected 32 to 64 letters and digits"))
            .into());
    }
    if !newer.is_empty() {
        app.limits.afford_seats(address, body.len())?;
    }
    let no_such_link = || Code::NotFound.because("there is no such keyring; it may have expired");
    let (seats, renewed) = match (key, &cookie.key, newer.is_empty()) {
        (Some(NewToken(key)), _, true) => {
            (LINKS.read(store, &key).await?.ok_or_else(no_such_link)?, None)
        }
        (Some(NewToken(key)), _, false) => (LINKS.add(store, &key, &newer).await?, None),
        (None, None, true) => (Vec::new(), None),
        (None, Some(key), true) => (DEVICES.read(store, key).await?.unwrap_or_default(), None),
        (None, key, false) => {
            let key = key.clone().unwrap_or_else(|| Token::random(&mut rand::rng()));
            let seats = DEVICES.add(store, &key, &newer).await?;
            (seats, Some(cookie.set(key.secret(), DEVICES.lifetime)))
        }
    };
    Ok((renewed, Json(Keyring { seats })))
}

pub(super) async fn forget(
    State(app): State<Arc<App>>,
    _: Client,
    request: Parts,
) -> Answer<impl IntoResponse> {
    let cookie = Cookie::of(&app, &request)?;
    if let Some(key) = &cookie.key {
        DEVICES.forget(&app.services.store, key).await?;
    }
    Ok((StatusCode::NO_CONTENT, cookie.set("", Duration::ZERO)))
}

struct Cookie {
    name: &'static str,
    scope: String,
    key: Option<Token>,
}

impl Cookie {
    fn of(app: &App, request: &Parts) -> Result<Cookie, Refusal> {
        // Another site's form can't send this type, and so can't replace or clear the cookie.
        if !header(request, "content-type").is_some_and(|it| it.starts_with("application/json")) {
            return Err(Code::BadRequest.because("Content-Type: expected application/json"));
        }
        // One server may be opened through a proxy with TLS and on its own network without.
        let origin = header(request, "origin").filter(|origin| origin.starts_with("http"));
        let (name, scope) = if origin.unwrap_or(&app.site.base_url(request)).starts_with("https:") {
            // With this prefix, no neighbouring domain can plant a key that it knows.
            ("__Host-chautari", "Path=/; Secure".into())
        } else {
            ("chautari", format!("Path={}api/keyring", app.site.base_path()))
        };
        let lines = request
            .headers
            .get_all(COOKIE)
            .iter()
            .map(|line| String::from_utf8_lossy(line.as_bytes()));
        let key = lines
            .collect::<Vec<_>>()
            .iter()
            .flat_map(|line| line.split(';'))
            .find_map(|pair| Token::parse(pair.trim().strip_prefix(name)?.strip_prefix('=')?));
        Ok(Cookie { name, scope, key })
    }

    fn set(&self, value: &str, lifetime: Duration) -> [(HeaderName, String); 1] {
        let (Cookie { name, scope, .. }, seconds) = (self, lifetime.as_secs());
        [(
            SET_COOKIE,
            format!("{name}={value}; {scope}; Max-Age={seconds}; HttpOnly; SameSite=Strict"),
        )]
    }
}
