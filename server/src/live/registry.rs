//! The things of one kind that are in memory. Any other comes back from the journal when it is asked for.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use chautari_play::Id;
use chautari_play::protocol::{Code, Refusal};
use dashmap::DashMap;
use futures_util::future::BoxFuture;
use tokio::sync::{Mutex, Semaphore, watch};

use super::{Ending, Journalled, LOCK_TIMEOUT, Live, Services, Snapshot, Step, checked};
use crate::store::{Appended, Expiry, Kind, Notice, Unavailable};
use crate::system::within;

const LOADS_AT_ONCE: usize = 64;
const REFRESHES_AT_ONCE: usize = 1024;

pub(crate) struct Registry<T: Journalled> {
    pub(crate) services: Arc<Services>,
    pub(crate) context: Arc<T::Context>,
    loaded: DashMap<Id, Arc<Live<T>>>,
    /// An id picks its lock, so that all who ask for one thing wait for one load.
    loading: [Mutex<()>; LOADS_AT_ONCE],
    refreshing: Arc<Semaphore>,
}

impl<T: Journalled> Registry<T> {
    pub(crate) fn new(services: Arc<Services>, context: T::Context) -> Registry<T> {
        Registry {
            services,
            context: Arc::new(context),
            loaded: DashMap::new(),
            loading: std::array::from_fn(|_| Mutex::new(())),
            refreshing: Arc::new(Semaphore::new(REFRESHES_AT_ONCE)),
        }
    }

    /// Stores a new thing's first entries.
    pub(crate) async fn open(
        &self,
        Step { next, mut append, .. }: Step<T>,
    ) -> Result<Arc<Live<T>>, Refusal> {
        let id = append.write.id;
        append.change_places((T::KIND, id), &[], &next.places());
        match self.services.append(append).await? {
            Appended::Stored => Ok(self.insert(id, next, T::Presence::default())),
            Appended::Overtaken => Err(Unavailable.into()),
        }
    }

    /// Loads it if need be. Another node may have stored newer entries.
    pub(crate) async fn get(&self, id: Id) -> Result<Arc<Live<T>>, Refusal> {
        let live = match self.if_loaded(id) {
            Some(live) => live,
            None => Box::pin(self.load(id)).await?,
        };
        live.recently_used.store(true, Ordering::Relaxed);
        live.snapshot.borrow().check()?;
        Ok(live)
    }

    /// The same, and then reads any newer entries.
    pub(crate) async fn current(&self, id: Id) -> Result<Arc<Live<T>>, Refusal> {
        let live = self.get(id).await?;
        match live.refresh().await {
            Err(_) if is_outdated(&live) => self.get(id).await,
            refreshed => refreshed.map(|()| live),
        }
    }

    /// The same, with `None` for one that is not there.
    pub(crate) async fn find(&self, id: Id) -> Result<Option<Arc<Live<T>>>, Refusal> {
        match self.current(id).await {
            Err(Refusal { code: Code::NotFound, .. }) => Ok(None),
            found => found.map(Some),
        }
    }

    /// Deletes their journals, and closes their sockets.
    pub(crate) async fn delete(&self, ids: &[Id]) -> Result<(), Unavailable> {
        let whatever_their_age = Expiry { waiting: i64::MAX, others: i64::MAX };
        // A few at a time, so that other changes do not wait behind them.
        for some in ids.chunks(100) {
            self.services.store.delete(some.to_vec(), whatever_their_age).await?;
            some.iter().for_each(|&id| self.forget(id));
        }
        Ok(())
    }

    /// For a thing that is being made, in which nobody can be yet.
    pub(crate) fn empty_moment(&self) -> T::Moment {
        T::moment(&self.context, &self.services.time, &T::Presence::default())
    }

    pub(crate) fn count(&self) -> usize {
        self.loaded.len()
    }

