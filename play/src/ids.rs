//! How things are named: an id lets anyone watch, a token holds a seat, and a short code is an id's
//! start, to be said aloud.

use std::fmt;
use std::ops::RangeInclusive;

use rand::{CryptoRng, Rng, RngExt};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;
use uuid::Uuid;

/// Names a room, a tournament or a group. Written as 32 hexadecimal digits, of which 122 bits are random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(transparent)]
#[ts(type = "string")]
pub struct Id(#[serde(with = "uuid::serde::simple")] pub Uuid);

impl Id {
    pub fn random(rng: &mut impl Rng) -> Id {
        Id(uuid::Builder::from_random_bytes(rng.random()).into_uuid())
    }

    /// The same text always gives the same id, which is as hard to guess as the text.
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
    pub fn derived(&self) -> Token {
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

impl TokenHash {
    /// No token is known to have this hash.
    pub const NOBODY: TokenHash = TokenHash([0; 32]);

    /// The first half, which names the token in the index of places.
    pub fn holder(self) -> Id {
        Id(Uuid::from_bytes(std::array::from_fn(|index| self.0[index])))
    }

    /// The second half, which names the device whose key the token is.
    pub fn device(self) -> Id {
        Id(Uuid::from_bytes(std::array::from_fn(|index| self.0[16 + index])))
    }

    pub fn to_hex(self) -> String {
        hex::encode(self.0)
    }

    pub fn from_hex(text: &str) -> Option<TokenHash> {
        hex::FromHex::from_hex(text).ok().map(TokenHash)
    }
}

/// The characters of a short code. It lacks 0, 1, B, G, I, L, O, S, U and Z, which are easily misread.
pub(crate) const ALPHABET: &[u8; 26] = b"23456789ACDEFHJKMNPQRTVWXY";
const BASE: u32 = ALPHABET.len() as u32;
const LENGTH: u32 = 6;
/// How many of an id's bits a short code holds.
const BITS: u32 = (BASE.pow(LENGTH)).ilog2();
const REST_OF_ID: u32 = u128::BITS - BITS;

/// The first bits of an id. So a code needs no storing, and lasts, expires and is copied with
/// what it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShortCode(u32);

impl ShortCode {
    pub fn of(id: Id) -> ShortCode {
        ShortCode((id.0.as_u128() >> REST_OF_ID) as u32)
    }

    /// Reads either case, and passes over spaces and punctuation.
    pub fn parse(text: &str) -> Option<ShortCode> {
        let letters: Vec<_> = text.chars().filter(|letter| letter.is_alphanumeric()).collect();
        let letters: [char; LENGTH as usize] = letters.try_into().ok()?;
        let number = letters.iter().try_fold(0, |number, letter| {
            let digit = ALPHABET.iter().position(|&it| letter.eq_ignore_ascii_case(&it.into()))?;
            Some(number * BASE + digit as u32)
        })?;
        (number >> BITS == 0).then_some(ShortCode(number))
    }

    /// The ids that have this code.
    pub fn ids(self) -> RangeInclusive<Id> {
        let first = u128::from(self.0) << REST_OF_ID;
        Id(Uuid::from_u128(first))..=Id(Uuid::from_u128(first | (u128::MAX >> BITS)))
    }
}

impl fmt::Display for ShortCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = (0..LENGTH).rev().map(|place| self.0 / BASE.pow(place) % BASE);
        f.pad(&digits.map(|digit| char::from(ALPHABET[digit as usize])).collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_back_however_it_is_typed_and_leads_to_its_id() {
        for id in [0, 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c834, u128::MAX] {
            let code = ShortCode::of(Id(Uuid::from_u128(id)));
            let text = code.to_string();
            let spoken = format!(" {}-{}.", &text[..3], text[3..].to_lowercase());
            assert_eq!([ShortCode::parse(&text), ShortCode::parse(&spoken)], [Some(code); 2]);
            let ids = code.ids();
            assert!((ids.start().0.as_u128()..=ids.end().0.as_u128()).contains(&id));
            assert_eq!([ShortCode::of(*ids.start()), ShortCode::of(*ids.end())], [code; 2]);
        }
    }

    #[test]
    fn other_text_is_no_code() {
        for text in ["", "ACDEF", "ACDEFHJ", "ACDEF0", "ACDEFनHJ", "YYYYYY"] {
            assert_eq!(ShortCode::parse(text), None, "{text}");
        }
    }
}
