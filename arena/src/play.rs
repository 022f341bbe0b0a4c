//! Plays seeded rounds between bots, on several threads.

use std::num::NonZero;
use std::ops::AddAssign;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};
use std::{fmt, panic, thread};

use chautari_engine::bagh_chal::Tablebase;
use chautari_engine::{Bots, BySeat, Illegal, Level, Outcome, Seat, Status, Viewer};
use clap::ValueEnum;
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(super) enum Player {
    /// A plain player that never changes: random shots, or a search of two plies
    Baseline,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Player {
    pub(super) fn level(self) -> Option<Level> {
        match self {
            Player::Baseline => None,
            Player::Easy => Some(Level::Easy),
            Player::Medium => Some(Level::Medium),
            Player::Hard => Some(Level::Hard),
            Player::Expert => Some(Level::Expert),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

pub(super) struct Arena<G: Bots> {
    pub(super) rules: G::Rules,
    pub(super) tablebase: Option<Tablebase>,
    pub(super) games: u32,
    pub(super) seed: u64,
    pub(super) threads: NonZero<usize>,
}

/// A player's moves, and the time that choosing them took.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    pub(super) moves: u32,
    time: Duration,
    longest: Duration,
}

#[derive(Serialize)]
pub(super) struct MoveTime {
    pub(super) mean_ms: f64,
    pub(super) longest_ms: f64,
}

impl<G: Bots<Rules: Sync>> Arena<G> {
    /// Runs `round` for each game's number. Each has a generator of its own, so that it does not
    /// matter which thread takes it.
    pub(super) fn each_game<T: Send>(
        &self,
        round: impl Fn(u64, StdRng) -> Result<T, Illegal> + Sync,
    ) -> Result<Vec<T>, Illegal> {
        let (games, next) = (u64::from(self.games), AtomicU64::new(0));
        let progress = ProgressBar::new(games);
        let work = || {
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|&number| number < games)
                .map(|number| (number, round(number, self.generator(number))))
                .inspect(|_| progress.inc(1))
                .collect::<Vec<_>>()
        };
        let mut results: Vec<_> = thread::scope(|scope| {
            let threads = self.threads.get().min(self.games as usize);
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            let finished = workers.into_iter().map(|worker| worker.join());
            finished.flat_map(|done| done.unwrap_or_else(|why| panic::resume_unwind(why))).collect()
        });
        progress.finish_and_clear();
        results.sort_by_key(|&(number, _)| number);
        results.into_iter().map(|(_, result)| result).collect()
    }

    fn generator(&self, number: u64) -> StdRng {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        key[8..16].copy_from_slice(&number.to_le_bytes());
        StdRng::from_seed(key)
    }

    /// Lets a bot of this level do what it does about its deal.
    pub(super) fn prepare(
        &self,
        game: &mut G,
        seat: Seat,
        level: Option<Level>,
        rng: &mut StdRng,
    ) -> Result<(), Illegal> {
        match level.and_then(|level| G::prepare(self.rules, level, rng)) {
            Some(action) => game.apply(seat, &game.roll(action, rng)),
            None => Ok(()),
        }
    }

    pub(super) fn play_out(
        &self,
        mut game: G,
        players: BySeat<Player>,
        rng: &mut StdRng,
    ) -> Result<(Outcome, BySeat<Effort>), Illegal> {
        let mut efforts = BySeat::<Effort>::default();
        loop {
            let seat = match game.status() {
                Status::Over(outcome) => return Ok((outcome, efforts)),
                Status::Turn(seat) => seat,
                Status::Setup(BySeat(true, _)) => Seat::Host,
                Status::Setup(_) => Seat::Guest,
            };
            let (view, tablebase) = (game.view(Viewer::Player(seat)), self.tablebase.as_ref());
            let started = Instant::now();
            let action = match players[seat].level() {
                Some(level) => G::choose(self.rules, &view, seat, level, tablebase, rng),
                None => G::baseline(self.rules, &view, seat, rng),
            };
            let time = started.elapsed();
            if !G::is_setup(&action) {
                efforts[seat] += Effort { moves: 1, time, longest: time };
            }
            game.apply(seat, &game.roll(action, rng))?;
        }
    }
}

impl AddAssign for Effort {
    fn add_assign(&mut self, more: Effort) {
        self.moves += more.moves;
        self.time += more.time;
        self.longest = self.longest.max(more.longest);
    }
}

impl FromIterator<Effort> for MoveTime {
    fn from_iter<I: IntoIterator<Item = Effort>>(efforts: I) -> MoveTime {
        let mut all = Effort::default();
        efforts.into_iter().for_each(|effort| all += effort);
        let ms = |time: Duration| time.as_secs_f64() * 1e3;
        MoveTime { mean_ms: ms(all.time / all.moves.max(1)), longest_ms: ms(all.longest) }
    }
}

impl MoveTime {
    pub(super) const HEADING: &str = "  ms a move    longest";
}

impl fmt::Display for MoveTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:>11.3}{:>11.1}", self.mean_ms, self.longest_ms)
    }
}
