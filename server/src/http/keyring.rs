//! A copy of a device's keys in a cookie, which outlives the storage that a browser erases.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header::SET_COOKIE;
use axum::http::request::Parts;
use axum::response::{AppendHeaders, IntoResponse};
use chautari_play::Token;
use chautari_play::protocol::{Code, NewToken, read};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::extract::{Body, Client};
use super::{Answer, App, cookies};
use crate::players::old_keyrings::{KeptSeat, OF_COOKIES, OF_LINKS};

/// As many as a cookie's 4 KB hold. The one used longest ago makes room.
const MOST_KEYS: usize = 60;
const KEYS: &str = "chautari-keys";
/// Format 2's cookie, which holds the key to a list of seats.
const OLD_KEYRING: &str = "chautari";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KeyringChange {
    add: Option<Vec<NewToken>>,
    remove: Option<Vec<NewToken>>,
    /// Of a `#seats=` link, whose seats are wanted in place of the old cookie's.
    key: Option<NewToken>,
    drop_seats: Option<bool>,
    /// Only an empty list is taken, so that no seat is dropped in silence.
    seats: Option<Vec<IgnoredAny>>,
}

#[derive(Serialize, TS)]
pub(super) struct Keyring {
    keys: Vec<Token>,
    seats: Vec<KeptSeat>,
}

pub(super) async fn change(
    State(app): State<Arc<App>>,
    _: Client,
    request: Parts,
    Body(body): Body,
) -> Answer<impl IntoResponse> {
    cookies::require_json(&request)?;
    let KeyringChange { add, remove, key: link, drop_seats, seats } = read(&body)?;
    if seats.is_some_and(|it| !it.is_empty()) {
        let why = "seats: they are not stored here; give their tokens to /api/player/adopt";
        return Err(Code::BadRequest.because(why).into());
    }
    let (add, remove) = (add.unwrap_or_default(), remove.unwrap_or_default());
    let drop_seats = drop_seats.unwrap_or_default();
    let (store, cookies, mut set) = (&app.services.store, Cookies::of(&app, &request), Vec::new());

    let known = cookies.get(KEYS).unwrap_or_default();
    let mut keys: Vec<Token> = Vec::new();
    for key in add.into_iter().map(|it| it.0).chain(known.split('.').filter_map(Token::parse)) {
        let mut unwanted = keys.iter().chain(remove.iter().map(|it| &it.0));
        if !unwanted.any(|it| it.secret() == key.secret()) && keys.len() < MOST_KEYS {
            keys.push(key);
        }
    }
    if !(known.is_empty() && keys.is_empty()) {
        set.push(cookies.set(KEYS, &Vec::from_iter(keys.iter().map(Token::secret)).join(".")));
    }

    let old_cookie = cookies.get(OLD_KEYRING).and_then(|key| Token::parse(&key));
    let seats = match (link, old_cookie) {
        (Some(NewToken(key)), _) if drop_seats => {
            OF_LINKS.delete(store, &key).await.map(|()| Vec::new())?
        }
        (Some(NewToken(key)), _) => OF_LINKS.read(store, &key).await?.ok_or_else(|| {
            Code::NotFound.because("key: that link was used already, or has expired")
        })?,
        (None, Some(key)) if drop_seats => {
            set.push(cookies.set(OLD_KEYRING, ""));
            OF_COOKIES.delete(store, &key).await.map(|()| Vec::new())?
        }
        (None, Some(key)) => OF_COOKIES.read(store, &key).await?.unwrap_or_default(),
        (None, None) => Vec::new(),
    };
    Ok((AppendHeaders(set.into_iter().map(|it| (SET_COOKIE, it))), Json(Keyring { keys, seats })))
}

struct Cookies<'a> {
    request: &'a Parts,
    prefix: &'static str,
    scope: String,
}

impl<'a> Cookies<'a> {
    fn of(app: &App, request: &'a Parts) -> Cookies<'a> {
        if cookies::is_from_secure_page(&app.site, request) {
            // With this prefix, no neighbouring domain can plant a key that it knows.
            Cookies { request, prefix: "__Host-", scope: "Path=/; Secure".into() }
        } else {
            Cookies {
                request,
                prefix: "",
                scope: format!("Path={}api/keyring", app.site.base_path()),
            }
        }
    }

    fn get(&self, name: &str) -> Option<String> {
        cookies::get(self.request, &format!("{}{name}", self.prefix))
    }

    fn set(&self, name: &str, value: &str) -> String {
        cookies::set(&format!("{}{name}", self.prefix), value, &self.scope)
    }
}
