//! A copy of a device's keys in a cookie, which outlives the storage that a browser erases.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::response::{AppendHeaders, IntoResponse};
use chautari_play::Token;
use chautari_play::protocol::{Code, NewToken, read};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::extract::{Body, Client, header};
use super::{Answer, App};
use crate::players::old_keyrings::{KeptSeat, OF_COOKIES, OF_LINKS};

/// As many as a cookie's 4 KB hold. The one used longest ago makes room.
const MOST_KEYS: usize = 60;
/// Browsers keep no cookie for longer.
const COOKIE_SECONDS: u32 = 400 * 24 * 3600;
const KEYS: &str = "chautari-keys";
/// Format 2's cookie, which holds the key to a list of seats.
const OLD_KEYRING: &str = "chautari";

#[derive(Deserialize)]
struct KeyringChange {
    add: Option<Vec<NewToken>>,
    remove: Option<Vec<NewToken>>,
    /// Of a `#seats=` link, whose seats are wanted in place of the old cookie's.
    key: Option<NewToken>,
    drop_seats: Option<bool>,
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
    // Another site's form can't send this type, and so can't change the cookie.
    if !header(&request, "content-type").is_some_and(|it| it.starts_with("application/json")) {
        return Err(Code::BadRequest.because("Content-Type: expected application/json").into());
    }
    let KeyringChange { add, remove, key: link, drop_seats } = read(&body)?;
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
        // One server may be opened through a proxy with TLS, and on its own network without.
        let origin = header(request, "origin").filter(|origin| origin.starts_with("http"));
        if origin.unwrap_or(&app.site.base_url(request)).starts_with("https:") {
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

    /// Another program on the same host may have set a cookie that is not ASCII, which cookie
    /// libraries answer by dropping the whole header.
    fn get(&self, name: &str) -> Option<String> {
        let start = format!("{}{name}=", self.prefix);
        self.request.headers.get_all(COOKIE).iter().find_map(|line| {
            let line = String::from_utf8_lossy(line.as_bytes());
            line.split(';').find_map(|pair| pair.trim().strip_prefix(&start).map(String::from))
        })
    }

    /// An empty value deletes the cookie.
    fn set(&self, name: &str, value: &str) -> String {
        let Cookies { prefix, scope, .. } = self;
        let seconds = if value.is_empty() { 0 } else { COOKIE_SECONDS };
        format!("{prefix}{name}={value}; {scope}; Max-Age={seconds}; HttpOnly; SameSite=Strict")
    }
}
