//! Reads the file a block at a time, through a small cache.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use chautari_engine::bagh_chal::solution::{BlockId, Blocks, Solution};
use quick_cache::sync::Cache;

use crate::format::{Store, damaged};

/// Enough for a server: a review reads a few blocks for each move, and seldom goes back.
pub const SMALL_CACHE: usize = 32 << 20;

/// Checks the directories now, and each block when it is read. The first block that fails is told
/// to `report`, and from then on the solution answers nothing.
pub fn open(
    path: &Path,
    cache_bytes: usize,
    report: impl Fn(&io::Error) + Send + Sync + 'static,
) -> io::Result<Solution> {
    let store = Store::new(File::open(path)?)?;
    if store.layers.len() < usize::from(BlockId::LAYERS) {
        return Err(damaged(
            "it is damaged, cut short, or not a solution in this version's format",
        ));
    }
    Ok(Solution::new(Reader::new(store, cache_bytes, report)))
}

pub(crate) struct Reader<Report> {
    store: Store,
    cache: Cache<BlockId, Arc<[u8]>>,
    left_aside: AtomicBool,
    report: Report,
}

impl<Report> Reader<Report> {
    pub(crate) fn new(store: Store, cache_bytes: usize, report: Report) -> Reader<Report> {
        let cache = Cache::new(cache_bytes / BlockId::MOST_BYTES);
        Reader { store, cache, left_aside: AtomicBool::new(false), report }
    }
}

impl<Report: Fn(&io::Error) + Send + Sync> Blocks for Reader<Report> {
    fn read(&self, id: BlockId) -> io::Result<Arc<[u8]>> {
        if self.left_aside.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::InvalidData.into());
        }
        self.cache.get_or_insert_with(&id, || self.store.read(id)).inspect_err(|error| {
            if !self.left_aside.swap(true, Ordering::Relaxed) {
                (self.report)(error);
            }
        })
    }
}
