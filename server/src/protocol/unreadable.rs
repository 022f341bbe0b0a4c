//! Says why a client's JSON can't be read: which field, what it held, and what is allowed.

use std::fmt::Display;

use serde::de::{self, Expected, Unexpected};

use super::{Code, Refusal};

const QUOTED_CHARS: usize = 40;

/// A client's text as it may appear in an error message.
pub(crate) fn quote(text: &str) -> String {
    format!("\"{}\"", cut(text))
}

pub(super) fn cut(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}{}{problem}", path, if path.is_empty() { "" } else { ": " })]
pub(super) struct Unreadable {
    path: String,
    problem: String,
}

impl Unreadable {
    pub(super) fn inside(mut self, field: &str) -> Unreadable {
        let dot = if field.is_empty() || self.path.is_empty() { "" } else { "." };
        self.path = format!("{field}{dot}{}", self.path);
        self
    }
}

impl From<Unreadable> for Refusal {
    fn from(error: Unreadable) -> Refusal {
        Code::BadRequest.because(error.to_string())
    }
}

impl de::Error for Unreadable {
    fn custom<T: Display>(problem: T) -> Self {
        Unreadable { path: String::new(), problem: problem.to_string() }
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_value(found, expected)
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Str(text) => quote(text),
            Unexpected::Unsigned(number) => number.to_string(),
            Unexpected::Signed(number) => number.to_string(),
            Unexpected::Float(number) => format!("{number:?}"),
            Unexpected::Bool(truth) => truth.to_string(),
            Unexpected::Unit => "null".into(),
            Unexpected::Seq => "an array".into(),
            _ => "an object".into(),
        };
        Self::custom(format!("{found} is not allowed; expected {expected}"))
    }

    fn unknown_variant(found: &str, allowed: &'static [&'static str]) -> Self {
        Self::invalid_value(Unexpected::Str(found), &one_of(allowed).as_str())
    }

    fn unknown_field(found: &str, allowed: &'static [&'static str]) -> Self {
        Self::custom(format!("unknown field {}; expected {}", quote(found), one_of(allowed)))
    }

    fn missing_field(field: &'static str) -> Self {
        Self::custom("this field is required").inside(field)
    }
}

pub(super) fn one_of(allowed: &[impl ToString]) -> String {
    format!("one of {}", allowed.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
}
