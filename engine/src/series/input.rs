//! What can happen in a match.

use serde::{Deserialize, Serialize};

use crate::{Action, Deal, Reason, Seat};

/// A change to a match. Chance is already settled in it, so the same inputs give the same match.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Act(Seat, Action),
    Resign(Seat),
    /// Gives up this round and all that remain.
    Leave(Seat),
    Timeout(Seat),
    /// An offer that stands until it is agreed to or cleared.
    Offer(Seat, Offer),
    Decline,
    Draw,
    /// Undoes the last move, and with `to` as many more as it takes to reach that seat's turn.
    #[serde(rename = "rewind")]
    TakeBack {
        to: Option<Seat>,
        /// The clocks stay as they are, and do not go back with the moves.
        #[serde(skip)]
        keep_clocks: bool,
    },
    NextRound(Deal),
    /// That seat loses this round and all that remain.
    Forfeit(Seat, Reason),
    /// Ends the match as it stands. A round in play is left unfinished.
    CallOff,
    /// Someone other than the players decides the round: for this seat, or with `None` as a draw.
    Adjudicate(Option<Seat>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    NextRound,
    Rematch,
    Draw,
    Takeback,
}

impl Offer {
    /// The phase in which this offer can be made.
    pub fn phase(self) -> Phase {
        match self {
            Offer::NextRound => Phase::RoundOver,
            Offer::Rematch => Phase::Over,
            Offer::Draw | Offer::Takeback => Phase::Playing,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The second seat is still free.
    Waiting,
    Playing,
    RoundOver,
    Over,
}
