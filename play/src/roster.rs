//! What tournaments and groups share about their people: who may enter, and under which name.

use std::collections::HashSet;

use crate::protocol::{Code, Refusal, essence, quote};
use crate::{Token, TokenHash};

/// The most players in a tournament, or members in a group.
pub(crate) const MOST_PEOPLE: usize = 500;

#[derive(Clone)]
pub struct Newcomer {
    pub name: String,
    pub token: TokenHash,
}

/// No two of these names may look the same, nor like one of `taken`, which are [`essence`]s.
pub(crate) fn check_names<'a>(
    names: impl IntoIterator<Item = &'a str>,
    taken: impl IntoIterator<Item = String>,
) -> Result<(), Refusal> {
    let mut taken = HashSet::<_>::from_iter(taken);
    for name in names {
        let wanted = essence(name);
        if wanted.is_empty() {
            let why = "name: it is missing or blank; expected something that others can read";
            return Err(Code::BadRequest.because(why).under("name_blank"));
        }
        if !taken.insert(wanted) {
            let why =
                format!("name: {} is taken; two players can't have the same name", quote(name));
            return Err(Code::BadRequest.because(why).under("name_taken").about(name.trim()));
        }
    }
    Ok(())
}

/// Stands in for the name of the player or member with this number, once it has been taken away.
pub(crate) fn blank_name(number: usize) -> String {
    format!("#{}", number.saturating_add(1))
}

/// The token with which this one's holder plays. An organiser has a second token for that, so that
/// the private link of a game does not put anyone in charge.
pub(crate) fn playing_token(token: &Token, organisers: &[TokenHash]) -> Token {
    if organisers.contains(&token.hash()) { token.derived() } else { token.clone() }
}

pub(crate) fn only_the_organiser() -> Refusal {
    Code::BadToken.because("only an organiser's token can do that")
}

pub(crate) fn only_the_founder() -> Refusal {
    Code::BadToken.because("only the first organiser can dismiss the others")
}

pub(crate) fn entry_closed(why: &str) -> Refusal {
    Code::RoomFull.because(why).under("entry_closed")
}
