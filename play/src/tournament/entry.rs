//! What a tournament writes to its journal. This is a stored format: see `docs/architecture.md`.

use chautari_engine::{BySeat, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::protocol::{ClockSetting, PlayerId};
use crate::{Id, TokenHash};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entry {
    /// The first entry of every tournament.
    Open(Box<Opening>),
    /// `lot` places the player in every draw.
    Join {
        name: String,
        token: TokenHash,
        lot: u32,
    },
    Rename(PlayerId, String),
    Reissue(PlayerId, TokenHash),
    Remove(PlayerId),
    Pause(PlayerId, bool),
    /// Opens or closes the entry.
    Admit(bool),
    /// The host of the site has taken the title away.
    Untitle,
    /// The next games are due, and the server has no space for them. The next `Pair` ends the wait.
    Hold,
    /// The first of these starts the tournament.
    Pair(Vec<Pairing>),
    /// `lot` is the seat that goes on from a knockout's tie that play could not settle.
    Result {
        room: Id,
        verdict: Verdict,
        lot: Option<Seat>,
    },
    /// `early` is the organiser's doing. Otherwise there was nobody left to pair.
    End {
        early: bool,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Opening {
    pub(super) settings: Settings,
    pub(super) organiser: TokenHash,
}

/// All that a tournament is made from, already checked.
#[derive(Clone, Serialize, Deserialize)]
pub struct Settings {
    pub(super) title: Option<String>,
    pub(super) rules: Rules,
    pub(super) clock: ClockSetting,
    pub(super) format: Format,
    /// The rest between games.
    pub(super) pause_seconds: u32,
    pub(super) chat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Format {
    Swiss { rounds: u32 },
    Arena { minutes: u32 },
    Knockout,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Pairing {
    pub(super) round: u32,
    /// Its place in a knockout's round, from the top of the bracket.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) tie: Option<usize>,
    pub(super) seats: Seats,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Seats {
    Bye(PlayerId),
    /// The host moves first.
    Room(Id, BySeat<PlayerId>),
}

impl Seats {
    pub(super) fn room(self) -> Option<Id> {
        match self {
            Seats::Bye(_) => None,
            Seats::Room(room, _) => Some(room),
        }
    }

    pub(super) fn players(self) -> impl Iterator<Item = PlayerId> {
        match self {
            Seats::Bye(player) => [player, player].into_iter().take(1),
            Seats::Room(_, BySeat(host, guest)) => [host, guest].into_iter().take(2),
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Won(Seat),
    Drawn,
    /// This seat never came, and loses.
    NoShow(Seat),
    /// Neither came.
    NoShows,
    /// The tournament was ended while it was being played.
    Unfinished,
}

impl Verdict {
    pub(super) fn winner(self) -> Option<Seat> {
        match self {
            Verdict::Won(seat) => Some(seat),
            Verdict::NoShow(seat) => Some(seat.other()),
            Verdict::Drawn | Verdict::NoShows | Verdict::Unfinished => None,
        }
    }

    pub(super) fn missed_by(self, seat: Seat) -> bool {
        self == Verdict::NoShows || self == Verdict::NoShow(seat)
    }
}
