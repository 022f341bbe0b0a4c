//! What the tables at hand say of a position, and when that holds for a round with a past.

use super::position::Position;
use super::round::{OCCURRENCES_TO_DRAW, QUIET_MOVES_TO_DRAW, Repetition, Round};
use super::solution::Solution;
use super::tablebase::{Tablebase, Verdict};
use super::value::Value;
use crate::Aids;

/// With so few goats in hand, every way to the tablebase can be tried at once.
const IN_REACH_OF_TABLEBASE: u8 = 2;

#[derive(Clone, Copy, Default)]
pub(super) struct Tables<'a> {
    tablebase: Option<&'a Tablebase>,
    solution: Option<&'a Solution>,
}

impl<'a> Tables<'a> {
    pub(super) fn among(aids: &Aids<'a>) -> Tables<'a> {
        Tables { tablebase: aids.table(), solution: aids.table() }
    }

    /// Only once all goats are placed, or the game is over.
    pub(super) fn verdict(self, position: Position) -> Option<Verdict> {
        if position.is_over() {
            Some(Verdict::Loss(0))
        } else {
            self.entry(position).map(Verdict::of)
        }
    }

    /// How many moves hold the draw, if the position is one and all goats are placed.
    pub(super) fn drawing_moves(self, position: Position) -> Option<u8> {
        Verdict::drawing_moves(self.entry(position)?)
    }

    #[inline]
    fn entry(self, position: Position) -> Option<u8> {
        match self.tablebase {
            _ if position.in_hand > 0 => None,
            Some(tablebase) => tablebase.entry(position),
            None => self.solution?.entry(position),
        }
    }

    pub(super) fn value(self, position: Position) -> Option<Value> {
        let mover = position.to_move;
        let by_moves = || {
            self.tablebase.filter(|_| position.in_hand <= IN_REACH_OF_TABLEBASE)?;
            let mut values = position.successors().map(|(_, next)| self.value(next));
            values.try_fold(Value::from(mover.other()), |best, value| {
                Some(std::cmp::max_by_key(best, value?, |value| value.sign_for(mover)))
            })
        };
        let verdict = self.verdict(position).map(|verdict| verdict.value(mover));
        verdict.or_else(|| self.solution?.value(position)).or_else(by_moves)
    }

    /// The tables' value, if the rules that they leave aside cannot change it.
    ///
    /// The shortest way to a win repeats nothing, and the last placing wipes out the past. So only
    /// a position that was already met and is nearer to the end can stand in the way.
    pub(super) fn proof(self, round: &Round) -> Option<Value> {
        let value = self.value(round.position)?;
        let moves = match self.verdict(round.position) {
            _ if value == Value::Draw => {
                return (round.repetition == Repetition::Draw).then_some(value);
            }
            Some(Verdict::Win(moves) | Verdict::Loss(moves)) => moves,
            _ => return Some(value),
        };
        let is_in_the_way = |&earlier: &Position| {
            let Some(verdict @ (Verdict::Win(left) | Verdict::Loss(left))) = self.verdict(earlier)
            else {
                return false;
            };
            let matters = match round.repetition {
                // A barred move of the loser's only helps the winner.
                Repetition::Forbid => verdict == Verdict::Loss(left),
                Repetition::Draw => round.times_seen(earlier) + 1 >= OCCURRENCES_TO_DRAW,
            };
            matters && left < moves && verdict.value(earlier.to_move) == value
        };
        let in_time = round.earlier.len() + usize::from(moves) <= QUIET_MOVES_TO_DRAW;
        (in_time && !round.earlier.iter().any(is_in_the_way)).then_some(value)
    }

    /// How many of the mover's moves would make the result worse for them.
    pub(super) fn pitfalls(self, position: Position) -> usize {
        let (mover, value) = (position.to_move, self.value(position));
        if value == Some(mover.other().into()) {
            return 0;
        }
        position.successors().filter(|&(_, next)| self.value(next) != value).count()
    }
}
