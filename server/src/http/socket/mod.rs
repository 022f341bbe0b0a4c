//! A room's WebSocket: the upgrade and the greeting.

mod line;
mod session;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{WebSocketUpgrade, close_code};
use axum::http::HeaderMap;
use axum::http::header::SEC_WEBSOCKET_KEY;
use axum::response::Response;

use self::line::{End, Line};
use self::session::Session;
use super::extract::Client;
use crate::app::App;
use crate::ids::{RoomId, Token};
use crate::protocol::{Code, Incoming, MAX_BYTES, Refusal, ServerMessage};
use crate::room::{Role, Room, Visit};

const TIME_FOR_HELLO: Duration = Duration::from_secs(10);
/// Commands are about 100 bytes. tungstenite's default, 128 KiB, would be most of a room's memory.
const READ_BUFFER: usize = 512;
const WRITE_BUFFER: usize = 4096;

pub(super) async fn upgrade(
    State(app): State<Arc<App>>,
    Client(address): Client,
    id: RoomId,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    // The upgrade is checked last. A browser can't see why one failed, so it asks again with a
    // plain request, which must meet the same refusals.
    let permit = app.services.limits.admit_socket(address)?;
    let room = app.rooms.get(id).await?;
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
            let mut line = Line::new(socket, &app, permit, room.state().series.round().game());
            let talk = async {
                // Boxed, so that the socket does not keep memory for its greeting all its life.
                let visit = Box::pin(greet(&mut line, &room)).await?;
                Session::new(&mut line, &room, visit).run().await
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

async fn greet(line: &mut Line<'_>, room: &Arc<Room>) -> Result<Visit, End> {
    let hello = tokio::time::timeout(TIME_FOR_HELLO, await_hello(line)).await;
    let token = hello.map_err(|_| End::Close(close_code::POLICY, "say hello first"))??;
    match enter(room, token).await {
        Ok(visit) => Ok(visit),
        Err(refusal) => {
            let code =
                if refusal.code == Code::BadToken { close_code::POLICY } else { close_code::AGAIN };
            line.refuse(None, refusal).await?;
            Err(End::Close(code, "refused"))
        }
    }
}

async fn await_hello(line: &mut Line<'_>) -> Result<Option<Token>, End> {
    loop {
        match line.receive().await? {
            Incoming::Hello(token) => return Ok(token),
            Incoming::Ping => line.queue(&ServerMessage::Pong).await?,
            Incoming::Command(id, _) => {
                line.refuse(Some(id), Code::BadRequest.because("say hello first")).await?
            }
            Incoming::Refused(id, refusal) => line.refuse(id, refusal).await?,
        }
        line.flush().await?;
    }
}

async fn enter(room: &Arc<Room>, token: Option<Token>) -> Result<Visit, Refusal> {
    room.refresh().await?;
    let role = token.map_or(Some(Role::Spectator), |token| room.state().role_of(token.hash()));
    room.enter(role.ok_or_else(|| Code::BadToken.because("that token holds no seat in this room"))?)
}
