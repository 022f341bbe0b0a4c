//! WebSockets: the upgrade and the greeting, which all kinds share.

mod connection;
mod follow;
pub(super) mod group;
mod heartbeat;
pub(super) mod player;
pub(super) mod room;
pub(super) mod tournament;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{WebSocketUpgrade, close_code};
use axum::http::header::{SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use chautari_engine::{GameId, Seat};
use chautari_play::Token;
use chautari_play::protocol::{Code, Incoming, MAX_BYTES, Refusal, ServerMessage, Signal};

use self::connection::{Connection, End};
use super::extract::Client;
use super::{Answer, App, Refused};
use crate::limits::SocketPermit;
use crate::live::Listener;
use crate::players::Player;

const TIME_FOR_HELLO: Duration = Duration::from_secs(10);
/// Commands are about 100 bytes. tungstenite's default, 128 KiB, would be most of a room's memory.
const READ_BUFFER: usize = 512;
const WRITE_BUFFER: usize = 4096;

/// All that is said on a socket, from `hello` on.
///
/// A socket keeps the memory of its largest step all its life, and it mostly waits. So each step but
/// the waiting is boxed.
trait Conversation: Send + 'static {
    fn hold(
        self,
        connection: &mut Connection<'_>,
    ) -> impl Future<Output = Result<Infallible, End>> + Send;
}

/// A request for a socket, within its address's limits.
///
/// Its headers are checked last. A browser can't see why an upgrade failed, so it asks again with a
/// plain request, which must meet the same refusals.
pub(super) struct Upgrade {
    app: Arc<App>,
    permit: SocketPermit,
    checked: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    was_meant: bool,
}

impl FromRequestParts<Arc<App>> for Upgrade {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Upgrade> {
        let Client(address) = Client::from_request_parts(parts, app).await?;
        Ok(Upgrade {
            app: app.clone(),
            permit: app.limits.admit_socket(address)?,
            checked: WebSocketUpgrade::from_request_parts(parts, app).await,
            was_meant: parts.headers.contains_key(SEC_WEBSOCKET_KEY),
        })
    }
}

impl Upgrade {
    fn accept(self, conversation: impl Conversation) -> Answer<Response> {
        let Upgrade { app, permit, checked, was_meant } = self;
        if let Err(WebSocketUpgradeRejection::InvalidWebSocketVersionHeader(_)) = checked {
            let refused =
                Refused(Code::BadRequest.because("this server speaks WebSocket version 13"));
            return Ok(([(SEC_WEBSOCKET_VERSION, "13")], refused).into_response());
        }
        let upgrade = checked.map_err(|_| {
            if was_meant {
                tracing::warn!("a WebSocket request came without its Upgrade header: the proxy must pass on Upgrade and Connection");
            }
            Code::BadRequest.because("this is a WebSocket, and the request has no Upgrade header; a proxy may have dropped it")
        })?;
        let tracked = app.sockets.token();
        let upgrade = upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(WRITE_BUFFER);
        let upgrade = upgrade.max_frame_size(MAX_BYTES).max_message_size(MAX_BYTES);
        Ok(upgrade.on_upgrade(move |socket| {
            // A future keeps room for its arguments even after they have moved.
            let socket = Box::new(socket);
            async move {
                let mut connection = Connection::new(socket, &app, permit);
                let end = tokio::select! {
                    biased;
                    Err(end) = conversation.hold(&mut connection) => end,
                    () = app.stopping.cancelled() => End::Close(close_code::RESTART, "the server is restarting"),
                };
                Box::pin(connection.close(end)).await;
                drop(tracked);
            }
        }))
    }
}

struct Hello {
    /// A token, or a device's key.
    key: Option<Token>,
    /// The key came as `player`, so it need not hold a place.
    may_watch: bool,
    seat: Option<Seat>,
    is_looking: bool,
}

/// The player behind a socket.
struct Visitor {
    player: Player,
    /// Wakes when the device is removed, or its player gains other tokens.
    changes: Listener,
}

impl Hello {
    async fn visitor(&self, app: &App) -> Result<Option<Box<Visitor>>, Refusal> {
        let Some(key) = self.key.as_ref().map(Token::hash) else { return Ok(None) };
        let mut changes = Listener::new(&app.services.hints);
        changes.add(key.device());
        Ok(Some(Box::new(Visitor { player: app.player(key).await?, changes })))
    }

    /// A program's plain token never changes, so its socket need not listen for that.
    fn follows(&self, visitor: &Visitor) -> bool {
        self.may_watch || visitor.player.is_stored
    }
}

/// Returns when the visitor must be looked up again.
async fn key_changed(visitor: &Option<Box<Visitor>>) {
    match visitor {
        Some(visitor) => drop(visitor.changes.changed().await),
        None => std::future::pending().await,
    }
}

async fn in_time_for_hello<T>(hello: impl Future<Output = Result<T, End>>) -> Result<T, End> {
    let hello = tokio::time::timeout(TIME_FOR_HELLO, hello).await;
    hello.map_err(|_| End::Close(close_code::POLICY, "say hello first"))?
}

async fn hello(connection: &mut Connection<'_>, game: GameId) -> Result<Hello, End> {
    let (too_early, mut is_looking) = (|| Code::BadRequest.because("say hello first"), true);
    loop {
        match connection.receive(game).await? {
            Some(Incoming::Signal(Signal::Hello { token, player, seat, looking })) => {
                let (may_watch, is_looking) = (token.is_none(), looking.unwrap_or(is_looking));
                return Ok(Hello { key: token.or(player), may_watch, seat, is_looking });
            }
            Some(Incoming::Signal(Signal::Ping {})) => {
                connection.queue(&ServerMessage::Pong).await?
            }
            Some(Incoming::Signal(Signal::Looking { value })) => is_looking = value,
            Some(Incoming::Signal(Signal::Pace { .. })) => {
                connection.refuse(None, too_early()).await?
            }
            Some(Incoming::Command { id, .. }) => connection.refuse(Some(id), too_early()).await?,
            Some(Incoming::Refused(id, refusal)) => connection.refuse(id, refusal).await?,
            None => {}
        }
        connection.flush().await?;
    }
}
