//! The two secrets of a room: its id, which lets anyone watch, and a seat's token.

use std::fmt;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;
use uuid::Uuid;

/// Written as 32 hexadecimal digits, of which 122 bits are random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[ts(type = "string")]
pub(crate) struct RoomId(#[serde(with = "uuid::serde::simple")] pub(crate) Uuid);

impl RoomId {
    pub(crate) fn random() -> RoomId {
        RoomId(Uuid::new_v4())
    }

    pub(crate) fn parse(text: &str) -> Option<RoomId> {
        Uuid::try_parse(text).ok().filter(|_| text.len() == uuid::fmt::Simple::LENGTH).map(RoomId)
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.simple().fmt(f)
    }
}

/// A seat's credential. It has no `Debug` or `Display`, so that it can't slip into a log.
#[derive(Serialize, Deserialize, TS)]
#[serde(transparent)]
pub(crate) struct Token(String);

impl Token {
    pub(crate) fn random() -> Token {
        Token(hex::encode(rand::rng().random::<[u8; 20]>()))
    }

    pub(crate) fn is_well_formed(&self) -> bool {
        (32..=64).contains(&self.0.len()) && self.0.bytes().all(|byte| byte.is_ascii_alphanumeric())
    }

    pub(crate) fn hash(&self) -> TokenHash {
        TokenHash(Sha256::digest(&self.0).into())
    }
}

/// All that is kept of a token. Tokens are long and random, so a plain hash is enough.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TokenHash(#[serde(with = "hex")] [u8; 32]);
