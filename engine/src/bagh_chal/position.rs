//! Where the pieces stand, and how they move. The rules on repetition are in `round`.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::board::{DIRECTIONS, POINTS, Point, Points};
use super::moves::Move;
use super::setup::Setup;

pub const GOATS: u8 = 20;
pub const CAPTURES_TO_WIN: u8 = 5;

/// Each of the board's 56 lines carries at most one move.
pub type Moves = ArrayVec<Move, 56>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Goats,
    Tigers,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Goats, Side::Tigers];

    /// Turns a score for the goats into one for this side, and back.
    pub fn sign(self) -> i32 {
        if self == Side::Goats { 1 } else { -1 }
    }

    pub fn other(self) -> Side {
        match self {
            Side::Goats => Side::Tigers,
            Side::Tigers => Side::Goats,
        }
    }
}

/// Where the pieces stand, and whose move it is. It is read and written as a [`Setup`], which
/// checks that the pieces add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Setup", try_from = "Setup")]
pub struct Position {
    pub tigers: Points,
    pub goats: Points,
    pub in_hand: u8,
    pub captured: u8,
    pub to_move: Side,
}

impl Position {
    pub const START: Position = Position {
        tigers: Points::CORNERS,
        goats: Points::NONE,
        in_hand: GOATS,
        captured: 0,
        to_move: Side::Goats,
    };

    /// Whether five goats are captured, or the side to move has no move.
    pub fn is_over(self) -> bool {
        self.enough_captured() || !self.has_move()
    }

    /// Each move of the pieces, and the position that it makes. There are none once it is over.
    pub fn successors(self) -> impl Iterator<Item = (Move, Position)> {
        let moves = if self.enough_captured() { Moves::new() } else { self.moves() };
        moves.into_iter().map(move |played| (played, self.after(played)))
    }

    #[inline]
    pub fn empty(self) -> Points {
        !(self.tigers | self.goats)
    }

    pub fn movers(self) -> Points {
        match self.to_move {
            Side::Goats => self.goats,
            Side::Tigers => self.tigers,
        }
    }

    pub fn is_placing(self) -> bool {
        self.to_move == Side::Goats && self.in_hand > 0
    }

    pub fn enough_captured(self) -> bool {
        self.captured >= CAPTURES_TO_WIN
    }

    /// The empty points on which a tiger could land with a capture.
    #[inline]
    pub fn landings(self) -> Points {
        self.tigers.behind(self.goats) & self.empty()
    }

    /// Whether a tiger could take a goat after this move of the goats.
    pub fn exposes_goat(self, played: Move) -> bool {
        !self.after(played).landings().is_empty()
    }

    /// The goats that a tiger could jump, were it the tigers' move.
    pub fn threatened(self) -> Points {
        self.goats.between(self.tigers, self.empty())
    }

    /// The points that the tigers could walk to if the goats stood still.
    pub fn range(self) -> Points {
        let (mut range, empty) = (self.tigers, self.empty());
        loop {
            let wider = range | (range.neighbours() & empty);
            if wider == range {
                return range;
            }
            range = wider;
        }
    }

    pub fn trapped_tigers(self) -> Points {
        let empty = self.empty();
        self.tigers & !(empty.neighbours() | empty.behind(self.goats))
    }

    pub fn has_move(self) -> bool {
        self.is_placing()
            || !(self.movers().neighbours() & self.empty()).is_empty()
            || (self.to_move == Side::Tigers && !self.landings().is_empty())
    }

    /// The moves of the side to move, captures first.
    pub fn moves(self) -> Moves {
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
    pub fn captures(self) -> impl Iterator<Item = Move> {
        let landings_from = move |from: Points| from.behind(self.goats) & self.empty();
        let hunters = match self.to_move {
            Side::Goats => Points::NONE,
            Side::Tigers => self.tigers & self.empty().behind(self.goats),
        };
        hunters.iter().flat_map(move |from| moves_from(from, landings_from(from.into())))
    }

    /// The number of [`moves`](Self::moves) that are steps, in any position without a goat to place.
    #[inline]
    pub fn steps(self) -> u32 {
        DIRECTIONS.iter().map(|way| (way.step(self.movers()) & self.empty()).len()).sum()
    }

    /// The position after one of its [`moves`](Self::moves).
    pub fn after(mut self, played: Move) -> Position {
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

    /// A different number for each position.
    #[inline]
    pub(super) fn to_bits(self) -> u64 {
        let low = self.goats.0 | u32::from(self.in_hand) << POINTS;
        let high = self.tigers.0 | (self.to_move as u32) << POINTS;
        u64::from(high) << 32 | u64::from(low)
    }

    pub(super) fn from_bits(bits: u64) -> Position {
        let [low, high] = [bits as u32, (bits >> 32) as u32];
        let [goats, tigers] = [low, high].map(|half| Points(half) & Points::ALL);
        let (in_hand, to_move) = ((low >> POINTS) as u8, Side::BOTH[(high >> POINTS) as usize]);
        Position { tigers, goats, in_hand, captured: GOATS - in_hand - goats.len() as u8, to_move }
    }

    /// Whether a goat was placed or captured since `earlier`, which then can never come back.
    pub fn progressed_from(self, earlier: Position) -> bool {
        (self.in_hand, self.captured) != (earlier.in_hand, earlier.captured)
    }
}

fn moves_from(from: Point, targets: Points) -> impl Iterator<Item = Move> {
    targets.iter().map(move |to| Move { from: Some(from), to })
}
