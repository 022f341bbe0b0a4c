//! boardgame.io: its lobby over HTTP, then Socket.IO events straight over a WebSocket.

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use super::{Opened, Protocol, Site, Socket, text};
use crate::script::{Script, Shot};

const CONNECT: &str = "40/sea-battle,";
const EVENT: &str = "42/sea-battle,";

struct Boardgame {
    room: String,
    credentials: [String; 2],
}

#[derive(Deserialize)]
struct State<'a> {
    #[serde(rename = "G", borrow)]
    game: Seas<'a>,
    #[serde(rename = "_stateID")]
    turn: usize,
}

#[derive(Deserialize)]
struct Seas<'a> {
    #[serde(borrow)]
    seas: [Sea<'a>; 2],
}

#[derive(Deserialize)]
struct Sea<'a> {
    cells: &'a str,
    hulls: Option<IgnoredAny>,
}

fn event<'a>(message: &'a [u8], name: &str) -> Option<&'a [u8]> {
    let array = message.strip_prefix(EVENT.as_bytes())?;
    array.get(2..)?.starts_with(name.as_bytes()).then_some(array)
}

pub(super) async fn open(site: &Site, script: &Script) -> Result<Opened> {
    let terms = json!({ "numPlayers": 2, "setupData": script.fleets });
    let room = text(&site.post(0, "/games/sea-battle/create", terms).await?, "matchID")?;
    let join = async |seat: &str| {
        let player = json!({ "playerID": seat, "playerName": seat });
        let joined = site.post(0, &format!("/games/sea-battle/{room}/join"), player).await?;
        let credentials = text(&joined, "playerCredentials")?;
        let mut socket =
            Socket::open(site.nodes[0], "/socket.io/?EIO=4&transport=websocket").await?;
        socket.receive().await?;
        socket.send(CONNECT).await?;
        socket.until(|message| Ok(message.starts_with(CONNECT.as_bytes()))).await?;
        socket.send(format!("{EVENT}{}", json!(["sync", room, seat, credentials, 2]))).await?;
        socket.until(|message| Ok(event(message, "matchData").is_some())).await?;
        anyhow::Ok((credentials, socket))
    };
    let (host, guest) = (join("0").await?, join("1").await?);
    Ok((Box::new(Boardgame { room, credentials: [host.0, guest.0] }), [host.1, guest.1]))
}

impl Protocol for Boardgame {
    fn room(&self) -> &str {
        &self.room
    }

    fn command(&self, Shot { turn, seat, cell, .. }: &Shot) -> Message {
        let (room, credentials) = (&self.room, &self.credentials[*seat]);
        let player = format_args!(r#""playerID":"{seat}","credentials":"{credentials}""#);
        let payload = format_args!(r#"{{"type":"shoot","args":["{cell}"],{player}}}"#);
        let action = format_args!(r#"{{"type":"MAKE_MOVE","payload":{payload}}}"#);
        Message::text(format!(r#"{EVENT}["update",{action},{turn},"{room}","{seat}"]"#))
    }

    fn shows(&self, message: &[u8], seat: usize, shot: &Shot) -> Result<bool> {
        let Some(update) = event(message, "update") else { return Ok(false) };
        let (_name, _room, state, _log): (IgnoredAny, IgnoredAny, State, IgnoredAny) =
            serde_json::from_slice(update)?;
        let (turn, seas) = (shot.turn + 1, state.game.seas);
        let is_right = state.turn == turn && seas[shot.target()].cells == shot.cells;
        ensure!(is_right, "expected {} at turn {turn}", shot.cells);
        ensure!(seas[1 - seat].hulls.is_none(), "a fleet is not hidden");
        Ok(true)
    }
}
