//! A position as people and programs write it, and the checks that make it one.

use serde::{Deserialize, Serialize};

use super::board::{POINTS, Points};
use super::position::{CAPTURES_TO_WIN, GOATS, Position, Side};
use crate::Illegal;

const TIGERS: u32 = Points::CORNERS.0.count_ones();

/// A [`Position`] that has not been checked.
///
/// ```
/// use chautari_engine::bagh_chal::{Position, Setup, Side};
///
/// let setup = |board: &str| Setup { board: board.into(), to_move: Side::Tigers, in_hand: 19 };
/// assert!(Position::try_from(setup("T...T.......G.......T...T")).is_ok());
/// let refused = Position::try_from(setup("T...T.......G.......T....")).unwrap_err();
/// assert_eq!(refused.rule, "four_tigers");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[ts(rename = "BaghChalPosition")]
pub struct Setup {
    /// As in a view. The goats that are neither here nor in hand were captured.
    pub board: String,
    pub to_move: Side,
    pub in_hand: u8,
}

impl TryFrom<Setup> for Position {
    type Error = Illegal;

    /// A round can start from the position, so it has at most four goats captured.
    fn try_from(setup: Setup) -> Result<Position, Illegal> {
        setup.check(CAPTURES_TO_WIN - 1)
    }
}

impl Setup {
    /// For study, where a position may also be one that the fifth capture has ended.
    pub fn playable_or_finished(self) -> Result<Position, Illegal> {
        self.check(CAPTURES_TO_WIN)
    }

    fn check(self, most_captured: u8) -> Result<Position, Illegal> {
        let Setup { board, to_move, in_hand } = self;
        let refuse = |rule, message| Err(Illegal { rule, message });
        if board.len() != POINTS || !board.bytes().all(|piece| b"TG.".contains(&piece)) {
            let message = format!("a board is {POINTS} characters, each T, G or a dot");
            return refuse("unreadable_position", message);
        }
        let holding = |piece| -> Points {
            Points::ALL.iter().filter(|point| board.as_bytes()[point.index()] == piece).collect()
        };
        let (tigers, goats) = (holding(b'T'), holding(b'G'));
        let herd = goats.len() + u32::from(in_hand);
        let counted = format!("{} goats on the board and {in_hand} in hand", goats.len());
        match u32::from(GOATS).checked_sub(herd).map(|captured| captured as u8) {
            _ if tigers.len() != TIGERS => {
                refuse("four_tigers", format!("a board has {TIGERS} tigers, not {}", tigers.len()))
            }
            None => refuse("too_many_goats", format!("{counted} are more than {GOATS}")),
            Some(captured) if captured > most_captured => refuse(
                "too_many_captured",
                format!("{counted} leave {captured} captured, and {CAPTURES_TO_WIN} end the game"),
            ),
            Some(captured) => Ok(Position { tigers, goats, in_hand, captured, to_move }),
        }
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Setup {
        let piece = |point| match point {
            _ if position.tigers.contains(point) => 'T',
            _ if position.goats.contains(point) => 'G',
            _ => '.',
        };
        let Position { to_move, in_hand, .. } = position;
        Setup { board: Points::ALL.iter().map(piece).collect(), to_move, in_hand }
    }
}
