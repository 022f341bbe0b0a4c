//! The lines that a room's players have written.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use chautari_engine::Seat;

use super::entry::{Entry, Stamped};
use super::{Origin, Role, Room};
use crate::protocol::ChatLine;

/// As many as a player gets after `hello`.
const LINES_KEPT: usize = 50;

#[derive(Clone, Debug, Default)]
pub(super) struct Chat {
    lines: Arc<VecDeque<Arc<ChatLine>>>,
    /// The `seq` of the newest line that no longer fits.
    dropped: u32,
    /// The `seq` of the last dismissal. The lines before it were written by or to another guest.
    cleared_at: u32,
    erased: Arc<BTreeSet<u32>>,
}

impl Chat {
    pub(super) fn hear(&mut self, seq: u32, seat: Seat, text: &str, earlier: bool) {
        let lines = Arc::make_mut(&mut self.lines);
        if lines.len() == LINES_KEPT {
            self.dropped = lines.pop_front().map_or(0, |line| line.seq);
        }
        lines.push_back(Arc::new(ChatLine { seq, seat, text: text.into(), earlier }));
    }

    pub(super) fn clear(&mut self, seq: u32) {
        *self = Chat { cleared_at: seq, erased: self.erased.clone(), ..Chat::default() };
    }

    pub(super) fn erase(&mut self, seqs: &[u32]) {
        Arc::make_mut(&mut self.erased).extend(seqs);
        Arc::make_mut(&mut self.lines).retain(|line| !seqs.contains(&line.seq));
    }

    pub(super) fn is_erased(&self, seq: u32) -> bool {
        self.erased.contains(&seq)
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

    /// The lines that the players may read among the room's stored entries after `seq`.
    pub fn chat_among(&self, seq: u32, entries: &[String]) -> Vec<Arc<ChatLine>> {
        let lines = self.lines_among(seq, entries);
        lines.filter(|line| line.seq > self.chat.cleared_at).map(Arc::new).collect()
    }

    /// The lines that dismissals have cleared, among all the room's entries. Only the site's host
    /// may read them.
    pub fn cleared_chat(&self, entries: &[String]) -> Vec<ChatLine> {
        self.lines_among(0, entries).take_while(|line| line.seq < self.chat.cleared_at).collect()
    }

    /// The `seq` at which a guest was last dismissed, or 0. In a tournament or a group it is a new
    /// token that clears the chat, and the players stay the same.
    pub fn dismissed_at(&self) -> u32 {
        if self.origin == Origin::Invite { self.chat.cleared_at } else { 0 }
    }

    /// The `seq`s of a player's own lines among all the room's entries. A guest wrote none before a dismissal.
    pub fn lines_by(&self, role: Role, entries: &[String]) -> Vec<u32> {
        let is_own = |line: &ChatLine| {
            role.holds(line.seat) && (line.seat == Seat::Host || line.seq > self.dismissed_at())
        };
        self.lines_among(0, entries).filter(is_own).map(|line| line.seq).collect()
    }

    fn lines_among(&self, seq: u32, entries: &[String]) -> impl Iterator<Item = ChatLine> {
        (seq + 1..=self.seq).zip(entries).filter_map(|(seq, entry)| {
            let (seat, text, earlier) = match serde_json::from_str(entry).ok()? {
                Stamped(_, Entry::Chat(seat, text), _) => (seat, text, false),
                Stamped(_, Entry::Recall(seat, text), _) => (seat, text, true),
                _ => return None,
            };
            (!self.chat.is_erased(seq)).then_some(ChatLine { seq, seat, text, earlier })
        })
    }
}
