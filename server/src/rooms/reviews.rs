//! The coach's notes, worked out once for each round and kept for a while.

use std::time::Duration;

use chautari_play::Id;
use chautari_play::protocol::Refusal;
use chautari_play::room::FinishedRound;
use chautari_tables::Loaded;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use tokio::time::sleep;
use tokio_util::bytes::Bytes;

use super::{Context, Rooms};
use crate::live::Services;
use crate::store::key_value::KeyValue;
use crate::workers::{Asker, failed, leased};

const CACHE_BYTES: u64 = 16 << 20;
const USUAL_BYTES: u64 = 32 << 10;
/// Where a node leaves a review for the others, and for how long.
const SHARED: KeyValue<String> = KeyValue::named("reviews");
const SHARED_FOR: Duration = Duration::from_secs(600);
const LOOK_AGAIN: Duration = Duration::from_millis(200);

/// By room, round and the tables at hand: with a better one the review is made anew.
pub(crate) struct Reviews(Cache<String, Bytes, ByLength>);

#[derive(Clone)]
struct ByLength;

impl Weighter<String, Bytes> for ByLength {
    fn weight(&self, _: &String, review: &Bytes) -> u64 {
        review.len() as u64
    }
}

impl Default for Reviews {
    fn default() -> Reviews {
        Reviews(Cache::with_weighter((CACHE_BYTES / USUAL_BYTES) as usize, CACHE_BYTES, ByLength))
    }
}

impl Rooms {
    /// As JSON. `afford` counts it against its asker, unless it is ready or the queue is full.
    pub(crate) async fn review(
        &self,
        room: Id,
        round: FinishedRound,
        afford: impl FnOnce() -> Result<(), Refusal>,
    ) -> Result<Bytes, Refusal> {
        let Context { workers, reviews, .. } = &*self.context;
        let tables = workers.tables(round.game()).await;
        let key = format!("{room} {} {}", round.number(), tables.name());
        if !reviews.0.contains_key(&key) {
            workers.coach.check_capacity()?;
            afford()?;
        }
        let (context, services) = (self.context.clone(), self.services.clone());
        // In a task of its own, so that it is kept even if its asker has gone.
        let kept = tokio::spawn(async move {
            let work = context.work_out(Asker::Id(room), round, tables);
            context.reviews.0.get_or_insert_async(&key, on_one_node(&services, &key, work)).await
        });
        kept.await.map_err(|_| failed())?
    }

    /// How many rooms will have a review before this one, if it is waiting for one.
    pub(crate) fn reviews_ahead_of(&self, room: Id) -> Option<usize> {
        self.context.workers.coach.ahead_of(Asker::Id(room))
    }
}

impl Context {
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
        self.workers.coach.run(asker, review).await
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
