//! What people paste: a notation that the engine reads, or JSON that Chautari itself gave out.

use chautari_engine::bagh_chal::{Names, Setup, Transcript, Value};
use chautari_engine::{BySeat, GameId, Reason, Seat};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Game;
use crate::protocol::{Code, Refusal};

#[derive(Deserialize)]
struct Record {
    game: GameId,
    #[serde(default)]
    rules: Rules,
    #[serde(default)]
    names: BySeat<Option<String>>,
    date: Option<String>,
    rounds: Vec<Round>,
}

#[derive(Default, Deserialize)]
struct Rules {
    start: Option<Setup>,
}

#[derive(Deserialize)]
struct Round {
    first: Seat,
    winner: Option<Seat>,
    reason: Option<Reason>,
    moves: Vec<String>,
}

/// There is at least one.
pub(super) fn games(text: &str) -> Result<Vec<Transcript>, Refusal> {
    // A PGN may begin with a comment in braces, but not with one in quotation marks.
    let opens_object = |&at: &usize| text[at + 1..].trim_start().starts_with('"');
    let Some(start) = text.find('{').filter(opens_object) else {
        return Ok(Transcript::read(text)?);
    };
    let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter();
    let json: serde_json::Value =
        values.next().transpose().map_err(unreadable)?.unwrap_or_default();
    let games = match ["rounds", "board"].map(|key| json[key].is_array() || json[key].is_string()) {
        [true, _] => shaped::<Record>(json)?.games()?,
        [_, true] => return Ok(vec![Transcript::new(shaped(json)?, &[""; 0])?]),
        _ => vec![shaped(json)?],
    };
    games.into_iter().map(Game::checked).collect()
}

impl Record {
    fn games(self) -> Result<Vec<Game>, Refusal> {
        let empty = |why| Err(Refusal { rule: Some("empty"), ..Code::BadRequest.because(why) });
        if self.game != GameId::BaghChal {
            return empty("text: it is the record of another game");
        } else if self.rounds.is_empty() {
            return empty("text: the record has no finished round");
        }
        let name = |seat: Seat| self.names[seat].clone().unwrap_or_default();
        let game = |Round { first, winner, reason, moves }| Game {
            start: self.rules.start.clone(),
            moves,
            names: Some(Names { goats: name(first), tigers: name(first.other()) })
                .filter(|names| *names != Names::default()),
            date: self.date.clone(),
            result: match winner {
                Some(winner) => Some(if winner == first { Value::Goats } else { Value::Tigers }),
                None => reason.filter(|&it| it != Reason::Unfinished).map(|_| Value::Draw),
            },
        };
        Ok(self.rounds.into_iter().map(game).collect())
    }
}

fn shaped<T: DeserializeOwned>(json: serde_json::Value) -> Result<T, Refusal> {
    serde_json::from_value(json).map_err(unreadable)
}

fn unreadable(error: serde_json::Error) -> Refusal {
    let why: String = error.to_string().chars().take(120).collect();
    let message = format!("text: it is not a whole record, game or position: {why}");
    Refusal { rule: Some("empty"), ..Code::BadRequest.because(message) }
}
