//! `chautari arena`: measures the bots, with no server.

mod duel;
mod play;
mod player;
mod program;
mod solo;
mod statistics;

use std::fmt::Display;
use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use chautari_engine::{Aids, Bots, Effort, ForAnyGame, GameId, Strength};
use chautari_tables::{Loaded, SMALL_CACHE, Solution, Tablebase};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use play::Arena;
use player::Player;
use solo::Layouts;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// sea_battle or bagh_chal
    #[arg(value_parser = word::<GameId>)]
    game: GameId,
    /// Two players for a duel, or any number with --layouts: a strength from 1, easy, medium, hard,
    /// expert, baseline, or a program of your own as "exec:python3 bot.py"
    #[arg(required = true)]
    players: Vec<Player>,
    /// In place of a duel, count the shots that each player needs to sink the same fleets
    #[arg(long)]
    layouts: Option<Layouts>,
    /// A setting of the game, such as fleet=box, ships=3,3,2 or repetition=draw
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = setting)]
    rules: Vec<(String, Value)>,
    /// How many rounds to play
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// The same seed gives the same rounds, on any number of threads
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
    /// A table made by `chautari solve`, for Bagh-Chal's expert
    #[arg(long, value_name = "FILE")]
    tablebase: Option<PathBuf>,
    /// The file made by `chautari solve --whole`, in place of that
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    /// Have the experts think as they do on a crowded server
    #[arg(long)]
    reduced: bool,
    /// How long a program of your own may take over an answer
    #[arg(long, default_value = "10", value_name = "SECONDS", value_parser = seconds)]
    move_seconds: Duration,
    /// Write each round of a duel into this folder, as a match's record
    #[arg(long, value_name = "DIR", conflicts_with = "layouts")]
    save: Option<PathBuf>,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let report = report(&args)?;
    Ok(writeln!(std::io::stdout(), "{}", report.trim_end())?)
}

fn report(args: &Args) -> anyhow::Result<String> {
    if (args.tablebase.is_some() || args.solution.is_some()) && !args.game.uses_tables() {
        bail!("this game has no use for --tablebase or --solution");
    }
    let top = args.game.ladder().expert;
    for player in &args.players {
        if matches!(player.strength(), Some(Strength::Step(step)) if !(1..=top).contains(&step)) {
            bail!("this game's strengths are 1 to {top}, not {player}");
        }
    }
    match (args.game, args.layouts) {
        (GameId::SeaBattle, Some(layouts)) => {
            let arena = args.arena(Aids::new(()).at(args.effort()))?;
            args.render(&arena, solo::measure(&arena, &args.players, layouts)?)
        }
        (_, Some(_)) => bail!("--layouts is only for sea_battle"),
        (game, None) => game.run(args, &args.tables()?.aids(args.effort())),
    }
}

/// A duel.
impl ForAnyGame for &Args {
    type Output = anyhow::Result<String>;

    fn run<G: Bots>(self, aids: Aids<G::Tables>) -> Self::Output {
        let [one, other] = self.players.as_slice() else {
            bail!("a duel takes two players, not {}", self.players.len());
        };
        if !self.games.is_multiple_of(2) {
            bail!("a duel takes an even number of --games, so that the sides can be swapped");
        }
        let arena = self.arena::<G>(aids)?;
        self.render(&arena, duel::measure(&arena, [one, other])?)
    }
}

impl Args {
    fn arena<G: Bots>(&self, aids: Aids<G::Tables>) -> anyhow::Result<Arena<G>> {
        let rules = Map::from_iter(self.rules.iter().cloned());
        let rules = serde_json::from_value(rules.into()).context("bad --rule")?;
        G::check(rules).context("bad --rule")?;
        Ok(Arena {
            game: self.game,
            rules,
            aids,
            games: self.games,
            seed: self.seed,
            threads: self.threads.map_or_else(std::thread::available_parallelism, Ok)?,
            timeout: self.move_seconds,
            save: self.save.clone(),
        })
    }

    fn effort(&self) -> Effort {
        if self.reduced { Effort::Reduced } else { Effort::Full }
    }

    fn tables(&self) -> anyhow::Result<Loaded> {
        let cannot_read =
            |what, path: &PathBuf| format!("cannot read the {what} {}", path.display());
        Ok(match (&self.solution, &self.tablebase) {
            (Some(path), _) => {
                let report = |error: &_| eprintln!("the solution is left aside: {error}");
                let solution = Solution::open(path, SMALL_CACHE, report);
                Loaded::Solution(Arc::new(solution.with_context(|| cannot_read("solution", path))?))
            }
            (None, Some(path)) => {
                let tablebase = Tablebase::load(path);
                Loaded::Tablebase(Arc::new(
                    tablebase.with_context(|| cannot_read("tablebase", path))?,
                ))
            }
            (None, None) => Loaded::Nothing,
        })
    }

    fn render<G: Bots>(
        &self,
        arena: &Arena<G>,
        results: impl Serialize + Display,
    ) -> anyhow::Result<String> {
        let Args { game, games, seed, .. } = self;
        if self.json {
            let report = serde_json::json!({
                "game": game, "rules": arena.rules, "games": games, "seed": seed, "results": results,
            });
            return Ok(serde_json::to_string_pretty(&report)?);
        }
        let rules = serde_json::to_string(&arena.rules)?;
        Ok(format!("{games} games, seed {seed}, rules {rules}, 95% intervals\n\n{results}"))
    }
}

fn word<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    serde_json::from_value(text.replace('-', "_").into())
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

/// A value is JSON, a list without its brackets, or else a word.
fn setting(text: &str) -> Result<(String, Value), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE, such as fleet=box")?;
    let read = serde_json::from_str(value).or_else(|_| serde_json::from_str(&format!("[{value}]")));
    Ok((key.to_owned(), read.unwrap_or_else(|_| value.into())))
}

#[cfg(test)]
mod tests;
