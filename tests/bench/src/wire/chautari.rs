//! Chautari's protocol, as in `docs/protocol.md`.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio_tungstenite::tungstenite::Message;

use super::{Opened, Progress, Protocol, Site, Socket, text};
use crate::script::{Script, Shot};

struct Chautari {
    room: String,
    /// Each reads a player's own socket, until the room is dropped.
    _players: JoinSet<()>,
}

/// The fields that are checked, of any message.
#[derive(Deserialize)]
pub(crate) struct Reply<'a> {
    #[serde(rename = "type")]
    pub(crate) kind: &'a str,
    pub(crate) watchers: Option<usize>,
    pub(crate) status: Option<&'a str>,
    pub(crate) turn: Option<usize>,
    view: Option<View<'a>>,
}

#[derive(Deserialize)]
struct View<'a> {
    #[serde(borrow)]
    seas: Option<[Sea<'a>; 2]>,
}

#[derive(Deserialize)]
struct Sea<'a> {
    cells: &'a str,
    ships: Vec<IgnoredAny>,
    afloat: Vec<IgnoredAny>,
}

impl Reply<'_> {
    pub(crate) fn read(message: &[u8]) -> Result<Reply<'_>> {
        let reply: Reply = serde_json::from_str(str::from_utf8(message)?)?;
        ensure!(reply.kind != "error", "a command was refused");
        Ok(reply)
    }
}

pub(crate) async fn enter(site: &Site, seat: usize, room: &str, token: &Value) -> Result<Socket> {
    let mut socket = Socket::open(site.nodes[seat], &format!("/api/rooms/{room}/socket")).await?;
    socket.send(json!({ "type": "hello", "token": token }).to_string()).await?;
    Ok(socket)
}

/// Enters, lays out the script's fleet and presses Ready.
pub(crate) async fn place(
    site: &Site,
    seat: usize,
    room: &str,
    token: &Value,
    script: &Script,
) -> Result<Socket> {
    let mut socket = enter(site, seat, room, token).await?;
    let arrange = json!({ "type": "arrange", "ships": script.fleets[seat] });
    for action in [arrange, json!({ "type": "ready" })] {
        let act = json!({ "type": "act", "id": "0", "round": 1, "turn": 0, "action": action });
        socket.send(act.to_string()).await?;
        socket.until(|message| Ok(Reply::read(message)?.kind == "ok")).await?;
    }
    Ok(socket)
}

/// As programs do, with the tokens that the server gives them.
pub(super) async fn open(site: &Site, script: &Script) -> Result<Opened> {
    let (room, sockets) = seat(site, script, &[Value::Null, Value::Null]).await?;
    Ok((Box::new(Chautari { room, _players: JoinSet::new() }), sockets))
}

/// As pages do: each is a stored player with a name, and has a second socket for their other games.
pub(super) async fn open_as_players(site: &Site, script: &Script, number: usize) -> Result<Opened> {
    let keys = [0, 1].map(|seat| json!(format!("{seat}{number:031}")));
    let (room, sockets) = seat(site, script, &keys).await?;
    let mut players = JoinSet::new();
    for (seat, key) in keys.iter().enumerate() {
        site.tell(key, "/api/player/notes", json!({ "notes": { "name": [1, "Player"] } })).await?;
        let mut socket = Socket::open(site.nodes[seat], "/api/player/socket").await?;
        socket.send(json!({ "type": "hello", "player": key }).to_string()).await?;
        socket.send(json!({ "type": "focus", "room": room }).to_string()).await?;
        socket.until(|message| Ok(Reply::read(message)?.kind == "update")).await?;
        players.spawn_local(async move { while socket.receive().await.is_ok() {} });
    }
    Ok((Box::new(Chautari { room, _players: players }), sockets))
}

async fn seat(site: &Site, script: &Script, keys: &[Value; 2]) -> Result<(String, [Socket; 2])> {
    let settings = json!({ "game": "sea_battle", "first": "host", "token": keys[0] });
    let host = site.post(0, "/api/rooms", settings).await?;
    let room = text(&host, "room")?;
    let guest =
        site.post(1, &format!("/api/rooms/{room}/join"), json!({ "token": keys[1] })).await?;
    // The host is last, so that its node knows that both are ready before the first shot.
    let guest = place(site, 1, &room, &guest["token"], script).await?;
    let host = place(site, 0, &room, &host["token"], script).await?;
    Ok((room, [host, guest]))
}

pub(crate) fn act(Shot { turn, cell, .. }: &Shot) -> String {
    let action = format_args!(r#"{{"type":"shoot","cell":"{cell}"}}"#);
    format!(r#"{{"type":"act","id":"{turn}","round":1,"turn":{turn},"action":{action}}}"#)
}

impl Protocol for Chautari {
    fn room(&self) -> &str {
        &self.room
    }

    fn command(&self, shot: &Shot) -> Message {
        Message::text(act(shot))
    }

    fn shows(&self, message: &[u8], seat: usize, shot: &Shot) -> Result<bool> {
        let reply = Reply::read(message)?;
        if reply.turn != Some(shot.turn + 1) {
            return Ok(false);
        }
        let seas = reply.view.and_then(|view| view.seas).context("a state has no seas")?;
        ensure!(seas[shot.target()].cells == shot.cells, "expected {}", shot.cells);
        let Sea { ships, afloat, .. } = &seas[1 - seat];
        let only_sunk_shown = ships.len() + afloat.len() == seas[seat].ships.len();
        ensure!(only_sunk_shown || reply.status == Some("over"), "a fleet is not hidden");
        Ok(true)
    }
}

impl Progress {
    /// Whether the server has the room just as its players last saw it.
    pub(crate) async fn is_stored(&self, site: &Site) -> Result<bool> {
        let state = site.get(&format!("/api/rooms/{}", self.room)).await?;
        let cells = &state["view"]["seas"][self.last.target()]["cells"];
        Ok(state["turn"] == self.last.turn + 1 && *cells == self.last.cells)
    }
}
