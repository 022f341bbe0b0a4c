//! What a tournament writes to its journal. This is a stored format: see `docs/architecture.md`.

use chautari_engine::{BySeat, Rules, Seat, TimeControl};
use serde::{Deserialize, Serialize};

use crate::protocol::{GameNumber, MemberId, PlayerId, Rest};
use crate::{Id, TokenHash};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entry {
    /// The first entry of every tournament.
    Open(Box<Opening>),
    /// A tournament that format 2 left unfinished goes on under today's rules.
    Upgrade,
    /// `lot` places the player in every draw.
    Join {
        name: String,
        token: TokenHash,
        lot: u32,
        /// Who they are in the tournament's group.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        member: Option<MemberId>,
    },
    /// A player who left or was removed comes back under this name.
    Rejoin(PlayerId, String),
    Rename(PlayerId, String),
    Reissue(PlayerId, TokenHash),
    Remove(PlayerId),
    Leave(PlayerId),
    Pause(PlayerId, bool),
    /// Opens or closes the entry.
    Admit(bool),
    /// Makes another organiser.
    Appoint(TokenHash),
    /// Leaves the first organiser as the only one.
    Dismiss,
    /// Its group has other organisers now.
    Organisers(Vec<TokenHash>),
    /// Its group has turned chat off, or on again.
    Mute(bool),
    Amend {
        title: Option<String>,
        format: Format,
        rest: Rest,
    },
    /// The host of the site has taken the title away.
    Untitle,
    /// The next games are due, and the server has no space for them. The next `Pair` ends the wait.
    Hold,
    /// The first of these starts the tournament.
    Pair(Vec<Pairing>),
    /// From a game's room. Only format 2 wrote a `lot`: the seat that went on in a knockout.
    Result {
        room: Id,
        verdict: Verdict,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        lot: Option<Seat>,
        /// Nobody moved in it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        unplayed: bool,
    },
    /// The organiser has entered or corrected a result.
    Ruling(GameNumber, Verdict),
    /// Whether it ends once the current round's games are over.
    Finish(bool),
    /// `early` calls off the games in play. Otherwise all have been played.
    End {
        early: bool,
    },
    /// The same players have been entered in this new tournament.
    Again(Id),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Opening {
    pub(super) settings: TournamentSettings,
    pub(super) organiser: TokenHash,
    /// Format 2 wrote none, which reads as 0.
    #[serde(default)]
    pub(super) rules_version: u32,
}

/// Of the scoring, and of when a tournament ends.
pub(super) const RULES_VERSION: u32 = 1;

/// All that a tournament is made from, already checked.
#[derive(Clone, Serialize, Deserialize)]
pub struct TournamentSettings {
    pub(super) title: Option<String>,
    pub(super) rules: Rules,
    pub(super) clock: TimeControl,
    pub(super) format: Format,
    #[serde(rename = "pause_seconds")]
    pub(super) rest: Rest,
    pub(super) chat: bool,
    /// Each pairing plays twice, with sides swapped.
    #[serde(default)]
    pub(super) two_games: bool,
    #[serde(default)]
    pub(super) in_person: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) group: Option<InGroup>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct InGroup {
    pub(super) id: Id,
    /// The member who made the tournament, and so runs it beside the group's organisers.
    pub(super) by: Option<MemberId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Format {
    Swiss { rounds: u32 },
    Arena { minutes: u32 },
    Knockout,
    RoundRobin,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Pairing {
    pub(super) round: u32,
    /// Its place in the round, which all games of the same two players share. In a knockout it
    /// counts from the top of the bracket. An arena has none, and nor had a Swiss in format 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) tie: Option<usize>,
    pub(super) seats: Seats,
}

/// The host moves first.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Seats {
    Bye(PlayerId),
    Room(Id, BySeat<PlayerId>),
    /// A game with no room: one that is played in person, or has yet to be given its room.
    Table(BySeat<PlayerId>),
}

impl Seats {
    pub(super) fn room(self) -> Option<Id> {
        match self {
            Seats::Room(room, _) => Some(room),
            Seats::Bye(_) | Seats::Table(_) => None,
        }
    }

    /// `None` for a bye.
    pub(super) fn pair(self) -> Option<BySeat<PlayerId>> {
        match self {
            Seats::Room(_, players) | Seats::Table(players) => Some(players),
            Seats::Bye(_) => None,
        }
    }

    /// By seat.
    pub(super) fn players(self) -> impl Iterator<Item = PlayerId> {
        match self {
            Seats::Bye(player) => [player, player].into_iter().take(1),
            Seats::Room(_, BySeat(host, guest)) | Seats::Table(BySeat(host, guest)) => {
                [host, guest].into_iter().take(2)
            }
        }
    }

    pub(super) fn seat_of(self, player: PlayerId) -> Option<Seat> {
        self.players().zip(Seat::BOTH).find_map(|(it, seat)| (it == player).then_some(seat))
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Won(Seat),
    Drawn,
    /// This seat lost on time without making a move.
    Idle(Seat),
    /// This seat never came, and loses.
    NoShow(Seat),
    /// Neither came.
    NoShows,
    /// It was called off, and scores nothing.
    Unfinished,
}

impl Verdict {
    pub(super) fn winner(self) -> Option<Seat> {
        match self {
            Verdict::Won(seat) => Some(seat),
            Verdict::Idle(seat) | Verdict::NoShow(seat) => Some(seat.other()),
            Verdict::Drawn | Verdict::NoShows | Verdict::Unfinished => None,
        }
    }

    pub(super) fn half_points(self, seat: Seat) -> u32 {
        if self == Verdict::Drawn { 1 } else { 2 * u32::from(self.winner() == Some(seat)) }
    }

    pub(super) fn is_no_show(self) -> bool {
        matches!(self, Verdict::NoShow(_) | Verdict::NoShows)
    }

    pub(super) fn missed_by(self, seat: Seat) -> bool {
        [Verdict::NoShows, Verdict::NoShow(seat), Verdict::Idle(seat)].contains(&self)
    }
}
