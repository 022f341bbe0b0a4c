//! The coach's notes, worked out once for each round and kept for a while.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use chautari_play::Id;
use chautari_play::protocol::Refusal;
use chautari_play::room::FinishedRound;
use chautari_tables::Loaded;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use tokio::time::sleep;

use super::pool::failed;
use super::{Asker, Workers, leased};
use crate::live::Services;
use crate::store::key_value::KeyValue;

const CACHE_BYTES: u64 = 16 << 20;
const USUAL_BYTES: u64 = 32 << 10;
/// Where a node leaves a review for the others, and for how long.
const SHARED: KeyValue<String> = KeyValue::named("reviews");
const SHARED_FOR: Duration = Duration::from_secs(600);
const LOOK_AGAIN: Duration = Duration::from_millis(200);

/// By room, round and the tables at hand: with a better one the review is made anew.
pub(super) struct Reviews(Cache<String, Bytes, ByLength>);

#[derive(Clone)]
struct ByLength;

impl Weighter<String, Bytes> for ByLength {
    fn weight(&self, _: &String, review: &Bytes) -> u64 {
        review.len() as u64
    }
}

impl Reviews {
    pub(super) fn new() -> Reviews {
        Reviews(Cache::with_weighter((CACHE_BYTES / USUAL_BYTES) as usize, CACHE_BYTES, ByLength))
    }
}

impl Workers {
    /// As JSON. `afford` counts it against its asker, unless it is ready or the queue is full.
    pub(crate) async fn review(
        self: &Arc<Self>,
        services: &Arc<Services>,
        room: Id,
        round: FinishedRound,
        afford: impl FnOnce() -> Result<(), Refusal>,
    ) -> Result<Bytes, Refusal> {
        let tables = self.tables(round.game()).await;
        let key = format!("{room} {} {}", round.number(), tables.name());
        if !self.reviews.0.contains_key(&key) {
            self.coach.check_room()?;
            afford()?;
        }
        let (workers, services) = (self.clone(), services.clone());
        // In a task of its own, so that it is kept even if its asker has gone.
        let kept = tokio::spawn(async move {
            let work = workers.work_out(Asker::Room(room), round, tables);
            workers.reviews.0.get_or_insert_async(&key, on_one_node(&services, &key, work)).await
        });
        kept.await.map_err(|_| failed())?
    }

    /// How many rooms will have a review before this one, if it is waiting for one.
    pub(crate) fn reviews_ahead_of(&self, room: Id) -> Option<usize> {
        self.coach.ahead_of(Asker::Room(room))
    }

    async fn work_out(
        &self,
        asker: Asker,
        round: FinishedRound,
        tables: Loaded,
    ) -> Result<String, Refusal> {
        let review = move |effort| {
            serde_json::to_string(&round.review(&tables.aids(effort)))
                .expect("a review has only string keys")
        };
        self.coach.run(asker, review).await
    }
}

async fn on_one_node(
    Services { store, .. }: &Services,
    key: &str,
    work: impl Future<Output = Result<String, Refusal>>,
) -> Result<Bytes, Refusal> {
    if !store.is_shared() {
        return Ok(work.await?.into());
    }
    let mut work = std::pin::pin!(async {
        let review = work.await?;
        let _ = SHARED.put(store, key, &review, SHARED_FOR).await;
        Ok(review)
    });
    loop {
        if let Some(review) = SHARED.get(store, key).await? {
            return Ok(review.into());
        }
        if let Some(review) = leased(store, key, &mut work).await? {
            return Ok(review.into());
        }
        sleep(LOOK_AGAIN).await;
    }
}
