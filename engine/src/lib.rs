//! The rules, bots and coach of Chautari's games.
//!
//! Nothing here reads a clock, a file or a global generator: time and chance are passed in.

mod game;
mod games;
mod seat;
mod series;

pub mod bagh_chal;
pub mod sea_battle;

pub use game::{Bots, Coach, Frame, Game, Illegal, Level, Outcome, Reason, Status, Viewer};
pub use games::{Action, Deal, GameId, Record, Review, Round, Rules, View};
pub use seat::{BySeat, Seat};
pub use series::{ClockView, Input, Offer, Phase, Series, Terms, TimeControl};

/// For the inner loops. Unlike `SmallRng`, it gives the same numbers in a browser as on a server.
type QuickRng = rand::rngs::Xoshiro256PlusPlus;
