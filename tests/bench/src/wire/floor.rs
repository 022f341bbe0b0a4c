//! The floor gets Chautari's commands, and sends them back padded.

use anyhow::{Result, ensure};
use tokio_tungstenite::tungstenite::Message;

use super::{Opened, Protocol, Site, Socket, chautari};
use crate::relay::STATE_BYTES;
use crate::script::Shot;

struct Floor(String);

pub(super) async fn open(site: &Site, number: usize) -> Result<Opened> {
    let (node, path) = (site.nodes[0], format!("/{number}"));
    let sockets = [Socket::open(node, &path).await?, Socket::open(node, &path).await?];
    Ok((Box::new(Floor(path)), sockets))
}

impl Protocol for Floor {
    fn room(&self) -> &str {
        &self.0
    }

    fn command(&self, shot: &Shot) -> Message {
        Message::text(chautari::act(shot))
    }

    fn shows(&self, message: &[u8], _: usize, shot: &Shot) -> Result<bool> {
        let command = chautari::act(shot);
        let is_echo = message.len() == STATE_BYTES && message.starts_with(command.as_bytes());
        ensure!(is_echo, "expected {command}");
        Ok(true)
    }
}
