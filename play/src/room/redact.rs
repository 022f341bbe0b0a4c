//! Takes what a room no longer shows out of its earlier entries.

use chautari_engine::Seat;

use super::entry::Entry;
use super::{Player, Room, Subscriber};
use crate::Damaged;
use crate::stored::room::rewrite;

impl Room {
    /// The `seq` of the last entry that took text away, or 0.
    pub fn erased_at(&self) -> u32 {
        self.erased_at
    }

    /// Those of its entries, by `seq`, that hold an erased line, or a name or a push address that is
    /// no longer the seat's, written again without it.
    pub fn redact(&self, entries: &[String]) -> Result<Vec<(u32, String)>, Damaged> {
        rewrite(entries, |seq, entry| match entry {
            Entry::Open(opening) => Seat::BOTH.into_iter().fold(false, |changed, seat| {
                let player = opening.seating.players[seat].as_mut();
                changed | player.is_some_and(|player| self.redact_player(seat, player))
            }),
            Entry::Sit(player) => self.redact_player(Seat::Guest, player),
            Entry::Reseat(seat, player) => self.redact_player(*seat, player),
            Entry::Rename(seat, name) => self.redact_name(*seat, name),
            Entry::Subscribe(seat, subscriber) => self.redact_subscriber(*seat, subscriber),
            Entry::Chat(_, text) | Entry::Recall(_, text) => {
                (self.withdrawn || self.chat.is_erased(seq)) && !std::mem::take(text).is_empty()
            }
            _ => false,
        })
    }

    fn redact_player(&self, seat: Seat, player: &mut Player) -> bool {
        self.redact_name(seat, &mut player.name)
            | self.redact_subscriber(seat, &mut player.subscriber)
    }

    fn redact_name(&self, seat: Seat, stored: &mut Option<String>) -> bool {
        stored.take_if(|name| self.withdrawn || self.name(seat) != Some(name.as_str())).is_some()
    }

    fn redact_subscriber(&self, seat: Seat, stored: &mut Option<Box<Subscriber>>) -> bool {
        stored.take_if(|it| self.withdrawn || self.subscriber(seat) != Some(&**it)).is_some()
    }
}
