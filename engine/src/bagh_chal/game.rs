//! A round of Bagh-Chal between two seats.

use rand::Rng;
use serde::{Deserialize, Deserializer, Serialize};

use super::moves::Move;
use super::position::{CAPTURES_TO_WIN, GOATS, Position, Side};
use super::round::{Repetition, Round};
use super::setup::Setup;
use super::view::BaghChalView;
use crate::{Frame, Game, Illegal, Outcome, Seat, Status, Viewer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(default, deny_unknown_fields)]
pub struct BaghChalRules {
    #[ts(inline)]
    pub repetition: Repetition,
    /// Where every round begins, if not in the usual way. The first seat still has the goats.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(as = "Option<Setup>", optional)]
    pub start: Option<Position>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BaghChalAction {
    Move {
        #[ts(as = "String")]
        r#move: Move,
    },
}

impl From<Move> for BaghChalAction {
    fn from(r#move: Move) -> BaghChalAction {
        BaghChalAction::Move { r#move }
    }
}

/// One round. The first seat has the goats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BaghChal {
    pub(super) goats: Seat,
    pub(super) start: Position,
    pub(super) moves: Vec<Move>,
    pub(super) round: Round,
}

impl BaghChal {
    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn seat_of(&self, side: Side) -> Seat {
        match side {
            Side::Goats => self.goats,
            Side::Tigers => self.goats.other(),
        }
    }

    /// The round before any move and after each.
    pub fn history(&self) -> impl Iterator<Item = Round> {
        let mut moves = self.moves.iter();
        let start = Round::new(self.round.repetition, self.start);
        std::iter::successors(Some(start), move |round| Some(round.after(*moves.next()?)))
    }
}

impl Game for BaghChal {
    const ROUNDS: &'static [u8] = &[1, 2, 3, 4, 5];
    const NEGOTIABLE: bool = true;

    type Rules = BaghChalRules;
    type Deal = ();
    type Action = BaghChalAction;
    type View = BaghChalView;
    type Record = ();

    fn read_rules<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Result<BaghChalRules, Illegal>, D::Error> {
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct Unchecked {
            repetition: Repetition,
            start: Option<Setup>,
        }
        let Unchecked { repetition, start } = Unchecked::deserialize(from)?;
        Ok(match start.map(Position::try_from).transpose() {
            Ok(start) => Ok(BaghChalRules { repetition, start }),
            Err(illegal) => Err(Illegal { message: format!("start: {illegal}"), ..illegal }),
        })
    }

    fn constants() -> impl Serialize {
        #[derive(Serialize)]
        struct Constants {
            goats: u8,
            captures_to_win: u8,
            opening: Position,
        }
        Constants { goats: GOATS, captures_to_win: CAPTURES_TO_WIN, opening: Position::START }
    }

    fn version(rules: BaghChalRules) -> u32 {
        if rules.start.is_some() { 2 } else { 1 }
    }

    fn deal(_rules: BaghChalRules, _rng: &mut impl Rng) {}

    fn start(rules: BaghChalRules, first: Seat, _deal: &()) -> Result<BaghChal, Illegal> {
        let start = rules.start.unwrap_or(Position::START);
        let round = Round::new(rules.repetition, start);
        Ok(BaghChal { goats: first, start, moves: Vec::new(), round })
    }

    fn status(&self) -> Status {
        match self.round.ending() {
            Some(ending) => Status::Over(Outcome {
                winner: ending.winner.map(|side| self.seat_of(side)),
                reason: ending.reason,
            }),
            None => Status::Turn(self.seat_of(self.round.position.to_move)),
        }
    }

    fn apply(&mut self, seat: Seat, action: &BaghChalAction) -> Result<(), Illegal> {
        let &BaghChalAction::Move { r#move: played } = action;
        if !self.status().awaits(seat) {
            return Err(Illegal { rule: "out_of_turn", message: "it is not your turn".to_owned() });
        }
        self.round.check(played)?;
        self.round.play(played);
        self.moves.push(played);
        Ok(())
    }

    fn take_back(&mut self) -> bool {
        if self.moves.pop().is_none() {
            return false;
        }
        self.round = Round::new(self.round.repetition, self.start);
        self.moves.iter().for_each(|&played| self.round.play(played));
        true
    }

    fn view(&self, viewer: Viewer) -> BaghChalView {
        let last = self.moves.last().copied();
        if viewer == Viewer::Hindsight || self.round.ending().is_some() {
            BaghChalView::still(self.round.clone(), last)
        } else {
            BaghChalView::playable(self.round.clone(), last)
        }
    }

    fn frames(&self, _viewer: Viewer) -> Vec<Frame<BaghChalView>> {
        let last_moves = std::iter::once(None).chain(self.moves.iter().copied().map(Some));
        let frame = |(round, last): (Round, Option<Move>)| Frame {
            seat: last.map(|_| self.seat_of(round.position.to_move.other())),
            notation: last.map(String::from),
            view: BaghChalView::still(round, last),
        };
        self.history().zip(last_moves).map(frame).collect()
    }
}
