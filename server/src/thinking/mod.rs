//! Threads for bots and reviews, and the tables on disk that they use.

pub(crate) mod pools;
mod reviews;
pub(crate) mod tablebase;

use std::path::PathBuf;

use self::pools::Pools;
use self::reviews::Reviews;
use self::tablebase::TablebaseFile;

pub(crate) struct Thinking {
    pub(crate) pools: Pools,
    pub(crate) tablebase: TablebaseFile,
    reviews: Reviews,
}

impl Thinking {
    pub(crate) fn new(tablebase: Option<PathBuf>) -> std::io::Result<Thinking> {
        Ok(Thinking {
            pools: Pools::new()?,
            tablebase: TablebaseFile::new(tablebase),
            reviews: Reviews::new(),
        })
    }
}
