//! Moves played out on a board of study, where only the moves of the pieces count.

use serde::Serialize;

use super::moves::Move;
use super::notation::Transcript;
use super::position::{Position, Side};
use super::round::{Repetition, Round};
use super::setup::Setup;
use super::view::BaghChalView;
use crate::{Frame, Misread, Reason};

/// Each position along some moves. No move is barred, and nothing is drawn.
///
/// ```
/// use chautari_engine::bagh_chal::{Line, Position};
///
/// let line = Line::new(Position::START.into(), &["b1", "a1-c1"])?;
/// assert_eq!(line.frames[2].view.captured, 1);
/// # Ok::<(), chautari_engine::Misread>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[ts(rename = "BaghChalLine")]
pub struct Line {
    /// The start, and the position after each move. They have no seats.
    pub frames: Vec<Frame<BaghChalView>>,
    /// Set if the last position ends the game.
    #[ts(inline)]
    pub ending: Option<Victory>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Victory {
    pub winner: Side,
    pub reason: Reason,
}

impl Line {
    pub fn new(start: Setup, moves: &[impl AsRef<str>]) -> Result<Line, Misread> {
        let transcript = Transcript::new(start, moves)?;
        let mut frames = vec![frame(transcript.start(), None)];
        frames.extend(frames_after(transcript.start(), transcript.moves().iter().copied()));
        Ok(Line { frames, ending: victory(transcript.end()) })
    }
}

pub(super) fn victory(position: Position) -> Option<Victory> {
    let ending = Round::new(Repetition::Draw, position).ending()?;
    Some(Victory { winner: ending.winner?, reason: ending.reason })
}

pub(super) fn frames_after(
    mut position: Position,
    moves: impl Iterator<Item = Move>,
) -> impl Iterator<Item = Frame<BaghChalView>> {
    moves.map(move |played| {
        position = position.after(played);
        frame(position, Some(played))
    })
}

fn frame(position: Position, last: Option<Move>) -> Frame<BaghChalView> {
    let show = if position.is_over() { BaghChalView::still } else { BaghChalView::playable };
    let view = show(Round::new(Repetition::Draw, position), last);
    Frame { seat: None, notation: last.map(String::from), view }
}
