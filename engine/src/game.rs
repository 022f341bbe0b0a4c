//! What every game's rules provide.

use rand::Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{BySeat, Reason, Seat};

/// One round of a game.
///
/// A game holds secrets, so it must never implement `Serialize`: only its views leave the engine.
pub trait Game: Clone {
    /// The lengths that a match may have.
    const ROUNDS: &'static [u8];
    /// Whether players may agree on a draw or a takeback.
    const NEGOTIABLE: bool = false;

    type Rules: Copy + Default + Serialize + DeserializeOwned;
    /// What chance decides before a round starts.
    type Deal: Clone + Serialize + DeserializeOwned;
    type Action: Clone + Serialize + DeserializeOwned;
    type View: Serialize;
    /// The fields that the record of a round has beside its moves.
    type Record: Default + Serialize;

    /// The numbers of the rules that a page shows or offers. They are generated into the client.
    fn constants() -> impl Serialize;

    /// Refuses settings under which no round could be played.
    fn check(_rules: Self::Rules) -> Result<(), Illegal> {
        Ok(())
    }

    /// Reads settings as a client wrote them. Well-formed ones may still break a rule, which the
    /// inner error names.
    fn read_rules<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Result<Self::Rules, Illegal>, D::Error> {
        let rules = Self::Rules::deserialize(from)?;
        Ok(Self::check(rules).map(|()| rules))
    }

    /// The oldest version of the game's rules that has these settings. What is played under a
    /// version must replay the same for ever.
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

    /// Replaces an action that asks for chance by its result, so that applying it again gives
    /// the same state.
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

    /// The position before any move and after each, as seen with [`Viewer::Hindsight`].
    fn replay(&self) -> Vec<Frame<Self::View>>;

    /// Like [`Game::replay`], but with no more than `viewer` could see at the time, so it is safe
    /// during play. A game that keeps no such history gives the present position alone.
    fn frames(&self, viewer: Viewer) -> Vec<Frame<Self::View>> {
        vec![Frame { seat: None, notation: None, view: self.view(viewer) }]
    }

    fn record(&self) -> Self::Record;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Frame<V> {
    pub seat: Option<Seat>,
    #[serde(rename = "move")]
    pub notation: Option<String>,
    pub view: V,
}
