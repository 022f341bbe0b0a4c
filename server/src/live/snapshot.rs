//! What may be shown of a journalled thing: a state that is already stored, and who is there.

use std::sync::Arc;

use chautari_play::protocol::Refusal;
use tokio::sync::watch;
use tokio_util::bytes::Bytes;

use super::{Journalled, Live};
use crate::store::Unavailable;

/// A view has the clocks in it, so it is reused for only this many milliseconds.
const VIEW_LIFETIME: u64 = 100;

#[derive(Clone)]
pub(crate) struct Snapshot<T: Journalled> {
    pub(crate) state: Arc<T>,
    pub(crate) presence: T::Presence,
    pub(crate) ending: Option<Ending>,
    /// Rises with anything that a view could show.
    pub(super) version: u64,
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
    pub(super) fn new(state: Arc<T>, presence: T::Presence) -> Snapshot<T> {
        Snapshot { ending: state.is_gone().then_some(Ending::Gone), state, presence, version: 0 }
    }

    pub(super) fn advance(&mut self, next: Arc<T>) {
        self.ending = self.ending.or(next.is_gone().then_some(Ending::Gone));
        self.state = next;
        self.version += 1;
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        self.ending.map_or(Ok(()), |ending| Err(ending.refusal::<T>()))
    }
}

/// When a change of presence reaches the sockets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Show {
    Nothing,
    WithTheNextView,
    Now,
}

pub(super) struct SharedView {
    version: u64,
    made_at: u64,
    json: Bytes,
}

impl<T: Journalled> Live<T> {
    pub(crate) fn snapshot(&self) -> Snapshot<T> {
        self.snapshot.borrow().clone()
    }

    pub(crate) fn state(&self) -> Arc<T> {
        self.snapshot.borrow().state.clone()
    }

    pub(crate) fn subscribe(&self) -> watch::Receiver<Snapshot<T>> {
        self.snapshot.subscribe()
    }

    pub(crate) fn moment(&self) -> T::Moment {
        self.moment_of(&self.snapshot.borrow())
    }

    pub(crate) fn moment_of(&self, snapshot: &Snapshot<T>) -> T::Moment {
        T::moment(&self.context, &self.services.time, &snapshot.presence)
    }

    /// `edit` runs under the snapshot's lock, so it must not ask for the state or the snapshot.
    pub(crate) fn edit_presence(&self, edit: impl FnOnce(&T, &mut T::Presence) -> Show) {
        self.snapshot.send_if_modified(|snapshot| {
            let show = edit(&snapshot.state, &mut snapshot.presence);
            snapshot.version += u64::from(show != Show::Nothing);
            show == Show::Now
        });
    }

    /// The view that all watchers get, written once for all of them.
    pub(crate) fn shared_view<V: Into<Bytes>>(
        &self,
        snapshot: &Snapshot<T>,
        write: impl FnOnce(&T::Moment) -> V,
    ) -> Bytes {
        let (mut cached, version, now) =
            (self.shared_view.lock(), snapshot.version, self.services.time.now());
        cached
            .take_if(|view| view.version != version || view.made_at.abs_diff(now) > VIEW_LIFETIME);
        let make =
            || SharedView { version, made_at: now, json: write(&self.moment_of(snapshot)).into() };
        cached.get_or_insert_with(make).json.clone()
    }
}
