//! A journalled thing in memory, and the one way in which it changes: decide, store, and only then show.

mod hints;
mod outbox;
mod play_time;
mod registry;
mod services;
mod snapshot;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use chautari_play::protocol::{Code, Refusal};
use chautari_play::{Damaged, Id, Journal};
use tokio::sync::{Mutex, MutexGuard, watch};

pub(crate) use self::hints::Listener;
pub(crate) use self::outbox::{Topic, deliver, retry_in};
pub(crate) use self::play_time::PlayTime;
pub(crate) use self::registry::{AnyRegistry, Registry};
pub(crate) use self::services::Services;
use self::snapshot::SharedView;
pub(crate) use self::snapshot::{Ending, Show, Snapshot};
use crate::store::{Append, Appended, Kind, Tail, Unavailable};
use crate::system::within;

/// How long a request waits for the one before it, which may be waiting for the database.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) struct Live<T: Journalled> {
    pub(crate) id: Id,
    pub(crate) services: Arc<Services>,
    pub(crate) context: Arc<T::Context>,
    pub(crate) local: T::Local,
    /// Held from deciding on a change until it is shown.
    writing: Mutex<()>,
    snapshot: watch::Sender<Snapshot<T>>,
    shared_view: parking_lot::Mutex<Option<SharedView>>,
    recently_used: AtomicBool,
    /// A task is waiting to read what another node has stored.
    hinted: AtomicBool,
}

impl<T: Journalled> Live<T> {
    /// Stores what `decide` makes of the latest state, and returns the state after that.
    ///
    /// Unless the server is stopping, this must be awaited to its end: dropped halfway, it could
    /// store a change and not show it.
    pub(crate) async fn change(
        self: &Arc<Self>,
        mut decide: impl FnMut(&T, &T::Moment) -> Result<Option<Step<T>>, Refusal>,
    ) -> Result<Arc<T>, Refusal> {
        let writing = self.lock().await?;
        loop {
            let (_, is_running) = self.services.time.reading();
            let (state, mut moment) = (self.state(), self.moment());
            if !is_running || state.is_due(&moment) {
                // Nobody must lose on time because of an outage that this node has yet to notice.
                self.services.time.confirm().await?;
                moment = self.moment();
            }
            let Step { next, mut append, is_last } = match decide(&state, &moment) {
                Ok(Some(step)) => step,
                // Another node may have stored something that leads to another answer.
                _ if self.services.store.is_shared() && self.catch_up(&writing).await? => {
                    continue;
                }
                unchanged => return unchanged.map(|_| state),
            };
            if next.erased_at() > state.seq() {
                append.redacted = Box::pin(self.redacted_for(&next)).await?;
                append.erases_text = !append.redacted.is_empty();
            }
            append.change_places((T::KIND, self.id), &state.places(), &next.places());
            // Commit first: a player must never see a move that a crash could take back.
            match self.services.append(append).await? {
                Appended::Stored => {
                    self.show(next.clone());
                    if is_last {
                        return Ok(next);
                    }
                }
                Appended::Overtaken if self.catch_up(&writing).await? => {}
                Appended::Overtaken => return Err(Unavailable.into()),
            }
        }
    }

    /// The state once any change that is under way has been shown. An outbox message can be
    /// claimed before that, so whoever carries one out reads the state in this way.
    pub(crate) async fn settled(self: &Arc<Self>) -> Result<Arc<T>, Refusal> {
        self.change(|_, _| Ok(None)).await
    }

    /// All of its stored entries.
    pub(crate) async fn entries(&self) -> Result<Vec<String>, Refusal> {
        Ok(self.services.store.read(T::KIND, self.id, 0).await?.ok_or_else(T::not_found)?.entries)
    }

    async fn redacted_for(&self, next: &T) -> Result<Vec<(u32, String)>, Refusal> {
        next.redact(&self.entries().await?).map_err(|cause| unreadable(self.id, &cause))
    }

    /// Reads what other nodes have stored since this one last did. With SQLite there are none.
    pub(crate) async fn refresh(self: &Arc<Self>) -> Result<(), Refusal> {
        if self.services.store.is_shared() {
            self.catch_up(&self.lock().await?).await?;
        }
        self.snapshot.borrow().check()
    }

