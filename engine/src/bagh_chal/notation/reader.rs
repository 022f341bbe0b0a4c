//! Makes games of tokens: finds where each begins and ends, and plays its moves.

use super::moves::Written;
use super::pgn::{self, Field};
use super::positions::WrittenPosition;
use super::tokens::{Kind, Lines, Token, ending};
use super::transcript::{Branch, Builder, Variations};
use super::{Found, Tag};
use crate::Misread;
use crate::bagh_chal::position::{Position, Side};

pub(super) fn read(text: &str, found: Found) {
    let mut reader = Reader { found, game: Game::new(), held: Vec::new() };
    Lines::new(text, 1).for_each(|line| reader.line(&line));
    reader.release_comments();
    reader.next_game();
}

struct Reader<'a> {
    found: Found<'a>,
    game: Game,
    /// Comments that open a line. They wait, since the move after them may begin another game.
    held: Vec<String>,
}

struct Game {
    built: Builder,
    /// The first fault. The rest of the game is then only searched for its end.
    fault: Option<Misread>,
    /// A line of words among the moves: a fault if more moves follow, and else a heading.
    interruption: Option<Misread>,
    /// How many moves the main line has in the text, good or bad.
    moves: usize,
    /// The last move number in the text.
    number: Option<u32>,
    is_numbered_afresh: bool,
    has_tags: bool,
    has_position: bool,
    has_ended: bool,
}

impl Game {
    fn new() -> Game {
        Game {
            built: Builder::at(Position::START),
            fault: None,
            interruption: None,
            moves: 0,
            number: None,
            is_numbered_afresh: false,
            has_tags: false,
            has_position: false,
            has_ended: false,
        }
    }

    fn has_begun(&self) -> bool {
        self.has_position || self.has_ended || self.moves > 0 || self.fault.is_some()
    }

    fn attempt(&mut self, step: impl FnOnce(&mut Builder) -> Result<(), Misread>) {
        if self.fault.is_none() {
            self.fault = step(&mut self.built).err();
        }
    }
}

impl Reader<'_> {
    fn next_game(&mut self) {
        if self.game.has_begun() {
            let Game { built, fault, .. } = std::mem::replace(&mut self.game, Game::new());
            (self.found)(fault.map_or_else(|| Ok(built.finish()), Err));
        }
    }

    fn release_comments(&mut self) {
        self.held.drain(..).for_each(|text| self.game.built.main.comment(text));
    }

    fn line(&mut self, tokens: &[Token]) {
        let heading = heading_length(tokens);
        let has_content = tokens.iter().any(is_content);
        let mut is_in_game = false;
        for (index, token) in tokens.iter().enumerate() {
            match token.kind {
                Kind::Tag(value) => self.tag(token, value),
                Kind::Comment(text) => self.held.push(pgn::comment_text(text)),
                Kind::Word
                    if heading == tokens.len() && self.game.moves > 0 && !is_caption(token) =>
                {
                    let played = self.game.built.main.moves.len();
                    let fault =
                        Misread::new("unreadable_move", "put words among the moves in {braces}");
                    let fault = Misread { number: Some(played + 1), ..fault };
                    self.game.interruption.get_or_insert_with(|| located(fault, token, None));
                }
                Kind::Fault(_) => self.content(token),
                _ if index < heading => {}
                Kind::Remark(text) => self.held.push(text.to_owned()),
                Kind::Word if is_caption(token) => {}
                Kind::MoveNumber(number) => self.number(number, token),
                Kind::Number(number) if self.is_next_number(number) => self.number(number, token),
                Kind::Number(_) if !has_content => {}
                _ => {
                    self.content(token);
                    is_in_game = true;
                }
            }
            if is_in_game {
                self.release_comments();
            }
        }
    }

    fn content(&mut self, token: &Token) {
        match &token.kind {
            Kind::Move(written) => self.play(*written, token),
            Kind::Position(Ok(written)) => self.position(*written, token),
            Kind::Position(Err(illegal)) => {
                self.next_game();
                self.game.attempt(|_| Err(located((**illegal).clone().into(), token, None)));
            }
            Kind::Variation(_) | Kind::Fault(_) => {
                self.release_comments();
                self.game.attempt(|game| annotate(&mut game.main, token, &mut game.variations));
            }
            Kind::Result(result) => {
                self.release_comments();
                self.game.built.result = result.or(self.game.built.result);
                self.game.has_ended = self.game.has_begun() || self.game.has_tags;
            }
            _ => self.play(None, token),
        }
    }

    fn number(&mut self, number: u32, token: &Token) {
        let is_for_tigers = token.text.ends_with("..") || token.text.ends_with('…');
        self.game.is_numbered_afresh = number == 1 && !is_for_tigers;
        self.game.number = Some(number);
    }

    /// A table of moves has its numbers with no dot.
    fn is_next_number(&self, number: u32) -> bool {
        [1, self.game.moves + 1, self.game.moves / 2 + 1].contains(&(number as usize))
    }

    fn play(&mut self, written: Option<Written>, token: &Token) {
        let Game { number, moves, is_numbered_afresh, has_ended, .. } = self.game;
        let goats_have_moved =
            moves > usize::from(self.game.built.main.start.to_move == Side::Tigers);
        let could_open = written.is_none_or(|written| written.played.from.is_none());
        if has_ended && !matches!(token.kind, Kind::Move(_)) && !is_numbered_afresh {
            return;
        }
        if has_ended || (is_numbered_afresh && goats_have_moved && could_open) {
            self.next_game();
            self.game.number = number.filter(|_| is_numbered_afresh);
        }
        self.release_comments();
        let (number, interruption) = (self.game.number, self.game.interruption.take());
        self.game.attempt(|game| {
            interruption.map_or(Ok(()), Err)?;
            game.main.play(written).map_err(|fault| located(fault, token, number))
        });
        self.game.moves += 1;
        self.game.is_numbered_afresh = false;
    }

    /// A position starts a game, unless it only shows where the game before it has got to.
    fn position(&mut self, WrittenPosition { position, is_obx }: WrittenPosition, token: &Token) {
        let reached = self.game.built.main.position;
        if self.game.has_begun() && self.game.fault.is_none() && !self.game.has_ended {
            let step = reached.successors().find(|&(_, next)| next == position);
            if let Some((played, _)) = step.filter(|_| is_obx && self.game.interruption.is_none()) {
                return self.play(Some(played.into()), token);
            } else if position == reached && self.game.moves > 0 {
                return;
            }
        }
        self.next_game();
        let game = &mut self.game;
        (game.built.main, game.built.variations) = (Branch::at(position), Variations::default());
        (game.has_position, game.number) = (true, None);
    }

    fn tag(&mut self, token: &Token, escaped: &str) {
        let field = pgn::field(token.text);
        let Game { moves, has_ended, has_position, .. } = self.game;
        if moves > 0 || has_ended || (has_position && field == Some(Field::Start)) {
            self.release_comments();
            self.next_game();
        }
        self.game.has_tags = true;
        let (value, game) = (pgn::tag_value(escaped), &mut self.game.built);
        match field {
            _ if pgn::is_unknown(escaped) => {}
            Some(Field::Start) => {
                let tokens = Lines::new(&value, token.line).flatten();
                let tokens: Vec<_> = tokens.filter(|it| !matches!(it.kind, Kind::Tag(_))).collect();
                match tokens.first().map(|first| &first.kind) {
                    Some(Kind::Position(_)) => self.line(&tokens),
                    Some(_) => {
                        let fault = Misread::new("unreadable_position", "it is not a position");
                        let value = Token { kind: Kind::Word, text: &value, line: token.line };
                        self.game.attempt(|_| Err(located(fault, &value, None)));
                    }
                    None => {}
                }
            }
            Some(Field::Name(Side::Goats)) => game.names.goats = value,
            Some(Field::Name(Side::Tigers)) => game.names.tigers = value,
            Some(Field::Date) => game.date = Some(value),
            Some(Field::Result) => game.result = ending(&value).flatten(),
            None => game.tags.push(Tag { name: token.text.to_owned(), value }),
        }
    }
}

