//! The command line.

mod admin;
mod solve;
mod tasks;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::host::settings::{BackupFolder, Listen, ServerSettings, TablebasePath};
use crate::store::Database;

/// Sea Battle and Bagh-Chal with a friend: send a link and play. Run bare, it serves.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    task: Option<Task>,
    /// A SQLite file, created if missing, or what psql takes: a postgres:// URL, or host=… dbname=…
    #[arg(long, env = "CHAUTARI_DATABASE", hide_env_values = true, global = true)]
    #[arg(value_name = "FILE|URL", default_value = "chautari.db")]
    database: Database,
    #[command(flatten)]
    settings: ServerSettings,
}

#[derive(Subcommand)]
enum Task {
    /// Get a link to the admin page, or deal with reports from here, also while the server runs
    #[command(subcommand)]
    Admin(admin::Command),
    /// Play bots against each other or against random layouts, with no server
    Arena(chautari_arena::Args),
    /// Make a checked copy of the SQLite database, also while the server runs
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
    /// Check a backup, and put it in the place of the SQLite database, which is kept beside it
    Restore {
        /// Without it, the server's own backups are listed
        file: Option<PathBuf>,
        /// Leave the running server alone, and have its next start make the swap
        #[arg(long)]
        on_restart: bool,
        #[command(flatten)]
        backups: BackupFolder,
    },
    /// Make the expert's Bagh-Chal tablebase ahead of time, and print its counts
    Solve {
        #[command(flatten)]
        tablebase: TablebasePath,
        /// Solve the whole game instead, into 900 MB beside the database; resumes if stopped
        #[arg(long)]
        whole: bool,
    },
    /// What the admin page's button runs
    #[command(hide = true)]
    SolveForServer { file: PathBuf },
}

/// Does all that the `chautari` program does with these arguments, the first of which is its name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let matches = without_empty_variables(Cli::command()).get_matches_from(arguments);
    let Cli { task, database, settings } =
        Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let result = match task {
        None => block_on(crate::host::run(&database, settings)),
        Some(Task::Admin(command)) => block_on(admin::run(&database, settings.public_url, command)),
        Some(Task::Arena(args)) => chautari_arena::run(args),
        Some(Task::Backup { file }) => tasks::backup(&database, &file),
        Some(Task::Copy { from, to }) => block_on(tasks::copy(&from, &to.unwrap_or(database))),
        Some(Task::Health(listen)) => tasks::health(&listen),
        Some(Task::Restore { file: None, backups, .. }) => {
            tasks::ask_for_backup(&database, &backups)
        }
        Some(Task::Restore { file: Some(file), on_restart, .. }) => {
            tasks::restore(&database, &file, on_restart)
        }
        Some(Task::Solve { whole: true, .. }) => {
            solve::whole(&database.beside(chautari_tables::SOLUTION_FILE))
        }
        Some(Task::Solve { tablebase, .. }) => solve::tablebase(tablebase.resolve(&database)),
        Some(Task::SolveForServer { file }) => solve::for_server(&file),
    };
    if let Err(error) = result {
        eprintln!("chautari: {}", format!("{error:#}").replace('\n', " "));
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Compose's `${NAME:-}` sets a variable to nothing where it was meant to be unset.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |name| std::env::var_os(name).is_some_and(|value| value.is_empty());
    command
        .mut_args(|flag| {
            if flag.get_env().map(OsString::from).is_some_and(is_empty) {
                flag.env(None)
            } else {
                flag
            }
        })
        .mut_subcommands(without_empty_variables)
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(work);
    // Whatever has not finished by now was given up on, and must not delay the exit.
    runtime.shutdown_background();
    result
}
