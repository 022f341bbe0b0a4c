//! One move, in any of the notations: `a1-c1`, `Bx1113` or `mA1C1(B1)`.

use crate::Illegal;
use crate::bagh_chal::board::{Point, WIDTH};
use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::{Position, Side};
use crate::bagh_chal::round::{Repetition, Round};

/// A move, and what else its notation says about it.
#[derive(Clone, Copy)]
pub(super) struct Written {
    pub played: Move,
    side: Option<Side>,
    captures: bool,
    prey: Option<Point>,
}

impl From<Move> for Written {
    fn from(played: Move) -> Written {
        Written { played, side: None, captures: false, prey: None }
    }
}

impl Written {
    pub(super) fn read(word: &str) -> Option<Written> {
        let plain: String = word.chars().filter(|it| !it.is_whitespace()).map(plain).collect();
        let (body, prey) = match plain.strip_suffix(')').and_then(|it| it.split_once('(')) {
            Some((body, prey)) => (body, Some(Point::named(prey)?)),
            None => (&*plain, None),
        };
        let captures = body.contains('x');
        let body = body.replace(['x', '-', '>'], "");
        let by_number = || {
            let (piece, digits) = body.split_at_checked(1)?;
            Some((points(digits, numbered)?, Some(side(piece)?)))
        };
        let by_name = points(body.strip_prefix('m').unwrap_or(&body), Point::named);
        let (played, side) = by_name.map(|played| (played, None)).or_else(by_number)?;
        Some(Written { played, side, captures, prey })
    }

    pub(super) fn check(&self, position: Position) -> Result<Move, Illegal> {
        let refuse = |rule, message: &str| Err(Illegal { rule, message: message.to_owned() });
        if position.is_over() {
            return refuse("game_over", "the game had already ended");
        }
        let side = self.side.or(match self.played.from {
            Some(from) if position.tigers.contains(from) => Some(Side::Tigers),
            Some(from) if !position.goats.contains(from) => None,
            _ => Some(Side::Goats),
        });
        match (side, position.to_move) {
            (Some(Side::Goats), Side::Tigers) => {
                return refuse("out_of_turn", "it is the tigers' turn, so a tiger must move");
            }
            (Some(Side::Tigers), Side::Goats) => {
                return refuse("out_of_turn", "it is the goats' turn, so a goat must move");
            }
            _ => Round::new(Repetition::Draw, position).check(self.played)?,
        }
        match (self.played.jumped(), self.prey) {
            (None, prey) if self.captures || prey.is_some() => {
                refuse("wrong_capture", "it is written as a capture, but jumps over no goat")
            }
            (Some(jumped), Some(prey)) if jumped != prey => {
                refuse("wrong_capture", &format!("it takes {jumped}, and not {prey}"))
            }
            _ => Ok(self.played),
        }
    }
}

/// Undoes what word processors and Cyrillic or Nepali keyboards do to a move.
pub(super) fn plain(letter: char) -> char {
    match letter {
        '‐'..='―' | '−' | '→' => '-',
        '×' | 'х' | 'Х' => 'x',
        'а' | 'А' => 'a',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        '०'..='९' => char::from(b'0' + (u32::from(letter) - u32::from('०')) as u8),
        _ => letter.to_ascii_lowercase(),
    }
}

/// B is for bagh.
pub(super) fn side(word: &str) -> Option<Side> {
    match &*word.to_ascii_lowercase() {
        "g" | "goat" | "goats" => Some(Side::Goats),
        "b" | "t" | "bagh" | "tiger" | "tigers" => Some(Side::Tigers),
        _ => None,
    }
}

fn points(text: &str, point: fn(&str) -> Option<Point>) -> Option<Move> {
    Some(match text.split_at_checked(2)? {
        (to, "") => Move { from: None, to: point(to)? },
        (from, to) => Move { from: Some(point(from)?), to: point(to)? },
    })
}

/// Row and then column.
fn numbered(digits: &str) -> Option<Point> {
    let &[row, column] = digits.as_bytes() else { return None };
    let [row, column] = [row, column].map(|digit| digit.wrapping_sub(b'1'));
    (row < WIDTH && column < WIDTH).then(|| Point(row * WIDTH + column))
}