/// Adds a comment or a variation, with all that is nested in it, after the last move of a line.
fn annotate(line: &mut Branch, token: &Token, variations: &mut Variations) -> Result<(), Misread> {
    match &token.kind {
        Kind::Comment(text) => line.comment(pgn::comment_text(text)),
        Kind::Remark(text) => line.comment((*text).to_owned()),
        Kind::Fault(fault) => return Err(located((**fault).clone(), token, None)),
        Kind::Variation(tokens) => {
            // A variation is played in place of the move before it.
            let mut line = line.fork(line.moves.len().saturating_sub(1))?;
            let (mut number, index) = (None, variations.count());
            for token in tokens {
                match token.kind {
                    Kind::MoveNumber(written) => number = Some(written),
                    Kind::Move(written) => {
                        line.play(written).map_err(|it| located(it, token, number))?
                    }
                    _ => annotate(&mut line, token, variations)?,
                }
            }
            variations.insert(index, line)?;
        }
        _ => {}
    }
    Ok(())
}

fn located(fault: Misread, token: &Token, written_number: Option<u32>) -> Misread {
    Misread { line: Some(token.line), written_number, ..fault }.about(token.text)
}

fn is_content(token: &Token) -> bool {
    matches!(token.kind, Kind::Move(_) | Kind::Position(_) | Kind::Variation(_))
}

/// Such as `Moves:` or `FEN:`.
fn is_caption(token: &Token) -> bool {
    token.text.ends_with(':')
}

/// How many of a line's tokens are no part of a game: all of a line of words, or a caption such
/// as `Game 2:` before the moves.
fn heading_length(tokens: &[Token]) -> usize {
    let is_word = |token: &Token| matches!(token.kind, Kind::Word) && !is_caption(token);
    let content = tokens.iter().position(is_content);
    let before = &tokens[..content.unwrap_or(tokens.len())];
    match (before.first().map(|first| &first.kind), content) {
        (Some(Kind::MoveNumber(_)), _) => 0,
        _ if !before.iter().any(is_word) => 0,
        (_, None) => tokens.len(),
        (_, Some(_)) => before.iter().rposition(is_caption).map_or(0, |last| last + 1),
    }
}
