//! The file of solved endgames: loaded or made when first needed, and never before.

use std::fs;
use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::Context;
use chautari_engine::GameId;
use chautari_engine::bagh_chal::Tablebase;
use tokio::sync::watch;

use crate::system::os;

const LOWEST_PRIORITY: i32 = 19;

#[derive(Clone)]
enum Progress {
    Loading,
    Solving,
    Ready(Arc<Tablebase>),
}

pub(crate) struct TablebaseFile {
    /// `None` if the host switched it off.
    path: Option<PathBuf>,
    progress: OnceLock<watch::Receiver<Progress>>,
}

impl TablebaseFile {
    pub(crate) fn new(path: Option<PathBuf>) -> TablebaseFile {
        TablebaseFile { path, progress: OnceLock::new() }
    }

    /// Waits for a file to load, but not for a table to be made.
    pub(crate) async fn for_game(&self, game: GameId) -> Option<Arc<Tablebase>> {
        let path = self.path.as_ref().filter(|_| game.uses_tablebase())?;
        let start = || {
            let (path, (progress, receiver)) = (path.clone(), watch::channel(Progress::Loading));
            std::thread::spawn(move || obtain(&path, &progress));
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
    let table = load(path).unwrap_or_else(|error| {
        progress.send_replace(Progress::Solving);
        match error.downcast_ref::<std::io::Error>() {
            Some(error) if error.kind() == ErrorKind::NotFound => {
                tracing::info!(?path, "making the tablebase")
            }
            _ => tracing::warn!(?path, %error, "the tablebase is damaged; making it again"),
        }
        os::lower_thread_priority(LOWEST_PRIORITY);
        let table = Tablebase::solve(NonZeroUsize::MIN, |_| {});
        if let Err(error) = save(&table, path) {
            tracing::warn!(error = format!("{error:#}"), "the tablebase is kept in memory only");
        }
        table
    });
    progress.send_replace(Progress::Ready(Arc::new(table)));
    tracing::info!(?path, "the tablebase is ready");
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
