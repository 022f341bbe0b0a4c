//! A position in FEN (`B3B/5/5/5/B3B G 0`), in OBX (`TXXXT/…/TXXXT g @20 c0`), or as in a view.

use std::iter::repeat_n;

use super::moves::{Written, side};
use super::quote;
use crate::Illegal;
use crate::bagh_chal::board::{POINTS, Point, WIDTH};
use crate::bagh_chal::position::GOATS;
use crate::bagh_chal::setup::Setup;

const ROW: usize = WIDTH as usize;

/// Whether a word was meant as a board, rightly or not.
pub(super) fn is_board(word: &str) -> bool {
    let is_flat = word.len() == POINTS && word.bytes().all(|piece| b"TGtg.".contains(&piece));
    let has_piece = word.contains(['B', 'b', 'T', 't', 'G', 'g']);
    is_flat || (word.matches('/').count() >= 3 && has_piece && !word.contains(':'))
}

/// Takes the board's other fields from the front of `rest`.
pub(super) fn read(rows: &str, rest: &mut &[&str]) -> Result<Setup, Illegal> {
    let refuse = |why: &str| Illegal {
        rule: "unreadable_position",
        message: format!("position \"{}\": {why}", quote(rows)),
    };
    let board = board(rows).ok_or_else(|| refuse("a board is five rows of five points"))?;
    let (to_move, is_own) = take(rest, |word| Some((side(word)?, word.len() > 1)))
        .ok_or_else(|| refuse("the side to move must follow the board"))?;
    let mut count = |prefix: &str| {
        take(rest, |word| word.to_ascii_lowercase().strip_prefix(prefix)?.parse::<u32>().ok())
    };

    let (all, on_board) = (u32::from(GOATS), board.matches('G').count() as u32);
    let in_hand = match count("") {
        Some(in_hand) if is_own => in_hand,
        Some(goat_moves) => all.saturating_sub(goat_moves),
        None => {
            let (in_hand, captured) = (count("@"), count("c"));
            let left = captured.map(|captured| (all.saturating_sub(on_board)).abs_diff(captured));
            let in_hand = in_hand.or(left);
            let in_hand =
                in_hand.ok_or_else(|| refuse("it doesn't say how many goats are in hand"))?;
            if captured.is_some_and(|it| it.saturating_add(in_hand) != all.saturating_sub(on_board))
            {
                return Err(refuse("the goats on the board, in hand and captured are not twenty"));
            }
            // The last move has led here already, which a move still to be played can't have.
            let is_taken = |point: Point| board.as_bytes()[point.index()] != b'.';
            let is_obx = |word: &str| word.starts_with(['m', 'M']);
            take(rest, |word| {
                Written::read(word).filter(|it| is_obx(word) && is_taken(it.played.to))
            });
            in_hand
        }
    };
    Ok(Setup { board, to_move, in_hand: in_hand.try_into().unwrap_or(u8::MAX) })
}

fn take<T>(words: &mut &[&str], read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    let value = read(words.first()?.trim_end_matches('.'))?;
    words.split_off_first();
    Some(value)
}

fn board(rows: &str) -> Option<String> {
    let mut board = String::new();
    for row in rows.split('/') {
        let before = board.len();
        for letter in row.chars() {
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
