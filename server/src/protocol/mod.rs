//! Everything that crosses the wire, as `docs/protocol.md` describes it.

mod commands;
mod messages;
mod reader;
mod refusal;
mod requests;
#[cfg(test)]
mod typescript;
mod unreadable;

pub(crate) use commands::{Command, Incoming, Seen};
pub(crate) use messages::{
    ChatLine, Created, Joined, MatchRecord, Replay, RoundRecord, SeatKind, SeatView, ServerMessage,
    Site, State,
};

pub(crate) use refusal::{Code, Refusal};
pub(crate) use requests::{JoinRequest, NewRoom, Opponent};
pub(crate) use unreadable::quote;

/// Of an HTTP body or a socket's message.
pub(crate) const MAX_BYTES: usize = 16 * 1024;
