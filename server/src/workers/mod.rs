//! Threads for bots, reviews and study, and the tables on disk that they use.

mod lease;
mod pool;
mod solving;

use std::num::NonZeroUsize;
use std::sync::Arc;

use chautari_engine::{GameId, Work};
use chautari_play::protocol::{MAX_BYTES, Refusal, read_question};
use chautari_tables::{Loaded, TableFiles};
use prometheus_client::metrics::counter::Counter;

pub(crate) use self::lease::leased;
pub(crate) use self::pool::{Asker, Pool, failed};
pub(crate) use self::solving::{SolutionStatus, Solver};

/// Three queues, so that a lesser bot never waits behind experts, nor any bot behind reviews.
pub(crate) struct Workers {
    quick: Pool,
    experts: Pool,
    pub(crate) coach: Pool,
    pub(crate) solver: Arc<Solver>,
    tables: Arc<TableFiles>,
}

pub(crate) fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

impl Workers {
    pub(crate) fn new(tables: TableFiles, searches: &Counter) -> std::io::Result<Workers> {
        let (cores, tables) = (cores().get(), Arc::new(tables));
        Ok(Workers {
            quick: Pool::new("quick", cores.div_ceil(4), 1, &Counter::default())?,
            experts: Pool::new("experts", cores, 6, searches)?,
            coach: Pool::new("coach", cores, 9, searches)?,
            solver: Arc::new(Solver::new(tables.clone())),
            tables,
        })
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

    /// For work of a few milliseconds.
    pub(crate) async fn quickly<T: Send + 'static>(
        &self,
        asker: Asker,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.quick.run(asker, |_| job()).await
    }

    /// The queue for a job in this game, and the tables that it may use. `is_deep` is for a long search.
    pub(crate) async fn for_game(&self, game: GameId, is_deep: bool) -> (&Pool, Loaded) {
        if is_deep {
            (&self.experts, self.tables(game).await)
        } else {
            (&self.quick, Loaded::Nothing)
        }
    }

    pub(crate) async fn tables(&self, game: GameId) -> Loaded {
        if !game.uses_tables() {
            return Loaded::Nothing;
        }
        let files = self.tables.clone();
        tokio::task::spawn_blocking(move || files.best()).await.unwrap_or_default()
    }
}
