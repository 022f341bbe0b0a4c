//! What each move of a position leads to.

use serde::Serialize;

use super::judge::{Choice, likely_value, plainest};
use super::moves::Move;
use super::position::{Position, Side};
use super::round::{Repetition, Round};
use super::tables::Tables;
use super::value::Value;
use crate::Aids;
use crate::short_sort::ShortSort;

const NODES_A_MOVE: u32 = 1_500;

/// The results of best play under `repetition: draw`, the past aside.
///
/// ```
/// use chautari_engine::Aids;
/// use chautari_engine::bagh_chal::{Analysis, Transcript, Value};
///
/// let position = Transcript::read("c3 a1-b2 d4")?[0].end();
/// let analysis = Analysis::of(position, &Aids::default());
/// assert_eq!((analysis.value, analysis.exact), (Value::Draw, false));
/// # Ok::<(), chautari_engine::bagh_chal::Misread>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS), ts(rename = "BaghChalAnalysis"))]
#[non_exhaustive]
pub struct Analysis {
    pub value: Value,
    /// False where the values are a search's guess.
    pub exact: bool,
    /// The best first.
    #[cfg_attr(feature = "ts-rs", ts(inline))]
    pub moves: Vec<ValuedMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ValuedMove {
    #[cfg_attr(feature = "ts-rs", ts(as = "String"))]
    pub r#move: Move,
    pub value: Value,
}

impl Analysis {
    pub fn of(position: Position, aids: &Aids) -> Analysis {
        let (tables, mover) = (Tables::among(aids), position.to_move);
        if position.is_over() {
            return Analysis { value: mover.other().into(), exact: true, moves: Vec::new() };
        }
        let round = Round::new(Repetition::Draw, position);
        let mut choices = tables.choices(&round, aids.effort().of(NODES_A_MOVE));
        let best = plainest(&round, &choices);
        choices.short_sort_by_key(|&Choice { played, score }| {
            let hangs_goat = mover == Side::Goats && !position.after(played).landings().is_empty();
            (Some(played) != best, -likely_value(score, mover).sign_for(mover), hangs_goat)
        });
        let valued = |Choice { played, score }| ValuedMove {
            r#move: played,
            value: likely_value(score, mover),
        };
        let moves: Vec<_> = choices.into_iter().map(valued).collect();
        // Asked last, as a solution that fails on the way answers nothing afterwards.
        let exact = position.successors().all(|(_, next)| tables.value(next).is_some());
        Analysis { value: moves[0].value, exact, moves }
    }
}
