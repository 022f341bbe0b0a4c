//! The Chautari server. `docs/architecture.md` is the map.

mod app;
mod config;
mod http;
mod ids;
mod journal;
mod limits;
mod metrics;
mod os;
mod patience;
mod play_time;
mod pools;
mod protocol;
mod reviews;
mod room;
mod serve;
mod services;
mod tablebase;
mod tasks;
mod upkeep;

use std::process::ExitCode;

use clap::Parser;

use crate::config::{Cli, Task};

/// A move makes a few dozen small allocations, some of them freed by another thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let Cli { task, database, server } = Cli::parse();
    let result = match task {
        None => block_on(serve::run(&database, server)),
        Some(Task::Arena(args)) => chautari_arena::run(args),
        Some(Task::Backup { file }) => tasks::backup(&database, &file),
        Some(Task::Copy { from, to }) => block_on(tasks::copy(&from, &to.unwrap_or(database))),
        Some(Task::Health(listen)) => tasks::health(&listen),
        Some(Task::Solve(path)) => tasks::solve(path.resolve(&database)),
    };
    if let Err(error) = result {
        eprintln!("chautari: {}", format!("{error:#}").replace('\n', " "));
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(work);
    // Whatever has not finished by now was given up on, and must not delay the exit.
    runtime.shutdown_background();
    result
}
