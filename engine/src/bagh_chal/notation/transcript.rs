//! A game with its variations and notes, and the checks that every way of making one goes through.

use serde::{Deserialize, Serialize};

use super::moves::Written;
use super::pgn;
use super::tokens::is_line_end;
use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::Position;
use crate::bagh_chal::setup::Setup;
use crate::bagh_chal::value::Value;
use crate::{Illegal, Misread, quote};

/// The most moves in a line: about twice as many as a round here can have.
const MOST_MOVES: usize = 2_000;
/// The most moves in all of a game's variations, each counted from the start of the game.
const MOST_VARIATION_MOVES: usize = 200_000;

/// A game, or with no moves a position. Its moves are checked against those of the pieces alone,
/// as other programs treat repetition in other ways.
///
/// ```
/// use chautari_engine::bagh_chal::Transcript;
///
/// let games = Transcript::read("mC3 mE1E2 {too soon} mD1")?;
/// assert_eq!(games[0].moves()[1].to_string(), "e1-e2");
/// assert_eq!(games[0].to_pgn(), "1. G33 B1525 {too soon} 2. G14\n");
///
/// let refused = Transcript::read("1. G33 B1525 2. G33").unwrap_err();
/// assert_eq!(refused.message, "line 1, move 2, \"G33\": c3 is occupied");
/// # Ok::<(), chautari_engine::Misread>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[ts(rename = "BaghChalTranscript", optional_fields)]
pub struct Transcript {
    #[ts(as = "Setup")]
    pub(super) start: Position,
    #[ts(as = "Vec<String>")]
    pub(super) moves: Vec<Move>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Comment>>", optional)]
    pub(super) comments: Vec<Comment>,
    /// In the order in which they leave the main line.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Variation>>", optional)]
    pub(super) variations: Vec<Variation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) names: Option<Names>,
    /// Like `2026-12-25`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) result: Option<Value>,
    /// The PGN tags that no other field holds.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Tag>>", optional)]
    pub(super) tags: Vec<Tag>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[ts(rename = "BaghChalVariation")]
pub struct Variation {
    /// How many moves it shares with the main line.
    pub at: usize,
    #[ts(as = "Vec<String>")]
    pub moves: Vec<Move>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Comment>>", optional)]
    pub comments: Vec<Comment>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[ts(rename = "BaghChalComment")]
pub struct Comment {
    /// How many moves come before it, from the start of the game.
    pub at: usize,
    pub text: String,
}

/// A name that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[ts(rename = "BaghChalNames")]
#[serde(default)]
pub struct Names {
    pub goats: String,
    pub tigers: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[ts(rename = "BaghChalTag")]
pub struct Tag {
    pub name: String,
    pub value: String,
}

impl Transcript {
    /// Each move may be in any of the notations.
    pub fn new(start: Setup, moves: &[impl AsRef<str>]) -> Result<Transcript, Misread> {
        let mut game = Builder::at(start.playable_or_finished()?);
        game.main.play_all(moves)?;
        Ok(game.finish())
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn end(&self) -> Position {
        self.moves.iter().fold(self.start, |position, &played| position.after(played))
    }
}

/// A [`Transcript`] as JSON gives it, before it is checked.
#[derive(Debug, Default, Deserialize, ts_rs::TS)]
#[ts(rename = "BaghChalDraft", optional_fields)]
pub struct Draft {
    pub(super) start: Option<Setup>,
    pub(super) moves: Vec<String>,
    pub(super) comments: Option<Vec<Comment>>,
    pub(super) variations: Option<Vec<DraftVariation>>,
    pub(super) names: Option<Names>,
    pub(super) date: Option<String>,
    pub(super) result: Option<Value>,
    pub(super) tags: Option<Vec<Tag>>,
}

#[derive(Debug, Deserialize, ts_rs::TS)]
#[ts(rename = "BaghChalDraftVariation", optional_fields)]
pub(super) struct DraftVariation {
    at: usize,
    moves: Vec<String>,
    comments: Option<Vec<Comment>>,
}

impl Draft {
    pub fn check(self) -> Result<Transcript, Misread> {
        let Draft { start, moves, comments, variations, names, date, result, tags } = self;
        let (variations, tags) = (variations.unwrap_or_default(), tags.unwrap_or_default());
        let start = start.map_or(Ok(Position::START), Setup::playable_or_finished)?;
        if let Some(Tag { name, .. }) = tags.iter().find(|tag| !pgn::is_free_tag(&tag.name)) {
            let why = "is not a word in Latin letters, or has a field of its own";
            return Err(Misread::new("bad_tag", format!("tags: \"{}\" {why}", quote(name))));
        }
        let mut game =
            Builder { names: names.unwrap_or_default(), date, result, tags, ..Builder::at(start) };
        game.main.play_all(&moves)?;
        game.main.annotate(comments.unwrap_or_default())?;
        for (index, DraftVariation { at, moves, comments }) in variations.into_iter().enumerate() {
            let add = || {
                let mut line = game.main.fork(at)?;
                line.play_all(&moves)?;
                line.annotate(comments.unwrap_or_default())?;
                game.variations.insert(index, line)
            };
            let within =
                |it: Misread| Misread { message: format!("variations.{index}: {it}"), ..it };
            add().map_err(within)?;
        }
        Ok(game.finish())
    }
}

/// The main line or a variation, from the start of the game.
pub(super) struct Branch {
    pub moves: Vec<Move>,
    pub start: Position,
    pub position: Position,
    comments: Vec<Comment>,
}

impl Branch {
    pub(super) fn at(start: Position) -> Branch {
        Branch { moves: Vec::new(), start, position: start, comments: Vec::new() }
    }

