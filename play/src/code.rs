//! The code of an invite or a tournament, short enough to say aloud.

use std::fmt;
use std::ops::RangeInclusive;

use uuid::Uuid;

use crate::Id;

/// Without 0, 1, B, G, I, L, O, S, U and Z, each of which is easily read as another.
const ALPHABET: &[u8; 26] = b"23456789ACDEFHJKMNPQRTVWXY";
const BASE: u32 = ALPHABET.len() as u32;
const LENGTH: u32 = 6;
/// As many as six characters can hold.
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