    async fn load(&self, id: Id) -> Result<Arc<Live<T>>, Refusal> {
        let lock = &self.loading[id.0.as_u128() as usize % LOADS_AT_ONCE];
        let _loading = within(LOCK_TIMEOUT, lock.lock()).await.ok_or(Unavailable)?;
        self.loaded.remove_if(&id, |_, live| is_outdated(live));
        if let Some(live) = self.if_loaded(id) {
            return Ok(live);
        }
        let tail = self.services.store.read(T::KIND, id, 0).await?.ok_or_else(T::not_found)?;
        let state = checked(id, T::replay(id, &tail.entries), &tail)?;
        let live = self.insert(id, Arc::new(state), T::presence_on_loading(&tail));
        T::hear_of_others(&live, &tail);
        Ok(live)
    }

    fn if_loaded(&self, id: Id) -> Option<Arc<Live<T>>> {
        self.loaded.get(&id).map(|live| live.clone()).filter(|live| !is_outdated(live))
    }

    fn insert(&self, id: Id, state: Arc<T>, presence: T::Presence) -> Arc<Live<T>> {
        let make = || Live {
            id,
            services: self.services.clone(),
            context: self.context.clone(),
            local: T::Local::default(),
            writing: Mutex::new(()),
            snapshot: watch::Sender::new(Snapshot::new(state, presence)),
            shared_view: parking_lot::Mutex::new(None),
            recently_used: AtomicBool::new(true),
            hinted: AtomicBool::new(false),
        };
        self.loaded.entry(id).or_insert_with(|| Arc::new(make())).clone()
    }

    /// However many hints come, a thing has one task waiting to read them.
    fn refresh_soon(&self, live: Arc<Live<T>>) {
        if live.hinted.swap(true, Ordering::SeqCst) {
            return;
        }
        let turns = self.refreshing.clone();
        tokio::spawn(async move {
            loop {
                let turn = turns.acquire().await;
                live.hinted.store(false, Ordering::SeqCst);
                let refreshed = live.refresh().await;
                drop(turn);
                let Err(Refusal { retry_after: Some(wait), .. }) = refreshed else { break };
                // The hint will not come again, so a failed read is retried for as long as it matters.
                if live.snapshot.receiver_count() == 0 || live.hinted.swap(true, Ordering::SeqCst) {
                    return;
                }
                tokio::time::sleep(wait).await;
            }
            // Whatever fails here is tried again with the next hint or command.
            let _ = live.run_if_due().await;
        });
    }
}

fn is_outdated<T: Journalled>(live: &Live<T>) -> bool {
    live.snapshot.borrow().ending == Some(Ending::Outdated)
}

/// What the background tasks need of a registry of any kind.
pub(crate) trait AnyRegistry: Send + Sync {
    fn kind(&self) -> Kind;

    fn run_due(&self, id: Id) -> BoxFuture<'_, Result<(), Refusal>>;

    /// Drops what nothing holds and nobody has asked for since the last call.
    fn evict_idle(&self);

    /// The journal no longer has it.
    fn forget(&self, id: Id);

    /// Brings what is loaded up to date with another node's news.
    fn take_notice(&self, notice: &Notice);

    /// Sends every socket its view again.
    fn show_again(&self);
}

impl<T: Journalled> AnyRegistry for Registry<T> {
    fn kind(&self) -> Kind {
        T::KIND
    }

    fn run_due(&self, id: Id) -> BoxFuture<'_, Result<(), Refusal>> {
        Box::pin(async move { T::run_due(self.get(id).await?).await })
    }

    fn evict_idle(&self) {
        self.loaded.retain(|_, live| {
            live.recently_used.swap(false, Ordering::Relaxed) || Arc::strong_count(live) > 1
        });
    }

    fn forget(&self, id: Id) {
        if let Some((_, live)) = self.loaded.remove(&id) {
            live.end(Ending::Gone);
        }
        self.services.hints.wake(id);
    }

    fn take_notice(&self, notice: &Notice) {
        match *notice {
            Notice::Changed(id) => {
                self.if_loaded(id).into_iter().for_each(|live| self.refresh_soon(live))
            }
            Notice::Resync => {
                for live in &self.loaded {
                    T::announce_again(&live);
                    self.refresh_soon(live.clone());
                }
            }
        }
    }

    fn show_again(&self) {
        self.loaded
            .iter()
            .for_each(|live| live.snapshot.send_modify(|snapshot| snapshot.version += 1));
    }
}
