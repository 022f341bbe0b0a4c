//! Runs the binary in a folder of its own.

use std::io::Read;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::sync::Arc;

use tempfile::TempDir;

use super::eventually;

/// Deleted once its last clone is dropped.
#[derive(Clone)]
pub(crate) struct Folder(Arc<TempDir>);

impl Folder {
    pub(crate) fn new() -> Folder {
        Folder(Arc::new(TempDir::new().unwrap()))
    }

    pub(crate) fn join(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.join("chautari.db")
    }

    /// The settings that suit tests are in the environment, so that flags override them.
    pub(crate) fn chautari(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chautari"));
        command.current_dir(self.0.path()).args(arguments).env_clear().envs([
            ("CHAUTARI_LISTEN", "127.0.0.1:0"),
            ("CHAUTARI_BACKUPS", "off"),
            ("CHAUTARI_BOT_DELAY_MS", "0"),
            ("CHAUTARI_RATE_LIMITS", "off"),
            ("CHAUTARI_TABLEBASE", "off"),
        ]);
        command
    }
}

/// Shifts a command's calendar, either way.
pub(crate) fn ahead_by(seconds: i64, mut command: Command) -> Command {
    let library = output_of(Command::new("faketime").args(["now", "printenv", "LD_PRELOAD"]));
    command.env("LD_PRELOAD", library.trim()).env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    command.env("FAKETIME", format!("{seconds:+}"));
    command
}

/// The binary, in 256 MB.
pub(crate) fn with_little_memory(folder: &Folder, flags: &[&str]) -> Command {
    let (usual, mut limited) = (folder.chautari(&[]), Command::new("sh"));
    limited.args(["-c", r#"ulimit -v 262144 && exec "$0" "$@""#]).arg(usual.get_program());
    limited.args(flags).current_dir(folder.join("."));
    limited.envs(usual.get_envs().filter_map(|(key, it)| Some((key, it?))));
    // Each thread's stack counts too, and a large machine would start many.
    limited.env("TOKIO_WORKER_THREADS", "2");
    limited
}

/// A child that never outlives its test.
pub(crate) struct Process(pub(super) Child);

impl Process {
    pub(crate) fn spawn(command: &mut Command) -> Process {
        let piped = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Process(piped.spawn().unwrap_or_else(|error| panic!("can't run {command:?}: {error}")))
    }

    pub(super) fn wait(&mut self) -> ExitStatus {
        eventually("the process exits", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn run(command: &mut Command) -> Output {
    let mut process = Process::spawn(command);
    let mut output = Output { status: process.wait(), stdout: Vec::new(), stderr: Vec::new() };
    process.0.stdout.take().unwrap().read_to_end(&mut output.stdout).unwrap();
    process.0.stderr.take().unwrap().read_to_end(&mut output.stderr).unwrap();
    output
}

/// The standard output of a command that must succeed.
#[track_caller]
pub(crate) fn output_of(command: &mut Command) -> String {
    let output = run(command);
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The standard error of a command that must fail, and not by a panic or a signal.
#[track_caller]
pub(crate) fn failure_of(command: &mut Command) -> String {
    let output = run(command);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{command:?}: {output:?}");
    assert!(output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}
