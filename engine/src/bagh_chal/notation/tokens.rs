//! Cuts text into tokens, a line at a time. Nothing here knows the state of a game.

use super::moves::{Written, plain};
use super::pgn;
use super::positions::{self, WrittenPosition};
use crate::bagh_chal::board::Point;
use crate::bagh_chal::value::Value;
use crate::{Illegal, Misread};

/// How deep variations may be nested. Each level is a call on the stack.
const DEEPEST: usize = 100;

pub(super) struct Token<'a> {
    pub kind: Kind<'a>,
    /// As it was written, so that a refusal can quote it.
    pub text: &'a str,
    pub line: u32,
}

pub(super) enum Kind<'a> {
    /// `[Name "value"]`. The token's text is the name, and the value still has its escapes.
    Tag(&'a str),
    /// `{…}`
    Comment(&'a str),
    /// A comment in a looser form, which may also be part of a heading: `; …`, `(…)`, `!?` or `$2`.
    Remark(&'a str),
    Variation(Vec<Token<'a>>),
    /// `12.`, `12...` or `12)`
    MoveNumber(u32),
    /// A number with no mark, as in a table of moves.
    Number(u32),
    /// A word in the shape of a move, such as `G33`. It is `None` for one such as `G66`.
    Move(Option<Written>),
    Position(Result<WrittenPosition, Box<Illegal>>),
    /// It is `None` for `*`, a game that was not finished.
    Result(Option<Value>),
    Word,
    /// A bracket that can't be matched.
    Fault(Box<Misread>),
}

pub(super) struct Lines<'a> {
    rest: &'a str,
    line: u32,
    /// Failed searches are remembered, or a text of nothing but brackets would take minutes.
    lacks_closing_brace: bool,
    line_without_tags: Option<u32>,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Vec<Token<'a>>;

    /// A comment or a variation belongs to the line on which it opens.
    fn next(&mut self) -> Option<Vec<Token<'a>>> {
        (!self.rest.is_empty()).then(|| self.tokens(0).0)
    }
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str, first_line: u32) -> Lines<'a> {
        Lines { rest: text, line: first_line, lacks_closing_brace: false, line_without_tags: None }
    }

    /// Reads to the end of the line, or within brackets to their end, and says if that came.
    fn tokens(&mut self, depth: usize) -> (Vec<Token<'a>>, bool) {
        let (mut tokens, mut has_words, mut is_spaced) = (Vec::new(), false, true);
        while let Some(first) = self.rest.chars().next() {
            let (from, line) = (self.rest, self.line);
            let after = &from[first.len_utf8()..];
            let mut add = |kind, text| tokens.push(Token { kind, text, line });
            match first {
                _ if is_line_end(first) => {
                    self.skip(if from.starts_with("\r\n") { 2 } else { first.len_utf8() });
                    if depth == 0 || opens_a_game(self.rest) {
                        return (tokens, false);
                    }
                }
                '[' => match self.tag() {
                    Some(_) if depth > 0 => return (tokens, false),
                    Some((name, value, rest)) => {
                        self.rest = rest;
                        add(Kind::Tag(value), name);
                    }
                    None => self.rest = after,
                },
                '{' => add(self.comment(), opening(from)),
                '(' => add(self.brackets(depth + 1), opening(from)),
                ')' if depth > 0 => {
                    self.rest = after;
                    return (tokens, true);
                }
                ';' | '#' | '%'
                    if !(has_words && depth > 0) && opens_remark(first, after, is_spaced) =>
                {
                    let remark = self.skip(from.find(is_line_end).unwrap_or(from.len()));
                    // At the start of a line, `#` is a heading and `%` is PGN's escape.
                    if first == ';' || !tokens.is_empty() {
                        tokens.push(Token { kind: Kind::Remark(&remark[1..]), text: remark, line });
                    }
                }
                _ if is_gap(first) || first == ')' => self.rest = after,
                _ => self.word(depth, |kind, text| {
                    has_words |= matches!(kind, Kind::Word);
                    add(kind, text);
                }),
            }
            is_spaced = first.is_whitespace();
        }
        (tokens, false)
    }

    /// Moves on by some bytes, and counts the lines among them.
    fn skip(&mut self, length: usize) -> &'a str {
        let skipped;
        (skipped, self.rest) = self.rest.split_at(length);
        self.line +=
            (skipped.matches(is_line_end).count() - skipped.matches("\r\n").count()) as u32;
        skipped
    }

    /// The name and value of the tag that opens here, and the text after it.
    fn tag(&mut self) -> Option<(&'a str, &'a str, &'a str)> {
        let inside = unspaced(&self.rest[1..]);
        let (name, quoted) = inside.split_at(inside.find(|it| !pgn::is_in_tag_name(it))?);
        let value = unspaced(quoted).strip_prefix(['"', '“', '„', '«'])?;
        if name.is_empty() || self.line_without_tags == Some(self.line) {
            return None;
        }
        let mut is_escaped = false;
        for (index, letter) in value.char_indices().take_while(|&(_, it)| !is_line_end(it)) {
            if !is_escaped
                && pgn::CLOSING_QUOTES.contains(&letter)
                && let Some(rest) = unspaced(&value[index + letter.len_utf8()..]).strip_prefix(']')
            {
                return Some((name, &value[..index], rest));
            }
            is_escaped = !is_escaped && letter == '\\';
        }
        self.line_without_tags = Some(self.line);
        None
    }

    fn comment(&mut self) -> Kind<'a> {
        let end = if self.lacks_closing_brace { None } else { self.rest.find('}') };
        self.lacks_closing_brace = end.is_none();
        let skipped = self.skip(end.unwrap_or(0) + 1);
        end.map_or_else(|| unclosed('}'), |end| Kind::Comment(&skipped[1..end]))
    }

    /// Round brackets hold a variation, or else a remark in words.
    fn brackets(&mut self, depth: usize) -> Kind<'a> {
        self.skip(1);
        if depth > DEEPEST {
            let message = format!("variations may be nested {DEEPEST} deep");
            return Kind::Fault(Misread::new("too_long", message).into());
        }
        let inside = self.rest;
        let (mut tokens, is_closed) = self.tokens(depth);
        let has = |is_it: fn(&Kind) -> bool| tokens.iter().any(|token| is_it(&token.kind));
        if let Some(fault) = tokens.iter().position(|token| matches!(token.kind, Kind::Fault(_))) {
            tokens.swap_remove(fault).kind
        } else if !is_closed {
            unclosed(')')
        } else if has(|it| matches!(it, Kind::Move(_) | Kind::Variation(_)))
            && !has(|it| matches!(it, Kind::Word | Kind::Position(_)))
        {
            Kind::Variation(tokens)
        } else {
            Kind::Remark(&inside[..inside.len() - self.rest.len() - 1])
        }
    }

    /// One word may be several tokens, as `G33!?` and `Bx1113#0-1` are.
    fn word(&mut self, depth: usize, mut add: impl FnMut(Kind<'a>, &'a str)) {
        let from = self.rest;
        if let Some((number, length)) = move_number(from, depth) {
            return add(Kind::MoveNumber(number), self.skip(length));
        }
        let word = self.skip(word_length(from));
        if word.contains("://") || word.contains("/analysis?") {
            self.skip(
                self.rest
                    .find(|it: char| it.is_whitespace() || it == ')')
                    .unwrap_or(self.rest.len()),
            );
            return add(Kind::Word, word);
        }
        if positions::is_board(word) {
            let position = positions::read(word, &mut self.rest).map_err(Box::new);
            return add(Kind::Position(position), &from[..from.len() - self.rest.len()]);
        }
        // PGN writes the mark of the end onto the last move, and OBX numbers its moves after it.
        let (marked, after_end) = word.split_once('#').unwrap_or((word, ""));
        let bare = marked.trim_end_matches(['!', '?', '+', '.']);
        let glyph = marked[bare.len()..].trim_matches(['+', '.']);
        if let Some(kind) = classify(bare) {
            add(kind, bare);
        }
        if pgn::is_glyph(glyph) {
            add(Kind::Remark(glyph), glyph);
        }
        if let Some(result) = ending(after_end) {
            add(Kind::Result(result), after_end);
        }
    }
}

