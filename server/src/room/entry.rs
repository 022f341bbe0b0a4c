//! What a room writes to its journal. This is a stored format: see `docs/architecture.md`.

use chautari_engine::{BySeat, Deal, Input, Level, Seat, Terms};
use serde::{Deserialize, Serialize};

use crate::ids::{RoomId, TokenHash};
use crate::protocol::Opponent;

/// Rises if a game's rules ever change, so that older rooms can be replayed under their own.
pub(super) const RULES_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entry {
    /// The first entry of every room.
    Open(Box<Opening>),
    Join(Player),
    Play(Input),
    Chat(Seat, String),
    Rematch(RoomId),
}

/// An entry and the play time at which it was made.
#[derive(Serialize, Deserialize)]
pub(super) struct Stamped(pub(super) u64, pub(super) Entry);

#[derive(Serialize, Deserialize)]
pub(super) struct Opening {
    pub(super) rules_version: u32,
    pub(super) terms: Terms,
    pub(super) seating: Seating,
    pub(super) deal: Deal,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Seating {
    pub(super) opponent: Opponent,
    pub(super) level: Level,
    /// `None` for a bot or a free seat. On one device both have the same token.
    pub(super) players: BySeat<Option<Player>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) name: Option<String>,
    pub(super) token: TokenHash,
}

impl Opening {
    pub(super) fn deal(terms: Terms, seating: Seating) -> Opening {
        let deal = terms.rules.deal(&mut rand::rng());
        Opening { rules_version: RULES_VERSION, terms, seating, deal }
    }
}
