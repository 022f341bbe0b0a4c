//! The result of best play in every position that follows the placing of the last goat.
//!
//! The table leaves the past aside: endless play is a draw, and no move is barred.

mod census;
pub(super) mod index;
pub(super) mod solver;
mod symmetry;
#[cfg(test)]
pub(super) mod tests;

use std::fmt::Display;
use std::num::NonZeroUsize;

use super::position::{Position, Side};
use super::value::Value;
use census::Census;
use index::{BLOCK, INDEX};

/// The bytes are this header, an entry for each position, and a CRC-32 of the entries.
const HEADER: &[u8] = b"Chautari Bagh-Chal tablebase 1\n";
const CHECKSUM_BYTES: usize = 4;

/// An entry below this is the number of moves to the end. Any other is a draw, and is greater by
/// the number of moves that are not known to lose.
const UNDECIDED: u8 = 200;

/// The solved endgame of Bagh-Chal: 93 MB, in memory as on disk.
pub struct Tablebase {
    bytes: Vec<u8>,
}

/// Why bytes are not a [`Tablebase`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DamagedTablebase {
    #[error("it is not a tablebase in this version's format")]
    Format,
    #[error("it has {found} bytes instead of {expected}")]
    Length { found: usize, expected: usize },
    #[error("its checksum does not match")]
    Checksum,
}

/// For the side to move, with the number of moves of both sides to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Win(u8),
    Draw,
    Loss(u8),
}

impl Verdict {
    /// The winner always moves last, so an odd number of moves is a win.
    #[inline]
    pub(super) fn of(entry: u8) -> Verdict {
        match entry {
            UNDECIDED.. => Verdict::Draw,
            moves if moves % 2 == 1 => Verdict::Win(moves),
            moves => Verdict::Loss(moves),
        }
    }

    pub(super) fn drawing_moves(entry: u8) -> Option<u8> {
        entry.checked_sub(UNDECIDED).filter(|&moves| moves > 0)
    }

    pub(super) fn value(self, to_move: Side) -> Value {
        match self {
            Verdict::Win(_) => to_move.into(),
            Verdict::Draw => Value::Draw,
            Verdict::Loss(_) => to_move.other().into(),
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

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Takes back what [`as_bytes`](Self::as_bytes) gave, unless it has changed since.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Tablebase, DamagedTablebase> {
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
        Census::of(self.entries())
    }

    /// Nothing is known while a goat is in hand.
    pub(super) fn entry(&self, position: Position) -> Option<u8> {
        if position.in_hand > 0 {
            None
        } else if position.enough_captured() {
            Some(0)
        } else {
            Some(self.entries()[INDEX.entry(position)])
        }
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
