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
use super::subjects::{DISMISSED, Subject, SubjectKind, SubjectLine, SubjectName, id_in};
use super::{RETENTION, alerts};
use crate::live::Services;
use crate::store::key_value::KeyValue;
use crate::store::{Store, Unavailable};
use crate::system::os;

/// By room and seat, so that a seat's second report replaces its first.
const REPORTS: KeyValue<Report> = KeyValue::named("report");
/// For how long an open report is kept. As that is not for ever, the expiries tell which reports
/// are the newest, and none has to be read for it.
const CENTURY: Duration = Duration::from_secs(100 * 365 * 24 * 3600);

/// It holds what the player saw, which a dismissal or a change of name would take out of the room.
#[derive(Serialize, Deserialize)]
pub(crate) struct Report {
    room: Id,
    by: Seat,
    /// Milliseconds since 1970.
    at: u64,
    text: String,
    pub(super) names: BySeat<Option<String>>,
    pub(super) chat: Vec<(Seat, String)>,
    handled_at: Option<u64>,
    /// The room's at that time, which tells who the guest was. Format 2 has none.
    dismissed_at: Option<u32>,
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
        let (at, dismissed_at) = (os::wall_time(), Some(room.dismissed_at()));
        Report { room: room.id(), by, at, text, names, chat, handled_at: None, dismissed_at }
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
        match self.handled_at {
            None => CENTURY.saturating_sub(since(self.at)),
            Some(at) => RETENTION.saturating_sub(since(at)),
        }
    }

    async fn into_case(self, store: &Store) -> Result<Case, Refusal> {
        let mut subject = match Subject::find(store, self.room).await {
            Ok(subject) => subject,
            Err(_) => self.without_room().with_addresses(store).await?,
        };
        for seat in Seat::BOTH {
            if let Some(name) = self.names[seat].clone() {
                subject.show_reported(seat, name, self.dismissed_at);
            }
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
            dismissed_at: self.dismissed_at.unwrap_or_default(),
        }
    }
}

/// The room's lines, and in their places the reported ones that it has lost, as to an erasure.
fn merge(reported: Vec<(Seat, String)>, in_room: Vec<SubjectLine>) -> Vec<SubjectLine> {
    let (mut all, mut in_room) = (Vec::new(), in_room.into_iter());
    for (seat, text) in reported {
        let who = seat_label(seat);
        // The guest may have been dismissed since.
        let is_same = |line: &SubjectLine| {
            (line.who == who || seat == Seat::Guest && line.who == DISMISSED) && line.text == text
        };
        match in_room.as_slice().iter().position(is_same) {
            Some(place) => all.extend(in_room.by_ref().take(place + 1)),
            None => all.push(SubjectLine { who, text, is_cleared: true }),
        }
    }
    all.extend(in_room);
    all
}

pub(crate) async fn count_open(store: &Store) -> Result<usize, Unavailable> {
    Ok(keys(store).await?.0.len())
}

/// Up to `most` open reports and then as many handled ones, each with the latest first.
pub(crate) async fn cases(store: &Store, most: usize) -> Result<Vec<Case>, Refusal> {
    let ((open, handled), mut cases) = (keys(store).await?, Vec::new());
    for (key, _) in open.iter().take(most).chain(handled.iter().take(most)) {
        if let Some(report) = REPORTS.get(store, key).await? {
            cases.push(report.into_case(store).await?);
        }
    }
    Ok(cases)
}

type Keys = Vec<(String, Duration)>;

/// Of the open reports, and of the handled ones.
async fn keys(store: &Store) -> Result<(Keys, Keys), Unavailable> {
    Ok(REPORTS.keys(store).await?.into_iter().partition(|(_, left)| *left > CENTURY / 2))
}

/// Marks the reports about a room as handled, or as open again.
pub(crate) async fn mark(store: &Store, room: Id, is_handled: bool) -> Result<(), Refusal> {
    let handled_at = is_handled.then(os::wall_time);
    let were_any = edit(store, room, |report| report.handled_at = handled_at).await?;
    were_any.then_some(()).ok_or_else(|| Code::NotFound.because("that room has no report"))
}

pub(super) async fn delete_about(store: &Store, rooms: &[Id]) -> Result<(), Unavailable> {
    for (key, _) in REPORTS.keys(store).await? {
        if id_in(&key).is_ok_and(|room| rooms.contains(&room)) {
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
