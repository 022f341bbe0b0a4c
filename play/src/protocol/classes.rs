//! What connects a group to the rest, on the wire: its tournaments, class cards and assignments.

use chautari_engine::GameId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{MemberId, Text, TournamentStatus};
use crate::{Id, Token};

/// A tournament as its group lists it. This is a stored format too.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct GroupTournament {
    pub tournament: Id,
    pub title: Option<String>,
    pub game: GameId,
    pub status: TournamentStatus,
    /// A member can still join it.
    pub joinable: bool,
    /// Those in first place, once it is over.
    pub winners: Vec<MemberId>,
    /// When it was made.
    pub at: u64,
}

#[derive(Serialize, TS)]
pub struct GroupTournaments<'a> {
    /// The newest first.
    pub tournaments: Vec<&'a GroupTournament>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewCards {
    pub token: Option<Token>,
    pub members: Vec<MemberId>,
}

#[derive(Serialize, TS)]
pub struct ClassCard {
    pub member: MemberId,
    pub made_at: u64,
    /// Only in the answer that makes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub code: Option<String>,
}

#[derive(Serialize, TS)]
pub struct ClassCards {
    pub cards: Vec<ClassCard>,
}

/// Whom a class card has signed in.
#[derive(Serialize, TS)]
pub struct SignedIn {
    pub group: Id,
    pub member: MemberId,
    pub name: String,
}

/// It has a `lesson` or `puzzles`.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewAssignment {
    #[ts(type = "string", optional)]
    pub token: Option<Token>,
    pub game: GameId,
    #[ts(type = "string", optional)]
    pub lesson: Option<Text<32>>,
    pub puzzles: Option<Vec<u32>>,
}

/// A lesson or some puzzles that an organiser has set. This is a stored format too.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Assignment {
    /// No other assignment of the group ever has this number.
    pub assignment: u32,
    pub game: GameId,
    pub lesson: Option<String>,
    /// Empty for a lesson.
    pub puzzles: Vec<u32>,
    pub at: u64,
}

#[derive(Serialize, TS)]
pub struct AssignmentsDone {
    pub assignments: Vec<AssignmentDone>,
}

#[derive(Serialize, TS)]
pub struct AssignmentDone {
    pub assignment: u32,
    /// Each member who has begun, with how many of its puzzles they have solved. A lesson counts as one.
    pub done: Vec<(MemberId, usize)>,
}
