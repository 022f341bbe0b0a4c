//! What can be wrong with a journal's entries.

use chautari_engine::Illegal;

/// Why stored entries don't rebuild what they were written for.
#[derive(Debug, thiserror::Error)]
pub enum Damaged {
    #[error("it does not begin with its opening")]
    NoOpening,
    #[error("it was made by a newer release")]
    Newer,
    #[error("an entry can't be read: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("an entry breaks the rules: {0}")]
    Illegal(#[from] Illegal),
}
