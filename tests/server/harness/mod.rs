//! Starts the real binary and talks to it as any client would. Everything here blocks, and
//! panics on what it does not expect.

mod commands;
mod group;
mod http;
mod player;
pub(crate) mod postgres;
mod process;
pub(crate) mod push;
mod room;
mod scripts;
mod server;
mod socket;
mod tournament;

use std::time::{Duration, Instant};

pub(crate) use serde_json::{Value, json};

pub(crate) use self::commands::*;
pub(crate) use self::group::Group;
pub(crate) use self::http::Response;
pub(crate) use self::player::Device;
pub(crate) use self::process::{
    Folder, Process, ahead_by, failure_of, output_of, with_little_memory,
};
pub(crate) use self::room::{Room, Table, bagh_chal, sea_battle};
pub(crate) use self::scripts::*;
pub(crate) use self::server::Server;
pub(crate) use self::socket::Socket;
pub(crate) use self::tournament::Tournament;

/// How long anything may take. Only a test that fails waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(90);

/// For what sends no event that could be waited for.
#[track_caller]
pub(crate) fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(25));
    }
}

/// Equality, except that objects may have more fields than are expected, as the protocol allows.
pub(crate) fn has(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            expected.iter().all(|(key, value)| actual.get(key).is_some_and(|it| has(it, value)))
        }
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, b)| has(a, b))
        }
        _ => actual == expected,
    }
}

#[track_caller]
pub(crate) fn assert_has(actual: &Value, expected: Value) {
    assert!(has(actual, &expected), "expected {expected}\n   found {actual}");
}

#[track_caller]
pub(crate) fn assert_mentions(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "{word:?} is missing from {text:?}");
    }
}

/// An object with more fields, or other values in some.
pub(crate) fn with(mut object: Value, fields: Value) -> Value {
    object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    object
}

/// A state without who is connected, what their absence allows, and what the clocks show, which change with nothing stored.
pub(crate) fn lasting(state: &Value) -> Value {
    let mut state = state.clone();
    state.as_object_mut().unwrap().retain(|key, _| !["watchers", "claim"].contains(&key.as_str()));
    for seat in state["seats"].as_array_mut().unwrap() {
        seat.as_object_mut().unwrap().remove("online");
    }
    if let Some(clock) = state["clock"].as_object_mut() {
        clock.remove("ms");
    }
    state
}

#[track_caller]
pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string"))
}

#[track_caller]
pub(crate) fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or_else(|| panic!("{value} is not a whole number"))
}

#[track_caller]
pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not an array"))
}

/// Runs a function on every item at the same moment, each in a thread of its own.
pub(crate) fn at_once<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let items: Vec<T> = items.into_iter().collect();
    let barrier = std::sync::Barrier::new(items.len());
    let run = |item| {
        barrier.wait();
        work(item)
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> = items.into_iter().map(|item| scope.spawn(|| run(item))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
