//! Threads for bots, reviews and study, and the tables on disk that they use.

mod lease;
mod pool;
mod reviews;
mod solution;
pub(crate) mod tablebase;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use chautari_engine::bagh_chal::Tablebase;
use chautari_engine::bagh_chal::solution::Solution;
use chautari_engine::{Aids, Effort, GameId, Level};
use chautari_play::protocol::{Command, Refusal};
use chautari_play::room::{Duty, Room};
use chautari_play::study;
use prometheus_client::metrics::counter::Counter;

pub(crate) use self::lease::leased;
pub(crate) use self::pool::Asker;
use self::pool::Pool;
use self::reviews::Reviews;
use self::solution::SolutionFile;
use self::tablebase::TablebaseFile;

/// Three queues, so that a lesser bot never waits behind experts, nor any bot behind reviews.
pub(crate) struct Workers {
    quick: Pool,
    experts: Pool,
    coach: Pool,
    tablebase: TablebaseFile,
    solution: Arc<SolutionFile>,
    reviews: Reviews,
}

#[derive(Default)]
struct Tables {
    tablebase: Option<Arc<Tablebase>>,
    solution: Option<Arc<Solution>>,
}

impl Tables {
    fn aids(&self, effort: Effort) -> Aids<'_> {
        Aids::default().with(self.tablebase.as_deref()).with(self.solution.as_deref()).at(effort)
    }
}

pub(crate) fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

impl Workers {
    pub(crate) fn new(
        tablebase: Option<PathBuf>,
        solution: PathBuf,
        searches: &Counter,
    ) -> std::io::Result<Workers> {
        let cores = cores().get();
        Ok(Workers {
            quick: Pool::new("quick", cores.div_ceil(4), 1, &Counter::default())?,
            experts: Pool::new("experts", cores, 6, searches)?,
            coach: Pool::new("coach", cores, 9, searches)?,
            tablebase: TablebaseFile::new(tablebase),
            solution: SolutionFile::new(solution),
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

    async fn for_game(&self, game: GameId, is_deep: bool) -> (&Pool, Tables) {
        if is_deep {
            (&self.experts, self.tables(game).await)
        } else {
            (&self.quick, Tables::default())
        }
    }

    /// The solution has all that the tablebase has, in a third of the memory.
    async fn tables(&self, game: GameId) -> Tables {
        if !game.uses_tablebase() {
            return Tables::default();
        }
        match self.solution.get().await {
            None => Tables { tablebase: self.tablebase.get().await, solution: None },
            solution => Tables { tablebase: None, solution },
        }
    }
}
