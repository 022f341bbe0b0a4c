//! Bagh-Chal: four tigers hunt twenty goats, which try to hem them in.

mod analysis;
mod board;
mod bots;
mod coach;
mod game;
mod judge;
mod judgement;
mod line;
#[doc(hidden)]
pub mod measure;
mod moves;
mod notation;
mod position;
mod review;
mod round;
mod search;
mod setup;
pub mod solution;
mod tablebase;
mod tables;
mod tactics;
#[cfg(test)]
mod tests;
mod value;
mod view;

pub use analysis::{Analysis, ValuedMove};
pub use game::{BaghChal, BaghChalAction, BaghChalRecord, BaghChalRules};
pub use line::{Line, Victory};
pub use moves::{Move, UnreadableMove};
pub use notation::{
    Comment, Contents, Draft, Listed, Misread, Names, Reading, Tag, Transcript, Variation,
};
pub use position::{Position, Side};
pub use review::{BaghChalReview, Mistake, MistakeKind, Standing};
pub use round::Repetition;
pub use setup::Setup;
pub use tablebase::{DamagedTablebase, Tablebase};
pub use value::Value;
pub use view::BaghChalView;
