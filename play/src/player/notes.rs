//! What a player's devices tell each other: a name, what was read, which puzzles are solved.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::protocol::{Code, Refusal, quote};

const KEY_CHARACTERS: usize = 64;
const VALUE_BYTES: usize = 1000;
/// The greatest whole number that JavaScript holds exactly.
const HIGHEST_RANK: u64 = (1 << 53) - 1;

/// A rank and a value under each key. The higher rank wins, and of equal ranks the greater JSON text.
/// So devices agree in whatever order, and however often, their notes arrive. This is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(type = "Record<string, [rank: number, value: unknown]>")]
pub struct Notes(BTreeMap<String, (u64, Value)>);

/// The hash of each note that a socket has been sent, which is far smaller than a year's notes.
#[derive(Default)]
pub struct ToldNotes(Vec<u64>);

impl Notes {
    pub fn merge(&mut self, other: Notes) {
        let precedence = |(rank, value): &(u64, Value)| (*rank, value.to_string());
        for (key, note) in other.0 {
            if self.0.get(&key).is_none_or(|known| precedence(known) < precedence(&note)) {
                self.0.insert(key, note);
            }
        }
    }

    /// Those that were not among the notes with which `told` was last passed here.
    pub fn unless_told(mut self, told: &mut ToldNotes) -> Notes {
        let before = std::mem::take(&mut told.0);
        self.0.retain(|key, note| {
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((key, note));
            told.0.push(hash);
            before.binary_search(&hash).is_err()
        });
        told.0.sort_unstable();
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub fn name(&self) -> Option<&str> {
        self.0.get("name")?.1.as_str()
    }

    pub fn check(&self) -> Result<(), Refusal> {
        for (key, (rank, value)) in &self.0 {
            let (code, limit) = if key.chars().count() > KEY_CHARACTERS {
                (Code::BadRequest, format!("a key may have {KEY_CHARACTERS} characters"))
            } else if *rank > HIGHEST_RANK {
                (Code::BadRequest, format!("a rank may be up to {HIGHEST_RANK}"))
            } else if value.to_string().len() > VALUE_BYTES {
                (Code::TooLarge, format!("a value may have {VALUE_BYTES} bytes"))
            } else {
                continue;
            };
            return Err(code.because(format!("the note {}: {limit}", quote(key))));
        }
        Ok(())
    }
}

impl FromIterator<Notes> for Notes {
    fn from_iter<I: IntoIterator<Item = Notes>>(all: I) -> Notes {
        let mut merged = Notes::default();
        all.into_iter().for_each(|notes| merged.merge(notes));
        merged
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::{btree_map, vec};
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;
    use serde_json::json;

    use super::*;

    /// Keys and ranks are few, so that most notes meet a rival, and many a tie.
    fn notes() -> impl Strategy<Value = Notes> {
        let values = vec![json!(null), json!(true), json!(7), json!("Asha"), json!({"a": [1]})];
        btree_map("[a-d]", (0..3_u64, select(values)), 0..4).prop_map(Notes)
    }

    fn devices_in_two_orders() -> impl Strategy<Value = (Vec<Notes>, Vec<Notes>)> {
        vec(notes(), 1..7).prop_flat_map(|all| (Just(all.clone()), Just(all).prop_shuffle()))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(25), ..ProptestConfig::default() })]

        #[test]
        fn merging_in_any_order_and_grouping_gives_the_same_notes_and_loses_none(
            (devices, shuffled) in devices_in_two_orders(),
            group in 1..4_usize,
        ) {
            let merged = Notes::from_iter(devices.clone());
            let groups = shuffled.chunks(group).map(|some| Notes::from_iter(some.to_vec()));
            prop_assert_eq!(&Notes::from_iter(groups.clone()), &merged);
            prop_assert_eq!(&Notes::from_iter(groups.chain(devices.clone())), &merged);
            for (key, (rank, _)) in devices.iter().flat_map(|device| &device.0) {
                prop_assert!(merged.0[key].0 >= *rank);
            }
            for device in devices {
                let mut told = ToldNotes::default();
                device.clone().unless_told(&mut told);
                prop_assert_eq!(&Notes::from_iter([merged.clone().unless_told(&mut told), device]), &merged);
                prop_assert!(merged.clone().unless_told(&mut told).is_empty());
            }
        }
    }
}
