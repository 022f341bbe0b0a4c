//! The coach's notes, worked out once for each round and kept for a while.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use chautari_engine::Round;
use quick_cache::sync::Cache;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::Semaphore;

use crate::ids::RoomId;
use crate::protocol::{Code, Refusal};
use crate::services::Services;

const KEPT: usize = 256;
/// Beyond this many, a review would take longer than anyone waits.
const QUEUED: usize = 16;

pub(crate) struct Reviews {
    /// By room, round, and whether the tablebase was there: with it the review is made anew.
    cache: Cache<(RoomId, usize, bool), Bytes>,
    queue: Arc<Semaphore>,
}

impl Reviews {
    pub(crate) fn new() -> Reviews {
        Reviews { cache: Cache::new(KEPT), queue: Arc::new(Semaphore::new(QUEUED)) }
    }

    /// As JSON.
    pub(crate) async fn of(
        &self,
        room: RoomId,
        number: usize,
        round: &Round,
        services: &Services,
    ) -> Result<Bytes, Refusal> {
        let tablebase = services.tablebase.for_game(round.game()).await;
        let key = (room, number, tablebase.is_some());
        let make = async {
            let busy =
                |_| Code::RateLimited.because("the coach is busy").for_now(Duration::from_secs(3));
            let (place, round) =
                (self.queue.clone().try_acquire_owned().map_err(busy)?, round.clone());
            let review = move || {
                let _place = place;
                // Seeded, so that both players and every node get the same notes.
                let review =
                    round.review(tablebase.as_deref(), &mut StdRng::seed_from_u64(number as u64));
                serde_json::to_vec(&review).expect("a review has only string keys").into()
            };
            services.pools.coach.run(review).await
        };
        self.cache.get_or_insert_async(&key, make).await
    }
}
