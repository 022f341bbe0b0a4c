//! Finds the chat lines that a socket has yet to send.

use std::sync::Arc;

use super::entry::{Entry, Stamped};
use super::{Room, RoomState};
use crate::protocol::{ChatLine, Refusal};

impl RoomState {
    pub(crate) fn recent_chat(&self) -> impl Iterator<Item = &Arc<ChatLine>> {
        self.chat.iter()
    }
}

impl Room {
    /// Every line after `seq`, up to `state`.
    pub(crate) async fn chat_since(
        &self,
        seq: u32,
        state: &RoomState,
    ) -> Result<Vec<Arc<ChatLine>>, Refusal> {
        if state.chat_dropped <= seq {
            return Ok(state.recent_chat().filter(|line| line.seq > seq).cloned().collect());
        }
        // The reader has fallen further behind than the room remembers.
        let tail =
            self.services.journal.read(self.id, seq).await?.ok_or_else(Refusal::no_such_room)?;
        let line = |(seq, entry): (u32, &String)| match serde_json::from_str(entry) {
            Ok(Stamped(_, Entry::Chat(seat, text))) => Some(Arc::new(ChatLine { seq, seat, text })),
            _ => None,
        };
        Ok((seq + 1..=state.seq).zip(&tail.entries).filter_map(line).collect())
    }
}
