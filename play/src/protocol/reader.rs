//! Reads clients' JSON into derived types, with refusals that a person can act on.
//!
//! `serde_path_to_error` names the field. serde_json's own errors would quote values of any length
//! and leave out what is allowed, and it reads a struct from an array, so [`Strict`] stands in.

use chautari_engine::{GameId, Rules, StudyQuestion};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, IntoDeserializer, Visitor};
use serde_json::{Value, json};
use serde_path_to_error::{Path, Segment, Track};

use super::unreadable::{Unreadable, cut, one_of};
use super::{Code, Refusal};

/// Reads a body. A missing field reads as null, so each that is optional must be an `Option`.
pub fn read<T: DeserializeOwned>(json: &[u8]) -> Result<T, Refusal> {
    read_value(&parse(json)?)
}

/// Reads and checks the `rules` of a body, whose shape depends on the game.
pub fn read_rules(game: GameId, rules: Option<&Value>) -> Result<Rules, Refusal> {
    let (defaults, mut track) = (json!({}), Track::new());
    let from = Strict::inner(rules.unwrap_or(&defaults));
    let rules = game.read_rules(serde_path_to_error::Deserializer::new(from, &mut track));
    let rules = rules.map_err(|error| refusal(Some("rules"), &track.path(), &error))?;
    rules.map_err(|illegal| Refusal {
        rule: Some(illegal.rule),
        ..Code::BadRequest.because(format!("rules: {illegal}"))
    })
}

/// Reads the body of one of a game's [routes of study](GameId::study_routes).
pub fn read_question(game: GameId, route: &str, json: &[u8]) -> Result<StudyQuestion, Refusal> {
    let under = |key: &str, value: Value| Value::from_iter([(key, value)]);
    let question = under(game.name(), under(route, parse(json)?));
    serde_path_to_error::deserialize(Strict::inner(&question))
        .map_err(|error| refusal(None, error.path(), error.inner()))
}

/// serde_json stops at 128 levels of nesting, which keeps this and [`Strict`] off the stack's end.
pub(super) fn parse(json: &[u8]) -> Result<Value, Refusal> {
    serde_json::from_slice(json)
        .map_err(|error| Code::BadRequest.because(format!("not JSON: {error}")))
}

pub(super) fn read_value<T: DeserializeOwned>(value: &Value) -> Result<T, Refusal> {
    let from = Strict { value, is_root: true };
    // Keeping track of the path costs as much as the reading, so only a refusal pays for it.
    T::deserialize(from).or_else(|_| {
        serde_path_to_error::deserialize(from)
            .map_err(|error| refusal(None, error.path(), error.inner()))
    })
}

fn refusal(within: Option<&str>, path: &Path, error: &Unreadable) -> Refusal {
    let fields = path.iter().filter_map(|segment| match segment {
        Segment::Map { key } if !error.is_about_key => Some(cut(key)),
        Segment::Seq { index } => Some(index.to_string()),
        _ => None,
    });
    let path = within.map(String::from).into_iter().chain(fields).collect::<Vec<_>>().join(".");
    Code::BadRequest.because(if path.is_empty() {
        error.to_string()
    } else {
        format!("{path}: {error}")
    })
}

#[derive(Clone, Copy)]
struct Strict<'a> {
    value: &'a Value,
    is_root: bool,
}

impl<'a> Strict<'a> {
    fn inner(value: &'a Value) -> Strict<'a> {
        Strict { value, is_root: false }
    }
}

impl<'a> IntoDeserializer<'a, Unreadable> for Strict<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> de::Deserializer<'a> for Strict<'a> {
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
                visitor.visit_seq(SeqDeserializer::new(items.iter().map(Strict::inner)))
            }
            Value::Object(fields) => visitor.visit_map(MapDeserializer::new(
                fields.iter().map(|(field, value)| (&**field, Strict::inner(value))),
            )),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unreadable> {
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _name: &str,
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        visitor.visit_newtype_struct(self)
    }

    /// Left to itself, serde would also take a variant's number for its name.
    fn deserialize_identifier<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unreadable> {
        let name = self.value.as_str().ok_or_else(|| Unreadable::found(self.value, "a name"))?;
        visitor.visit_borrowed_str(name)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _name: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        let Value::Object(fields) = self.value else {
            let allowed = format!("an object with {}", names.join(", "));
            return Err(Unreadable::found(self.value, &allowed));
        };
        // The refusal of a null says what is allowed, which that of a missing field can't.
        let missing = names.iter().filter(|&&name| self.is_root && !fields.contains_key(name));
        let all = fields.keys().map(String::as_str).chain(missing.copied());
        visitor.visit_map(MapDeserializer::new(all.map(|it| (it, Strict::inner(&self.value[it])))))
    }

    /// A whole message names its variant in `type`. Inside one, a variant is a word or an only key.
    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _name: &str,
        words: &[&str],
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        let (word, content) = match self.value {
            Value::Object(_) if self.is_root => (self.value["type"].as_str(), Some(self)),
            Value::Object(fields) if fields.len() == 1 => {
                fields.iter().next().map(|(word, it)| (&**word, Strict::inner(it))).unzip()
            }
            other => (other.as_str(), None),
        };
        match (word.filter(|word| words.contains(word)), content) {
            (Some(word), None) => visitor.visit_enum(word.into_deserializer()),
            (Some(word), Some(content)) => visitor.visit_enum(Variant(word, content)),
            (None, _) if self.is_root => {
                let found = Unreadable::found(&self.value["type"], &one_of(words));
                Err(de::Error::custom(format!("type: {found}")))
            }
            (None, _) => Err(Unreadable::found(self.value, &one_of(words))),
        }
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple tuple_struct map ignored_any
    }
}

struct Variant<'a>(&'a str, Strict<'a>);

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = Unreadable;
    type Variant = Strict<'a>;

    fn variant_seed<S: de::DeserializeSeed<'a>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Strict<'a>), Unreadable> {
        Ok((seed.deserialize(self.0.into_deserializer())?, self.1))
    }
}

impl<'a> de::VariantAccess<'a> for Strict<'a> {
    type Error = Unreadable;

    fn unit_variant(self) -> Result<(), Unreadable> {
        if self.is_root { Ok(()) } else { Err(de::Error::custom("expected a word, not an object")) }
    }

    fn newtype_variant_seed<S: de::DeserializeSeed<'a>>(
        self,
        seed: S,
    ) -> Result<S::Value, Unreadable> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(
        self,
        _len: usize,
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        de::Deserializer::deserialize_any(self, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        de::Deserializer::deserialize_struct(self, "", names, visitor)
    }
}
