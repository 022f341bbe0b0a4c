//! Plays seeded rounds between bots, on several threads.

use std::fs::File;
use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use chautari_engine::{
    Aids, Bots, BySeat, GameId, Illegal, Outcome, Seat, Status, Strength, Viewer,
};
use chautari_tables::map_in_parallel;
use indicatif::ProgressBar;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::player::{Kind, Player};
use super::program::Process;
use super::statistics::Timing;

/// A program that never says that it is ready would otherwise keep a round going for ever.
const MOST_SETUP_ACTIONS: u32 = 1_000;

pub(super) struct Arena<G: Bots> {
    pub(super) game: GameId,
    pub(super) rules: G::Rules,
    pub(super) aids: Aids<G::Tables>,
    pub(super) games: u32,
    pub(super) seed: u64,
    pub(super) threads: NonZero<usize>,
    /// How long an outside program may take over an answer.
    pub(super) timeout: Duration,
    /// The folder that gets each round's record.
    pub(super) save: Option<PathBuf>,
}

impl<G: Bots> Arena<G> {
    /// Runs `round` for each game's number. Each has a generator of its own, so that it does not
    /// matter which thread takes it. The first failure ends the run.
    pub(super) fn each_game<T: Send>(
        &self,
        round: impl Fn(u64, StdRng) -> anyhow::Result<T> + Sync,
    ) -> anyhow::Result<Vec<T>> {
        let progress = ProgressBar::new(self.games.into());
        let threads =
            NonZero::new(self.games as usize).map_or(self.threads, |it| it.min(self.threads));
        let results = map_in_parallel(threads, 0..u64::from(self.games), |number| {
            round(number, self.generator(number)).inspect(|_| progress.inc(1))
        });
        progress.finish_and_clear();
        results
    }

    fn generator(&self, number: u64) -> StdRng {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        key[8..16].copy_from_slice(&number.to_le_bytes());
        StdRng::from_seed(key)
    }

    /// Lets a bot of this strength change its deal, as Sea Battle's expert moves its ships.
    pub(super) fn prepare(
        &self,
        game: &mut G,
        seat: Seat,
        strength: Option<Strength>,
        rng: &mut StdRng,
    ) -> Result<(), Illegal> {
        match strength.and_then(|strength| G::prepare(self.rules, strength, rng)) {
            Some(action) => game.apply(seat, &game.roll(action, rng)),
            None => Ok(()),
        }
    }

    pub(super) fn play_out(
        &self,
        number: u64,
        game: &mut G,
        players: BySeat<&Player>,
        rng: &mut StdRng,
    ) -> anyhow::Result<(Outcome, BySeat<Timing>)> {
        let mut seated = BySeat::from_fn(|seat| Seated::new(number + 1, seat, players[seat]));
        let outcome = loop {
            let seat = match game.status() {
                Status::Over(outcome) => break outcome,
                Status::Turn(seat) => seat,
                Status::Setup(BySeat(true, _)) => Seat::Host,
                Status::Setup(_) => Seat::Guest,
            };
            let turn = seated.0.timing.moves + seated.1.timing.moves;
            let acted = self.act(game, &mut seated[seat], turn, rng);
            acted.with_context(|| format!("{}, in round {}", players[seat], number + 1))?;
        };
        Ok((outcome, BySeat(seated.0.leave(), seated.1.leave())))
    }

    /// Writes a finished round as a server writes a match's record. It overwrites no file.
    pub(super) fn save(
        &self,
        number: u64,
        game: &G,
        first: Seat,
        Outcome { winner, reason }: Outcome,
        names: BySeat<&Player>,
    ) -> anyhow::Result<()> {
        let Some(folder) = &self.save else { return Ok(()) };
        let mut round = json!(game.record());
        (round["first"], round["winner"], round["reason"]) =
            (json!(first), json!(winner), json!(reason));
        round["moves"] =
            game.frames(Viewer::Hindsight).into_iter().filter_map(|frame| frame.notation).collect();
        let record = json!({
            "format": 1, "game": self.game, "rules": self.rules, "names": names, "date": null,
            "rounds": [round],
        });
        let path = folder.join(format!("seed-{}-round-{:04}.json", self.seed, number + 1));
        std::fs::create_dir_all(folder)
            .and_then(|()| File::create_new(&path)?.write_all(format!("{record}\n").as_bytes()))
            .with_context(|| format!("cannot save {}", path.display()))
    }

    fn act(
        &self,
        game: &mut G,
        seated: &mut Seated<'_>,
        turn: u32,
        rng: &mut StdRng,
    ) -> anyhow::Result<()> {
        let (round, seat, rules) = (seated.round, seated.seat, self.rules);
        let view = game.view(Viewer::Player(seat));
        let (started, mut question) = (Instant::now(), None);
        let action = match &seated.player.kind {
            Kind::Baseline => G::baseline(rules, &view, seat, rng),
            &Kind::Bot(strength) => G::choose(rules, &view, seat, strength, &self.aids, rng),
            Kind::Outside(program) => {
                let process = seated.process.take().map_or_else(|| program.acquire(), Ok)?;
                let state = json!({
                    "game": self.game, "rules": rules, "round": round, "turn": turn,
                    "you": seat, "view": view, "seed": rng.random::<u32>(),
                });
                let state = question.insert(state.to_string());
                let answer = seated.process.insert(process).ask(state.clone(), self.timeout)?;
                serde_json::from_str(&answer).with_context(|| unreadable(&answer))?
            }
        };
        let time = started.elapsed();
        if G::is_setup(&action) {
            seated.setup_actions += 1;
            ensure!(seated.setup_actions <= MOST_SETUP_ACTIONS, "it never gets ready");
        } else {
            seated.timing += Timing { moves: 1, time, longest: time };
        }
        let action = game.roll(action, rng);
        game.apply(seat, &action).map_err(|illegal| {
            let given = question.map(|state| format!("\nIt was given {state}")).unwrap_or_default();
            anyhow::anyhow!("{} is refused: {illegal}{given}", json!(action))
        })
    }
}

fn unreadable(answer: &str) -> String {
    let start: String = answer.chars().take(200).collect();
    format!("{start:?} is no action (anything else belongs on standard error)")
}

/// A player in a seat, for one round.
struct Seated<'a> {
    round: u64,
    seat: Seat,
    player: &'a Player,
    process: Option<Process>,
    setup_actions: u32,
    timing: Timing,
}

impl Seated<'_> {
    fn new(round: u64, seat: Seat, player: &Player) -> Seated<'_> {
        Seated { round, seat, player, process: None, setup_actions: 0, timing: Timing::default() }
    }

    fn leave(self) -> Timing {
        if let (Kind::Outside(program), Some(process)) = (&self.player.kind, self.process) {
            program.release(process);
        }
        self.timing
    }
}
