//! Bagh-Chal outside any match. The server's routes and the browser's worker both ask here.

mod pasted;
#[cfg(test)]
mod tests;

use chautari_engine::bagh_chal::{
    Analysis, Line, Misread, Names, Position, Setup, Transcript, Value,
};
use chautari_engine::{Aids, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::protocol::{Code, Refusal, not_allowed, quote, read};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pasted {
    text: String,
    round: Option<usize>,
}

/// A [`Transcript`] that has not been checked.
#[derive(Deserialize)]
struct Game {
    start: Option<Setup>,
    moves: Vec<String>,
    names: Option<Names>,
    date: Option<String>,
    result: Option<Value>,
}

#[derive(Serialize, TS)]
#[ts(rename = "BaghChalReading", optional_fields)]
pub struct Reading {
    #[serde(flatten)]
    transcript: Transcript,
    /// How many games the text has, if more than this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<usize>,
}

/// Answers `analysis`, `line`, `read` or `write`, from JSON to JSON. Only the first takes long.
pub fn answer(question: &str, json: &[u8], aids: &Aids) -> Result<String, Refusal> {
    match question {
        "analysis" => reply(&Analysis::of(position(read(json)?)?, aids)),
        "line" => {
            let Game { start, moves, .. } = read(json)?;
            reply(&Line::new(start.unwrap_or(Position::START.into()), &moves)?)
        }
        "read" => reply(&reading(read(json)?)?),
        "write" => reply(&serde_json::json!({ "text": read::<Game>(json)?.checked()?.to_pgn() })),
        _ => Err(Code::NotFound.because(format!("there is no such route as {}", quote(question)))),
    }
}

/// The same rules, with every round beginning from `start`.
pub(crate) fn starting_at(rules: Rules, start: Setup) -> Result<Rules, Refusal> {
    let Rules::BaghChal(mut rules) = rules else {
        return Err(Code::BadRequest.because("start: only for the game \"bagh_chal\""));
    };
    let in_field = |it: Refusal| Refusal { message: format!("start: {}", it.message), ..it };
    rules.start = Some(position(start).map_err(in_field)?);
    Ok(Rules::BaghChal(rules))
}

fn reply(answer: &impl Serialize) -> Result<String, Refusal> {
    Ok(serde_json::to_string(answer).expect("an answer has only string keys"))
}

fn position(setup: Setup) -> Result<Position, Refusal> {
    Ok(Position::try_from(setup).map_err(Misread::from)?)
}

fn reading(Pasted { text, round }: Pasted) -> Result<Reading, Refusal> {
    let games = pasted::games(&text)?;
    let (round, rounds) = (round.unwrap_or(1), games.len());
    let transcript = round.checked_sub(1).and_then(|earlier| games.into_iter().nth(earlier));
    let no_such_round = || not_allowed("round", round, &format!("a number from 1 to {rounds}"));
    Ok(Reading {
        transcript: transcript.ok_or_else(no_such_round)?,
        rounds: (rounds > 1).then_some(rounds),
    })
}

impl Game {
    fn checked(self) -> Result<Transcript, Refusal> {
        let Game { start, moves, names, date, result } = self;
        let mut transcript = Transcript::new(start.unwrap_or(Position::START.into()), &moves)?;
        (transcript.names, transcript.date, transcript.result) = (names, date, result);
        Ok(transcript)
    }
}

impl From<Misread> for Refusal {
    fn from(Misread { rule, message, number, text, .. }: Misread) -> Refusal {
        Refusal { rule: Some(rule), number, text, ..Code::BadRequest.because(message) }
    }
}
