//! What bots and coaches may lean on, and how hard they work.

use std::any::Any;

/// Tables that were worked out ahead, of whatever types the games know, and an [`Effort`].
///
/// Each game takes the tables that it has a use for, and does without those that are missing.
///
/// ```
/// use chautari_engine::bagh_chal::Tablebase;
/// use chautari_engine::{Aids, Effort};
///
/// let not_loaded_yet: Option<&Tablebase> = None;
/// let aids = Aids::default().with(not_loaded_yet).at(Effort::Reduced);
/// assert!(aids.table::<Tablebase>().is_none());
/// assert_eq!(aids.effort().of(3_000), 300);
/// ```
#[derive(Clone, Default)]
pub struct Aids<'a> {
    tables: Vec<&'a dyn Any>,
    effort: Effort,
}

impl<'a> Aids<'a> {
    #[must_use]
    pub fn with<T: Any>(mut self, table: Option<&'a T>) -> Aids<'a> {
        self.tables.extend(table.map(|table| table as &dyn Any));
        self
    }

    #[must_use]
    pub fn at(self, effort: Effort) -> Aids<'a> {
        Aids { effort, ..self }
    }

    pub fn table<T: Any>(&self) -> Option<&'a T> {
        self.tables.iter().find_map(|&table| table.downcast_ref())
    }

    pub fn effort(&self) -> Effort {
        self.effort
    }
}

/// How hard the expert and the coach work. It names no time, so that a seed repeats a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    #[default]
    Full,
    /// A tenth of the work, for when many are waiting.
    Reduced,
}

impl Effort {
    /// How much to do of what a full effort would.
    pub fn of(self, work: u32) -> u32 {
        match self {
            Effort::Full => work,
            Effort::Reduced => work.div_ceil(10),
        }
    }
}
