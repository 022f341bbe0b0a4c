//! JSON as people paste it: Chautari's records, games and positions, or a text under one key.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::tokens::{Kind, Lines};
use super::{Draft, Found, Names, reader};
use crate::bagh_chal::setup::Setup;
use crate::bagh_chal::value::Value;
use crate::{BySeat, GameId, Misread, Reason, Seat};

/// The keys under which other programs, and Chautari's `write`, put a game as text.
const TEXT_KEYS: [&str; 5] = ["obx", "pgn", "fen", "bfen", "text"];
const OWN_KEYS: [&str; 6] = ["rounds", "moves", "board", "start", "format", "game"];

#[derive(Deserialize)]
struct Record {
    #[serde(default)]
    rules: Rules,
    #[serde(default)]
    names: BySeat<Option<String>>,
    date: Option<String>,
    rounds: Vec<serde_json::Value>,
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

/// The text from its first brace on, if that opens JSON and not a comment of PGN. JSON opens with
/// a key, has a key that is known here, and comes before any tag or move.
pub(super) fn find(text: &str) -> Option<&str> {
    let (before, json) = text.split_at(text.find('{')?);
    let (key, after_key) = json[1..].trim_start().strip_prefix('"')?.split_once('"')?;
    let has_key = |key: &&str| json.contains(&format!("\"{key}\""));
    let is_pgn = |kind| {
        matches!(kind, Kind::Tag(_) | Kind::Move(Some(_)) | Kind::Position(_) | Kind::Fault(_))
    };
    let is_json = !key.contains(']')
        && after_key.trim_start().starts_with(':')
        && TEXT_KEYS.iter().chain(&OWN_KEYS).any(has_key)
        && !Lines::new(before, 1).flatten().any(|token| is_pgn(token.kind));
    is_json.then_some(json)
}

/// Reads each object in turn, whether they are in a list, on lines of their own or among words.
pub(super) fn read(mut text: &str, found: Found) {
    while let Some(start) = text.find('{') {
        let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter();
        match values.next().unwrap_or(Ok(serde_json::Value::Null)) {
            Ok(value) => object(value, found).unwrap_or_else(|fault| found(Err(fault))),
            Err(error) => return found(Err(unreadable(&error))),
        }
        text = &text[start + values.byte_offset()..];
    }
}

fn object(json: serde_json::Value, found: Found) -> Result<(), Misread> {
    if let Some(text) = TEXT_KEYS.iter().find_map(|key| json[key].as_str()) {
        reader::read(text, found);
    } else if json["rounds"].is_array() {
        if GameId::deserialize(&json["game"]).map_err(|error| unreadable(&error))?
            != GameId::BaghChal
        {
            return Err(Misread::new("other_game", "it is the record of another game"));
        }
        shaped::<Record>(json)?.read(found)?;
    } else if json["board"].is_string() {
        found(Draft { start: Some(shaped(json)?), ..Draft::default() }.check());
    } else {
        found(shaped::<Draft>(json)?.check());
    }
    Ok(())
}

impl Record {
    fn read(self, found: Found) -> Result<(), Misread> {
        if self.rounds.is_empty() {
            return Err(Misread::new("empty", "the record has no finished round"));
        }
        // A record's names and date are copied into every round, so their length is bounded.
        let cut = |text: &Option<String>| {
            text.as_ref().map(|it| it.chars().take(200).collect::<String>())
        };
        let name = |seat: Seat| cut(&self.names[seat]).unwrap_or_default();
        let start = self.rules.start.map(Setup::playable_or_finished).transpose()?;
        let draft = |Round { first, winner, reason, moves }| Draft {
            start: start.map(Setup::from),
            moves,
            names: Some(Names { goats: name(first), tigers: name(first.other()) }),
            date: cut(&self.date),
            result: match winner {
                Some(winner) => Some(if winner == first { Value::Goats } else { Value::Tigers }),
                None => reason.filter(|&it| it != Reason::Unfinished).map(|_| Value::Draw),
            },
            ..Draft::default()
        };
        self.rounds
            .into_iter()
            .for_each(|round| found(shaped(round).map(draft).and_then(Draft::check)));
        Ok(())
    }
}

fn shaped<T: DeserializeOwned>(json: serde_json::Value) -> Result<T, Misread> {
    serde_json::from_value(json).map_err(|error| unreadable(&error))
}

fn unreadable(error: &serde_json::Error) -> Misread {
    let why: String = error.to_string().chars().take(120).collect();
    Misread::new("unreadable_json", format!("it is not a whole record, game or position: {why}"))
}
