//! Reads the solution's file, a block at a time, through a small cache.
//!
//! The file is a header, a directory for each layer, and then the blocks, each compressed alone.
//!
//! A directory has the layer's counts, where each block is, and a CRC-32 of all that. It is written
//! after the layer's blocks, so an unfinished file is good up to its first bad directory.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use quick_cache::sync::Cache;

use super::solver::LayerCounts;
use super::{BlockId, Blocks, Solution};

pub(crate) const HEADER: &[u8] = b"Chautari Bagh-Chal solution 1\n";
const NUMBER_BYTES: usize = size_of::<u64>();
const COUNTS: usize = size_of::<LayerCounts>() / NUMBER_BYTES;

#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    pub start: u64,
    pub length: u32,
    pub checksum: u32,
}

pub(crate) struct Directory {
    pub counts: LayerCounts,
    pub extents: Vec<Extent>,
}

impl Directory {
    /// Where a layer's directory starts. After the last come the blocks.
    pub(crate) fn start(in_hand: u8) -> u64 {
        (HEADER.len() + (0..in_hand).map(Directory::length).sum::<usize>()) as u64
    }

    fn length(in_hand: u8) -> usize {
        (COUNTS + 2 * BlockId::count(in_hand) + 1) * NUMBER_BYTES
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let extents = self.extents.iter().flat_map(|extent| {
            [extent.start, u64::from(extent.length) << 32 | u64::from(extent.checksum)]
        });
        let numbers = self.counts.into_iter().flatten().chain(extents);
        let mut bytes: Vec<u8> = numbers.flat_map(u64::to_le_bytes).collect();
        bytes.extend(u64::from(crc32fast::hash(&bytes)).to_le_bytes());
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Option<Directory> {
        let (body, checksum) = bytes.split_last_chunk()?;
        if u64::from_le_bytes(*checksum) != u64::from(crc32fast::hash(body)) {
            return None;
        }
        let numbers: Vec<u64> =
            body.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
        let (counts, extents) = numbers.split_at(COUNTS);
        let extent = |&[start, rest]: &[u64; 2]| Extent {
            start,
            length: (rest >> 32) as u32,
            checksum: rest as u32,
        };
        Some(Directory {
            counts: counts.as_chunks().0.try_into().ok()?,
            extents: extents.as_chunks().0.iter().map(extent).collect(),
        })
    }

    pub(crate) fn end(&self) -> u64 {
        self.extents.iter().map(|it| it.start + u64::from(it.length)).max().unwrap_or(0)
    }
}

pub(crate) fn damaged(how: impl Into<String>) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, how.into())
}

/// An open file, and the layers that it has so far.
pub(crate) struct BlockFile {
    file: Mutex<File>,
    pub layers: Vec<Directory>,
}

impl BlockFile {
    pub(crate) fn new(file: File) -> io::Result<BlockFile> {
        let length = file.metadata()?.len();
        let mut store = BlockFile { file: Mutex::new(file), layers: Vec::new() };
        if length >= Directory::start(BlockId::LAYERS) && store.bytes(0, HEADER.len())? == HEADER {
            for in_hand in 0..BlockId::LAYERS {
                let bytes = store.bytes(Directory::start(in_hand), Directory::length(in_hand))?;
                match Directory::from_bytes(&bytes) {
                    Some(layer) if layer.end() <= length => store.layers.push(layer),
                    _ => break,
                }
            }
        }
        Ok(store)
    }

    /// Every use seeks first, so a poisoned lock does no harm.
    pub(crate) fn file(&self) -> MutexGuard<'_, File> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn bytes(&self, start: u64, length: usize) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (self.file(), vec![0; length]);
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    /// Tells where the bytes went.
    pub(crate) fn write(&self, at: SeekFrom, bytes: &[u8]) -> io::Result<u64> {
        let mut file = self.file();
        let start = file.seek(at)?;
        file.write_all(bytes)?;
        Ok(start)
    }

    pub(crate) fn compressed(&self, BlockId { in_hand, number }: BlockId) -> io::Result<Vec<u8>> {
        let fault = || damaged(format!("block {number} of layer {in_hand} is damaged"));
        let layer = self.layers.get(usize::from(in_hand));
        let extent = layer.and_then(|layer| layer.extents.get(number)).ok_or_else(fault)?;
        let bytes = self.bytes(extent.start, extent.length as usize)?;
        (crc32fast::hash(&bytes) == extent.checksum).then_some(bytes).ok_or_else(fault)
    }
}

impl Blocks for BlockFile {
    fn read(&self, id: BlockId) -> io::Result<Arc<[u8]>> {
        Ok(zstd::bulk::decompress(&self.compressed(id)?, BlockId::MOST_BYTES)?.into())
    }
}

/// Enough for a server: a review reads a few blocks for each move, and seldom goes back.
pub const SMALL_CACHE: usize = 32 << 20;

impl Solution {
    /// Checks the directories now, and each block when it is read. The first block that fails is told
    /// to `report`, and from then on the solution answers nothing.
    pub fn open(
        path: &Path,
        cache_bytes: usize,
        report: impl Fn(&io::Error) + Send + Sync + 'static,
    ) -> io::Result<Solution> {
        let store = BlockFile::new(File::open(path)?)?;
        if store.layers.len() < usize::from(BlockId::LAYERS) {
            return Err(damaged(
                "it is damaged, cut short, or not a solution in this version's format",
            ));
        }
        Ok(Solution::new(Reader::new(store, cache_bytes, report)))
    }
}

pub(crate) struct Reader<Report> {
    store: BlockFile,
    cache: Cache<BlockId, Arc<[u8]>>,
    has_failed: AtomicBool,
    report: Report,
}

impl<Report> Reader<Report> {
    pub(crate) fn new(store: BlockFile, cache_bytes: usize, report: Report) -> Reader<Report> {
        let cache = Cache::new(cache_bytes / BlockId::MOST_BYTES);
        Reader { store, cache, has_failed: AtomicBool::new(false), report }
    }
}

impl<Report: Fn(&io::Error) + Send + Sync> Blocks for Reader<Report> {
    fn read(&self, id: BlockId) -> io::Result<Arc<[u8]>> {
        if self.has_failed.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::InvalidData.into());
        }
        self.cache.get_or_insert_with(&id, || self.store.read(id)).inspect_err(|error| {
            if !self.has_failed.swap(true, Ordering::Relaxed) {
                (self.report)(error);
            }
        })
    }
}
