//! All of Bagh-Chal, solved, as a file. The engine works the blocks out, and this crate keeps them.

mod format;
mod reader;
#[cfg(test)]
mod tests;
mod writer;

pub use reader::{SMALL_CACHE, open};
pub use writer::solve;

/// The file's name, beside the database.
pub const FILE_NAME: &str = "bagh-chal.solution";
