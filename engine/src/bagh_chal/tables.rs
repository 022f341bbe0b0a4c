//! What solved results say of a position, and when the repetition rule can't change that.

use std::sync::Arc;

use super::book;
use super::position::Position;
use super::round::{OCCURRENCES_TO_DRAW, QUIET_MOVES_TO_DRAW, Repetition, Round};
use super::value::{Value, Verdict};

/// The most moves that any win takes once all goats are placed.
const LONGEST_WIN: u8 = 137;

/// Results of best play, worked out ahead by the crate `chautari-tables`.
///
/// They ignore the repetition rule: endless play is a draw, and no move is barred. Each method gives
/// `None` for a position that the table lacks.
pub trait Table: Send + Sync {
    /// Asked only with no goat in hand and at most four captured.
    fn verdict(&self, position: Position) -> Option<Verdict>;

    fn value(&self, position: Position) -> Option<Value>;
}

/// The puzzles' values, which are built in, and a larger [`Table`] if one is at hand.
#[derive(Clone, Default)]
pub struct Tables(Option<Arc<dyn Table>>);

impl Tables {
    pub const NONE: Tables = Tables(None);

    pub fn new(table: Arc<impl Table + 'static>) -> Tables {
        Tables(Some(table))
    }

    /// Only once all goats are placed, or the game is over.
    #[inline]
    pub fn verdict(&self, position: Position) -> Option<Verdict> {
        match &self.0 {
            _ if position.is_over() => Some(Verdict::Loss(0)),
            Some(table) if position.in_hand == 0 => table.verdict(position),
            _ => None,
        }
    }

    pub fn value(&self, position: Position) -> Option<Value> {
        let by_verdict = self.verdict(position).map(|verdict| verdict.value(position.to_move));
        by_verdict.or_else(|| self.0.as_ref()?.value(position)).or_else(|| book::value(position))
    }

    /// The result of a round that has ended, or the tables' value if the round's earlier positions
    /// cannot change it.
    ///
    /// The shortest way to a win repeats no position, and none from before a placing can come back.
    /// So a win is in doubt only if an earlier position is nearer to the end, and may lie on that way.
    pub fn proof(&self, round: &Round) -> Option<Value> {
        if let Some(ending) = round.ending() {
            return Some(ending.winner.map_or(Value::Draw, Value::from));
        }
        let value = self.value(round.position)?;
        let moves = match self.verdict(round.position) {
            _ if value == Value::Draw => {
                return (round.repetition == Repetition::Draw).then_some(value);
            }
            Some(Verdict::Win(moves) | Verdict::Loss(moves)) => moves,
            _ => LONGEST_WIN,
        };
        let is_in_the_way = |&earlier: &Position| {
            let verdict = self.verdict(earlier);
            let matters = match round.repetition {
                // A barred move of the loser's only helps the winner.
                Repetition::Forbid => !matches!(verdict, Some(Verdict::Win(_))),
                Repetition::Draw => round.times_seen(earlier) + 1 >= OCCURRENCES_TO_DRAW,
            };
            let may_be_nearer = verdict.is_none_or(|verdict| {
                matches!(verdict, Verdict::Win(left) | Verdict::Loss(left) if left < moves)
                    && verdict.value(earlier.to_move) == value
            });
            matters && may_be_nearer
        };
        let in_time = round.earlier.len() + usize::from(moves) <= QUIET_MOVES_TO_DRAW;
        let is_placing = round.position.in_hand > 0;
        (is_placing || in_time && !round.earlier.iter().any(is_in_the_way)).then_some(value)
    }

    /// How many of the mover's moves would make the result worse for them.
    pub(super) fn pitfalls(&self, position: Position) -> usize {
        let (mover, value) = (position.to_move, self.value(position));
        if value == Some(mover.other().into()) {
            return 0;
        }
        position.successors().filter(|&(_, next)| self.value(next) != value).count()
    }
}
