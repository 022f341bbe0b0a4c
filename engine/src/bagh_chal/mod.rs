//! Bagh-Chal: four tigers hunt twenty goats, which try to hem them in.

mod board;
mod bots;
mod coach;
mod game;
#[doc(hidden)]
pub mod measure;
mod moves;
mod position;
mod review;
mod round;
mod search;
mod tablebase;
#[cfg(test)]
mod tests;
mod view;

pub use game::{BaghChal, BaghChalAction, BaghChalRecord, BaghChalRules};
pub use moves::{Move, UnreadableMove};
pub use position::Side;
pub use review::{BaghChalReview, Mistake, MistakeKind, Standing};
pub use round::Repetition;
pub use tablebase::{DamagedTablebase, Tablebase};
pub use view::BaghChalView;
