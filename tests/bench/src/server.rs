//! Starts each server on loopback, in a folder of its own, and stops it when it is dropped.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use nix::sys::statfs::{TMPFS_MAGIC, statfs};
use nix::unistd::Pid;
use rustix::process::{Signal, kill_process};
use tempfile::TempDir;

use crate::postgres::Postgres;
use crate::wire::Site;
use crate::{HERE, Options, delay, usage};

/// There and back.
const DISTANCE: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Kind {
    Floor,
    #[value(name = "chautari")]
    Sqlite,
    /// The same, with players who each keep their own socket open too, as a page does
    Players,
    Postgres,
    TwoNodes,
    Distant,
    Colyseus,
    Boardgame,
}

impl Kind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Kind::Floor => "Bare relay",
            Kind::Sqlite => "Chautari, SQLite",
            Kind::Players => "Chautari, with players' sockets",
            Kind::Postgres => "Chautari, PostgreSQL",
            Kind::TwoNodes => "Chautari, two nodes",
            Kind::Distant => "Chautari, PostgreSQL 20 ms away",
            Kind::Colyseus => "Colyseus",
            Kind::Boardgame => "boardgame.io",
        }
    }
}

pub(crate) struct Server {
    pub(crate) kind: Kind,
    pub(crate) site: Site,
    nodes: Vec<Node>,
    command: Command,
    postgres: Option<(Postgres, Pid)>,
    folder: TempDir,
}

impl Server {
    /// `flags` are for Chautari.
    pub(crate) fn start(kind: Kind, options: &Options, flags: &[&str]) -> Result<Server> {
        let folder = TempDir::new()?;
        let on_disk = statfs(folder.path())?.filesystem_type() != TMPFS_MAGIC;
        ensure!(
            on_disk,
            "{} is in memory: set TMPDIR to a folder on a disk",
            folder.path().display()
        );
        let postgres = matches!(kind, Kind::Postgres | Kind::TwoNodes | Kind::Distant)
            .then(start_postgres)
            .transpose()?;
        let mut command = Command::new(match kind {
            Kind::Floor => std::env::current_exe()?,
            Kind::Colyseus | Kind::Boardgame => "node".into(),
            Kind::Sqlite | Kind::Players | Kind::Postgres | Kind::TwoNodes | Kind::Distant => {
                std::path::absolute(&options.chautari)?
            }
        });
        match kind {
            Kind::Floor => command.arg("--relay"),
            Kind::Colyseus => command.arg(format!("{HERE}/peers/colyseus.js")),
            Kind::Boardgame => command.arg(format!("{HERE}/peers/boardgame.js")),
            Kind::Sqlite | Kind::Players | Kind::Postgres | Kind::TwoNodes | Kind::Distant => {
                let database = match &postgres {
                    Some((it, _)) if kind == Kind::Distant => {
                        it.url_through(delay::before(it.port, DISTANCE)?)
                    }
                    Some((it, _)) => it.url(),
                    None => "chautari.db".into(),
                };
                command.args(["--listen", "127.0.0.1:0", "--rate-limits", "off"]);
                command.args(["--database", &database]).args(flags)
            }
        };
        command.env("NODE_ENV", "production").current_dir(&folder).stdout(Stdio::piped());
        command.stderr(File::create(folder.path().join("log"))?);
        let (nodes, site) = launch(kind, &mut command).with_context(|| log_end(&folder))?;
        Ok(Server { kind, site, nodes, command, postgres, folder })
    }

    pub(crate) fn stop(&mut self, signal: Signal) -> Result<()> {
        for Node(process) in &mut self.nodes {
            kill_process(rustix::process::Pid::from_child(process), signal)?;
            process.wait()?;
        }
        Ok(())
    }

    /// After `stop`, on the same database.
    pub(crate) fn start_again(&mut self) -> Result<()> {
        (self.nodes, self.site) = launch(self.kind, &mut self.command)?;
        Ok(())
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.folder.path().join("chautari.db")
    }

    pub(crate) fn processes(&self) -> Vec<Pid> {
        self.nodes.iter().map(|Node(process)| Pid::from_raw(process.id() as i32)).collect()
    }

    pub(crate) fn postgres_cpu(&self) -> Result<f64> {
        self.postgres.as_ref().map_or(Ok(f64::NAN), |&(_, process)| usage::family_cpu(process))
    }

    pub(crate) fn log_end(&self) -> String {
        format!("{} failed; {}", self.kind.name(), log_end(&self.folder))
    }
}

struct Node(Child);

impl Drop for Node {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn launch(kind: Kind, command: &mut Command) -> Result<(Vec<Node>, Site)> {
    let (mut nodes, mut addresses) = (Vec::new(), Vec::<SocketAddr>::new());
    for _ in 0..if kind == Kind::TwoNodes { 2 } else { 1 } {
        let mut node = Node(command.spawn().with_context(|| format!("can't run {command:?}"))?);
        let output = BufReader::new(node.0.stdout.as_mut().expect("it is piped"));
        let address = |line: String| line.strip_prefix("listening on http://")?.parse().ok();
        let address: Option<SocketAddr> = output.lines().map_while(Result::ok).find_map(address);
        addresses.push(address.with_context(|| format!("{} did not start", kind.name()))?);
        nodes.push(node);
    }
    Ok((nodes, Site::new([addresses[0], addresses[addresses.len() - 1]])?))
}

fn start_postgres() -> Result<(Postgres, Pid)> {
    let postgres = Postgres::start();
    ensure!(postgres.sql("SHOW fsync") == "on", "PostgreSQL does not flush its writes");
    let process = postgres.sql("SELECT split_part(pg_read_file('postmaster.pid'), chr(10), 1)");
    Ok((postgres, Pid::from_raw(process.parse()?)))
}

fn log_end(folder: &TempDir) -> String {
    let log = fs::read_to_string(folder.path().join("log")).unwrap_or_default();
    let lines = Vec::from_iter(log.lines());
    format!("its log ends:\n{}", lines[lines.len().saturating_sub(10)..].join("\n"))
}
