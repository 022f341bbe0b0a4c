//! The result of best play in every position that follows the placing of the last goat.
//!
//! The table ignores the repetition rule: endless play is a draw, and no move is barred.

pub(crate) mod counts;
pub(super) mod index;
pub(super) mod solver;

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::path::Path;
use std::{fs, io};

use chautari_engine::bagh_chal::{Position, Table, Value, Verdict};
use counts::Counts;
use index::{BLOCK, INDEX};

/// The bytes are this header, an entry for each position, and a CRC-32 of the entries.
pub(crate) const HEADER: &[u8] = b"Chautari Bagh-Chal tablebase 1\n";
const CHECKSUM_BYTES: usize = 4;

/// An entry below this is the number of moves to the end. Any other is a draw, and is greater by
/// the number of moves that are not known to lose.
const UNDECIDED: u8 = 200;

/// With so few goats in hand, every way to a position of the table can be tried at once.
const MOST_IN_HAND: u8 = 2;

/// The solved endgame of Bagh-Chal: 93 MB, in memory as on disk.
pub struct Tablebase {
    pub(crate) bytes: Vec<u8>,
}

/// Why bytes are not a [`Tablebase`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DamagedTablebase {
    #[error("it is not a tablebase in this version's format")]
    Format,
    #[error("it has {found} bytes instead of {expected}")]
    Length { found: usize, expected: usize },
    #[error("its checksum does not match")]
    Checksum,
}

/// The winner always moves last, so an odd number of moves is a win.
#[inline]
pub(crate) fn verdict_of(entry: u8) -> Verdict {
    match entry {
        UNDECIDED.. => Verdict::Draw(entry - UNDECIDED),
        moves if moves % 2 == 1 => Verdict::Win(moves),
        moves => Verdict::Loss(moves),
    }
}

impl Table for Tablebase {
    fn verdict(&self, position: Position) -> Option<Verdict> {
        Some(verdict_of(self.entries()[INDEX.entry(position)]))
    }

    fn value(&self, position: Position) -> Option<Value> {
        let mover = position.to_move;
        match position.in_hand {
            _ if position.enough_captured() => Some(Value::Tigers),
            0 => Some(self.verdict(position)?.value(mover)),
            1..=MOST_IN_HAND => {
                let mut values = position.successors().map(|(_, next)| self.value(next));
                values.try_fold(Value::from(mover.other()), |best, value| {
                    Some(std::cmp::max_by_key(best, value?, |value| value.sign_for(mover)))
                })
            }
            _ => None,
        }
    }
}

impl Tablebase {
    /// Solves every position, telling `progress` roughly the share done so far, from 0 to 1.
    ///
    /// The calling thread is one of the `threads`.
    pub fn solve(threads: NonZeroUsize, progress: impl Fn(f32) + Sync) -> Tablebase {
        let mut bytes = vec![0; length()];
        let (header, rest) = bytes.split_at_mut(HEADER.len());
        let (entries, stored) = rest.split_at_mut(rest.len() - CHECKSUM_BYTES);
        header.copy_from_slice(HEADER);
        solver::solve(entries, threads, progress);
        stored.copy_from_slice(&checksum(entries));
        Tablebase { bytes }
    }

    pub fn load(path: &Path) -> io::Result<Tablebase> {
        Tablebase::from_bytes(fs::read(path)?)
            .map_err(|damage| io::Error::new(io::ErrorKind::InvalidData, damage))
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        let partial = path.with_added_extension("partial");
        fs::write(&partial, &self.bytes)
            .and_then(|()| fs::rename(&partial, path))
            // Half a table must not be what keeps the disk full.
            .inspect_err(|_| drop(fs::remove_file(&partial)))
    }

    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Result<Tablebase, DamagedTablebase> {
        if !bytes.starts_with(HEADER) {
            return Err(DamagedTablebase::Format);
        }
        if bytes.len() != length() {
            return Err(DamagedTablebase::Length { found: bytes.len(), expected: length() });
        }
        let table = Tablebase { bytes };
        let intact = table.bytes.ends_with(&checksum(table.entries()));
        intact.then_some(table).ok_or(DamagedTablebase::Checksum)
    }

    /// The counts of won, drawn and lost positions as a Markdown table, and the longest win.
    pub fn report(&self) -> impl Display + use<> {
        Counts::of(self.entries())
    }

    pub(super) fn entries(&self) -> &[u8] {
        &self.bytes[HEADER.len()..self.bytes.len() - CHECKSUM_BYTES]
    }
}

fn length() -> usize {
    HEADER.len() + INDEX.arrangements.len() * BLOCK + CHECKSUM_BYTES
}

fn checksum(entries: &[u8]) -> [u8; CHECKSUM_BYTES] {
    crc32fast::hash(entries).to_le_bytes()
}
