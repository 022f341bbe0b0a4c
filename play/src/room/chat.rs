//! The lines that a room's players have written.

use std::collections::VecDeque;
use std::sync::Arc;

use chautari_engine::{BySeat, Seat};

use super::Room;
use super::entry::{Entry, Stamped};
use crate::protocol::ChatLine;

/// As many as a player gets after `hello`.
const LINES_KEPT: usize = 50;

#[derive(Clone, Debug, Default)]
pub(super) struct Chat {
    lines: Arc<VecDeque<Arc<ChatLine>>>,
    /// The `seq` of the newest line that no longer fits.
    dropped: u32,
    /// A seat's lines before this `seq` were another person's.
    seated_at: BySeat<u32>,
}

impl Chat {
    pub(super) fn hear(&mut self, seq: u32, seat: Seat, text: &str, earlier: bool) {
        let lines = Arc::make_mut(&mut self.lines);
        if lines.len() == LINES_KEPT {
            self.dropped = lines.pop_front().map_or(0, |line| line.seq);
        }
        lines.push_back(Arc::new(ChatLine { seq, seat, text: text.into(), earlier }));
    }

    pub(super) fn forget(&mut self, seat: Seat, seq: u32) {
        Arc::make_mut(&mut self.lines).retain(|line| line.seat != seat);
        self.seated_at[seat] = seq;
    }

    pub(super) fn recent(&self) -> impl Iterator<Item = &Arc<ChatLine>> {
        self.lines.iter()
    }
}

impl Room {
    pub fn recent_chat(&self) -> impl Iterator<Item = &Arc<ChatLine>> {
        self.chat.recent()
    }

    /// Every line after `seq`, or `None` if the room no longer remembers them all.
    pub fn chat_since(&self, seq: u32) -> Option<Vec<Arc<ChatLine>>> {
        let newer = || self.chat.recent().filter(|line| line.seq > seq).cloned().collect();
        (self.chat.dropped <= seq).then(newer)
    }

    /// The lines among the room's stored entries after `seq`.
    pub fn chat_among(&self, seq: u32, entries: &[String]) -> Vec<Arc<ChatLine>> {
        let line = |(seq, entry): (u32, &String)| match serde_json::from_str(entry) {
            Ok(Stamped(_, Entry::Chat(seat, text), _)) if seq > self.chat.seated_at[seat] => {
                Some(Arc::new(ChatLine { seq, seat, text, earlier: false }))
            }
            _ => None,
        };
        (seq + 1..=self.seq).zip(entries).filter_map(line).collect()
    }
}
