//! Everything that crosses the wire, as `docs/protocol.md` describes it.

mod classes;
mod commands;
mod groups;
mod messages;
mod players;
mod reader;
mod refusal;
mod requests;
mod state;
mod text;
mod tournaments;
mod unreadable;

pub use classes::{
    Assignment, AssignmentDone, AssignmentsDone, ClassCard, ClassCards, GroupTournament,
    GroupTournaments, NewAssignment, NewCards, SignedIn,
};
pub use commands::{ClaimKind, Command, Incoming, Pace, Permission, Signal};
pub use groups::{
    ChallengeView, Challenged, GameInPlay, GroupCreated, GroupGame, GroupGames, GroupInstruction,
    GroupMessage, GroupOutline, GroupPlace, GroupRole, GroupView, HeadToHead, MemberHistory,
    MemberId, MemberStanding, MemberView, Membership, Memberships, NewChallenge, NewGroup,
    OwnChallenge, Unanswered, WinsAndLosses,
};
pub use messages::{
    ChatLine, ChatPage, Created, Joined, MatchRecord, Moves, Paired, Queues, Replay, RoundRecord,
    ServerMessage,
};
pub use players::{
    Adoption, Device, HeldPlace, NewNotes, NewPass, OpponentKind, Opponents, PassOwner,
    PastOpponent, PlaceDetails, PlaceView, Places, PlayerMessage, PlayerSignal, PlayerUpdate,
    Profile, Score, WrittenPlace,
};
pub use reader::{read, read_question, read_rules};
pub use refusal::{Code, Refusal};
pub(crate) use requests::check_clock;
pub use requests::{First, JoinRequest, NewRoom, NewToken, Opponent, PairRequest};
pub use state::{
    Claim, Event, Happened, May, OriginKind, SeatKind, SeatView, State, Strangers, Summary, Tally,
};
pub(crate) use text::essence;
pub use text::{ChatText, Name, Text, Title};
pub use tournaments::{
    Added, Appointed, Awaited, Entered, Entrant, GameEnding, GameNumber, Instruction, Names,
    NewTournament, PlayerId, PlayerStatus, Rest, Ruling, SettingsChange, TieBreak,
    TournamentCreated, TournamentFormat, TournamentGame, TournamentMessage, TournamentPlayer,
    TournamentStatus, TournamentView, needed,
};
pub use unreadable::{check_length, not_allowed, one_of, quote};

/// The most bytes in an HTTP body or a socket's message.
pub const MAX_BYTES: usize = 16 * 1024;
