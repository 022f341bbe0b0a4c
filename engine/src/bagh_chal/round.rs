//! The rules that depend on the past: repetition, lack of progress, and so every ending.

use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::position::{Moves, Position, Side};
use crate::{Illegal, Reason};

/// This many moves in a row with no goat placed or captured draw the round.
pub(super) const QUIET_MOVES_TO_DRAW: usize = 200;
pub(super) const OCCURRENCES_TO_DRAW: usize = 3;

/// What becomes of a move that brings back an earlier position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Repetition {
    /// It is not legal.
    #[default]
    Forbid,
    /// It is legal, and a position's third occurrence draws the round.
    Draw,
}

/// A position with as much of its past as the rules can ask about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub repetition: Repetition,
    pub position: Position,
    /// The positions before this one, back to the last placing or capture.
    pub earlier: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub winner: Option<Side>,
    pub reason: Reason,
}

impl Round {
    pub fn new(repetition: Repetition, position: Position) -> Round {
        Round { repetition, position, earlier: Vec::new() }
    }

    pub fn ending(&self) -> Option<Ending> {
        let (winner, reason) = if self.position.enough_captured() {
            (Some(Side::Tigers), Reason::GoatsCaptured)
        } else if self.is_stuck() {
            match self.position.to_move {
                Side::Goats => (Some(Side::Tigers), Reason::GoatsTrapped),
                Side::Tigers => (Some(Side::Goats), Reason::TigersTrapped),
            }
        } else if self.times_seen(self.position) + 1 >= OCCURRENCES_TO_DRAW {
            (None, Reason::Repetition)
        } else if self.earlier.len() >= QUIET_MOVES_TO_DRAW {
            (None, Reason::NoProgress)
        } else {
            return None;
        };
        Some(Ending { winner, reason })
    }

    /// Whether the side to move has no move, or only barred ones.
    pub fn is_stuck(&self) -> bool {
        if self.earlier.is_empty() {
            return !self.position.has_move();
        }
        self.position.moves().iter().all(|&candidate| self.bars(candidate))
    }

    /// The moves that may be played, unless the round has ended.
    pub fn legal_moves(&self) -> Moves {
        let mut moves = self.position.moves();
        moves.retain(|candidate| !self.bars(*candidate));
        moves
    }

    /// Whether the repetition rule forbids one of the position's moves.
    pub fn bars(&self, candidate: Move) -> bool {
        self.repetition == Repetition::Forbid && self.times_seen(self.position.after(candidate)) > 0
    }

    pub fn times_seen(&self, position: Position) -> usize {
        self.earlier.iter().filter(|&&earlier| earlier == position).count()
    }

    /// Finds the first rule that a move breaks.
    pub fn check(&self, candidate: Move) -> Result<(), Illegal> {
        let Move { from, to } = candidate;
        let position = self.position;
        let (rule, message) = match from {
            None if position.to_move == Side::Tigers => {
                ("none_in_hand", "tigers are never placed: move one, like a1-b2".to_owned())
            }
            None if !position.is_placing() => {
                ("none_in_hand", "no goat is left in hand: move one, like c3-c4".to_owned())
            }
            Some(_) if position.is_placing() => {
                ("must_place", "no goat moves until all are placed: name one point".to_owned())
            }
            Some(from) if !position.movers().contains(from) => {
                ("not_your_piece", format!("you have no piece on {from}"))
            }
            _ if !position.empty().contains(to) => ("occupied", format!("{to} is occupied")),
            _ if !position.moves().contains(&candidate) => (
                "unreachable",
                format!(
                    "{candidate} is neither a step along a line nor a tiger's jump over a goat"
                ),
            ),
            _ if self.bars(candidate) => {
                ("repetition", format!("{candidate} would bring back an earlier position"))
            }
            _ => return Ok(()),
        };
        Err(Illegal { rule, message })
    }

    /// Plays a legal move.
    pub fn play(&mut self, played: Move) {
        let next = self.position.after(played);
        if next.progressed_from(self.position) {
            self.earlier.clear();
        } else {
            self.earlier.push(self.position);
        }
        self.position = next;
    }

    pub fn after(&self, played: Move) -> Round {
        let mut next = self.clone();
        next.play(played);
        next
    }
}
