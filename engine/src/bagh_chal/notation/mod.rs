//! Games and positions as text: other programs' notations are read, and PGN is written.

mod json;
mod moves;
mod pgn;
mod positions;
mod reader;
#[cfg(test)]
mod tests;
mod tokens;
mod transcript;

use serde::Serialize;

use super::value::Value;
use crate::{Misread, quote};
use transcript::Names;
pub use transcript::{Comment, Draft, Tag, Transcript, Variation};

/// The most games that [`Contents`] lists.
const MOST_LISTED: usize = 10_000;

/// One game of a text.
#[derive(Debug, Serialize, ts_rs::TS)]
#[ts(rename = "BaghChalReading", optional_fields)]
pub struct Reading {
    #[serde(flatten)]
    pub transcript: Transcript,
    /// How many games the text has, if more than this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<usize>,
}

impl Reading {
    /// Reads game number `round`, from 1. A fault in any other game does not matter.
    pub fn of(text: &str, round: usize) -> Result<Reading, Misread> {
        let (mut rounds, mut asked) = (0, None);
        read_each(text, |game| {
            rounds += 1;
            if rounds == round {
                asked = Some(game);
            }
        })?;
        match asked {
            Some(Ok(transcript)) => {
                Ok(Reading { transcript, rounds: (rounds > 1).then_some(rounds) })
            }
            Some(Err(fault)) if rounds > 1 => {
                let message = format!("game {round} of {rounds}: {}", fault.message);
                Err(Misread { message, ..fault })
            }
            Some(Err(fault)) => Err(fault),
            None => {
                let message = format!("round: {round} is not a number from 1 to {rounds}");
                Err(Misread::new("no_such_game", message))
            }
        }
    }
}

/// The games of a text, for someone to choose from.
#[derive(Debug, Serialize, ts_rs::TS)]
#[ts(rename = "BaghChalContents")]
pub struct Contents {
    pub games: Vec<Listed>,
}

#[derive(Debug, Default, Serialize, ts_rs::TS)]
#[ts(rename = "BaghChalListed", optional_fields)]
pub struct Listed {
    /// The length of the main line. It is absent if the game can't be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<Names>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Value>,
}

impl Contents {
    pub fn of(text: &str) -> Result<Contents, Misread> {
        let listed = |Transcript { moves, names, date, result, .. }| Listed {
            moves: Some(moves.len()),
            names,
            date,
            result,
        };
        let mut games = Vec::new();
        read_each(text, |game| {
            if games.len() <= MOST_LISTED {
                games.push(game.map(listed).unwrap_or_default());
            }
        })?;
        if games.len() > MOST_LISTED {
            let message = format!("a list may have {MOST_LISTED} games: split the text");
            return Err(Misread::new("too_many_games", message));
        }
        Ok(Contents { games })
    }
}

impl Transcript {
    /// The games in some text, or the first fault in any of them.
    pub fn read(text: &str) -> Result<Vec<Transcript>, Misread> {
        let mut games = Vec::new();
        read_each(text, |game| games.push(game))?;
        games.into_iter().collect()
    }
}

/// Takes each game as it is read, so that a long file is never held whole.
type Found<'a> = &'a mut dyn FnMut(Result<Transcript, Misread>);

/// Fails only if the text has no game at all, good or bad.
fn read_each(
    text: &str,
    mut found: impl FnMut(Result<Transcript, Misread>),
) -> Result<(), Misread> {
    let mut is_empty = true;
    let found: Found = &mut |game| {
        is_empty = false;
        found(game);
    };
    match json::find(text) {
        Some(json) => json::read(json, found),
        None => reader::read(text, found),
    }
    if is_empty {
        let example = "write moves like c3 a1-b2 or 1. G33 B1122, or a position in FEN or OBX";
        let message = format!("\"{}\" has no game or position: {example}", quote(text.trim()));
        return Err(Misread::new("empty", message));
    }
    Ok(())
}
