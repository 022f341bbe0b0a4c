//! A real PostgreSQL in a temporary folder, stopped when it is dropped.
//!
//! Other crates include this file, so it stands alone on std, rustix and tempfile.

#![allow(dead_code, reason = "each crate that includes this uses a part of it")]

use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::net::TcpListener;
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, geteuid, kill_process};
use tempfile::TempDir;

pub(crate) const PASSWORD: &str = "marigold-lantern-7";
const PATIENCE: Duration = Duration::from_secs(120);

/// `initdb` takes longer than most tests, so it runs once and each test unpacks a copy.
static EMPTY_DATA: OnceLock<Vec<u8>> = OnceLock::new();

pub(crate) struct Postgres {
    pub(crate) port: u16,
    folder: TempDir,
    /// User and group, if not this process's own: PostgreSQL refuses to run as root.
    owner: Option<(u32, u32)>,
    process: Option<Child>,
}

impl Postgres {
    pub(crate) fn start() -> Postgres {
        let postgres = Postgres::without_data();
        postgres.unpack(EMPTY_DATA.get_or_init(|| postgres.initdb()));
        postgres.on_a_free_port()
    }

    /// Makes a data folder, and gives it as a tar archive.
    fn initdb(&self) -> Vec<u8> {
        self.write("password", PASSWORD);
        output_of(self.program("initdb").args([
            "--pgdata=empty",
            "--username=chautari",
            "--pwfile=password",
            "--auth-host=password",
            "--auth-local=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        ]));
        let packed = self.command("tar").args(["-cf", "-", "-C", "empty", "."]).output().unwrap();
        assert!(packed.status.success(), "{}", String::from_utf8_lossy(&packed.stderr));
        packed.stdout
    }

    fn unpack(&self, archive: &[u8]) {
        output_of(self.command("mkdir").args(["-m", "700", "data"]));
        let mut tar = self.command("tar");
        let mut tar = tar.args(["-xf", "-", "-C", "data"]).stdin(Stdio::piped()).spawn().unwrap();
        tar.stdin.take().unwrap().write_all(archive).unwrap();
        assert!(tar.wait().unwrap().success());
    }

    /// A second server that follows this one, and takes no writes until `SELECT pg_promote()`.
    pub(crate) fn standby(&self) -> Postgres {
        let standby = Postgres::without_data();
        let flags = ["--pgdata=data", "--write-recovery-conf", "--checkpoint=fast", "--no-sync"];
        output_of(standby.program("pg_basebackup").args(flags).args(["--dbname", &self.url()]));
        standby.on_a_free_port()
    }

    fn without_data() -> Postgres {
        let owner = geteuid().is_root().then(|| (id_of_postgres("-u"), id_of_postgres("-g")));
        let folder = TempDir::new().unwrap();
        chown(folder.path(), owner.map(|it| it.0), owner.map(|it| it.1)).unwrap();
        Postgres { port: 0, folder, owner, process: None }
    }

    fn on_a_free_port(mut self) -> Postgres {
        // Another process may take the port between the look and the start.
        let started = (0..5).any(|_| {
            self.port = free_port();
            self.launch()
        });
        assert!(started, "PostgreSQL did not start: {}", self.log());
        self
    }

    pub(crate) fn url(&self) -> String {
        self.url_through(self.port)
    }

    /// For a proxy on that port.
    pub(crate) fn url_through(&self, port: u16) -> String {
        format!("postgres://chautari:{PASSWORD}@127.0.0.1:{port}/postgres")
    }

    /// Runs SQL, and returns its rows as lines.
    pub(crate) fn sql(&self, sql: &str) -> String {
        self.client("psql", &["-XAtq", "-c", sql])
    }

    /// Runs one of PostgreSQL's own clients, such as `pg_dump`, and returns what it printed.
    pub(crate) fn client(&self, name: &str, arguments: &[&str]) -> String {
        let mut client = self.program(name);
        client.args(["-U", "chautari", "-d", "postgres", "-p", &self.port.to_string(), "-h"]);
        output_of(client.arg(self.folder.path()).args(arguments))
    }

    /// Writes a file of PostgreSQL's own, such as `data/pg_hba.conf`, for its next start.
    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.folder.path().join(name);
        fs::write(&path, contents).unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o600)).unwrap();
        chown(&path, self.owner.map(|it| it.0), self.owner.map(|it| it.1)).unwrap();
    }

    /// Stops it without a checkpoint, as a crash would.
    pub(crate) fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            let _ = kill_process(Pid::from_child(&process), Signal::QUIT);
            let _ = process.wait();
        }
    }

    /// Starts it again on the same port, stopping it first if need be.
    pub(crate) fn restart(&mut self) {
        self.stop();
        assert!(self.launch(), "PostgreSQL did not start again: {}", self.log());
    }

    fn launch(&mut self) -> bool {
        let mut postgres = self.program("postgres");
        postgres.args(["-D", "data", "-h", "127.0.0.1", "-p", &self.port.to_string(), "-k"]);
        postgres.arg(self.folder.path());
        postgres.stderr(File::create(self.folder.path().join("log")).unwrap());
        self.process = Some(postgres.spawn().unwrap());
        let started = Instant::now();
        while !self.log().contains("ready to accept") {
            assert!(started.elapsed() < PATIENCE, "PostgreSQL is not ready: {}", self.log());
            if self.process.take_if(|process| process.try_wait().unwrap().is_some()).is_some() {
                return false;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        true
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    fn program(&self, name: &str) -> Command {
        self.command(programs().join(name))
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).env_clear();
        if let Some((user, group)) = self.owner {
            command.uid(user).gid(group);
        }
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}

fn programs() -> PathBuf {
    let newest = || {
        let installed = fs::read_dir("/usr/lib/postgresql").ok()?.flatten();
        let version =
            installed.filter_map(|it| it.file_name().to_str()?.parse::<u32>().ok()).max()?;
        Some(format!("/usr/lib/postgresql/{version}/bin").into())
    };
    let folder = std::env::var_os("PG_BIN").or_else(newest);
    folder.expect("install PostgreSQL, or set PG_BIN to the folder that holds initdb").into()
}

fn id_of_postgres(which: &str) -> u32 {
    output_of(Command::new("id").args([which, "postgres"])).parse().unwrap()
}

/// Below the ports that the system hands out, so that it is still free after a restart.
pub(crate) fn free_port() -> u16 {
    let random = RandomState::new();
    let mut ports = (0..1000).map(|attempt| 20_000 + (random.hash_one(attempt) % 10_000) as u16);
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).expect("a free port")
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("can't run {command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().into()
}
