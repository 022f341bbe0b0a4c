//! The tables of a running server: each is opened when it is first needed, and shared after that.

use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Once, OnceLock, PoisonError};
use std::time::SystemTime;

use chautari_engine::{Aids, Effort, Tables, bagh_chal};

use crate::{SMALL_CACHE, Solution, Tablebase};

const BYTES_TO_LOAD_TABLEBASE: usize = 94_000_000;
const BYTES_TO_MAKE_TABLEBASE: usize = 220_000_000;

/// What the tables need of the operating system.
#[derive(Clone, Copy)]
pub struct Machine {
    /// Whether so many more bytes of memory can be had.
    pub has_room_for: fn(usize) -> bool,
    /// Makes the calling thread give way to all others.
    pub lower_priority: fn(),
}

/// The best table at hand.
#[derive(Clone, Default)]
pub enum Loaded {
    #[default]
    Nothing,
    Tablebase(Arc<Tablebase>),
    Solution(Arc<Solution>),
}

impl Loaded {
    pub fn aids(&self, effort: Effort) -> Aids {
        let bagh_chal = match self.clone() {
            Loaded::Nothing => bagh_chal::Tables::NONE,
            Loaded::Tablebase(table) => bagh_chal::Tables::new(table),
            Loaded::Solution(table) => bagh_chal::Tables::new(table),
        };
        Aids { tables: Tables { bagh_chal, ..Tables::default() }, effort }
    }

    /// For a cache's key, since a review depends on the table that it was made with.
    pub fn name(&self) -> &'static str {
        match self {
            Loaded::Nothing => "none",
            Loaded::Tablebase(_) => "tablebase",
            Loaded::Solution(_) => "solution",
        }
    }
}

pub struct TableFiles {
    machine: Machine,
    /// `None` if the host switched the tablebase off.
    tablebase_path: Option<PathBuf>,
    tablebase_wanted: Once,
    tablebase: Arc<OnceLock<Arc<Tablebase>>>,
    solution_path: PathBuf,
    solution: Mutex<OpenedSolution>,
}

/// The result of the last try to open the solution. It is tried again only when the file changes.
#[derive(Default)]
struct OpenedSolution {
    modified: Option<SystemTime>,
    solution: Option<Arc<Solution>>,
    has_failed: Arc<AtomicBool>,
}

impl TableFiles {
    /// Opens the solution at once, so that the log tells a host what became of their file.
    pub fn new(tablebase: Option<PathBuf>, solution: PathBuf, machine: Machine) -> TableFiles {
        let files = TableFiles {
            machine,
            tablebase_path: tablebase,
            tablebase_wanted: Once::new(),
            tablebase: Arc::default(),
            solution_path: solution,
            solution: Mutex::default(),
        };
        files.solution();
        files
    }

    /// Blocks while a file is read, but not while a missing tablebase is made.
    pub fn best(&self) -> Loaded {
        // The solution has all that the tablebase has, in a third of the memory.
        let solution = self.solution().map(Loaded::Solution);
        solution.or_else(|| self.tablebase().map(Loaded::Tablebase)).unwrap_or_default()
    }

    fn tablebase(&self) -> Option<Arc<Tablebase>> {
        let path = self.tablebase_path.as_ref()?;
        self.tablebase_wanted.call_once(|| self.load_or_make_tablebase(path.clone()));
        self.tablebase.get().cloned()
    }

    fn load_or_make_tablebase(&self, path: PathBuf) {
        let Machine { has_room_for, lower_priority } = self.machine;
        let slot = self.tablebase.clone();
        let publish = move |table, path: &Path| {
            slot.get_or_init(|| Arc::new(table));
            tracing::info!(?path, "the tablebase is ready");
        };
        match has_room_for(BYTES_TO_LOAD_TABLEBASE).then(|| Tablebase::load(&path)) {
            Some(Ok(table)) => publish(table, &path),
            Some(Err(error)) if has_room_for(BYTES_TO_MAKE_TABLEBASE) => {
                let making = std::thread::Builder::new().spawn(move || {
                    lower_priority();
                    publish(make_tablebase(&path, &error), &path);
                });
                if let Err(error) = making {
                    tracing::warn!(%error, "there is no thread to make the tablebase");
                }
            }
            _ => tracing::warn!(
                ?path,
                "the expert and the coach do without the tablebase, as memory is short"
            ),
        }
    }

    pub fn solution_path(&self) -> &Path {
        &self.solution_path
    }

    /// A server makes the solution only when its host asks, and uses it as soon as it is there.
    pub fn solution(&self) -> Option<Arc<Solution>> {
        let modified = self.solution_path.metadata().and_then(|file| file.modified()).ok();
        let mut opened = self.solution.lock().unwrap_or_else(PoisonError::into_inner);
        if opened.modified != modified {
            let has_failed = Arc::<AtomicBool>::default();
            let solution = modified.and_then(|_| self.open_solution(has_failed.clone()));
            *opened = OpenedSolution { modified, solution, has_failed };
        }
        if opened.has_failed.load(Ordering::Relaxed) {
            opened.solution = None;
        }
        opened.solution.clone()
    }

    fn open_solution(&self, has_failed: Arc<AtomicBool>) -> Option<Arc<Solution>> {
        let path = self.solution_path.clone();
        if !(self.machine.has_room_for)(SMALL_CACHE) {
            tracing::warn!(?path, "the solution is left aside, as memory is short");
            return None;
        }
        let report = move |error: &io::Error| {
            has_failed.store(true, Ordering::Relaxed);
            tracing::warn!(?path, %error, "the solution is left aside; `chautari solve --whole` mends it");
        };
        let solution = Solution::open(&self.solution_path, SMALL_CACHE, report.clone());
        let solution = solution.inspect_err(report).ok()?;
        tracing::info!(path = ?self.solution_path, "the solution of Bagh-Chal is in use");
        Some(Arc::new(solution))
    }
}

fn make_tablebase(path: &Path, why: &io::Error) -> Tablebase {
    match why.kind() {
        ErrorKind::NotFound => tracing::info!(?path, "making the tablebase"),
        _ => tracing::warn!(?path, error = %why, "the tablebase is damaged; making it again"),
    }
    let table = Tablebase::solve(NonZeroUsize::MIN, |_| {});
    if let Err(error) = table.save(path) {
        tracing::warn!(?path, %error, "the tablebase can't be written, and is kept in memory only");
    }
    table
}
