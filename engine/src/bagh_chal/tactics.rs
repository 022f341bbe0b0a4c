//! What one side can force within a few moves, found by trying everything.

use super::position::{Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// The tigers take a goat, or win.
    Capture,
    /// The goats leave the tigers no move.
    Trap,
}

impl Tactic {
    fn side(self) -> Side {
        match self {
            Tactic::Capture => Side::Tigers,
            Tactic::Trap => Side::Goats,
        }
    }

    /// The fewest of its own moves, up to `most`, in which its side can force it.
    pub fn moves_to_force(self, position: Position, most: u8) -> Option<u8> {
        (0..=most).find(|&moves| self.is_forced(position, moves))
    }

    fn is_forced(self, position: Position, moves: u8) -> bool {
        let is_own_turn = position.to_move == self.side();
        let mut successors = std::iter::once(position).flat_map(Position::successors);
        match moves {
            _ if position.is_over() => !is_own_turn,
            0 => false,
            _ if !is_own_turn => successors.all(|(_, next)| self.is_forced(next, moves)),
            _ if self == Tactic::Capture && !position.landings().is_empty() => true,
            _ => successors.any(|(_, next)| self.is_forced(next, moves - 1)),
        }
    }
}
