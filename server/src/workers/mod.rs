//! Threads for bots, reviews and study, and the tables on disk that they use.

mod lease;
mod pool;
mod reviews;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use chautari_engine::{GameId, Hint, Work};
use chautari_play::protocol::{Command, MAX_BYTES, Refusal, read_question};
use chautari_play::room::{Duty, Room};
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
        let (pool, tables) = self.for_game(room.game(), room.has_expert()).await;
        let think = move |effort| {
            let started = Instant::now();
            (room.bot_commands(duty, &tables.aids(effort), &mut rand::rng()), started.elapsed())
        };
        pool.run(asker, think).await
    }

    /// Answers the JSON that was sent to one of a game's routes of study.
    pub(crate) async fn study(
        &self,
        asker: Asker,
        game: GameId,
        route: &'static str,
        work: Work,
        json: Vec<u8>,
    ) -> Result<String, Refusal> {
        let (pool, tables) = self.for_game(game, work == Work::Search).await;
        // A long file would hold up the lesser bots.
        let pool = if json.len() > MAX_BYTES { &self.coach } else { pool };
        let answer = move |effort| -> Result<String, Refusal> {
            let answer = read_question(game, route, &json)?.answer(&tables.aids(effort))?;
            Ok(serde_json::to_string(&answer).expect("an answer has only string keys"))
        };
        pool.run(asker, answer).await?
    }

    pub(crate) async fn hint(&self, asker: Asker, room: Arc<Room>) -> Result<Hint, Refusal> {
        let (pool, tables) = self.for_game(room.game(), true).await;
        pool.run(asker, move |effort| room.hint(&tables.aids(effort))).await?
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
