//! The questions of the analysis board.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::notation::{Contents, Draft, Reading, Transcript};
use super::{Aim, Analysis, BaghChal, Line, Position, Refutation, Repetition, Setup, Tables};
use crate::{Aids, Misread, Study, TEXT_BYTES, Work};

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BaghChalQuestion")]
pub enum Question {
    Analysis(Played),
    Line(Played),
    List(Pasted),
    Read(Pasted),
    Refutation(Tried),
    Write(Draft),
}

#[derive(Deserialize, TS)]
#[ts(rename = "BaghChalPlayed", optional_fields)]
pub struct Played {
    start: Option<Setup>,
    moves: Vec<String>,
    /// The rule under which an analysis judges, if not `draw`.
    repetition: Option<Repetition>,
}

/// A game whose last move was a wrong answer.
#[derive(Deserialize, TS)]
#[ts(rename = "BaghChalTried", optional_fields)]
pub struct Tried {
    start: Option<Setup>,
    moves: Vec<String>,
    aim: Option<Aim>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "BaghChalPasted", optional_fields)]
pub struct Pasted {
    text: String,
    /// Which of the text's games to read, from 1.
    round: Option<usize>,
}

#[derive(Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "BaghChalAnswer")]
pub enum Answer {
    Analysis(Analysis),
    Line(Line),
    List(Contents),
    Read(Box<Reading>),
    Refutation(Refutation),
    Write { text: String },
}

impl Study for BaghChal {
    const ROUTES: &'static [(&'static str, Work)] = &[
        ("analysis", Work::Search),
        ("line", Work::Quick),
        ("list", Work::Text),
        ("read", Work::Text),
        ("refutation", Work::Search),
        ("write", Work::Text),
    ];

    type Question = Question;
    type Answer = Answer;

    fn answer(question: Question, aids: &Aids<Tables>) -> Result<Answer, Misread> {
        let or_opening = |start: Option<Setup>| start.unwrap_or_else(|| Position::START.into());
        Ok(match question {
            Question::Analysis(Played { start, moves, repetition }) => {
                let game = Transcript::new(or_opening(start), &moves)?;
                let repetition = repetition.unwrap_or(Repetition::Draw);
                Answer::Analysis(Analysis::after(&game, repetition, aids))
            }
            Question::Line(Played { start, moves, .. }) => {
                Answer::Line(Line::new(or_opening(start), &moves)?)
            }
            Question::List(Pasted { text, .. }) => Answer::List(Contents::of(&limited(text)?)?),
            Question::Read(Pasted { text, round }) => {
                Answer::Read(Box::new(Reading::of(&limited(text)?, round.unwrap_or(1))?))
            }
            Question::Refutation(Tried { start, moves, aim }) => {
                let end = Transcript::new(or_opening(start), &moves)?.end();
                Answer::Refutation(Refutation::of(end, aim.unwrap_or_default(), &aids.tables))
            }
            Question::Write(game) => Answer::Write { text: limited(game.check()?.to_pgn())? },
        })
    }
}

fn limited(text: String) -> Result<String, Misread> {
    if text.len() > TEXT_BYTES {
        return Err(Misread::new(
            Misread::TOO_LARGE,
            format!("a text may have {TEXT_BYTES} bytes"),
        ));
    }
    Ok(text)
}
