//! What every game's rules provide.

use std::fmt::Debug;

use rand::Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

use crate::{BySeat, Reason, Seat};

/// One round of a game.
///
/// A game holds secrets, so it must never implement `Serialize`: only its views leave the engine.
///
/// The types that derive [`TS`] are generated into the client, so no two games may name one alike.
pub trait Game: Clone + Debug + PartialEq {
    /// The numbers of rounds that a match may have. 1 is among them.
    const ROUNDS: &'static [u8];
    /// Whether players may agree on a draw or a takeback. If so, implement [`Game::take_back`].
    const NEGOTIABLE: bool = false;

    /// The settings. A client may leave any out, so the struct has `#[serde(default)]`.
    type Rules: Copy + Debug + Default + Eq + Sync + Serialize + DeserializeOwned + TS;
    /// What chance decides before a round starts, or `()`.
    type Deal: Clone + Debug + Serialize + DeserializeOwned + TS;
    /// An enum with `#[serde(tag = "type")]`.
    type Action: Clone + Debug + Serialize + DeserializeOwned + TS;
    type View: Debug + Serialize + TS;
    /// The fields that the record of a round has beside its moves, or `()`.
    type Record: Debug + Default + Serialize;

    /// A struct of the rules' numbers that a page shows or offers. It is generated into the client.
    fn constants() -> impl Serialize {}

    /// Refuses settings under which no round could be played.
    fn check(_rules: Self::Rules) -> Result<(), Illegal> {
        Ok(())
    }

    /// Reads settings as a client wrote them. The outer error is for malformed JSON, and the inner
    /// one for settings that break a rule.
    fn read_rules<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Result<Self::Rules, Illegal>, D::Error> {
        let rules = Self::Rules::deserialize(from)?;
        Ok(Self::check(rules).map(|()| rules))
    }

    /// The oldest version of the game's rules that has these settings. It is stored with a match,
    /// so that a release which lacks them refuses the match instead of replaying it wrongly.
    fn version(_rules: Self::Rules) -> u32 {
        1
    }

    fn deal(rules: Self::Rules, rng: &mut impl Rng) -> Self::Deal;

    fn start(rules: Self::Rules, first: Seat, deal: &Self::Deal) -> Result<Self, Illegal>;

    fn status(&self) -> Status;

    /// Whether the action belongs to [`Status::Setup`], and so is not a turn.
    fn is_setup(_action: &Self::Action) -> bool {
        false
    }

    /// The action by which a seat that is setting up asks to be dealt anew, if the game has one.
    fn shuffle() -> Option<Self::Action> {
        None
    }

    /// Replaces an action that asks for chance, such as a shuffle, by its result. The result is
    /// what is stored, so a replay needs no chance.
    fn roll(&self, action: Self::Action, _rng: &mut impl Rng) -> Self::Action {
        action
    }

    /// Plays a rolled action. Nothing changes if it is refused.
    fn apply(&mut self, seat: Seat, action: &Self::Action) -> Result<(), Illegal>;

    /// Undoes the last move, and tells whether there was one.
    fn take_back(&mut self) -> bool {
        false
    }

    /// Builds up what `viewer` may know.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// The position before any move and after each, with no more than `viewer` may know.
    fn frames(&self, viewer: Viewer) -> Vec<Frame<Self::View>>;

    fn record(&self) -> Self::Record {
        Self::Record::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The seats marked `true` are still preparing, both at once and in secret.
    Setup(BySeat<bool>),
    Turn(Seat),
    Over(Outcome),
}

impl Status {
    pub fn awaits(self, seat: Seat) -> bool {
        match self {
            Status::Setup(preparing) => preparing[seat],
            Status::Turn(mover) => mover == seat,
            Status::Over(_) => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player(Seat),
    Spectator,
    /// Anyone, once the round has ended in any way: nothing is hidden and nothing can be played.
    Hindsight,
}

/// How a round ended. A draw has no winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Outcome {
    pub winner: Option<Seat>,
    pub reason: Reason,
}

/// Why the rules refuse an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Illegal {
    /// A fixed word for the rule, by which a client can explain it in its own language.
    pub rule: &'static str,
    pub message: String,
}

/// One position of a replay, and the move that made it. The first has no move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Frame<V> {
    pub seat: Option<Seat>,
    #[serde(rename = "move")]
    pub notation: Option<String>,
    pub view: V,
}
