//! The coach's notes, worked out once for each round and kept for a while.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use chautari_play::room::FinishedRound;
use quick_cache::sync::Cache;
use tokio::sync::Semaphore;

use super::Thinking;
use chautari_play::Id;
use chautari_play::protocol::{Code, Refusal};

const KEPT: usize = 256;
/// Beyond this many, a review would take longer than anyone waits.
const QUEUED: usize = 16;

pub(crate) struct Reviews {
    /// By room, round, and whether the tablebase was there: with it the review is made anew.
    cache: Cache<(Id, usize, bool), Bytes>,
    queue: Arc<Semaphore>,
}

impl Reviews {
    pub(crate) fn new() -> Reviews {
        Reviews { cache: Cache::new(KEPT), queue: Arc::new(Semaphore::new(QUEUED)) }
    }
}

impl Thinking {
    /// As JSON.
    pub(crate) async fn review(&self, room: Id, round: FinishedRound) -> Result<Bytes, Refusal> {
        let tablebase = self.tablebase.for_game(round.game()).await;
        let key = (room, round.number(), tablebase.is_some());
        let make = async {
            let busy =
                |_| Code::RateLimited.because("the coach is busy").for_now(Duration::from_secs(3));
            let place = self.reviews.queue.clone().try_acquire_owned().map_err(busy)?;
            let review = move || {
                let _place = place;
                serde_json::to_vec(&round.review(tablebase.as_deref()))
                    .expect("a review has only string keys")
                    .into()
            };
            self.pools.coach.run(review).await
        };
        self.reviews.cache.get_or_insert_async(&key, make).await
    }
}
