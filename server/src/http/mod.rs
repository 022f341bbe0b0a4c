//! The routes, and what every request and answer has in common.

mod admin;
mod classes;
mod cookies;
mod device;
mod extract;
mod groups;
mod health;
mod history;
mod keyring;
mod lan;
mod listener;
mod names;
mod pages;
mod pictures;
mod players;
mod previews;
mod proxies;
mod rooms;
mod sheets;
mod site;
mod socket;
mod strangers;
mod study;
mod tournaments;
#[cfg(test)]
mod typescript;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::body::to_bytes;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::{map_response, map_response_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, any, get, post};
use axum::{Extension, Json, Router};
use chautari_play::protocol::{Code, NewToken, Refusal, quote};
use chautari_play::room::Room;
use chautari_play::{Token, TokenHash};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::cors::{Any, CorsLayer};

pub(crate) use self::health::CertificateHealth;
pub(crate) use self::listener::{Frontend, redirect_routes, serve};
pub(crate) use self::pictures::Pictures;
pub(crate) use self::proxies::Proxies;
pub(crate) use self::site::{Keeps, Profile, PublicUrl, Site};
use crate::backups::Backups;
use crate::groups::{Groups, Registries};
use crate::limits::Limits;
use crate::live::Services;
use crate::moderation::address_log::AddressLog;
use crate::pairing::Pairing;
use crate::players::Player;
use crate::push::Pushes;
use crate::rooms::{Rooms, Sender};
use crate::store::Unavailable;
use crate::tournaments::Tournaments;
use crate::workers::Workers;

pub(crate) fn routes(app: Arc<App>) -> Router {
    let api = Router::new()
        .route("/site", get(site::describe))
        .route("/deal", post(rooms::deal))
        .route("/ladder", post(rooms::follow_ladder))
        .route("/summaries", post(rooms::summaries))
        .route("/keyring", post(keyring::change))
        .nest("/admin", admin::routes())
        .nest("/player", players::routes())
        .route("/pair", get(strangers::queues).post(strangers::pair))
        .route("/names", post(names::preview))
        .nest("/tournaments", tournaments::routes())
        .nest("/groups", groups::routes().merge(classes::routes()))
        .route("/rooms", post(rooms::create))
        .route("/rooms/{room}", get(rooms::show))
        .route("/rooms/{room}/join", post(rooms::join))
        .route("/rooms/{room}/report", post(rooms::report))
        .route("/rooms/{room}/push", post(rooms::subscribe))
        .route("/rooms/{room}/socket", get(socket::room::upgrade))
        .route("/rooms/{room}/chat", get(history::chat))
        .route("/rooms/{room}/moves", get(history::moves).layer(CompressionLayer::new()))
        .route("/rooms/{room}/record", for_any_site(get(history::record)))
        .route(
            "/rooms/{room}/replay",
            for_any_site(get(history::replay).layer(CompressionLayer::new())),
        )
        .route("/rooms/{room}/review", get(history::review).layer(CompressionLayer::new()))
        .route("/device/matches", post(device::upload))
        .route("/device/bot", post(device::bot))
        .route("/device/review", post(device::review).layer(CompressionLayer::new()))
        .route("/rooms/{room}/hint", get(history::hint))
        .route("/rooms/{room}/review/progress", get(history::review_progress))
        .merge(study::routes())
        .merge(pictures::routes())
        .route(
            "/{*unknown}",
            any(async || Refused(Code::NotFound.because("there is no such route or room"))),
        );
    Router::new()
        .route("/j/{*code}", get(pages::follow_code))
        .route("/t/{*link}", get(pages::tournament))
        .route("/g/{*link}", get(pages::group))
        .route("/r/{*link}", get(pages::invite))
        .route("/embed/{*link}", get(pages::embed))
        .route("/", get(pages::page_or_asset))
        .route("/{*path}", get(pages::page_or_asset))
        .layer(CompressionLayer::new().compress_when(pages::is_page))
        .nest("/api", api)
        .route("/healthz", get(health))
        .method_not_allowed_fallback(wrong_method)
        .layer(map_response(compress_now))
        .layer(CatchPanicLayer::custom(|_| {
            Refused(Code::Unavailable.because("the server failed at this")).into_response()
        }))
        .layer(map_response_with_state(app.clone(), finish))
        .with_state(app)
}

/// Lets a page of any origin read a route's answers, with no credentials.
fn for_any_site(methods: MethodRouter<Arc<App>>) -> MethodRouter<Arc<App>> {
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
        .max_age(Duration::from_secs(86_400));
    // The layer answers a preflight itself, but only sees a method that has a handler.
    methods.options(async || ()).layer(cors)
}

