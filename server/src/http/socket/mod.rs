//! A room's WebSocket: the upgrade and the greeting.

mod line;
mod pulse;
mod session;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{WebSocketUpgrade, close_code};
use axum::http::HeaderMap;
use axum::http::header::{SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION};
use axum::response::{IntoResponse, Response};

use self::line::{End, Line};
use self::session::Session;
use super::extract::{Client, RoomId};
use super::{Answer, App, Refused};
use crate::rooms::LiveRoom;
use chautari_play::Token;
use chautari_play::protocol::{Code, Incoming, MAX_BYTES, ServerMessage, Signal};

const TIME_FOR_HELLO: Duration = Duration::from_secs(10);
/// Commands are about 100 bytes. tungstenite's default, 128 KiB, would be most of a room's memory.
const READ_BUFFER: usize = 512;
const WRITE_BUFFER: usize = 4096;

pub(super) async fn upgrade(
    State(app): State<Arc<App>>,
    Client(address): Client,
    RoomId(id): RoomId,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    // The upgrade is checked last. A browser can't see why one failed, so it asks again with a
    // plain request, which must meet the same refusals.
    let permit = app.limits.admit_socket(address)?;
    let room = app.rooms.get(id).await?;
    if let Err(WebSocketUpgradeRejection::InvalidWebSocketVersionHeader(_)) = upgrade {
        let refused = Refused(Code::BadRequest.because("this server speaks WebSocket version 13"));
        return Ok(([(SEC_WEBSOCKET_VERSION, "13")], refused).into_response());
    }
    let upgrade = upgrade.map_err(|_| {
        if headers.contains_key(SEC_WEBSOCKET_KEY) {
            tracing::warn!("a WebSocket request came without its Upgrade header: the proxy must pass on Upgrade and Connection");
        }
        Code::BadRequest.because("this is a WebSocket, and the request has no Upgrade header; a proxy may have dropped it")
    })?;
    let tracked = app.sockets.token();
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(WRITE_BUFFER);
    Ok(upgrade.max_frame_size(MAX_BYTES).max_message_size(MAX_BYTES).on_upgrade(
        async move |socket| {
            let mut line = Line::new(socket, &app, permit, room.state().game());
            let talk = async {
                // Boxed, so that the socket does not keep memory for its greeting all its life.
                let mut session = Box::pin(greet(&mut line, room)).await?;
                session.run(&mut line).await
            };
            let end = tokio::select! {
                biased;
                Err(end) = talk => end,
                () = app.stopping.cancelled() => End::Close(close_code::RESTART, "the server is restarting"),
            };
            line.close(end).await;
            drop(tracked);
        },
    ))
}

async fn greet(line: &mut Line<'_>, room: Arc<LiveRoom>) -> Result<Session, End> {
    let hello = tokio::time::timeout(TIME_FOR_HELLO, await_hello(line)).await;
    let (token, looking) =
        hello.map_err(|_| End::Close(close_code::POLICY, "say hello first"))??;
    match Session::enter(room, token.as_ref().map(Token::hash), looking).await {
        Ok(session) => Ok(session),
        Err(refusal) => Err(line.turn_away(refusal).await),
    }
}

/// Returns the token, and whether the page is looking.
async fn await_hello(line: &mut Line<'_>) -> Result<(Option<Token>, bool), End> {
    let (too_early, mut is_looking) = (|| Code::BadRequest.because("say hello first"), true);
    loop {
        match line.receive().await? {
            Some(Incoming::Signal(Signal::Hello { token, looking })) => {
                return Ok((token, looking.unwrap_or(is_looking)));
            }
            Some(Incoming::Signal(Signal::Ping {})) => line.queue(&ServerMessage::Pong).await?,
            Some(Incoming::Signal(Signal::Looking { value })) => is_looking = value,
            Some(Incoming::Order(id, _)) => line.refuse(Some(id), too_early()).await?,
            Some(Incoming::Refused(id, refusal)) => line.refuse(id, refusal).await?,
            None => {}
        }
        line.flush().await?;
    }
}
