//! The rules, bots and coach of Chautari's games.
//!
//! Nothing here reads a clock, a file or a global generator: time and chance are passed in.
//!
//! Each game implements [`Game`], [`Bots`], [`Coach`] and [`Draw`]. A person's move and a bot's answer:
//!
//! ```
//! use chautari_engine::bagh_chal::{BaghChal, BaghChalRules, Move};
//! use chautari_engine::{Aids, Bots, Game, Level, Seat, Viewer};
//! use rand::{SeedableRng, rngs::StdRng};
//!
//! let (rules, rng) = (BaghChalRules::default(), &mut StdRng::seed_from_u64(1));
//! let mut game = BaghChal::start(rules, Seat::Host, &())?;
//! game.apply(Seat::Host, &"b1".parse::<Move>()?.into())?;
//!
//! let view = game.view(Viewer::Player(Seat::Guest));
//! let reply = BaghChal::choose(rules, &view, Seat::Guest, Level::Hard, &Aids::default(), rng);
//! game.apply(Seat::Guest, &reply)?;
//! assert_eq!(game.view(Viewer::Spectator).last_capture.as_deref(), Some("b1"));
//!
//! let refused = game.apply(Seat::Host, &"c1".parse::<Move>()?.into()).unwrap_err();
//! assert_eq!(refused.rule, "occupied");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Series`] is a match of any game, so its caller need not name one. Two bots play each:
//!
//! ```
//! use chautari_engine::{Aids, GameId, Input, Level, Phase, Seat, Series, Terms};
//! use rand::{SeedableRng, rngs::StdRng};
//!
//! let rng = &mut StdRng::seed_from_u64(1);
//! for rules in GameId::ALL.iter().map(|game| game.default_rules()) {
//!     let terms = Terms { rules, rounds: 1, first: Seat::Host, clock: None };
//!     let mut series = Series::new(terms, &rules.deal(rng))?;
//!     series.begin(0);
//!     while let Some(seat) = Seat::BOTH.into_iter().find(|&seat| series.awaits(seat)) {
//!         for action in series.round().bot_actions(seat, Level::Easy, &Aids::default(), rng) {
//!             series.apply(&Input::Act(seat, action), 0)?;
//!         }
//!     }
//!     assert_eq!(series.phase(), Phase::Over);
//! }
//! # Ok::<(), chautari_engine::Illegal>(())
//! ```

mod bots;
mod drawing;
mod game;
mod games;
mod ladder;
mod seat;
mod series;
mod study;
#[cfg(test)]
mod tests;

pub mod bagh_chal;
pub mod sea_battle;

pub use bots::{Aids, Bots, Coach, Effort};
pub use drawing::{Draw, Drawing, Query};
pub use game::{Frame, Game, Illegal, Outcome, Status, Viewer};
pub use games::{
    Action, Deal, ForAnyGame, GameId, Hint, Reason, Record, Review, Round, Rules, StudyAnswer,
    StudyQuestion, Tables, View,
};
pub use ladder::{BotRound, BotRoundResult, BotRounds, Ladder, LadderPlace, Level, Strength};
pub use seat::{BySeat, Seat};
pub use series::{ClockView, Input, Offer, Phase, Series, Terms, TimeControl};
pub use study::{Misread, Study, TEXT_BYTES, Work};

/// For the inner loops. Unlike `SmallRng`, it gives the same numbers in a browser as on a server.
type QuickRng = rand::rngs::Xoshiro256PlusPlus;

/// As much of what someone wrote as an error repeats.
fn quote(text: &str) -> String {
    text.chars().take(40).collect()
}
