//! The command line.

mod tasks;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::journal::Database;
use crate::node::settings::{Listen, Settings, TablebasePath};

/// Sea Battle and Bagh-Chal with a friend: send a link and play. Run bare, it serves.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    task: Option<Task>,
    /// A SQLite file, created if missing, or a postgres:// URL
    #[arg(long, env = "CHAUTARI_DATABASE", hide_env_values = true, global = true)]
    #[arg(value_name = "FILE|URL", default_value = "chautari.db")]
    database: Database,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Task {
    /// Play bots against each other or against random layouts, with no server
    Arena(chautari_arena::Args),
    /// Make a consistent copy of the SQLite database, also while the server runs
    Backup { file: PathBuf },
    /// Copy a SQLite database into an empty PostgreSQL one, and check the copy
    Copy {
        /// The SQLite file, whose server must be stopped
        from: PathBuf,
        /// A postgres:// URL [default: the value of --database]
        to: Option<Database>,
    },
    /// Exit with 0 if the server on this machine is healthy
    Health(Listen),
    /// Make the expert's Bagh-Chal tablebase ahead of time, and print its counts
    Solve(TablebasePath),
}

/// Does all that the `chautari` program does with these arguments, the first of which is its name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let Cli { task, database, settings } = Cli::parse_from(arguments);
    let result = match task {
        None => block_on(crate::node::run(&database, settings)),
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
