//! The floor: what a move costs on axum with no rules, no JSON and no storage.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use axum::Router;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::watch;

/// About the size of Chautari's `state` early in a round. Later it is larger.
pub(crate) const STATE_BYTES: usize = 1300;
const BUFFER: usize = 4096;

type Room = watch::Sender<Utf8Bytes>;
/// The rooms that wait for their second socket.
type Lobby = Arc<Mutex<HashMap<u64, Room>>>;

#[tokio::main]
pub(crate) async fn serve() -> Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("listening on http://{}", listener.local_addr()?);
    let listener = listener.tap_io(|tcp| tcp.set_nodelay(true).expect("TCP has this option"));
    let routes = Router::new().route("/{room}", get(upgrade)).with_state(Lobby::default());
    Ok(axum::serve(listener, routes).await?)
}

async fn upgrade(
    State(lobby): State<Lobby>,
    Path(number): Path<u64>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let mut lobby = lobby.lock().expect("no holder of the lock panics");
    let room = lobby.remove(&number).unwrap_or_else(|| lobby.entry(number).or_default().clone());
    let states = room.subscribe();
    let upgrade = upgrade.read_buffer_size(BUFFER).write_buffer_size(BUFFER);
    upgrade.on_upgrade(async move |socket| {
        relay(socket, room, states).await;
    })
}

async fn relay(
    mut socket: WebSocket,
    room: Room,
    mut states: watch::Receiver<Utf8Bytes>,
) -> Option<()> {
    loop {
        tokio::select! {
            message = socket.recv() => if let Message::Text(command) = message?.ok()? {
                let mut state = " ".repeat(STATE_BYTES.max(command.len()));
                state.replace_range(..command.len(), &command);
                room.send_replace(state.into());
            },
            _ = states.changed() => {
                let state = states.borrow_and_update().clone();
                socket.send(Message::Text(state)).await.ok()?;
            }
        }
    }
}
