//! What every game's bots and coach provide, and what they are given to work with.

use std::fmt::Debug;

use rand::Rng;
use serde::Serialize;
use ts_rs::TS;

use crate::{Game, Ladder, Seat, Strength};

/// A game's computer players. They get a view and never the game, so they cannot peek.
pub trait Bots: Game {
    const LADDER: Ladder;

    /// Results worked out ahead, for the expert and the coach, or `()`. The default is to have none.
    type Tables: Clone + Default + Send + Sync;

    /// What a bot changes in its deal, such as where its ships lie, before its first choice.
    fn prepare(
        _rules: Self::Rules,
        _strength: impl Into<Strength>,
        _rng: &mut impl Rng,
    ) -> Option<Self::Action> {
        None
    }

    /// The action of the bot in `seat`, which the game must be waiting for. During the set-up it
    /// must be the action that ends the seat's set-up.
    fn choose(
        rules: Self::Rules,
        view: &Self::View,
        seat: Seat,
        strength: impl Into<Strength>,
        aids: &Aids<Self::Tables>,
        rng: &mut impl Rng,
    ) -> Self::Action;

    /// The action of a plain player that never changes, against which the bots are measured.
    fn baseline(
        rules: Self::Rules,
        view: &Self::View,
        seat: Seat,
        rng: &mut impl Rng,
    ) -> Self::Action;
}

/// A game's advice. It leaves nothing to chance, so that a review agrees with the hints before it.
pub trait Coach: Bots {
    type Hint: Debug + Serialize + TS;
    type Review: Debug + Serialize + TS;

    /// The best move for `seat`, whose turn it must be, by what that seat can see.
    fn hint(
        rules: Self::Rules,
        view: &Self::View,
        seat: Seat,
        aids: &Aids<Self::Tables>,
    ) -> Self::Hint;

    /// Notes on how a finished round was played.
    fn review(&self, aids: &Aids<Self::Tables>) -> Self::Review;
}

/// The tables that the expert and the coach may look things up in, and how hard they work.
#[derive(Clone, Default)]
pub struct Aids<T = crate::Tables> {
    pub tables: T,
    pub effort: Effort,
}

impl<T> Aids<T> {
    pub fn new(tables: T) -> Aids<T> {
        Aids { tables, effort: Effort::Full }
    }

    #[must_use]
    pub fn at(self, effort: Effort) -> Aids<T> {
        Aids { effort, ..self }
    }
}

/// How hard the expert and the coach work. It counts work and not time, so the same seed plays
/// the same game on any machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Effort {
    #[default]
    Full,
    /// A tenth of the work, for when many are waiting.
    Reduced,
}

impl Effort {
    /// Scales an amount of work that is meant for a full effort.
    pub fn of(self, work: u32) -> u32 {
        match self {
            Effort::Full => work,
            Effort::Reduced => work.div_ceil(10),
        }
    }
}
