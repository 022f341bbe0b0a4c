//! The two secrets of a room: its id, which lets anyone watch, and a seat's token.

use std::fmt;

use rand::{CryptoRng, Rng, RngExt};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;
use uuid::Uuid;

/// Of a room or a tournament. Written as 32 hexadecimal digits, of which 122 bits are random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[ts(type = "string")]
pub struct Id(#[serde(with = "uuid::serde::simple")] pub Uuid);

impl Id {
    pub fn random(rng: &mut impl Rng) -> Id {
        Id(uuid::Builder::from_random_bytes(rng.random()).into_uuid())
    }

    /// As hard to guess as the text.
    pub(crate) fn of(text: &str) -> Id {
        let hash = Sha256::digest(text);
        Id(uuid::Builder::from_random_bytes(std::array::from_fn(|index| hash[index])).into_uuid())
    }

    pub fn parse(text: &str) -> Option<Id> {
        Uuid::try_parse(text).ok().filter(|_| text.len() == uuid::fmt::Simple::LENGTH).map(Id)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.simple().fmt(f)
    }
}

/// A seat's credential. It has no `Debug` or `Display`, so that it can't slip into a log.
#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(transparent)]
pub struct Token(String);

impl Token {
    pub fn random(rng: &mut impl CryptoRng) -> Token {
        Token(hex::encode(rng.random::<[u8; 20]>()))
    }

    pub fn parse(text: &str) -> Option<Token> {
        Some(Token(text.into())).filter(Token::is_well_formed)
    }

    /// A second token that this one's holder can always work out, but that does not lead back to it.
    pub(crate) fn derived(&self) -> Token {
        Token(hex::encode(&Sha256::digest(format!("derived from {}", self.0))[..20]))
    }

    /// Never for a log or the database.
    pub fn secret(&self) -> &str {
        &self.0
    }

    pub fn is_well_formed(&self) -> bool {
        (32..=64).contains(&self.0.len()) && self.0.bytes().all(|byte| byte.is_ascii_alphanumeric())
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash(Sha256::digest(&self.0).into())
    }
}

/// All that is kept of a token. Tokens are long and random, so a plain hash is enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TokenHash(#[serde(with = "hex")] [u8; 32]);
