//! Colyseus: a seat reserved over HTTP, then binary frames that each begin with a code.

use anyhow::{Result, ensure};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use super::{Opened, Protocol, Site, Socket, text};
use crate::script::{Script, Shot};

const JOIN_ROOM: u8 = 10;
const ERROR: u8 = 11;
const ROOM_DATA: u8 = 13;
const ROOM_STATE: u8 = 14;
/// MessagePack's mark of a short string, to which the length is added.
const STRING: u8 = 0xa0;

struct Colyseus(String);

pub(super) async fn open(site: &Site, script: &Script) -> Result<Opened> {
    let join = async |seat: usize, method: &str| {
        let options = json!({ "ships": script.fleets[seat] });
        let reserved = site.post(0, &format!("/matchmake/{method}"), options).await?;
        let (process, room) = (text(&reserved, "processId")?, text(&reserved, "roomId")?);
        let path = format!("/{process}/{room}?sessionId={}", text(&reserved, "sessionId")?);
        let mut socket = Socket::open(site.nodes[0], &path).await?;
        socket.until(|message| Ok(message.starts_with(&[JOIN_ROOM]))).await?;
        socket.send(vec![JOIN_ROOM]).await?;
        socket.until(|message| Ok(message.starts_with(&[ROOM_STATE]))).await?;
        anyhow::Ok((room, socket))
    };
    let (room, host) = join(0, "create/sea-battle").await?;
    let (_, guest) = join(1, &format!("joinById/{room}")).await?;
    Ok((Box::new(Colyseus(room)), [host, guest]))
}

impl Protocol for Colyseus {
    fn room(&self) -> &str {
        &self.0
    }

    fn command(&self, shot: &Shot) -> Message {
        let mut frame = vec![ROOM_DATA];
        for string in ["shoot", &shot.cell] {
            frame.push(STRING + string.len() as u8);
            frame.extend(string.bytes());
        }
        Message::binary(frame)
    }

    /// A patch holds a changed string whole, so it need not be decoded.
    fn shows(&self, message: &[u8], _: usize, shot: &Shot) -> Result<bool> {
        ensure!(!message.starts_with(&[ERROR]), "a shot was refused");
        Ok(message.windows(shot.cells.len()).any(|part| part == shot.cells.as_bytes()))
    }
}
