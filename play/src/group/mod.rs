//! A group: its members, their challenges, and the table that their games make.
//!
//! Like a room, it is its journal: [`Group::step`] decides, the [`Change`] is stored, and only then
//! does its group replace the old one. A group lasts for years, so neither its state nor its journal
//! holds its games. Each is a [`ResultRow`], which is stored in the change's own commit, and the
//! journal is now and then replaced by a checkpoint.

mod assignments;
mod challenges;
mod change;
mod decide;
mod entry;
mod results;
mod rooms;
mod sheet;
mod standing;
mod state;
#[cfg(test)]
mod tests;
mod tournaments;
mod view;

pub use self::challenges::Proposal;
pub use self::change::Change;
pub use self::decide::{Amendment, GroupCommand, Request};
pub use self::results::{Report, ResultRow, StoredRows, history};
pub use self::state::{Caller, Group, GroupSettings};
