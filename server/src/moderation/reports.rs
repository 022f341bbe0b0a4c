//! A player's complaint about a match.

use std::sync::Arc;
use std::time::Duration;

use chautari_engine::{BySeat, Seat};
use chautari_play::Id;
use chautari_play::protocol::{ChatLine, Code, Refusal};
use chautari_play::room::Room;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::address_log::seat_label;
use super::orders::AdminOrder;
use super::subjects::{Subject, SubjectKind, SubjectLine, SubjectName};
use super::{RETENTION, alerts};
use crate::live::Services;
use crate::store::key_value::{FOR_EVER, KeyValue};
use crate::store::{Store, Unavailable};
use crate::system::os;

/// By room and seat, so that a seat's second report replaces its first.
const REPORTS: KeyValue<Report> = KeyValue::named("report");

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
    pub(crate) handled_at: Option<u64>,
}

/// A report with its match.
#[derive(Serialize, TS)]
pub(crate) struct Case {
    pub(crate) by: &'static str,
    pub(crate) at: u64,
    pub(crate) text: String,
    pub(crate) is_handled: bool,
    /// With the names that the reporter saw, and the lines that either the report or the room has.
    /// It has no game once the room has expired.
    pub(crate) subject: Subject,
}

impl Report {
    pub(crate) fn new(room: &Room, chat: &[Arc<ChatLine>], by: Seat, text: String) -> Report {
        let chat = chat.iter().map(|line| (line.seat, line.text.clone())).collect();
        let names = BySeat::from_fn(|seat| room.name(seat).map(String::from));
        Report { room: room.id(), by, at: os::wall_time(), text, names, chat, handled_at: None }
    }

    pub(crate) fn bytes(&self) -> usize {
        serde_json::to_vec(self).map_or(0, |json| json.len())
    }

    pub(crate) async fn file(&self, services: &Services) -> Result<(), Unavailable> {
        let (store, key) = (&services.store, key(self.room, self.by));
        let was_open = REPORTS.get(store, &key).await?.is_some_and(|it| it.handled_at.is_none());
        REPORTS.put(store, &key, self, self.time_left()).await?;
        tracing::warn!(
            "a player has reported a match; see the admin page, or `chautari admin reports`"
        );
        if was_open { Ok(()) } else { alerts::raise(services).await }
    }

    fn time_left(&self) -> Duration {
        let since = |at| Duration::from_millis(os::wall_time().saturating_sub(at));
        self.handled_at.map_or(FOR_EVER, |at| RETENTION.saturating_sub(since(at)))
    }

    pub(crate) async fn into_case(self, store: &Store) -> Result<Case, Refusal> {
        let mut subject = match Subject::find(store, self.room).await {
            Ok(subject) => subject,
            Err(_) => self.without_room().with_addresses(store).await?,
        };
        for (named, seat) in subject.names.iter_mut().zip(Seat::BOTH) {
            named.name = self.names[seat].clone().or(named.name.take());
        }
        subject.chat = merge(self.chat, subject.chat);
        let (by, is_handled) = (seat_label(self.by), self.handled_at.is_some());
        Ok(Case { by, at: self.at, text: self.text, is_handled, subject })
    }

    fn without_room(&self) -> Subject {
        Subject {
            id: self.room,
            kind: SubjectKind::Room,
            game: None,
            facts: vec!["gone".into()],
            names: Seat::BOTH.map(|seat| SubjectName::of_seat(self.room, seat, None)).into(),
            chat: Vec::new(),
            rooms: Vec::new(),
            deletion: AdminOrder::DeleteRoom(self.room),
        }
    }
}

/// The room's lines, and in their places the reported ones that it has lost, as to an erasure.
fn merge(reported: Vec<(Seat, String)>, in_room: Vec<SubjectLine>) -> Vec<SubjectLine> {
    let (mut all, mut in_room) = (Vec::new(), in_room.into_iter());
    for (seat, text) in reported {
        let who = seat_label(seat);
        match in_room.as_slice().iter().position(|line| line.who == who && line.text == text) {
            Some(place) => all.extend(in_room.by_ref().take(place + 1)),
            None => all.push(SubjectLine { who, text, is_cleared: true }),
        }
    }
    all.extend(in_room);
    all
}

/// The oldest first.
pub(crate) async fn list(store: &Store) -> Result<Vec<Report>, Unavailable> {
    let mut all = Vec::from_iter(REPORTS.list(store).await?.into_iter().map(|(_, report)| report));
    all.sort_by_key(|report| report.at);
    Ok(all)
}

/// Marks the reports about a room as handled, or as open again.
pub(crate) async fn mark(store: &Store, room: Id, is_handled: bool) -> Result<(), Refusal> {
    let handled_at = is_handled.then(os::wall_time);
    let were_any = edit(store, room, |report| report.handled_at = handled_at).await?;
    were_any.then_some(()).ok_or_else(|| Code::NotFound.because("that room has no report"))
}

pub(super) async fn delete_about(store: &Store, rooms: &[Id]) -> Result<(), Unavailable> {
    for (key, report) in REPORTS.list(store).await? {
        if rooms.contains(&report.room) {
            REPORTS.take(store, &key).await?;
        }
    }
    Ok(())
}

/// Changes the reports about a room, and tells whether it has any.
pub(super) async fn edit(
    store: &Store,
    room: Id,
    change: impl Fn(&mut Report),
) -> Result<bool, Unavailable> {
    let mut were_any = false;
    for by in Seat::BOTH {
        let change = |report: &mut Report| {
            change(report);
            report.time_left()
        };
        were_any |= REPORTS.update(store, &key(room, by), change).await?;
    }
    Ok(were_any)
}

fn key(room: Id, by: Seat) -> String {
    format!("{room} {}", u8::from(by))
}