    /// Call it when presence changes, which can make something fall due, such as the start of a clock.
    pub(crate) async fn run_if_due(self: &Arc<Self>) -> Result<(), Refusal> {
        if self.state().is_due(&self.moment()) {
            Box::pin(T::run_due(self.clone())).await
        } else {
            Ok(())
        }
    }

    /// Tells whether there were new entries.
    async fn catch_up(self: &Arc<Self>, _writing: &MutexGuard<'_, ()>) -> Result<bool, Refusal> {
        let state = self.state();
        let Some(tail) = self.services.store.read(T::KIND, self.id, state.seq()).await? else {
            return Err(self.end(Ending::Gone));
        };
        if tail.seq < state.seq() {
            tracing::warn!(id = %self.id, "the database has gone back in time, as after a restore");
            return Err(self.end(Ending::Outdated));
        }
        if tail.seq > state.seq() {
            let next = T::clone(&state).followed_by(&tail.entries);
            self.show(Arc::new(checked(self.id, next, &tail)?));
        }
        T::hear_of_others(self, &tail);
        Ok(!tail.entries.is_empty())
    }

    fn show(&self, stored: Arc<T>) {
        self.snapshot.send_modify(|snapshot| snapshot.advance(stored));
        self.services.hints.wake(self.id);
    }

    async fn lock(&self) -> Result<MutexGuard<'_, ()>, Unavailable> {
        within(LOCK_TIMEOUT, self.writing.lock()).await.ok_or(Unavailable)
    }

    fn end(&self, ending: Ending) -> Refusal {
        self.snapshot.send_modify(|snapshot| snapshot.ending = Some(ending));
        ending.refusal::<T>()
    }
}

/// The state that a tail has led to, unless the journal is damaged.
fn checked<T: Journalled>(id: Id, state: Result<T, Damaged>, tail: &Tail) -> Result<T, Refusal> {
    let whole = |state: T| (state.seq() == tail.seq).then_some(state).ok_or(Damaged::Incomplete);
    state.and_then(whole).map_err(|cause| unreadable(id, &cause))
}

fn unreadable(id: Id, cause: &Damaged) -> Refusal {
    tracing::error!(%id, %cause, "a journal is unreadable");
    Code::Unavailable.because("this journal can't be read").for_now(Duration::from_secs(600))
}

/// What the server adds to a [`Journal`] to keep it in memory.
pub(crate) trait Journalled: Journal + Clone + Send + Sync + 'static {
    const KIND: Kind;

    /// What all things of this kind need beyond the [`Services`].
    type Context: Send + Sync;

    /// What a node keeps beside each one in memory, and never shows.
    type Local: Default + Send + Sync;

    /// Who is there. It is shown with the state, but not journalled.
    type Presence: Clone + Default + Send + Sync;

    /// What the pure code is told of the world outside the journal, such as the time.
    type Moment: Send;

    fn moment(context: &Self::Context, time: &PlayTime, presence: &Self::Presence) -> Self::Moment;

    /// What to tell someone who asks for one that is not there.
    fn not_found() -> Refusal;

    fn presence_on_loading(_: &Tail) -> Self::Presence {
        Self::Presence::default()
    }

    /// Takes in who is there on other nodes.
    fn hear_of_others(_: &Arc<Live<Self>>, _: &Tail) {}

    /// Tells the other nodes again who is there on this one, as the database may have lost that.
    fn announce_again(_: &Live<Self>) {}

    /// Whether something must happen now with nobody asking for it.
    fn is_due(&self, moment: &Self::Moment) -> bool;

    /// Makes that happen.
    fn run_due(live: Arc<Live<Self>>) -> impl Future<Output = Result<(), Refusal>> + Send;
}

/// A decision: what to store, and the state once it is stored.
pub(crate) struct Step<T> {
    pub(crate) next: Arc<T>,
    pub(crate) append: Append,
    /// If not, there is more to decide from `next`.
    pub(crate) is_last: bool,
}
