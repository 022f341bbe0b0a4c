//! Makes the file, one layer at a time, so that a stop loses only the layer being made.

use std::fs::{self, File, TryLockError};
use std::io::{self, SeekFrom};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::file::{BlockFile, Directory, Extent, HEADER};
use super::solver::{LayerCounts, Save, Solver};
use super::{BlockId, Solution};
use crate::Tablebase;

const COMPRESSION: i32 = 3;

impl Solution {
    /// Makes the file, or whatever it lacks after a stop or damage, and gives each layer's counts.
    /// `progress` is told the share of the layers that is done, from 0 to 1.
    pub fn solve(
        path: &Path,
        threads: NonZeroUsize,
        progress: impl Fn(f32) + Sync,
    ) -> io::Result<Vec<LayerCounts>> {
        // A server must never find half a solution under the real name.
        let partial = path.with_added_extension("partial");
        if path.try_exists()? {
            let store = sound_part(File::open(path)?)?;
            if store.layers.len() == usize::from(BlockId::LAYERS) {
                return Ok(store.layers.iter().map(|layer| layer.counts).collect());
            }
            fs::rename(path, &partial)?;
        }
        let mut writer = Writer::resume(&partial)?;
        if writer.next_layer() == 0 {
            let tablebase =
                Tablebase::solve(threads, |share| progress(share / f32::from(BlockId::LAYERS)));
            writer.add_layer(&|_| {}, |_, save| Solver::first_layer(&tablebase, save))?;
        }
        let mut solver = Solver::new(threads);
        for in_hand in writer.next_layer()..BlockId::LAYERS {
            writer.add_layer(&progress, |earlier, save| solver.layer(in_hand, earlier, save))?;
        }
        fs::rename(partial, path)?;
        Ok(writer.0.layers.iter().map(|layer| layer.counts).collect())
    }
}

/// The layers before the first that has a damaged block.
fn sound_part(file: File) -> io::Result<BlockFile> {
    let mut store = BlockFile::new(file)?;
    let is_sound = |&in_hand: &u8| {
        (0..BlockId::count(in_hand))
            .all(|number| store.compressed(BlockId { in_hand, number }).is_ok())
    };
    let sound = (0..BlockId::LAYERS).take_while(is_sound).count();
    store.layers.truncate(sound);
    Ok(store)
}

pub(crate) struct Writer(BlockFile);

impl Writer {
    pub(crate) fn resume(path: &Path) -> io::Result<Writer> {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => io::Error::other("another process is solving into it"),
            TryLockError::Error(error) => error,
        })?;
        let writer = Writer(sound_part(file)?);
        let (Writer(store), blocks_start) = (&writer, Directory::start(BlockId::LAYERS));
        let stale_start = Directory::start(writer.next_layer());
        store.write(SeekFrom::Start(0), HEADER)?;
        store
            .write(SeekFrom::Start(stale_start), &vec![0; (blocks_start - stale_start) as usize])?;
        store.file().set_len(store.layers.last().map_or(blocks_start, Directory::end))?;
        Ok(writer)
    }

    pub(crate) fn next_layer(&self) -> u8 {
        self.0.layers.len() as u8
    }

    pub(crate) fn add_layer(
        &mut self,
        progress: &(dyn Fn(f32) + Sync),
        make: impl FnOnce(&BlockFile, Save) -> io::Result<LayerCounts>,
    ) -> io::Result<()> {
        let (in_hand, store) = (self.next_layer(), &self.0);
        let blocks = BlockId::count(in_hand);
        let (extents, saved) = (Mutex::new(vec![Extent::default(); blocks]), AtomicUsize::new(0));
        let counts = make(store, &|id, block| {
            let bytes = zstd::bulk::compress(block, COMPRESSION)?;
            let start = store.write(SeekFrom::End(0), &bytes)?;
            let extent =
                Extent { start, length: bytes.len() as u32, checksum: crc32fast::hash(&bytes) };
            extents.lock().unwrap_or_else(PoisonError::into_inner)[id.number] = extent;
            let share = (saved.fetch_add(1, Ordering::Relaxed) + 1) as f32 / blocks as f32;
            progress((f32::from(in_hand) + share) / f32::from(BlockId::LAYERS));
            Ok(())
        })?;
        let extents = extents.into_inner().unwrap_or_else(PoisonError::into_inner);
        let layer = Directory { counts, extents };
        store.write(SeekFrom::Start(Directory::start(in_hand)), &layer.to_bytes())?;
        store.file().sync_data()?;
        self.0.layers.push(layer);
        Ok(())
    }
}