pub(crate) fn metrics_routes(app: Arc<App>) -> Router {
    let metrics = async |State(app): State<Arc<App>>| {
        let text = app.services.metrics.render(app.rooms.count(), app.sockets.len());
        ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
    };
    let status = async |State(app): State<Arc<App>>| Json(app.health().await);
    Router::new().route("/metrics", get(metrics)).route("/status", get(status)).with_state(app)
}

async fn health(State(app): State<Arc<App>>) -> Answer<impl IntoResponse> {
    app.services.time.confirm().await?;
    Ok(Json(serde_json::json!({ "status": "ok" })))
}

async fn wrong_method(method: Method) -> impl IntoResponse {
    let message = format!("this route does not take {}", quote(method.as_str()));
    (StatusCode::METHOD_NOT_ALLOWED, Refused(Code::BadRequest.because(message)))
}

/// Over HTTP/2 a client can leave any answer unread, and each would hold a compressor of some 300 KB.
/// A download may be too large for this, and has a limit of its own.
async fn compress_now(response: Response) -> Answer<Response> {
    let (head, body) = response.into_parts();
    let is_download = head.headers.contains_key(header::CONTENT_DISPOSITION);
    if is_download || !head.headers.contains_key(header::CONTENT_ENCODING) {
        return Ok(Response::from_parts(head, body));
    }
    let bytes = to_bytes(body, usize::MAX).await.map_err(|_| Unavailable)?;
    Ok(Response::from_parts(head, bytes.into()))
}

async fn finish(State(app): State<Arc<App>>, mut response: Response) -> Response {
    if let Some(&code) = response.extensions().get::<Code>() {
        app.services.metrics.count_refusal(code);
    }
    if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        let headers = response.headers_mut();
        headers.entry("content-security-policy").or_insert_with(|| pages::POLICY.clone());
        headers.insert("referrer-policy", HeaderValue::from_static("no-referrer"));
        headers.insert("x-content-type-options", HeaderValue::from_static("nosniff"));
        headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    }
    response
}

pub(crate) struct App {
    pub(crate) services: Arc<Services>,
    pub(crate) workers: Arc<Workers>,
    pub(crate) rooms: Rooms,
    pub(crate) pushes: Pushes,
    pub(crate) tournaments: Tournaments,
    pub(crate) groups: Groups,
    /// `None` if the host has turned strangers away.
    pub(crate) pairing: Option<Pairing>,
    pub(crate) limits: Limits,
    pub(crate) pictures: Pictures,
    /// `None` if they are switched off, or on PostgreSQL.
    pub(crate) backups: Option<Arc<Backups>>,
    /// `None` on PostgreSQL.
    pub(crate) database_file: Option<PathBuf>,
    /// `None` unless this server speaks HTTPS itself.
    pub(crate) certificate: Option<watch::Receiver<CertificateHealth>>,
    pub(crate) site: Site,
    pub(crate) profile: Profile,
    pub(crate) address_log: AddressLog,
    pub(crate) heartbeat: Duration,
    pub(crate) stopping: CancellationToken,
    pub(crate) sockets: TaskTracker,
}

impl App {
    /// Every token that a client sends is looked up here, since it may be a device's key, or a removed one.
    pub(crate) async fn player(&self, token: TokenHash) -> Result<Player, Refusal> {
        Player::find(&self.services, token).await
    }

    /// For taking a new place: the token that the client chose or else a new one, and whose it is.
    async fn newcomer(&self, chosen: Option<NewToken>) -> Result<(Token, Player), Refusal> {
        match chosen {
            Some(NewToken(token)) => self.player(token.hash()).await.map(|player| (token, player)),
            None => {
                let token = new_token();
                let player = Player::unknown(&self.services, token.hash());
                Ok((token, player))
            }
        }
    }

    /// The same for whoever makes a tournament or a group, with the hash under which they organise it.
    async fn organiser(&self, key: Option<NewToken>) -> Result<(Token, TokenHash), Refusal> {
        let is_key = key.is_some();
        let (token, player) = self.newcomer(key).await?;
        if is_key {
            // From now on it is known as a key, and so needs no second token to play with.
            player.store().await?;
        }
        Ok((token, player.token))
    }

    /// Refuses a token that holds no seat in the room.
    async fn sender(&self, token: TokenHash, room: &Room) -> Result<Sender, Refusal> {
        Sender::of(Some(self.player(token).await?.token_in(room)), room)
    }

    pub(crate) fn registries(&self) -> Registries<'_> {
        Registries { rooms: &self.rooms, tournaments: &self.tournaments, groups: &self.groups }
    }
}

fn new_token() -> Token {
    Token::random(&mut rand::rng())
}

type Answer<T> = Result<T, Refused>;

pub(crate) struct Refused(Refusal);

impl<T: Into<Refusal>> From<T> for Refused {
    fn from(cause: T) -> Refused {
        Refused(cause.into())
    }
}

impl Refused {
    fn status(&self) -> StatusCode {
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
