//! `chautari solve`: works out Bagh-Chal's tables ahead of time.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Context;
use chautari_tables::{Solution, Tablebase};
use indicatif::{HumanCount, ProgressBar};

use super::tasks::progress_bar;
use crate::workers::cores;

const STEPS: u64 = 1000;

pub(super) fn tablebase(path: Option<PathBuf>) -> anyhow::Result<()> {
    let path = path.context("the tablebase is switched off")?;
    let (bar, started) = (progress_bar(STEPS)?, Instant::now());
    let table = Tablebase::solve(cores(), |done| show(&bar, done));
    table.save(&path).with_context(|| format!("can't write {}", path.display()))?;
    bar.finish_and_clear();
    println!("{}", table.report());
    tell_size(&path, started)
}

pub(super) fn whole(path: &Path) -> anyhow::Result<()> {
    let (bar, started) = (progress_bar(STEPS)?, Instant::now());
    let layers = Solution::solve(path, cores(), |done| show(&bar, done))
        .with_context(|| format!("can't write {}", path.display()))?;
    bar.finish_and_clear();
    let results = "tigers win | draw | goats win";
    println!("| In hand | Goats to move: {results} | Tigers to move: {results} |");
    println!("|{}", "--:|".repeat(7));
    for (in_hand, counts) in layers.iter().enumerate() {
        let cells: Vec<_> =
            counts.as_flattened().iter().map(|&it| HumanCount(it).to_string()).collect();
        println!("| {in_hand} | {} |", cells.join(" | "));
    }
    println!();
    tell_size(path, started)
}

/// Prints the share that is done, a line at a time, and ends once the server no longer reads that.
pub(super) fn for_server(path: &Path) -> anyhow::Result<()> {
    let tell = |done| {
        if writeln!(std::io::stdout(), "{done}").is_err() {
            std::process::exit(1);
        }
    };
    let solved = Solution::solve(path, cores(), tell);
    solved.map(drop).with_context(|| format!("can't write {}", path.display()))
}

fn show(bar: &ProgressBar, done: f32) {
    bar.set_position((done * STEPS as f32) as u64);
}

fn tell_size(path: &Path, started: Instant) -> anyhow::Result<()> {
    let (megabytes, seconds) =
        (path.metadata()?.len() as f32 / 1e6, started.elapsed().as_secs_f32());
    println!("wrote {} ({megabytes:.0} MB) in {seconds:.1} s", path.display());
    Ok(())
}
