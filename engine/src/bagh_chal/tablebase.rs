//! The result of best play in every position that follows the placing of the last goat.

use std::fmt::Display;
use std::num::NonZeroUsize;

/// The solved endgame. So far it holds no position.
pub struct Tablebase {
    bytes: Vec<u8>,
}

/// Why bytes are not a [`Tablebase`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DamagedTablebase {
    #[error("it is not a tablebase in this version's format")]
    Format,
}

impl Tablebase {
    /// Solves every position, telling `progress` the share done so far, from 0 to 1.
    pub fn solve(_threads: NonZeroUsize, progress: impl Fn(f32) + Sync) -> Tablebase {
        progress(1.0);
        Tablebase { bytes: b"empty".to_vec() }
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Result<Tablebase, DamagedTablebase> {
        if bytes == b"empty" { Ok(Tablebase { bytes }) } else { Err(DamagedTablebase::Format) }
    }

    /// The counts of won, drawn and lost positions, and the longest win.
    pub fn report(&self) -> impl Display + use<> {
        "no positions"
    }
}
