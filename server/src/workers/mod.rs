//! Threads for bots, reviews and study, and the tables on disk that they use.

mod lease;
mod pool;
mod reviews;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use chautari_engine::{GameId, Level};
use chautari_play::protocol::{Command, Refusal};
use chautari_play::room::{Duty, Room};
use chautari_play::study;
use chautari_tables::{Loaded, TableFiles};
use prometheus_client::metrics::counter::Counter;

pub(crate) use self::lease::leased;
pub(crate) use self::pool::Asker;
use self::pool::Pool;
use self::reviews::Reviews;

/// Three queues, so that a lesser bot never waits behind experts, nor any bot behind reviews.
pub(crate) struct Workers {
    quick: Pool,
    experts: Pool,
    coach: Pool,
    tables: Arc<TableFiles>,
    reviews: Reviews,
}

pub(crate) fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

impl Workers {
    pub(crate) fn new(tables: TableFiles, searches: &Counter) -> std::io::Result<Workers> {
        let cores = cores().get();
        Ok(Workers {
            quick: Pool::new("quick", cores.div_ceil(4), 1, &Counter::default())?,
            experts: Pool::new("experts", cores, 6, searches)?,
            coach: Pool::new("coach", cores, 9, searches)?,
            tables: Arc::new(tables),
            reviews: Reviews::new(),
        })
    }

    /// Also tells how long the thinking itself took, apart from any wait for a thread.
    pub(crate) async fn bot_commands(
        &self,
        asker: Asker,
        room: Arc<Room>,
        duty: Duty,
    ) -> Result<(Vec<Command>, Duration), Refusal> {
        let (pool, tables) =
            self.for_game(room.game(), room.seating().level == Level::Expert).await;
        let think = move |effort| {
            let started = Instant::now();
            (room.bot_commands(duty, &tables.aids(effort), &mut rand::rng()), started.elapsed())
        };
        pool.run(asker, think).await
    }

    pub(crate) async fn study(
        &self,
        asker: Asker,
        question: &'static str,
        json: Vec<u8>,
    ) -> Result<String, Refusal> {
        let (pool, tables) = self.for_game(GameId::BaghChal, question == "analysis").await;
        pool.run(asker, move |effort| study::answer(question, &json, &tables.aids(effort))).await?
    }

    /// For work of a few milliseconds.
    pub(crate) async fn quickly<T: Send + 'static>(
        &self,
        asker: Asker,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.quick.run(asker, |_| job()).await
    }

    async fn for_game(&self, game: GameId, is_deep: bool) -> (&Pool, Loaded) {
        if is_deep {
            (&self.experts, self.tables(game).await)
        } else {
            (&self.quick, Loaded::Nothing)
        }
    }

    async fn tables(&self, game: GameId) -> Loaded {
        if !game.uses_tables() {
            return Loaded::Nothing;
        }
        let files = self.tables.clone();
        tokio::task::spawn_blocking(move || files.best()).await.unwrap_or_default()
    }
}
