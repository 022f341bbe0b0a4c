//! What may be shown of a thing: only ever a state that is stored, and who is there.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use chautari_engine::BySeat;
use chautari_play::protocol::Refusal;
use chautari_play::room::{Attendance, Moment};

use super::{Journalled, Live, Services};
use crate::store::{Departures, Presence, Unavailable};

/// A view holds the clocks, so it is passed on for only this many milliseconds.
const VIEW_KEEPS: u64 = 100;

#[derive(Clone)]
pub(crate) struct Snapshot<T> {
    pub(crate) state: Arc<T>,
    pub(crate) ending: Option<Ending>,
    /// Rises with anything that a view could show.
    pub(super) version: u64,
    pub(super) here: Presence,
    /// On other nodes.
    pub(super) elsewhere: Presence,
    pub(super) departures: Departures,
    /// The number of watchers has changed, and a task is waiting to show that.
    pub(super) has_untold_crowd: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Expired, deleted or withdrawn.
    Gone,
    /// The database holds less than this node remembers, so it must be loaded anew.
    Outdated,
}

impl Ending {
    pub(super) fn refusal<T: Journalled>(self) -> Refusal {
        match self {
            Ending::Gone => T::not_found(),
            Ending::Outdated => Unavailable.into(),
        }
    }
}

impl<T: Journalled> Snapshot<T> {
    pub(super) fn new(state: Arc<T>, departures: Departures) -> Snapshot<T> {
        let (nobody, ending) = (Presence::default(), state.is_gone().then_some(Ending::Gone));
        Snapshot {
            state,
            ending,
            version: 0,
            here: nobody,
            elsewhere: nobody,
            departures,
            has_untold_crowd: false,
        }
    }

    pub(super) fn advance(&mut self, next: Arc<T>) {
        self.ending = self.ending.or(next.is_gone().then_some(Ending::Gone));
        self.state = next;
        self.version += 1;
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        self.ending.map_or(Ok(()), |ending| Err(ending.refusal::<T>()))
    }

    pub(super) fn presence(&self) -> Presence {
        self.here + self.elsewhere
    }

    pub(crate) fn is_watched_here(&self) -> bool {
        self.here.watchers > 0
    }

    pub(crate) fn moment(&self, services: &Services) -> Moment {
        let attendance = |seat| self.departures[seat].map_or(Attendance::Looking, Attendance::Away);
        Moment {
            seats: BySeat::from_fn(attendance),
            watchers: self.presence().watchers,
            ..services.empty_moment()
        }
    }
}

pub(super) struct SharedView {
    version: u64,
    made_at: u64,
    text: Utf8Bytes,
}

impl<T: Journalled> Live<T> {
    /// The view that all watchers get, written once for all of them.
    pub(crate) fn shared_view(
        &self,
        snapshot: &Snapshot<T>,
        write: impl FnOnce(&Moment) -> Utf8Bytes,
    ) -> Utf8Bytes {
        let moment = snapshot.moment(&self.services);
        let mut kept = self.shared_view.lock();
        kept.take_if(|view| {
            view.version != snapshot.version || view.made_at.abs_diff(moment.now) > VIEW_KEEPS
        });
        let make =
            || SharedView { version: snapshot.version, made_at: moment.now, text: write(&moment) };
        kept.get_or_insert_with(make).text.clone()
    }
}
