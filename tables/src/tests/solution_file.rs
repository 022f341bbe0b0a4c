//! The blocks here are made up. `solution.rs` tests the real ones, and `tests/release` the whole file.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::solution::file::{BlockFile, Reader};
use crate::solution::writer::Writer;
use crate::solution::{BlockId, Blocks};
use crate::{SMALL_CACHE, Solution};

fn block(id: BlockId) -> Vec<u8> {
    format!("{id:?}").into_bytes()
}

/// Fails before the block `stop`, if the layer has so many.
fn add_layer(writer: &mut Writer, stop: usize) -> io::Result<()> {
    let in_hand = writer.next_layer();
    writer.add_layer(&|_| {}, |_, save| {
        for id in (0..BlockId::count(in_hand)).map(|number| BlockId { in_hand, number }) {
            if id.number == stop {
                return Err(io::ErrorKind::Interrupted.into());
            }
            save(id, &block(id))?;
        }
        Ok([[in_hand.into(); 3]; 2])
    })
}

fn complete(path: &Path) {
    let mut writer = Writer::resume(path).unwrap();
    while writer.next_layer() < 2 {
        add_layer(&mut writer, usize::MAX).unwrap();
    }
}

fn damage_last_block(path: &Path) {
    let mut bytes = fs::read(path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(path, bytes).unwrap();
}

#[test]
fn a_stop_or_damage_costs_only_the_layers_from_there_on() {
    let folder = tempfile::tempdir().unwrap();
    let [straight, stopped] = ["straight", "stopped"].map(|name| folder.path().join(name));
    complete(&straight);

    let mut writer = Writer::resume(&stopped).unwrap();
    add_layer(&mut writer, usize::MAX).unwrap();
    add_layer(&mut writer, 100).unwrap_err();
    let second = Writer::resume(&stopped).err().unwrap();
    assert!(second.to_string().contains("another process"), "{second}");
    drop(writer);

    for mishap in [|_: &Path| {}, damage_last_block] {
        mishap(&stopped);
        assert_eq!(Writer::resume(&stopped).unwrap().next_layer(), 1);
        complete(&stopped);
        assert!(fs::read(&stopped).unwrap() == fs::read(&straight).unwrap());
    }
}

#[test]
fn a_damaged_block_is_reported_once_and_the_file_is_left_aside() {
    let file = tempfile::NamedTempFile::new().unwrap();
    complete(file.path());
    damage_last_block(file.path());
    let reports = AtomicUsize::new(0);
    let report = |_: &io::Error| _ = reports.fetch_add(1, Ordering::Relaxed);
    let store = BlockFile::new(File::open(file.path()).unwrap()).unwrap();
    let reader = Reader::new(store, SMALL_CACHE, report);

    let [sound, damaged] = [7, BlockId::count(1) - 1].map(|number| BlockId { in_hand: 1, number });
    assert_eq!(*reader.read(sound).unwrap(), block(sound));
    assert!([damaged, damaged, sound].iter().all(|&id| reader.read(id).is_err()));
    assert_eq!(reports.load(Ordering::Relaxed), 1);
}

#[test]
fn an_unfinished_or_foreign_file_is_not_opened() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let open = || Solution::open(file.path(), SMALL_CACHE, |_| {}).err().map(|error| error.kind());
    fs::write(file.path(), "something else").unwrap();
    assert_eq!(open(), Some(io::ErrorKind::InvalidData));
    complete(file.path());
    assert_eq!(open(), Some(io::ErrorKind::InvalidData));
}