/// Punctuation is no token.
fn classify(word: &str) -> Option<Kind<'_>> {
    if let Some(result) = ending(word) {
        return Some(Kind::Result(result));
    }
    let unmarked = word.trim_matches(['*', '_']);
    let letters = unmarked.chars().take_while(|it| it.is_alphabetic()).count();
    let then_digit = unmarked.chars().nth(letters).is_some_and(char::is_numeric);
    Some(match Written::read(unmarked) {
        Some(written) => Kind::Move(Some(written)),
        None if (1..=2).contains(&letters) && then_digit => Kind::Move(None),
        None if pgn::is_glyph(word) => Kind::Remark(word),
        None if !word.contains(char::is_alphanumeric) => return None,
        None => number(word).map_or(Kind::Word, Kind::Number),
    })
}

/// The inner `None` is a game that was not finished.
pub(super) fn ending(word: &str) -> Option<Option<Value>> {
    match word.chars().filter(|it| !it.is_whitespace()).map(plain).collect::<String>().as_str() {
        "1-0" | "1:0" => Some(Some(Value::Goats)),
        "0-1" | "0:1" => Some(Some(Value::Tigers)),
        "1/2-1/2" | "½-½" | "1/2" | "0.5-0.5" => Some(Some(Value::Draw)),
        "*" => Some(None),
        _ => None,
    }
}

