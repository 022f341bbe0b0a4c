//! Reads clients' JSON into types, with errors that a person can act on.
//!
//! serde_json's own errors don't name the field, quote values of any length and leave out what
//! is allowed. It also reads a struct from an array, which the protocol does not offer.

use std::ops::RangeInclusive;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, Error as _, IntoDeserializer, Visitor};
use serde_json::Value;

use super::unreadable::{Unreadable, cut, one_of, quote};
use super::{Code, Refusal};

/// serde_json stops at 128 levels of nesting, which keeps this and [`Reader`] off the stack's end.
pub(super) fn parse(json: &[u8]) -> Result<Value, Refusal> {
    serde_json::from_slice(json)
        .map_err(|error| Code::BadRequest.because(format!("not JSON: {error}")))
}

/// A JSON value and the name of the field that holds it.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    field: &'a str,
    value: &'a Value,
}

impl<'a> Reader<'a> {
    pub(super) fn root(value: &'a Value) -> Reader<'a> {
        Reader { field: "", value }
    }

    /// The value at a path such as `clock.seconds`. A missing one reads as null.
    pub(super) fn at(self, path: &'a str) -> Reader<'a> {
        Reader {
            field: path,
            value: path.split('.').fold(self.value, |value, field| &value[field]),
        }
    }

    pub(super) fn optional(self) -> Option<Self> {
        (!self.value.is_null()).then_some(self)
    }

    pub(super) fn read<T: de::Deserialize<'a>>(self) -> Result<T, Unreadable> {
        T::deserialize(self)
    }

    pub(super) fn object(self) -> Result<Self, Unreadable> {
        if self.value.is_object() { Ok(self) } else { Err(self.expected("an object")) }
    }

    /// An object with no fields but these.
    pub(super) fn only(self, allowed: &'static [&'static str]) -> Result<Self, Unreadable> {
        match self.keys(allowed)?.find(|field| !allowed.contains(&field.as_str())) {
            Some(unknown) => Err(Unreadable::unknown_field(unknown, allowed).inside(self.field)),
            None => Ok(self),
        }
    }

    fn keys(
        self,
        allowed: &[&str],
    ) -> Result<impl Iterator<Item = &'a String> + use<'a>, Unreadable> {
        let not_an_object = || self.expected(&format!("an object with {}", allowed.join(", ")));
        Ok(self.value.as_object().ok_or_else(not_an_object)?.keys())
    }

    pub(super) fn number(self, range: RangeInclusive<u32>) -> Result<u32, Unreadable> {
        let number = self.value.as_u64().and_then(|number| u32::try_from(number).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            self.expected(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    pub(super) fn text(self, max_chars: usize) -> Result<&'a str, Unreadable> {
        let text = self.value.as_str().filter(|text| text.chars().count() <= max_chars);
        text.ok_or_else(|| self.expected(&format!("a string of up to {max_chars} characters")))
    }

    pub(super) fn expected(self, allowed: &str) -> Unreadable {
        let found = match self.value {
            Value::Null => "missing or null".into(),
            Value::String(text) => format!("{} is not allowed", quote(text)),
            other => format!("{} is not allowed", cut(&other.to_string())),
        };
        Unreadable::custom(format!("{found}; expected {allowed}")).inside(self.field)
    }
}

impl<'a> IntoDeserializer<'a, Unreadable> for Reader<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> de::Deserializer<'a> for Reader<'a> {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unreadable> {
        match self.value {
            Value::Null => visitor.visit_unit(),
            Value::Bool(truth) => visitor.visit_bool(*truth),
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(negative)) => visitor.visit_i64(negative),
                _ => visitor.visit_f64(number.as_f64().unwrap_or(f64::NAN)),
            },
            Value::Array(items) => {
                visitor.visit_seq(SeqDeserializer::new(items.iter().map(Reader::root)))
            }
            Value::Object(fields) => {
                let fields =
                    fields.iter().map(|(field, value)| (&**field, Reader { field, value }));
                visitor.visit_map(MapDeserializer::new(fields))
            }
        }
        .map_err(|error: Unreadable| error.inside(self.field))
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unreadable> {
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _name: &str,
        fields: &[&str],
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        self.keys(fields).and_then(|_| self.deserialize_any(visitor))
    }

    /// Only enums without data, each variant being a word.
    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _name: &str,
        words: &[&str],
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        match self.value.as_str().filter(|word| words.contains(word)) {
            Some(word) => visitor.visit_enum(word.into_deserializer()),
            None => Err(self.expected(&one_of(words))),
        }
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}
