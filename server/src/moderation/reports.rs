//! A player's complaint about a match.

use std::sync::Arc;
use std::time::Duration;

use chautari_engine::{BySeat, Seat};
use chautari_play::Id;
use chautari_play::protocol::ChatLine;
use chautari_play::room::Room;
use serde::{Deserialize, Serialize};

use super::RETENTION;
use crate::store::key_value::KeyValue;
use crate::store::{Store, Unavailable};
use crate::system::os;

/// By room and seat, so that a seat's second report replaces its first.
pub(crate) const REPORTS: KeyValue<Report> = KeyValue::named("report");

/// It holds what the player saw, which a dismissal or a change of name would take out of the room.
#[derive(Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) room: Id,
    pub(crate) by: Seat,
    /// Milliseconds since 1970.
    pub(crate) at: u64,
    pub(crate) text: String,
    pub(crate) names: BySeat<Option<String>>,
    pub(crate) chat: Vec<(Seat, String)>,
}

impl Report {
    pub(crate) fn new(room: &Room, chat: &[Arc<ChatLine>], by: Seat, text: String) -> Report {
        let chat = chat.iter().map(|line| (line.seat, line.text.clone())).collect();
        let names = BySeat::from_fn(|seat| room.name(seat).map(String::from));
        Report { room: room.id(), by, at: os::wall_time(), text, names, chat }
    }

    pub(crate) fn bytes(&self) -> usize {
        serde_json::to_vec(self).map_or(0, |json| json.len())
    }

    pub(crate) async fn file(&self, store: &Store) -> Result<(), Unavailable> {
        REPORTS.put(store, &key(self.room, self.by), self, RETENTION).await?;
        tracing::warn!("a player has reported a match; see `chautari admin reports`");
        Ok(())
    }
}

pub(super) async fn delete_about(store: &Store, rooms: &[Id]) -> Result<(), Unavailable> {
    for (key, report) in REPORTS.list(store).await? {
        if rooms.contains(&report.room) {
            REPORTS.take(store, &key).await?;
        }
    }
    Ok(())
}

/// Changes the reports about a room, which are kept no longer for it.
pub(super) async fn edit(
    store: &Store,
    room: Id,
    change: impl Fn(&mut Report),
) -> Result<(), Unavailable> {
    for by in Seat::BOTH {
        let Some(mut report) = REPORTS.get(store, &key(room, by)).await? else { continue };
        change(&mut report);
        let age = Duration::from_millis(os::wall_time().saturating_sub(report.at));
        REPORTS.put(store, &key(room, by), &report, RETENTION.saturating_sub(age)).await?;
    }
    Ok(())
}

fn key(room: Id, by: Seat) -> String {
    format!("{room} {}", u8::from(by))
}
