//! One person on all their devices: their notes, their places, and the passes that add a device.

mod notes;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;

use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

pub use self::notes::{Notes, ToldNotes};
use crate::ids::ALPHABET;
use crate::protocol::{OpponentKind, Score};
use crate::{Id, TokenHash};

/// What one token holds in a room or a tournament. The server indexes these, so that it can list a
/// player's games without loading any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub token: TokenHash,
    /// Something may still be asked of its holder.
    pub is_open: bool,
    /// The other player of a finished game, unless the two met as strangers.
    pub rival: Option<TokenHash>,
    pub result: Option<MatchResult>,
}

/// How a match ended for one of its players. This is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MatchResult(pub OpponentKind, pub Verdict);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won,
    Drawn,
    Lost,
    /// It was called off, or the player had both seats.
    Uncounted,
}

/// A finished match, as the index of places has it.
#[derive(Clone, Copy, Debug)]
pub struct PastGame {
    pub room: Id,
    /// The same for all of one person's tokens.
    pub rival: Option<Id>,
    pub result: MatchResult,
    /// Milliseconds since 1970.
    pub ended_at: u64,
}

impl PastGame {
    pub fn opponent(&self) -> (OpponentKind, Option<Id>) {
        (self.result.0, self.rival)
    }
}

/// The latest game against each opponent, with the score of all games against them. The latest comes first.
pub fn by_opponent(games: &[PastGame]) -> Vec<(PastGame, Score)> {
    let mut opponents = HashMap::new();
    for &game in games {
        let (latest, score) = opponents.entry(game.opponent()).or_insert((game, Score::default()));
        if game.ended_at > latest.ended_at {
            *latest = game;
        }
        score.games += 1;
        match game.result.1 {
            Verdict::Won => score.won += 1,
            Verdict::Drawn => score.drawn += 1,
            Verdict::Lost => score.lost += 1,
            Verdict::Uncounted => {}
        }
    }
    let mut opponents = Vec::from_iter(opponents.into_values());
    opponents.sort_by_key(|(latest, _)| (Reverse(latest.ended_at), latest.room));
    opponents
}

/// The secret of an add-device link, a recovery card or a class card. It can be typed.
#[derive(Clone, Deserialize)]
pub struct Pass(String);

impl Pass {
    /// Few enough for a child to type. Its 47 bits are safe only because wrong guesses are limited.
    pub const CLASS_CARD_LETTERS: usize = 10;

    /// It has 112 random bits.
    pub fn random(rng: &mut impl CryptoRng) -> Pass {
        Pass::in_groups(6, 4, rng)
    }

    pub fn for_class_card(rng: &mut impl CryptoRng) -> Pass {
        Pass::in_groups(2, Pass::CLASS_CARD_LETTERS / 2, rng)
    }

    fn in_groups(groups: usize, letters: usize, rng: &mut impl CryptoRng) -> Pass {
        let mut letter = || char::from(ALPHABET[rng.random_range(..ALPHABET.len())]);
        let groups = (0..groups).map(|_| String::from_iter((0..letters).map(|_| letter())));
        Pass(Vec::from_iter(groups).join("-"))
    }

    /// All that is stored of it. Case, spaces and punctuation make no difference, and nor does the
    /// rest of a link that was pasted whole.
    pub fn id(&self) -> Id {
        let code = self.0.rsplit(['=', '#']).next().unwrap_or_default();
        Id::of(&code.to_uppercase().replace(|letter: char| !letter.is_alphanumeric(), ""))
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn a_pass_is_the_same_however_it_is_typed() {
        let rng = &mut StdRng::seed_from_u64(1);
        let pass = Pass::random(rng);
        for typed in [
            pass.0.to_lowercase().replace('-', " "),
            format!("\u{feff} {}.\r\n", pass.0.replace('-', "\u{2011}")),
            format!("https://example.org/me#card={pass}"),
        ] {
            assert_eq!(Pass(typed).id(), pass.id());
        }
        assert_ne!(Pass::random(rng).id(), pass.id());
    }
}
