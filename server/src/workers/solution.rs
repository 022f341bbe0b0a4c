//! The file of `chautari solve --whole`: used when it is there, and never made by the server.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use chautari_engine::bagh_chal::solution::Solution;
use chautari_solution::SMALL_CACHE;
use parking_lot::Mutex;

use crate::system::memory;

pub(super) struct SolutionFile {
    path: PathBuf,
    seen: Mutex<Seen>,
}

/// The file as it last was. One that was left aside is looked at again only when it changes.
#[derive(Default)]
struct Seen {
    modified: Option<SystemTime>,
    solution: Option<Arc<Solution>>,
    has_failed: Arc<AtomicBool>,
}

impl SolutionFile {
    /// Looks at once, so that the log tells a host what became of their file.
    pub(super) fn new(path: PathBuf) -> Arc<SolutionFile> {
        let file = SolutionFile { path, seen: Mutex::default() };
        file.look();
        Arc::new(file)
    }

    pub(super) async fn get(self: &Arc<Self>) -> Option<Arc<Solution>> {
        let file = self.clone();
        tokio::task::spawn_blocking(move || file.look()).await.ok()?
    }

    fn look(&self) -> Option<Arc<Solution>> {
        let modified = self.path.metadata().and_then(|file| file.modified()).ok();
        let mut seen = self.seen.lock();
        if seen.modified != modified {
            let has_failed = Arc::<AtomicBool>::default();
            let solution = modified.and_then(|_| self.open(has_failed.clone()));
            *seen = Seen { modified, solution, has_failed };
        }
        if seen.has_failed.load(Ordering::Relaxed) {
            seen.solution = None;
        }
        seen.solution.clone()
    }

    fn open(&self, has_failed: Arc<AtomicBool>) -> Option<Arc<Solution>> {
        let path = self.path.clone();
        if !memory::has_room_for(SMALL_CACHE) {
            tracing::warn!(?path, "the solution is left aside, as memory is short");
            return None;
        }
        let report = move |error: &io::Error| {
            has_failed.store(true, Ordering::Relaxed);
            tracing::warn!(?path, %error, "the solution is left aside; `chautari solve --whole` mends it");
        };
        let solution = chautari_solution::open(&self.path, SMALL_CACHE, report.clone());
        let solution = solution.inspect_err(report).ok()?;
        tracing::info!(path = ?self.path, "the solution of Bagh-Chal is in use");
        Some(Arc::new(solution))
    }
}