fn number(digits: &str) -> Option<u32> {
    digits.chars().map(plain).collect::<String>().parse().ok()
}

/// The number that opens the text, and its length with its marks. A date or a time is none.
fn move_number(text: &str, depth: usize) -> Option<(u32, usize)> {
    let is_digit = |it| plain(it).is_ascii_digit();
    let marked = text.trim_start_matches(is_digit);
    let number = number(&text[..text.len() - marked.len()])?;
    let rest = marked.trim_start_matches(|it| ".…:".contains(it) || (it == ')' && depth == 0));
    (rest.len() < marked.len() && !rest.starts_with(is_digit))
        .then(|| (number, text.len() - rest.len()))
}

/// `;` and `#` also part moves and end games, and then a move, a number or a result follows them.
fn opens_remark(mark: char, after: &str, is_spaced: bool) -> bool {
    let mut rest = unspaced(after);
    let has_word = !rest.strip_prefix(['"', '“', '«']).unwrap_or(rest).starts_with(is_gap);
    let mut is_prose = || {
        let word = next_word(&mut rest);
        let bare = word.trim_end_matches(['!', '?', '.', '#']);
        matches!(classify(bare), Some(Kind::Word))
            && move_number(word, 0).is_none()
            && !positions::is_board(word)
            && !word.starts_with('#')
    };
    mark == '%' || (has_word && (is_prose() || (is_spaced && is_prose())))
}

/// An empty line and then move 1 show that a variation before them was never closed.
fn opens_a_game(text: &str) -> bool {
    let line = text.strip_prefix("\r\n").or_else(|| text.strip_prefix(is_line_end));
    line.is_some_and(|line| line.starts_with("1. G"))
}

fn unclosed<'a>(bracket: char) -> Kind<'a> {
    Kind::Fault(Misread::new("unclosed", format!("it is never closed with {bracket}")).into())
}

/// A bracket and what follows it, for a refusal to quote.
fn opening(text: &str) -> &str {
    let ends = |&(index, it): &(usize, char)| index >= 12 || is_line_end(it);
    text.char_indices().find(ends).map_or(text, |(end, _)| &text[..end])
}

pub(super) fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r' | '\u{2028}')
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace()
        || ",;|[]\"'`“”„‘’«»\u{feff}\u{200b}\u{200e}\u{200f}\u{1a}".contains(letter)
}

fn unspaced(text: &str) -> &str {
    text.trim_start_matches(|it: char| it.is_whitespace() && !is_line_end(it))
}

/// Takes the next word of this line from the front of the text. It is empty if there is none.
pub(super) fn next_word<'a>(text: &mut &'a str) -> &'a str {
    let from = text.trim_start_matches(|it| is_gap(it) && !is_line_end(it));
    let word;
    (word, *text) = from.split_at(word_length(from));
    word
}

/// A word holds together over the spaces in `a1 - b2`, `1 - 0`, `B3B / 5 / …` and `mA1C1 (B1)`.
fn word_length(text: &str) -> usize {
    let end_of = |rest: &str| {
        let length = rest.find(|it| is_gap(it) || "(){".contains(it)).unwrap_or(rest.len());
        text.len() - rest.len() + length
    };
    let is_point =
        |text: &str| Point::named(&text.chars().take(2).map(plain).collect::<String>()).is_some();
    let mut end = end_of(text);
    if end == 0 {
        return 0;
    }
    if let Some(target) = unspaced(&text[end..]).strip_prefix(|it| "-x".contains(plain(it))) {
        let target = target.trim_start_matches([' ', '\u{a0}', '>']);
        let is_result = || ending(&text[..end_of(target)]).is_some();
        if (is_point(text.trim_start_matches(['m', 'M'])) && is_point(target)) || is_result() {
            end = end_of(target);
        }
    }
    let mut rows_end = end;
    for _ in 1..positions::ROW {
        if let Some(row) = unspaced(&text[rows_end..]).strip_prefix('/') {
            rows_end = end_of(unspaced(row));
        }
    }
    if positions::is_board(&text[..rows_end]) {
        return rows_end;
    }
    // After a placing, a point in brackets is a variation. After a jump, it is the goat taken.
    let is_from_a_point =
        || text[..end].matches(char::is_numeric).count() > 1 && !text.starts_with(['G', 'g']);
    let prey = text[end..].trim_start_matches(' ').strip_prefix('(');
    match prey.and_then(|it| it.split_at_checked(2)) {
        Some((prey, rest)) if is_point(prey) && rest.starts_with(')') && is_from_a_point() => {
            text.len() - rest.len() + 1
        }
        _ => end,
    }
}
