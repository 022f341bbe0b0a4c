//! Cuts text into PGN's tags and the words between them, leaving out comments and variations.

use super::moves::plain;
use crate::bagh_chal::board::Point;

pub(super) enum Piece<'a> {
    Tag {
        key: &'a str,
        value: String,
    },
    /// Some words of one line. They are slices of the text, so that a refusal can quote them.
    Words(Vec<&'a str>),
}

pub(super) fn pieces(mut text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut words) = (Vec::new(), Vec::new());
    let mut add = |words: &mut Vec<_>, tag| {
        pieces.extend((!words.is_empty()).then(|| Piece::Words(std::mem::take(words))));
        pieces.extend(tag);
    };
    while let Some(first) = text.chars().next() {
        let rest = &text[first.len_utf8()..];
        text = match first {
            _ if is_line_end(first) => {
                add(&mut words, None);
                rest
            }
            '[' => tag(rest).map_or(rest, |(tag, rest)| {
                add(&mut words, Some(tag));
                rest
            }),
            '{' | '(' => skip_brackets(text).unwrap_or_else(|| {
                // What follows may be moves, so it must not be dropped in silence.
                words.push(&text[..word_length(rest) + 1]);
                ""
            }),
            ';' | '%' | '#' if starts_comment(first, rest) => {
                rest.find(is_line_end).map_or("", |end| &rest[end..])
            }
            _ if is_gap(first) => rest,
            _ => {
                let (word, rest) = text.split_at(word_length(text));
                words.push(word);
                rest
            }
        };
    }
    add(&mut words, None);
    pieces
}

fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r' | '\u{2028}')
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace()
        || ",;|[]\"'`“”‘’«»\u{feff}\u{200b}\u{200e}\u{200f}\u{1a}".contains(letter)
}

/// These marks also part moves and end games, and then no plain word follows them.
fn starts_comment(mark: char, rest: &str) -> bool {
    let line = rest.split(is_line_end).next().unwrap_or_default().trim_start();
    let word = line.split(is_gap).next().unwrap_or_default();
    mark == '%' || (word.chars().count() > 1 && word.chars().all(char::is_alphabetic))
}

/// A word holds together over `a1 - b2`, and over `mA1C1 (B1)`.
fn word_length(text: &str) -> usize {
    let run = |text: &str| text.find(|it| is_gap(it) || "({".contains(it)).unwrap_or(text.len());
    let mut end = run(text);
    let unspaced = |end: usize| text[end..].trim_start_matches([' ', '\u{a0}']);
    if let Some(target) = unspaced(end).strip_prefix(|it| "-x".contains(plain(it)))
        && let target = target.trim_start_matches([' ', '\u{a0}', '>'])
        && Point::named(&target.chars().take(2).map(plain).collect::<String>()).is_some()
    {
        end = text.len() - target.len() + run(target);
    }
    let is_jump = text[..end].matches(|it: char| it.is_ascii_digit()).count() > 1;
    match unspaced(end).strip_prefix('(').and_then(|it| it.split_at_checked(2)) {
        Some((prey, rest)) if is_jump && Point::named(prey).is_some() && rest.starts_with(')') => {
            text.len() - rest.len() + 1
        }
        _ => end,
    }
}

/// What follows the bracket that closes the first one.
fn skip_brackets(text: &str) -> Option<&str> {
    if text.starts_with('{') {
        return Some(text.split_once('}')?.1);
    }
    let mut depth = 0;
    let closes = |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    };
    Some(text.split_once(closes)?.1)
}

/// `Key "value"]`, in which a backslash keeps the next character.
fn tag(text: &str) -> Option<(Piece<'_>, &str)> {
    let (key, quoted) = text.trim_start().split_once(|it: char| !it.is_ascii_alphanumeric())?;
    let mut letters = quoted.trim_start().strip_prefix(['"', '“'])?.chars();
    let mut value = String::new();
    loop {
        match letters.next().filter(|&it| !is_line_end(it))? {
            '\\' => value.push(letters.next()?),
            '"' | '”' if letters.as_str().trim_start().starts_with(']') => {
                let rest = &letters.as_str().trim_start()[1..];
                return (!key.is_empty()).then_some((Piece::Tag { key, value }, rest));
            }
            letter => value.push(letter),
        }
    }
}
