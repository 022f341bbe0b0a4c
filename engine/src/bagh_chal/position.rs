//! Where the pieces stand, and how they move when the past is left aside.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::board::{DIRECTIONS, Point, Points};
use super::moves::Move;
use super::setup::Setup;

pub(super) const GOATS: u8 = 20;
pub(super) const CAPTURES_TO_WIN: u8 = 5;

/// Each of the board's 56 lines carries at most one move.
pub(super) type Moves = ArrayVec<Move, 56>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Goats,
    Tigers,
}

impl Side {
    pub(super) const BOTH: [Side; 2] = [Side::Goats, Side::Tigers];

    /// Turns a score for the goats into one for this side, and back.
    pub(super) fn sign(self) -> i32 {
        if self == Side::Goats { 1 } else { -1 }
    }

    pub(super) fn other(self) -> Side {
        match self {
            Side::Goats => Side::Tigers,
            Side::Tigers => Side::Goats,
        }
    }
}

/// Where the pieces stand, and whose move it is. It is made from a [`Setup`], and written as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Setup", try_from = "Setup")]
pub struct Position {
    pub(super) tigers: Points,
    pub(super) goats: Points,
    pub(super) in_hand: u8,
    pub(super) captured: u8,
    pub(super) to_move: Side,
}

impl Position {
    pub const START: Position = Position {
        tigers: Points::CORNERS,
        goats: Points::NONE,
        in_hand: GOATS,
        captured: 0,
        to_move: Side::Goats,
    };

    pub fn to_move(self) -> Side {
        self.to_move
    }

    pub fn in_hand(self) -> u8 {
        self.in_hand
    }

    pub fn captured(self) -> u8 {
        self.captured
    }

    /// Whether five goats are captured, or the side to move has no move.
    pub fn is_over(self) -> bool {
        self.enough_captured() || !self.has_move()
    }

    /// Each move of the pieces, and the position that it makes. There are none once it is over.
    pub fn successors(self) -> impl Iterator<Item = (Move, Position)> {
        let moves = if self.enough_captured() { Moves::new() } else { self.moves() };
        moves.into_iter().map(move |played| (played, self.after(played)))
    }

    pub(super) fn empty(self) -> Points {
        !(self.tigers | self.goats)
    }

    pub(super) fn movers(self) -> Points {
        match self.to_move {
            Side::Goats => self.goats,
            Side::Tigers => self.tigers,
        }
    }

    pub(super) fn is_placing(self) -> bool {
        self.to_move == Side::Goats && self.in_hand > 0
    }

    pub(super) fn enough_captured(self) -> bool {
        self.captured >= CAPTURES_TO_WIN
    }

    /// The empty points on which a tiger could land with a capture.
    pub(super) fn landings(self) -> Points {
        self.tigers.behind(self.goats) & self.empty()
    }

    /// The goats that a tiger could jump, were it the tigers' move.
    pub(super) fn threatened(self) -> Points {
        self.goats.between(self.tigers, self.empty())
    }

    /// The points that the tigers could walk to if the goats stood still.
    pub(super) fn range(self) -> Points {
        let (mut range, empty) = (self.tigers, self.empty());
        loop {
            let wider = range | (range.neighbours() & empty);
            if wider == range {
                return range;
            }
            range = wider;
        }
    }

    pub(super) fn trapped_tigers(self) -> Points {
        let empty = self.empty();
        self.tigers & !(empty.neighbours() | empty.behind(self.goats))
    }

    pub(super) fn has_move(self) -> bool {
        self.is_placing()
            || !(self.movers().neighbours() & self.empty()).is_empty()
            || (self.to_move == Side::Tigers && !self.landings().is_empty())
    }

    /// The moves of the side to move, captures first.
    pub(super) fn moves(self) -> Moves {
        let mut moves = Moves::new();
        self.captures().for_each(|capture| moves.push(capture));
        let empty = self.empty();
        if self.is_placing() {
            empty.iter().for_each(|to| moves.push(Move { from: None, to }));
        } else {
            for from in (self.movers() & empty.neighbours()).iter() {
                moves_from(from, from.neighbours() & empty).for_each(|step| moves.push(step));
            }
        }
        moves
    }

    #[inline]
    pub(super) fn captures(self) -> impl Iterator<Item = Move> {
        let landings_from = move |from: Points| from.behind(self.goats) & self.empty();
        let hunters = match self.to_move {
            Side::Goats => Points::NONE,
            Side::Tigers => self.tigers & self.empty().behind(self.goats),
        };
        hunters.iter().flat_map(move |from| moves_from(from, landings_from(from.into())))
    }

    /// The number of [`moves`](Self::moves) that are steps, in any position without a goat to place.
    #[inline]
    pub(super) fn steps(self) -> u32 {
        DIRECTIONS.iter().map(|way| (way.step(self.movers()) & self.empty()).len()).sum()
    }

    /// The position after one of its [`moves`](Self::moves).
    pub(super) fn after(mut self, played: Move) -> Position {
        let path = played.from.map_or(Points::NONE, Points::from) | played.to.into();
        match self.to_move {
            Side::Goats => {
                self.goats = self.goats ^ path;
                self.in_hand -= u8::from(played.from.is_none());
            }
            Side::Tigers => {
                self.tigers = self.tigers ^ path;
                if let Some(prey) = played.jumped() {
                    self.goats = self.goats ^ prey.into();
                    self.captured += 1;
                }
            }
        }
        self.to_move = self.to_move.other();
        self
    }

    /// Whether a goat was placed or captured since `earlier`, which then can never come back.
    pub(super) fn progressed_from(self, earlier: Position) -> bool {
        (self.in_hand, self.captured) != (earlier.in_hand, earlier.captured)
    }
}

fn moves_from(from: Point, targets: Points) -> impl Iterator<Item = Move> {
    targets.iter().map(move |to| Move { from: Some(from), to })
}
