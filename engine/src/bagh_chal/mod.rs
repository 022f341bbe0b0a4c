//! Bagh-Chal: four tigers hunt twenty goats, which try to hem them in.
//!
//! - The rules: a [`Position`] has the pieces and their moves. A [`Round`] adds the earlier
//!   positions, which the rules on repetition need. [`BaghChal`] adds the seats.
//! - The lower `bots` use the alpha-beta `search`. The top two, the [`Analysis`] and the `coach`
//!   share the `judge`, which asks the [`Tables`] first, then the `network`, then a deep search.
//! - The analysis board's questions are in `study`, and other programs' games in `notation`.

mod analysis;
pub mod board;
mod book;
mod bots;
mod coach;
mod drawing;
mod game;
pub mod internals;
mod judge;
mod line;
mod moves;
mod network;
mod notation;
mod position;
mod refutation;
mod review;
mod round;
mod search;
mod setup;
mod study;
mod tables;
mod tactics;
#[cfg(test)]
mod tests;
mod value;
mod view;

pub use analysis::{Analysis, ValuedMove};
pub use game::{BaghChal, BaghChalAction, BaghChalRules};
pub use line::{Line, Victory};
pub use moves::{Move, UnreadableMove};
pub use network::weights;
pub use notation::{Comment, Draft, Tag, Transcript, Variation};
pub use position::{CAPTURES_TO_WIN, GOATS, Moves, Position, Side};
pub use refutation::{Aim, Refutation};
pub use review::{BaghChalReview, Mistake, MistakeKind, Standing};
pub use round::{Ending, Repetition, Round};
pub use setup::Setup;
pub use tables::{Table, Tables};
pub use value::{Value, Verdict};
pub use view::BaghChalView;
