//! Writes the PGN of the `baghchal` package, under tags for what that has no place for.

use super::Transcript;
use crate::bagh_chal::board::{Point, WIDTH};
use crate::bagh_chal::line::victory;
use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::{GOATS, Position, Side};
use crate::bagh_chal::setup::Setup;
use crate::bagh_chal::value::Value;

impl Transcript {
    /// A game that its moves end has that result, whatever [`Transcript::result`] says.
    pub fn to_pgn(&self) -> String {
        let won = victory(self.end()).map(|victory| Value::from(victory.winner));
        let result = won.or(self.result).map(|result| match result {
            Value::Goats => "1-0",
            Value::Draw => "1/2-1/2",
            Value::Tigers => "0-1",
        });
        let is_set_up = self.start != Position::START || self.moves.is_empty();
        let tags = [
            ("Goats", self.names.as_ref().map(|names| names.goats.clone())),
            ("Tigers", self.names.as_ref().map(|names| names.tigers.clone())),
            ("Date", self.date.as_ref().map(|date| date.replace('-', "."))),
            ("Result", result.map(String::from)),
            ("FEN", is_set_up.then(|| fen(self.start))),
        ];
        let tags: String =
            tags.iter().filter_map(|(key, it)| Some(tag(key, it.as_ref()?))).collect();

        let mut words = Vec::new();
        let (mut number, mut side) = (usize::from(GOATS - self.start.in_hand), self.start.to_move);
        for &played in &self.moves {
            if side == Side::Goats {
                number += 1;
                words.push(format!("{number}."));
            } else if words.is_empty() {
                words.push(format!("{number}..."));
            }
            words.push(spell(side, played));
            side = side.other();
        }
        words.extend(won.map(|_| "#").into_iter().chain(result).map(String::from));
        format!("{tags}\n{}", words.join(" ")).trim().to_owned() + "\n"
    }
}

fn tag(key: &str, value: &str) -> String {
    let one_line = value.replace(|it: char| it.is_control() || it == '\u{2028}', " ");
    let escaped = one_line.replace('\\', r"\\").replace('"', "\\\"").replace('”', r"\”");
    format!("[{key} \"{escaped}\"]\n")
}

fn letter(side: Side) -> char {
    if side == Side::Goats { 'G' } else { 'B' }
}

fn spell(side: Side, played: Move) -> String {
    let digits = |Point(point)| format!("{}{}", point / WIDTH + 1, point % WIDTH + 1);
    let points: String = played.from.into_iter().chain([played.to]).map(digits).collect();
    format!("{}{}{points}", letter(side), if played.jumped().is_some() { "x" } else { "" })
}

fn fen(position: Position) -> String {
    let board = Setup::from(position).board.replace('T', "B");
    let width = usize::from(WIDTH);
    let rows: Vec<_> = (0..width).map(|row| &board[row * width..][..width]).collect();
    let count_run = |rows: String, run: usize| rows.replace(&".".repeat(run), &run.to_string());
    let rows = (1..=width).rev().fold(rows.join("/"), count_run);
    format!("{rows} {} {}", letter(position.to_move), GOATS - position.in_hand)
}
