//! Says why a client's JSON can't be read: what it held, and what is allowed.

use std::fmt::Display;

use serde::Serialize;
use serde::de::{self, Error as _, Expected, Unexpected};
use serde_json::{Value, json};

use super::{Code, Refusal};

const QUOTED_CHARS: usize = 40;

/// A client's text as it may appear in an error message.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", cut(text))
}

pub(super) fn cut(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

pub fn one_of(allowed: &[impl ToString]) -> String {
    format!("one of {}", allowed.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
}

/// Refuses a value that could be read, in the same words as one that could not.
pub fn not_allowed(field: &str, found: impl Serialize, allowed: &str) -> Refusal {
    Code::BadRequest.because(format!("{field}: {}", Unreadable::found(&json!(found), allowed)))
}

/// Refuses a list of more than `most` items.
pub fn check_length<T>(field: &str, list: &[T], most: usize) -> Result<(), Refusal> {
    if list.len() <= most {
        return Ok(());
    }
    Err(not_allowed(&format!("{field}.length"), list.len(), &format!("up to {most}")))
}

#[derive(Debug, thiserror::Error)]
#[error("{problem}")]
pub(super) struct Unreadable {
    problem: String,
    /// The problem quotes the key, so its path need not.
    pub(super) is_about_key: bool,
}

impl Unreadable {
    pub(super) fn found(value: &Value, allowed: &str) -> Unreadable {
        let found = match value {
            Value::Null => "missing or null".into(),
            Value::String(text) => format!("{} is not allowed", quote(text)),
            other => format!("{} is not allowed", cut(&other.to_string())),
        };
        Unreadable::custom(format!("{found}; expected {allowed}"))
    }
}

impl de::Error for Unreadable {
    fn custom<T: Display>(problem: T) -> Self {
        Unreadable { problem: problem.to_string(), is_about_key: false }
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_value(found, expected)
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Str(text) => json!(text),
            Unexpected::Unsigned(number) => json!(number),
            Unexpected::Signed(number) => json!(number),
            Unexpected::Float(number) => json!(number),
            Unexpected::Bool(truth) => json!(truth),
            Unexpected::Unit => Value::Null,
            Unexpected::Seq => json!([]),
            _ => json!({}),
        };
        Self::found(
            &found,
            match &*expected.to_string() {
                "u8" => "a whole number from 0 to 255",
                "u16" | "u32" | "u64" | "usize" => "a whole number from 0",
                other => other,
            },
        )
    }

    fn unknown_variant(found: &str, allowed: &'static [&'static str]) -> Self {
        Self::found(&json!(found), &one_of(allowed))
    }

    fn unknown_field(found: &str, allowed: &'static [&'static str]) -> Self {
        let problem = format!("unknown field {}; expected {}", quote(found), one_of(allowed));
        Unreadable { problem, is_about_key: true }
    }

    fn missing_field(field: &'static str) -> Self {
        Self::custom(format!("the field {field} is required"))
    }
}
