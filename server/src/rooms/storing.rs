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
        append.messages.extend(effects.iter().map(message));
        if let Some(rematch) = opened {
            self.add_opened(&mut append, *rematch, moment);
        }
        Step { next: Arc::new(room), append, is_last: !was_due }
    }

    /// Has a new room stored together with what points to it.
    pub(crate) fn add_opened(&self, append: &mut Append, opening: Change, moment: &Moment) {
        append.messages.extend(opening.effects.iter().map(message));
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

fn message(effect: &Effect) -> OutboxMessage {
    match effect {
        Effect::Push(push) => {
            OutboxMessage::new(PUSHES, format!("{} {}", push.room, u8::from(push.seat)), push)
        }
        Effect::Result(result) => OutboxMessage::new(RESULTS, result.room.to_string(), result),
    }
}
