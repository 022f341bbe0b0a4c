//! A room's change, as the journal takes it.

use std::sync::Arc;

use chautari_engine::Phase;
use chautari_play::room::{Change, Effect, Moment, Room};

use super::Context;
use crate::live::{Journalled, Step};
use crate::store::{Append, OutboxMessage, Write};

/// The outbox's topics for [`Effect::Push`] and [`Effect::Result`].
pub(crate) const PUSHES: &str = "push";
pub(crate) const RESULTS: &str = "result";

impl Context {
    pub(super) fn step(&self, change: Change, moment: &Moment) -> Step<Room> {
        let Change { room, entries, opened, effects, was_due, .. } = change;
        let mut append = Append::new(moment.now, self.write(&room, entries, moment));
        append.messages.extend(effects.iter().filter_map(|effect| message(&room, effect)));
        if let Some(rematch) = opened {
            self.add_opened(&mut append, *rematch, moment);
        }
        Step { next: Arc::new(room), append, is_last: !was_due }
    }

    /// Has a new room stored together with what points to it.
    pub(crate) fn add_opened(&self, append: &mut Append, opening: Change, moment: &Moment) {
        append
            .messages
            .extend(opening.effects.iter().filter_map(|effect| message(&opening.room, effect)));
        append.change_places((Room::KIND, opening.room.id()), &[], &opening.room.places());
        append.opened.push(self.write(&opening.room, opening.entries, moment));
    }

    fn write(&self, room: &Room, entries: Vec<String>, moment: &Moment) -> Write {
        let bot_overdue_at = self.bot_overdue_in(room).map(|wait| moment.now + wait);
        Write {
            id: room.id(),
            kind: Room::KIND,
            entries,
            seq: room.seq(),
            due_at: room.due_at(moment.absence).into_iter().chain(bot_overdue_at).min(),
            waiting: room.phase() == Phase::Waiting,
        }
    }
}

fn message(room: &Room, effect: &Effect) -> Option<OutboxMessage> {
    Some(match effect {
        Effect::Push(push) => {
            let holder = room.seating().players[push.seat].as_ref()?.token.holder();
            let mut message =
                OutboxMessage::new(PUSHES, format!("{} {}", push.room, u8::from(push.seat)), push);
            message.if_subscribed = room.subscriber(push.seat).is_none().then_some(holder);
            message
        }
        Effect::Result(result) => OutboxMessage::new(RESULTS, result.room.to_string(), result),
    })
}
