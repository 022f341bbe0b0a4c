//! What each move of a round leads to. Its first move is the hint.

use serde::Serialize;

use super::judge::{Choice, keeping_material, likely_value};
use super::moves::Move;
use super::notation::Transcript;
use super::position::Side;
use super::round::{Repetition, Round};
use super::tables::Tables;
use super::value::Value;
use crate::Aids;

/// The results of best play from the end of a game, under its repetition rule.
///
/// ```
/// use chautari_engine::Aids;
/// use chautari_engine::bagh_chal::{Analysis, Position, Repetition, Transcript, Value};
///
/// let game = Transcript::new(Position::START.into(), &["c3", "a1-b2", "d4"])?;
/// let analysis = Analysis::after(&game, Repetition::Forbid, &Aids::default());
/// assert_eq!((analysis.value, analysis.exact), (Value::Draw, false));
/// # Ok::<(), chautari_engine::Misread>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[ts(rename = "BaghChalAnalysis")]
pub struct Analysis {
    pub value: Value,
    /// False where the values are a search's guess.
    pub exact: bool,
    /// The legal moves, the best first. There are none once the round has ended.
    #[ts(inline)]
    pub moves: Vec<ValuedMove>,
    /// Whether the best move lets a tiger take a goat.
    pub sacrifice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct ValuedMove {
    #[ts(as = "String")]
    pub r#move: Move,
    pub value: Value,
}

impl Analysis {
    /// A game from another program may go on where the repetition rule would have stopped it. The
    /// positions before such a move are then forgotten.
    pub fn after(game: &Transcript, repetition: Repetition, aids: &Aids<Tables>) -> Analysis {
        let mut round = Round::new(repetition, game.start());
        for &played in game.moves() {
            if round.ending().is_some() || round.bars(played) {
                round.earlier.clear();
            }
            round.play(played);
        }
        Analysis::of(&round, aids)
    }

    pub fn of(round: &Round, aids: &Aids<Tables>) -> Analysis {
        let (tables, effort) = (&aids.tables, aids.effort);
        let (position, mover) = (round.position, round.position.to_move);
        if let Some(ending) = round.ending() {
            let value = ending.winner.map_or(Value::Draw, Value::from);
            return Analysis { value, exact: true, moves: Vec::new(), sacrifice: false };
        }
        let choices = tables.ranked(round, effort.of(100), |moves| keeping_material(round, moves));
        let best = choices[0];
        // The book may know a position but not its moves. Their guessed values are capped by its own.
        let value = tables.proof(round).unwrap_or(likely_value(best.score, mover));
        let valued = |&Choice { played, score, .. }: &Choice| {
            let guess = if played == best.played { value } else { likely_value(score, mover) };
            let value = std::cmp::min_by_key(guess, value, |it| it.sign_for(mover));
            ValuedMove { r#move: played, value }
        };
        let exposes = |played| mover == Side::Goats && position.exposes_goat(played);
        let mut moves: Vec<_> = choices.iter().map(valued).collect();
        moves[1..].sort_by_key(|it| (-it.value.sign_for(mover), exposes(it.r#move)));
        let exact = choices.iter().all(|choice| choice.exact);
        Analysis { value, exact, moves, sacrifice: exposes(best.played) }
    }

    pub(super) fn value_of(&self, played: Move) -> Option<Value> {
        Some(self.moves.iter().find(|it| it.r#move == played)?.value)
    }
}
