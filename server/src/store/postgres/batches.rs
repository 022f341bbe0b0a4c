//! Gathers many rooms' requests of one sort, so that they share a statement.

use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use tokio::time::sleep;

use super::Postgres;
use crate::store::Unavailable;
use crate::store::commits::Reply;

const LARGEST: usize = 1024;

/// Its length is bounded by the rooms in use: each waits for one answer at a time.
pub(super) struct Queue<Q, A>(mpsc::UnboundedSender<(Q, Reply<A>)>);

pub(super) struct Batch<Q, A> {
    pub(super) store: Arc<Postgres>,
    pub(super) members: Vec<(Q, Reply<A>)>,
    /// Until this is dropped, the batch counts among those under way.
    pub(super) lane: OwnedSemaphorePermit,
}

impl<Q: Send + 'static, A: Send + 'static> Queue<Q, A> {
    /// Serves up to `lanes` batches at once. A batch is all that has queued by the time a lane is free and
    /// the `pause` for its first request has passed.
    pub(super) fn new<F: Future<Output = ()> + Send + 'static>(
        store: Weak<Postgres>,
        lanes: usize,
        pause: fn(&Postgres, &Q) -> Duration,
        serve: fn(Batch<Q, A>) -> F,
    ) -> Queue<Q, A> {
        let ((sender, mut queue), lanes) =
            (mpsc::unbounded_channel::<(Q, _)>(), Arc::new(Semaphore::new(lanes)));
        tokio::spawn(async move {
            while let Some(first) = queue.recv().await {
                let Some(store) = store.upgrade() else { return };
                let pause = pause(&store, &first.0);
                if !pause.is_zero() {
                    sleep(pause).await;
                }
                let Ok(lane) = lanes.clone().acquire_owned().await else { return };
                let others = std::iter::from_fn(|| queue.try_recv().ok());
                let members = std::iter::once(first).chain(others).take(LARGEST).collect();
                tokio::spawn(serve(Batch { store, members, lane }));
            }
        });
        Queue(sender)
    }

    pub(super) async fn ask(&self, question: Q) -> Result<A, Unavailable> {
        let (reply, answer) = oneshot::channel();
        self.0.send((question, reply)).map_err(|_| Unavailable)?;
        answer.await.unwrap_or(Err(Unavailable))
    }
}
