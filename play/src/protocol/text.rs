//! Text that people write.

use std::ops::RangeInclusive;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};
use unicode_normalization::UnicodeNormalization;

/// A string of up to `MOST` characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Text<const MOST: usize>(pub String);

impl<'de, const MOST: usize> Deserialize<'de> for Text<MOST> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        if text.chars().count() > MOST {
            let allowed = format!("a string of up to {MOST} characters");
            return Err(D::Error::invalid_value(Unexpected::Str(&text), &allowed.as_str()));
        }
        Ok(Text(text))
    }
}

pub type Name = Text<40>;
pub type Title = Text<80>;
pub type ChatText = Text<500>;

/// Unicode's default ignorable code points, and the blank Braille pattern.
const INKLESS: [RangeInclusive<char>; 17] = [
    '\u{ad}'..='\u{ad}',
    '\u{34f}'..='\u{34f}',
    '\u{61c}'..='\u{61c}',
    '\u{115f}'..='\u{1160}',
    '\u{17b4}'..='\u{17b5}',
    '\u{180b}'..='\u{180f}',
    '\u{200b}'..='\u{200f}',
    '\u{202a}'..='\u{202e}',
    '\u{2060}'..='\u{206f}',
    '\u{2800}'..='\u{2800}',
    '\u{3164}'..='\u{3164}',
    '\u{fe00}'..='\u{fe0f}',
    '\u{feff}'..='\u{feff}',
    '\u{ffa0}'..='\u{ffa0}',
    '\u{1bca0}'..='\u{1bca3}',
    '\u{1d173}'..='\u{1d17a}',
    '\u{e0000}'..='\u{e0fff}',
];

impl<const MOST: usize> Text<MOST> {
    pub const LONGEST: usize = MOST;

    /// The text trimmed, or `None` if nothing in it can be seen. Joiners among letters stay, as
    /// Nepali needs them.
    pub fn visible(&self) -> Option<String> {
        self.0.chars().any(shows).then(|| self.0.trim().into())
    }
}

/// What is left of a name once case, spacing, invisible marks and the way it was typed are set aside.
pub(crate) fn essence(name: &str) -> String {
    name.nfkc().flat_map(char::to_lowercase).filter(|&letter| shows(letter)).collect()
}

fn shows(letter: char) -> bool {
    !letter.is_whitespace()
        && !letter.is_control()
        && !INKLESS.iter().any(|run| run.contains(&letter))
}
