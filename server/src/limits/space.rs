//! Whether the database has room to grow. What is left at the end is kept for the matches in play.

use std::path::PathBuf;

use chautari_play::protocol::{Code, Refusal};
use parking_lot::RwLock;

use crate::store::Store;
use crate::system::os;

/// With less than this free on a disk of `total` bytes, no new rooms are made.
pub(crate) fn disk_reserve(total: u64) -> u64 {
    (total / 20).min(64_000_000)
}

pub(crate) struct Space {
    limit: Option<u64>,
    /// SQLite's.
    file: Option<PathBuf>,
    left: RwLock<Left>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Left {
    ForMoves,
    ForMatchesInPlay,
    Plenty,
}

impl Space {
    pub(crate) fn new(limit: Option<u64>, file: Option<PathBuf>) -> Space {
        Space { limit, file, left: RwLock::new(Left::Plenty) }
    }

    pub(crate) fn allow_room(&self) -> Result<(), Refusal> {
        self.need(Left::Plenty, "this server's storage is nearly full, so it makes no new rooms")
    }

    /// The free and the total bytes of SQLite's disk.
    pub(crate) fn disk(&self) -> Option<(u64, u64)> {
        os::disk_space(self.file.as_deref()?)
    }

    pub(super) fn allow_extra(&self) -> Result<(), Refusal> {
        self.need(Left::ForMatchesInPlay, "this server's storage is full, so it takes only moves")
    }

    fn need(&self, wanted: Left, otherwise: &str) -> Result<(), Refusal> {
        if *self.left.read() >= wanted {
            return Ok(());
        }
        let refusal =
            Code::Unavailable.because(otherwise).for_now(std::time::Duration::from_secs(600));
        Err(Refusal { rule: Some("storage_full"), ..refusal })
    }

    pub(crate) async fn measure(&self, store: &Store) {
        let mut spare = f64::INFINITY;
        if let Some(limit) = self.limit {
            let Ok(size) = store.size().await else { return };
            spare = (limit as f64 - size as f64) / (limit as f64 / 10.0);
        }
        if let Some((free, total)) = self.disk() {
            let reserve = disk_reserve(total) as f64;
            spare = spare.min(2.0 * free as f64 / reserve - 1.0);
        }
        // In either case 1 is where the reserve begins, and 0 where all but moves must stop.
        let left = match spare {
            ..0.0 => Left::ForMoves,
            ..1.0 => Left::ForMatchesInPlay,
            _ => Left::Plenty,
        };
        match (std::mem::replace(&mut *self.left.write(), left), left) {
            (before, now) if before == now => {}
            (_, Left::Plenty) => tracing::info!("there is space for new rooms again"),
            _ => tracing::warn!(
                "new rooms are refused: the disk is nearly full, or the database near --max-database-size"
            ),
        }
    }
}
