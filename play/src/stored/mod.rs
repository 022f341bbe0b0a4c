//! Reads journals, whichever release wrote them.
//!
//! What only an older format holds is known here and nowhere else. It is turned into today's types
//! as it is read, so the rest of the crate has one way to do each thing.

pub(crate) mod room;

use chautari_engine::Illegal;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Why stored entries don't rebuild what they were written for.
#[derive(Debug, thiserror::Error)]
pub enum Damaged {
    #[error("it does not begin with its opening")]
    NoOpening,
    #[error("it has lost entries")]
    Incomplete,
    #[error("it was made by a newer release")]
    Newer,
    #[error("an entry can't be read: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("an entry breaks the rules: {0}")]
    Illegal(#[from] Illegal),
}

/// The entries that `edit` says it has changed, written again, each with its `seq`.
pub(crate) fn rewrite<E: Serialize + DeserializeOwned>(
    entries: &[String],
    mut edit: impl FnMut(u32, &mut E) -> bool,
) -> Result<Vec<(u32, String)>, Damaged> {
    let mut rewritten = Vec::new();
    for (seq, text) in (1..).zip(entries) {
        let mut entry = serde_json::from_str(text)?;
        if edit(seq, &mut entry) {
            rewritten.push((seq, serde_json::to_string(&entry)?));
        }
    }
    Ok(rewritten)
}
