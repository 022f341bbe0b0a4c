//! What a client sends on its socket.

use chautari_engine::{Action, GameId, Offer, Phase, Seat};
use serde::Deserialize;

use super::Refusal;
use super::reader::{Reader, parse};
use super::unreadable::Unreadable;
use crate::ids::Token;

const ID_CHARS: usize = 64;
const CHAT_CHARS: usize = 500;

pub(crate) enum Incoming {
    Hello(Option<Token>),
    Ping,
    Command(String, Command),
    /// With the message's id, if that much could be read.
    Refused(Option<String>, Refusal),
}

pub(crate) enum Command {
    Act(Seen, Action),
    Resign(Seen),
    Leave,
    Offer(Seen, Offer),
    Decline,
    Chat(String),
}

/// The state that the sender was looking at. A command from any other is stale.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Seen {
    pub(crate) round: usize,
    pub(crate) turn: Option<u32>,
    pub(crate) seat: Option<Seat>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Type {
    Hello,
    Ping,
    Act,
    Resign,
    Leave,
    Offer,
    Decline,
    Chat,
}

impl Incoming {
    pub(crate) fn read(json: &str, game: GameId) -> Incoming {
        let message = match parse(json.as_bytes()) {
            Ok(message) => message,
            Err(refusal) => return Incoming::Refused(None, refusal),
        };
        let message = Reader::root(&message);
        read_fields(message, game).unwrap_or_else(|error| {
            Incoming::Refused(message.at("id").text(ID_CHARS).ok().map(String::from), error.into())
        })
    }

    pub(crate) fn into_id(self) -> Option<String> {
        match self {
            Incoming::Hello(_) | Incoming::Ping => None,
            Incoming::Command(id, _) => Some(id),
            Incoming::Refused(id, _) => id,
        }
    }
}

fn read_fields(message: Reader, game: GameId) -> Result<Incoming, Unreadable> {
    let command = match message.object()?.at("type").read()? {
        Type::Hello => return Ok(Incoming::Hello(message.at("token").read()?)),
        Type::Ping => return Ok(Incoming::Ping),
        Type::Act => {
            let seen = Seen { turn: Some(read_count(message.at("turn"))?), ..read_seen(message)? };
            let action = message.at("action").object()?;
            // Left to itself, serde would also take a variant's number for its name.
            let kind = message.at("action.type");
            kind.read::<&str>().map_err(|_| kind.expected("the name of an action"))?;
            Command::Act(seen, game.read_action(action)?)
        }
        Type::Resign => Command::Resign(read_seen(message)?),
        Type::Leave => Command::Leave,
        Type::Offer => Command::Offer(read_seen(message)?, read_offer(message.at("offer"), game)?),
        Type::Decline => Command::Decline,
        Type::Chat => match message.at("text").text(CHAT_CHARS)? {
            blank if blank.trim().is_empty() => {
                return Err(message.at("text").expected("some text"));
            }
            text => Command::Chat(text.into()),
        },
    };
    Ok(Incoming::Command(message.at("id").text(ID_CHARS)?.into(), command))
}

fn read_seen(message: Reader) -> Result<Seen, Unreadable> {
    let seat = message.at("seat");
    Ok(Seen {
        round: read_count(message.at("round"))? as usize,
        turn: message.at("turn").optional().map(read_count).transpose()?,
        seat: seat.read().map_err(|_| seat.expected("0 or 1"))?,
    })
}

fn read_count(count: Reader) -> Result<u32, Unreadable> {
    count.number(0..=u32::MAX)
}

fn read_offer(word: Reader, game: GameId) -> Result<Offer, Unreadable> {
    let offer: Offer = word.read()?;
    if offer.phase() == Phase::Playing && !game.is_negotiable() {
        return Err(word.expected("next_round or rematch in this game"));
    }
    Ok(offer)
}
