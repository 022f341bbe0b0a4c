//! Bagh-Chal's tablebase and solution: making, storing and reading them.
//!
//! The [`Tablebase`] has every position after the last goat is placed, and fits in memory. The
//! [`Solution`] has the whole game, and is read from disk. The engine sees either as a
//! [`Table`](chautari_engine::bagh_chal::Table), and a server gets them from its [`TableFiles`].

mod files;
mod parallel;
mod solution;
mod tablebase;
#[cfg(test)]
mod tests;

pub use files::{Loaded, Machine, TableFiles};
pub use parallel::map_in_parallel;
pub use solution::Solution;
pub use solution::file::SMALL_CACHE;
pub use solution::solver::LayerCounts;
pub use tablebase::Tablebase;

/// The files' names, beside the database.
pub const TABLEBASE_FILE: &str = "bagh-chal.tablebase";
pub const SOLUTION_FILE: &str = "bagh-chal.solution";
