//! What rooms, tournaments and groups have in common.

use crate::player::Place;
use crate::{Damaged, Id};

/// A state that is rebuilt by replaying its stored entries.
pub trait Journal: Sized {
    /// From all of its stored entries.
    fn replay(id: Id, entries: &[String]) -> Result<Self, Damaged>;

    fn followed_by(self, entries: &[String]) -> Result<Self, Damaged>;

    /// The number of its latest entry.
    fn seq(&self) -> u32;

    /// What each token holds in it, with no token twice.
    fn places(&self) -> Vec<Place>;

    /// The `seq` of the last entry after which the earlier ones need [`Journal::redact`], or 0.
    fn erased_at(&self) -> u32 {
        0
    }

    /// Those of its stored entries, by `seq`, that hold text which it no longer has, written again
    /// without that text. Replayed, they must give this same state.
    fn redact(&self, _entries: &[String]) -> Result<Vec<(u32, String)>, Damaged> {
        Ok(Vec::new())
    }

    /// Whether an entry has ended it, so that it is not found although it is still stored.
    fn is_gone(&self) -> bool {
        false
    }
}