    /// A new line that shares so many moves with this one.
    pub(super) fn fork(&self, at: usize) -> Result<Branch, Misread> {
        let mut line = Branch::at(self.start);
        let shared = self.moves.get(..at).ok_or_else(|| self.too_short(at))?;
        shared.iter().for_each(|&played| line.push(played));
        Ok(line)
    }

    /// The caller adds the place of a fault, with [`Misread::about`].
    pub(super) fn play(&mut self, written: Option<Written>) -> Result<(), Misread> {
        let refuse = |rule, message| Err(Illegal { rule, message });
        let number = self.moves.len() + 1;
        let played = match written {
            _ if number > MOST_MOVES => refuse("too_long", format!("{MOST_MOVES} are the most")),
            None => refuse("unreadable_move", "write it like c3, a1-b2, G33 or mA1B2".into()),
            Some(written) => written.check(self.position),
        };
        self.push(played.map_err(|illegal| Misread { number: Some(number), ..illegal.into() })?);
        Ok(())
    }

    pub(super) fn comment(&mut self, text: String) {
        self.comments.push(Comment { at: self.moves.len(), text });
    }

    fn play_all(&mut self, moves: &[impl AsRef<str>]) -> Result<(), Misread> {
        let mut words = moves.iter().map(|word| word.as_ref().trim());
        words.try_for_each(|word| self.play(Written::read(word)).map_err(|it| it.about(word)))
    }

    fn push(&mut self, played: Move) {
        self.moves.push(played);
        self.position = self.position.after(played);
    }

    fn annotate(&mut self, comments: Vec<Comment>) -> Result<(), Misread> {
        if let Some(late) = comments.iter().find(|comment| comment.at > self.moves.len()) {
            return Err(self.too_short(late.at));
        }
        self.comments = comments;
        Ok(())
    }

    fn too_short(&self, at: usize) -> Misread {
        let message = format!("at: {at} is past the line's {} moves", self.moves.len());
        Misread::new("past_the_end", message)
    }
}

#[derive(Default)]
pub(super) struct Variations {
    lines: Vec<Branch>,
    moves: usize,
}

impl Variations {
    pub(super) fn count(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn insert(&mut self, index: usize, line: Branch) -> Result<(), Misread> {
        self.moves += line.moves.len();
        if self.moves > MOST_VARIATION_MOVES {
            let message = format!("the variations may have {MOST_VARIATION_MOVES} moves in all");
            return Err(Misread::new("too_long", message));
        }
        self.lines.insert(index, line);
        Ok(())
    }
}

/// A game as far as it has been read.
pub(super) struct Builder {
    pub main: Branch,
    pub variations: Variations,
    pub names: Names,
    pub date: Option<String>,
    pub result: Option<Value>,
    pub tags: Vec<Tag>,
}

impl Builder {
    pub(super) fn at(start: Position) -> Builder {
        Builder {
            main: Branch::at(start),
            variations: Variations::default(),
            names: Names::default(),
            date: None,
            result: None,
            tags: Vec::new(),
        }
    }

    /// Normalises the game, so that writing it as PGN and reading that gives an equal one.
    pub(super) fn finish(self) -> Transcript {
        let Builder { main, names, date, result, tags, .. } = self;
        let Branch { start, moves, mut comments, .. } = main;
        let mut variations = Vec::new();
        for line in self.variations.lines {
            let at = line.moves.iter().zip(&moves).take_while(|(own, main)| own == main).count();
            let is_new = at < line.moves.len();
            let (own, shared) = line.comments.into_iter().partition(|it| is_new && it.at >= at);
            comments.extend::<Vec<_>>(shared);
            if is_new {
                let moves = line.moves[at..].to_vec();
                variations.push(Variation { at, moves, comments: tidy(own) });
            }
        }
        variations.sort_by_key(|variation| variation.at);
        let names = Names { goats: one_line(&names.goats), tigers: one_line(&names.tigers) };
        Transcript {
            start,
            moves,
            comments: tidy(comments),
            variations,
            names: (names != Names::default()).then_some(names),
            date: date.map(|it| pgn::date_with('-', &one_line(&it))).filter(|it| !it.is_empty()),
            result,
            tags: tags.into_iter().map(|tag| Tag { value: one_line(&tag.value), ..tag }).collect(),
        }
    }
}

fn tidy(mut comments: Vec<Comment>) -> Vec<Comment> {
    for Comment { text, .. } in &mut comments {
        *text = text.trim().replace("\r\n", "\n").replace('\r', "\n");
    }
    comments.retain(|comment| !comment.text.is_empty());
    comments.sort_by_key(|comment| comment.at);
    comments
}

fn one_line(text: &str) -> String {
    text.replace(|it: char| it.is_control() || is_line_end(it), " ").trim().to_owned()
}
