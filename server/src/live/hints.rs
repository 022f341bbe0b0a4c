//! Wakes the tasks that listen for an id, without keeping what it names in memory.

use std::collections::HashSet;
use std::sync::Arc;

use chautari_play::Id;
use dashmap::DashMap;
use parking_lot::Mutex;
use tokio::sync::Notify;

#[derive(Default)]
pub(crate) struct Hints(DashMap<Id, Vec<Arc<Inbox>>>);

#[derive(Default)]
struct Inbox {
    changed: Mutex<HashSet<Id>>,
    has_news: Notify,
}

impl Inbox {
    fn put(&self, id: Id) {
        self.changed.lock().insert(id);
        self.has_news.notify_one();
    }
}

impl Hints {
    pub(crate) fn wake(&self, id: Id) {
        if let Some(inboxes) = self.0.get(&id) {
            inboxes.iter().for_each(|inbox| inbox.put(id));
        }
    }

    pub(crate) fn wake_all(&self) {
        for entry in &self.0 {
            entry.value().iter().for_each(|inbox| inbox.put(*entry.key()));
        }
    }
}

/// Start listening for an id before reading what it names, or a change may fall between the two.
pub(crate) struct Listener {
    hints: Arc<Hints>,
    inbox: Arc<Inbox>,
    ids: HashSet<Id>,
}

impl Listener {
    pub(crate) fn new(hints: &Arc<Hints>) -> Listener {
        Listener { hints: hints.clone(), inbox: Arc::default(), ids: HashSet::new() }
    }

    pub(crate) fn add(&mut self, id: Id) {
        if self.ids.insert(id) {
            self.hints.0.entry(id).or_default().push(self.inbox.clone());
        }
    }

    pub(crate) fn remove(&mut self, id: Id) {
        self.ids.remove(&id);
        self.hints.0.remove_if_mut(&id, |_, inboxes| {
            inboxes.retain(|inbox| !Arc::ptr_eq(inbox, &self.inbox));
            inboxes.is_empty()
        });
    }

    /// The ids that were hinted since the last call, once there is one. Loses none if it is cancelled.
    pub(crate) async fn changed(&self) -> HashSet<Id> {
        loop {
            self.inbox.has_news.notified().await;
            let changed = std::mem::take(&mut *self.inbox.changed.lock());
            if !changed.is_empty() {
                return changed;
            }
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        std::mem::take(&mut self.ids).into_iter().for_each(|id| self.remove(id));
    }
}
