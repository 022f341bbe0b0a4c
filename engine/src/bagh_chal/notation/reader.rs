//! Goes through a text's tags and words, and plays its moves.

use super::moves::{Written, plain};
use super::words::{Piece, pieces};
use super::{Misread, Transcript, positions, quote};
use crate::Illegal;
use crate::bagh_chal::position::Position;
use crate::bagh_chal::setup::Setup;
use crate::bagh_chal::value::Value;

/// About twice as many as a round here can have.
const MOST_MOVES: usize = 2_000;

pub(super) fn read(text: &str) -> Result<Vec<Transcript>, Misread> {
    let mut games = Games { earlier: Vec::new(), reader: Reader::at(Position::START) };
    for piece in pieces(text) {
        match piece {
            Piece::Tag { key, value } => games.tag(key, &value)?,
            Piece::Words(words) if games.is_between() && is_heading(&words) => {}
            Piece::Words(words) => games.words(&words)?,
        }
    }
    games.close();
    if games.earlier.is_empty() {
        let example = "write moves like c3 a1-b2 or 1. G33 B1122, or a position in FEN or OBX";
        let message = format!("\"{}\" has no game or position: {example}", quote(text.trim()));
        return Err(Illegal { rule: "empty", message }.into());
    }
    Ok(games.earlier)
}

struct Games {
    earlier: Vec<Transcript>,
    reader: Reader,
}

impl Games {
    fn is_between(&self) -> bool {
        self.reader.transcript.moves.is_empty() || self.reader.has_ended
    }

    fn close(&mut self) {
        let reader = std::mem::replace(&mut self.reader, Reader::at(Position::START));
        self.earlier.extend(reader.has_begun.then_some(reader.transcript));
    }

    fn tag(&mut self, key: &str, value: &str) -> Result<(), Misread> {
        if !self.reader.transcript.moves.is_empty() {
            self.close();
        }
        let Transcript { names, date, result, .. } = &mut self.reader.transcript;
        match &*key.to_ascii_lowercase() {
            "fen" | "obx" => return self.words(&value.split_whitespace().collect::<Vec<_>>()),
            _ if value.contains("??") || value == "?" => {}
            "goat" | "goats" | "white" => names.get_or_insert_default().goats = value.into(),
            "bagh" | "tiger" | "tigers" | "black" => {
                names.get_or_insert_default().tigers = value.into();
            }
            "date" => *date = Some(value.replace('.', "-")),
            "result" => *result = ending(value).flatten(),
            _ => {}
        }
        Ok(())
    }

    fn words(&mut self, mut words: &[&str]) -> Result<(), Misread> {
        while let Some(&word) = words.split_off_first() {
            let (label, rest) = split_label(word);
            // PGN writes the mark of the end onto the last move, and the result after it.
            let (written, after) = rest.split_once('#').unwrap_or((rest, ""));
            let written = written.trim_end_matches(['!', '?', '+', '.']);
            let is_board = positions::is_board(word);
            let is_filler = !written.contains(char::is_alphanumeric)
                || written.starts_with('$')
                || written.ends_with(':')
                || ending(written).is_some();
            if self.reader.has_ended && (is_board || label == "1") {
                self.close();
            }
            if is_board {
                self.reader.arrive(positions::read(word, &mut words)?)?;
                continue;
            }
            if !label.is_empty() {
                self.reader.label = Some(quote(label));
            }
            if !is_filler && !self.reader.is_next_number(written) {
                self.reader.play(written)?;
            }
            if let Some(result) = ending(written).or(ending(after)) {
                self.reader.has_ended = self.reader.has_begun;
                self.reader.transcript.result = result;
            }
        }
        Ok(())
    }
}

/// One game, as far as it has been read.
pub(super) struct Reader {
    pub transcript: Transcript,
    position: Position,
    /// The last move number in the text.
    label: Option<String>,
    has_begun: bool,
    has_ended: bool,
}

impl Reader {
    pub(super) fn at(start: Position) -> Reader {
        let transcript =
            Transcript { start, moves: Vec::new(), names: None, date: None, result: None };
        Reader { transcript, position: start, label: None, has_begun: false, has_ended: false }
    }

    pub(super) fn play(&mut self, word: &str) -> Result<(), Misread> {
        let refuse = |rule, message: String| Err(Illegal { rule, message });
        let number = self.transcript.moves.len() + 1;
        let played = match Written::read(word) {
            _ if number > MOST_MOVES => refuse("too_long", format!("{MOST_MOVES} are the most")),
            None => refuse("unreadable_move", "write it like c3, a1-b2, G33 or mA1B2".into()),
            Some(written) => written.check(self.position),
        };
        let played = played.map_err(|Illegal { rule, message }| {
            let text = quote(word);
            let place = self.label.as_ref().map(|it| format!(" (under number {it} in the text)"));
            let message =
                format!("move {number}{}, \"{text}\": {message}", place.unwrap_or_default());
            Misread { rule, message, number: Some(number), text: Some(text) }
        })?;
        self.transcript.moves.push(played);
        (self.position, self.has_begun) = (self.position.after(played), true);
        Ok(())
    }

    /// The first position is the start. OBX then gives a game as each position in turn.
    fn arrive(&mut self, setup: Setup) -> Result<(), Misread> {
        if !self.has_begun {
            self.position = setup.try_into()?;
            (self.transcript.start, self.has_begun) = (self.position, true);
            return Ok(());
        }
        let is_it = |position: Position| Setup::from(position) == setup;
        match self.position.successors().find(|&(_, next)| is_it(next)) {
            Some((played, _)) => self.play(&played.to_string()),
            None if is_it(self.position) => Ok(()),
            None => {
                let number = self.transcript.moves.len() + 1;
                let message =
                    format!("move {number}: no move leads to the next position in the text");
                Err(Illegal { rule: "unreadable_position", message }.into())
            }
        }
    }

    /// A table of moves has its numbers with no dot.
    fn is_next_number(&self, word: &str) -> bool {
        let played = self.transcript.moves.len();
        word.parse().is_ok_and(|number: usize| [played + 1, played / 2 + 1].contains(&number))
    }
}

/// A line before or after a game with nothing in it that was meant as a move.
fn is_heading(words: &[&str]) -> bool {
    !words.iter().any(|word| {
        let (label, rest) = split_label(word);
        let letters = rest.chars().take_while(|it| it.is_alphabetic()).count();
        let then_digit = rest.chars().nth(letters).is_some_and(|it| it.is_ascii_digit());
        label == "1" || ((1..=2).contains(&letters) && then_digit) || positions::is_board(word)
    })
}

/// Parts `12.` or `12...` or `12)` from the front of a word.
fn split_label(word: &str) -> (&str, &str) {
    let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let unmarked = rest.trim_start_matches(['.', '…', ')', ':']);
    let is_date_or_time = unmarked.starts_with(|it: char| it.is_ascii_digit());
    if unmarked == rest || is_date_or_time { ("", word) } else { (digits, unmarked) }
}

/// The inner `None` is a game that was not finished.
fn ending(word: &str) -> Option<Option<Value>> {
    match word.chars().map(plain).collect::<String>().as_str() {
        "1-0" => Some(Some(Value::Goats)),
        "0-1" => Some(Some(Value::Tigers)),
        "1/2-1/2" | "½-½" => Some(Some(Value::Draw)),
        "*" => Some(None),
        _ => None,
    }
}
