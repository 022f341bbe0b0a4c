//! Bagh-Chal outside any match. The server's routes and the browser's worker both ask here.

#[cfg(test)]
mod tests;

use chautari_engine::bagh_chal::{
    Analysis, Contents, Draft, Line, Misread, Position, Reading, Repetition, Setup, Transcript,
};
use chautari_engine::{Aids, Rules};
use serde::{Deserialize, Serialize};

use crate::protocol::{Code, Refusal, quote, read};

/// The longest text that is read or written.
pub const TEXT_BYTES: usize = 2 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pasted {
    text: String,
    round: Option<usize>,
}

#[derive(Deserialize)]
struct Analysed {
    start: Option<Setup>,
    moves: Vec<String>,
    repetition: Option<Repetition>,
}

/// Answers `analysis`, `line`, `list`, `read` or `write`, in JSON. Only the first takes long.
pub fn answer(question: &str, json: &[u8], aids: &Aids) -> Result<String, Refusal> {
    match question {
        "analysis" => {
            let Analysed { start, moves, repetition } = read(json)?;
            let game = Transcript::new(start.unwrap_or(Position::START.into()), &moves)?;
            let repetition = repetition.unwrap_or(Repetition::Draw);
            reply(&Analysis::after(&game, repetition, &aids.bagh_chal()))
        }
        "line" => {
            let Draft { start, moves, .. } = read(json)?;
            reply(&Line::new(start.unwrap_or(Position::START.into()), &moves)?)
        }
        "list" => reply(&Contents::of(within_limit(&read::<Pasted>(json)?.text)?)?),
        "read" => {
            let Pasted { text, round } = read(json)?;
            reply(&Reading::of(within_limit(&text)?, round.unwrap_or(1))?)
        }
        "write" => {
            let text = read::<Draft>(json)?.check()?.to_pgn();
            reply(&serde_json::json!({ "text": within_limit(&text)? }))
        }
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

fn within_limit(text: &str) -> Result<&str, Refusal> {
    if text.len() > TEXT_BYTES {
        return Err(Code::TooLarge.because(format!("a text may have {TEXT_BYTES} bytes")));
    }
    Ok(text)
}

impl From<Misread> for Refusal {
    fn from(Misread { rule, message, number, text, line, written_number }: Misread) -> Refusal {
        Refusal {
            rule: Some(rule),
            number,
            text,
            line,
            written_number,
            ..Code::BadRequest.because(message)
        }
    }
}
