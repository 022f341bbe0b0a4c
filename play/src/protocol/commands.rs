//! What a client sends on its socket.

use chautari_engine::{Action, GameId, Offer, Seat};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};
use ts_rs::TS;

use super::reader::{parse, read_value};
use super::unreadable::Unreadable;
use super::{ChatText, Name, Refusal, Text, not_allowed};
use crate::Token;

/// One message from a client, once it has been read.
pub enum Incoming {
    Signal(Signal),
    Command {
        /// The reply repeats it.
        id: String,
        command: Command,
        /// An idempotency key: a command that repeats a seat's recent key changes nothing.
        key: Option<String>,
    },
    /// The message is malformed. Its id is given if that much could be read.
    Refused(Option<String>, Refusal),
}

/// A message about the socket itself.
#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(tag = "type", optional_fields)]
pub enum Signal {
    Hello {
        token: Option<Token>,
        /// A device's key. Unlike a `token` that holds no place here, it may watch.
        player: Option<Token>,
        /// Which seat to take, for a player who holds both.
        seat: Option<Seat>,
        looking: Option<bool>,
    },
    Ping {},
    Looking {
        value: bool,
    },
    Pace {
        #[ts(type = "number")]
        percent: Pace,
    },
}

/// How long a room's bots pause, in percent of the server's usual.
#[derive(Clone, Copy)]
pub struct Pace(u8);

impl Pace {
    pub fn percent(self) -> u8 {
        self.0
    }
}

impl<'de> Deserialize<'de> for Pace {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Pace, D::Error> {
        let value = Value::deserialize(from)?;
        let percent = u8::deserialize(&value).ok().filter(|it| (25..=200).contains(it));
        let unfit = || Unreadable::found(&value, "a whole number from 25 to 200");
        percent.map(Pace).ok_or_else(|| D::Error::custom(unfit()))
    }
}

/// What a player asks of a room. `round`, `turn` and `seat` repeat the state that the sender saw,
/// and the command is refused as stale if the room has moved on.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(tag = "type", optional_fields = nullable)]
pub enum Command {
    Act {
        round: usize,
        turn: u32,
        seat: Option<Seat>,
        #[ts(type = "unknown")]
        action: Action,
    },
    Resign {
        round: usize,
        turn: Option<u32>,
        seat: Option<Seat>,
        /// On one device, who gives up, if not the seat that acts next.
        loser: Option<Seat>,
    },
    Leave {
        loser: Option<Seat>,
    },
    Offer {
        round: usize,
        turn: Option<u32>,
        seat: Option<Seat>,
        offer: Offer,
        /// A takeback that goes back to the asker's own last turn.
        own: Option<bool>,
    },
    Decline {
        /// The `seq` that the sender saw. An offer made since then is not declined.
        seq: Option<u32>,
    },
    Chat {
        #[ts(type = "string")]
        text: ChatText,
    },
    Claim {
        r#as: ClaimKind,
    },
    /// A blank name takes the seat's name away.
    Name {
        #[ts(as = "Option<String>", optional = nullable)]
        name: Option<Name>,
    },
    Dismiss {},
    Withdraw {},
    Allow {
        what: Permission,
        value: bool,
    },
}

/// What strangers may do only if both allow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Permission {
    /// Beyond the ready-made phrases.
    Chat,
    Takeback,
}

impl Permission {
    pub(crate) const ALL: [Permission; 2] = [Permission::Chat, Permission::Takeback];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ClaimKind {
    Unfinished,
    Win,
}

#[derive(Deserialize)]
struct Envelope {
    id: Text<64>,
    key: Option<Text<256>>,
}

impl Incoming {
    pub fn read(json: &str, game: GameId) -> Incoming {
        let mut message = match parse(json.as_bytes()) {
            Ok(message) => message,
            Err(refusal) => return Incoming::Refused(None, refusal),
        };
        read_fields(&mut message, game).unwrap_or_else(|refusal| {
            let id = Text::<64>::deserialize(&message["id"]).ok();
            Incoming::Refused(id.map(|id| id.0), refusal)
        })
    }

    pub fn into_id(self) -> Option<String> {
        match self {
            Incoming::Signal(_) => None,
            Incoming::Command { id, .. } => Some(id),
            Incoming::Refused(id, _) => id,
        }
    }
}

fn read_fields(message: &mut Value, game: GameId) -> Result<Incoming, Refusal> {
    match message["type"].as_str() {
        Some("hello" | "ping" | "looking" | "pace") => {
            return read_value(message).map(Incoming::Signal);
        }
        // On the wire an action does not name its game, as the room does.
        Some("act") if message["action"].is_object() => {
            message["action"] = json!({ game.name(): message["action"].take() });
        }
        Some("act") => return Err(not_allowed("action", &message["action"], "an object")),
        Some(_) => {}
        None => return Err(not_allowed("type", &message["type"], "the name of a command")),
    }
    let command = read_value(message)?;
    if let Command::Chat { text } = &command
        && text.0.trim().is_empty()
    {
        return Err(not_allowed("text", &text.0, "some text"));
    }
    let Envelope { id, key } = read_value(message)?;
    Ok(Incoming::Command { id: id.0, command, key: key.map(|key| key.0) })
}
