//! The file of solved endgames: loaded or made when first needed, and never before.

use std::fs;
use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::Context;
use chautari_engine::bagh_chal::Tablebase;
use tokio::sync::watch;

use crate::system::{memory, os};

const LOWEST_PRIORITY: i32 = 19;
const BYTES_TO_LOAD: usize = 94_000_000;
const BYTES_TO_MAKE: usize = 220_000_000;

#[derive(Clone)]
enum Progress {
    Loading,
    Solving,
    Ready(Arc<Tablebase>),
}

pub(super) struct TablebaseFile {
    /// `None` if the host switched it off.
    path: Option<PathBuf>,
    progress: OnceLock<watch::Receiver<Progress>>,
}

impl TablebaseFile {
    pub(super) fn new(path: Option<PathBuf>) -> TablebaseFile {
        TablebaseFile { path, progress: OnceLock::new() }
    }

    /// Waits for a file to load, but not for a table to be made.
    pub(super) async fn get(&self) -> Option<Arc<Tablebase>> {
        let path = self.path.as_ref()?;
        let start = || {
            let (path, (progress, receiver)) = (path.clone(), watch::channel(Progress::Loading));
            // If there is no thread to be had, the sender is dropped and nobody waits.
            let _ = std::thread::Builder::new().spawn(move || obtain(&path, &progress));
            receiver
        };
        let mut progress = self.progress.get_or_init(start).clone();
        match &*progress.wait_for(|it| !matches!(it, Progress::Loading)).await.ok()? {
            Progress::Ready(table) => Some(table.clone()),
            Progress::Loading | Progress::Solving => None,
        }
    }
}

fn obtain(path: &Path, progress: &watch::Sender<Progress>) {
    let loaded = memory::has_room_for(BYTES_TO_LOAD).then(|| load(path));
    let table = match loaded {
        Some(Ok(table)) => table,
        Some(Err(error)) if memory::has_room_for(BYTES_TO_MAKE) => {
            progress.send_replace(Progress::Solving);
            make(path, &error)
        }
        _ => {
            return tracing::warn!(
                ?path,
                "the expert and the coach do without the tablebase, as memory is short"
            );
        }
    };
    progress.send_replace(Progress::Ready(Arc::new(table)));
    tracing::info!(?path, "the tablebase is ready");
}

fn make(path: &Path, why: &anyhow::Error) -> Tablebase {
    match why.downcast_ref::<std::io::Error>() {
        Some(error) if error.kind() == ErrorKind::NotFound => {
            tracing::info!(?path, "making the tablebase")
        }
        _ => tracing::warn!(?path, error = %why, "the tablebase is damaged; making it again"),
    }
    os::lower_thread_priority(LOWEST_PRIORITY);
    let table = Tablebase::solve(NonZeroUsize::MIN, |_| {});
    if let Err(error) = save(&table, path) {
        tracing::warn!(error = format!("{error:#}"), "the tablebase is kept in memory only");
    }
    table
}

fn load(path: &Path) -> anyhow::Result<Tablebase> {
    Ok(Tablebase::from_bytes(fs::read(path)?)?)
}

pub(crate) fn save(table: &Tablebase, path: &Path) -> anyhow::Result<()> {
    let partial = path.with_added_extension("partial");
    fs::write(&partial, table.as_bytes())
        .and_then(|()| fs::rename(&partial, path))
        // Half a table must not be what keeps the disk full.
        .inspect_err(|_| drop(fs::remove_file(&partial)))
        .with_context(|| format!("can't write {}", path.display()))
}
