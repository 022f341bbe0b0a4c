//! Works out the solution of `chautari_tables` when the host asks, while the server goes on serving.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::sync::Arc;

use anyhow::ensure;
use chautari_tables::TableFiles;
use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

use crate::limits::disk_reserve;
use crate::system::{memory, os};

/// As `docs/bots.md` has them, rounded up.
const DISK_BYTES: u64 = 900_000_000;
const MEMORY_BYTES: usize = 1_100_000_000;

pub(crate) struct Solver {
    tables: Arc<TableFiles>,
    last_run: Mutex<Option<SolutionStatus>>,
}

#[derive(Clone, Serialize, TS)]
#[serde(tag = "status", rename_all = "snake_case")]
pub(crate) enum SolutionStatus {
    InUse,
    /// `done` is from 0 to 1.
    Solving {
        done: f32,
    },
    /// `error` is why the last attempt failed, if it did.
    Possible {
        error: Option<String>,
    },
    LacksDisk {
        bytes: u64,
    },
    LacksMemory,
}

impl Solver {
    pub(super) fn new(tables: Arc<TableFiles>) -> Solver {
        Solver { tables, last_run: Mutex::default() }
    }

    /// It may read a file, so it blocks.
    pub(crate) fn status(&self) -> SolutionStatus {
        self.status_after(self.last_run.lock().clone())
    }

    /// Does nothing unless it is possible. After a stop or a failure, it goes on from where it was.
    pub(crate) fn start(self: Arc<Self>) -> std::io::Result<()> {
        let mut last_run = self.last_run.lock();
        if let SolutionStatus::Possible { .. } = self.status_after(last_run.clone()) {
            let solver = self.clone();
            std::thread::Builder::new().name("solver".into()).spawn(move || solver.solve())?;
            *last_run = Some(SolutionStatus::Solving { done: 0.0 });
        }
        Ok(())
    }

    fn status_after(&self, last_run: Option<SolutionStatus>) -> SolutionStatus {
        let bytes = self.disk_lacking();
        match last_run {
            Some(solving @ SolutionStatus::Solving { .. }) => solving,
            _ if self.tables.solution().is_some() => SolutionStatus::InUse,
            _ if bytes > 0 => SolutionStatus::LacksDisk { bytes },
            _ if !memory::has_room_for(MEMORY_BYTES) => SolutionStatus::LacksMemory,
            failed => failed.unwrap_or(SolutionStatus::Possible { error: None }),
        }
    }

    /// Like a backup, it leaves play twice its reserve.
    fn disk_lacking(&self) -> u64 {
        let path = std::path::absolute(self.tables.solution_path()).unwrap_or_default();
        let Some((free, total)) = path.parent().and_then(os::disk_space) else { return 0 };
        let size = |file: PathBuf| file.metadata().map_or(0, |file| file.len());
        let written = size(path.with_added_extension("partial")).max(size(path));
        (DISK_BYTES + 2 * disk_reserve(total)).saturating_sub(free + written)
    }

    fn solve(&self) {
        // The process that it starts inherits this, so that players hardly notice.
        os::lower_thread_priority(os::LOWEST_PRIORITY);
        tracing::info!(path = ?self.tables.solution_path(), "working out the solution");
        let error = self.run_process().err().map(|error| format!("{error:#}"));
        if let Some(error) = &error {
            tracing::error!(error, "the solving failed");
        }
        *self.last_run.lock() = Some(SolutionStatus::Possible { error });
    }

    /// A process of its own gives all its memory back, and if memory runs out it dies alone.
    fn run_process(&self) -> anyhow::Result<()> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("solve-for-server").arg("--").arg(self.tables.solution_path());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let lines = BufReader::new(child.stdout.take().expect("it is piped")).lines();
        for done in lines.map_while(Result::ok).filter_map(|line| line.parse().ok()) {
            *self.last_run.lock() = Some(SolutionStatus::Solving { done });
        }
        let Output { status, stderr, .. } = child.wait_with_output()?;
        ensure!(status.success(), "{} ({status})", String::from_utf8_lossy(&stderr).trim());
        Ok(())
    }
}
