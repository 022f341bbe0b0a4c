//! A position in FEN (`B3B/5/5/5/B3B G 0`), BFEN (`T3T/5/5/5/T3T g 20 0`) or OBX
//! (`TXXXT/…/TXXXT g @20 c0`), or as in a view (`T...T…T...T goats 20`).

use std::iter::{from_fn, repeat_n};

use super::moves::{Written, side};
use super::tokens::next_word;
use crate::Illegal;
use crate::bagh_chal::board::{POINTS, WIDTH};
use crate::bagh_chal::position::{GOATS, Position};
use crate::bagh_chal::setup::Setup;

pub(super) const ROW: usize = WIDTH as usize;

#[derive(Clone, Copy)]
pub(super) struct WrittenPosition {
    pub position: Position,
    /// OBX alone gives a game as each position in turn.
    pub is_obx: bool,
}

/// Whether a word was meant as a board, rightly or not.
pub(super) fn is_board(word: &str) -> bool {
    let is_flat = word.len() == POINTS && word.bytes().all(|piece| b"TGtg.".contains(&piece));
    let is_row = |row: &str| row.trim().len() <= 2 * ROW && !row.contains(':');
    let has_piece = || word.contains(['B', 'b', 'T', 't', 'G', 'g']);
    is_flat || (word.matches('/').count() >= 3 && word.split('/').all(is_row) && has_piece())
}

/// Takes the board's other fields from the front of `rest`, whether or not they are right.
pub(super) fn read(rows: &str, rest: &mut &str) -> Result<WrittenPosition, Illegal> {
    let side = take(rest, |word| Some((side(word)?, word.len() > 1)));
    let mut count = |prefix: &str| {
        take(rest, |word| word.to_ascii_lowercase().strip_prefix(prefix)?.parse::<u32>().ok())
    };
    let numbers: Vec<u32> = from_fn(|| count("")).collect();
    let is_obx = numbers.is_empty();
    let (in_hand, captured) = if is_obx { (count("@"), count("c")) } else { (None, None) };

    let refuse = |rule, message: &str| Illegal { rule, message: message.to_owned() };
    let board = board(rows)
        .ok_or_else(|| refuse("unreadable_position", "a board is five rows of five points"))?;
    if is_obx {
        // OBX ends with the move that led here. Unlike a move yet to be played, its target is occupied.
        take(rest, |word| {
            let has_led_here = |last: &Written| board.as_bytes()[last.played.to.index()] != b'.';
            Written::read(word).filter(|last| word.starts_with(['m', 'M']) && has_led_here(last))
        });
    }
    let unknown = || {
        let forms = "FEN (B3B/5/5/5/B3B G 0), BFEN (T3T/5/5/5/T3T g 20 0) or OBX (… g @20 c0)";
        let message = format!("give the side to move and the goats in hand as in {forms}");
        refuse("unknown_notation", &message)
    };
    let (to_move, is_side_a_word) = side.ok_or_else(unknown)?;
    let tigers = [['B', 'b'], ['T', 't']].map(|letters| rows.contains(letters));
    let off_board = u32::from(GOATS).saturating_sub(board.matches('G').count() as u32);
    let (in_hand, captured) = match (&numbers[..], tigers, is_side_a_word) {
        (&[goat_moves], [_, false], false) => (u32::from(GOATS).saturating_sub(goat_moves), None),
        (&[in_hand], [false, _], true) => (in_hand, None),
        (&[in_hand, captured], [false, _], _) => (in_hand, Some(captured)),
        (&[], ..) => {
            let left = captured.map(|captured| off_board.saturating_sub(captured));
            (in_hand.or(left).ok_or_else(unknown)?, captured)
        }
        _ => return Err(unknown()),
    };
    if captured.is_some_and(|captured| captured.saturating_add(in_hand) != off_board) {
        return Err(refuse(
            "not_twenty_goats",
            "the goats on the board, in hand and captured are not twenty",
        ));
    }
    let setup = Setup { board, to_move, in_hand: in_hand.try_into().unwrap_or(u8::MAX) };
    Ok(WrittenPosition { position: setup.playable_or_finished()?, is_obx })
}

fn take<T>(text: &mut &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    let mut rest = *text;
    let word = next_word(&mut rest);
    // A full stop may end a sentence, but before a move it makes a move number.
    let is_move_number = word.ends_with('.') && Written::read(next_word(&mut { rest })).is_some();
    let value = read(word.trim_end_matches('.')).filter(|_| !is_move_number)?;
    *text = rest;
    Some(value)
}

fn board(rows: &str) -> Option<String> {
    let mut board = String::new();
    for row in rows.split('/') {
        let before = board.len();
        for letter in row.trim().chars() {
            board.extend(match letter.to_ascii_uppercase() {
                'B' | 'T' => repeat_n('T', 1),
                'G' => repeat_n('G', 1),
                'X' | '.' => repeat_n('.', 1),
                run => repeat_n('.', run.to_digit(10)? as usize),
            });
        }
        [ROW, POINTS].contains(&(board.len() - before)).then_some(())?;
    }
    (board.len() == POINTS).then_some(board)
}
