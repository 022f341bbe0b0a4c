//! Fleets and Bagh-Chal games whose course is known.

use super::{Value, json};

/// From bow, size and `>` for across or `v` for down: `"A1>4 J7v4"`.
pub(crate) fn ships(short: &str) -> Value {
    let ship = |short: &str| {
        let (bow, size) = short.split_once(['>', 'v']).unwrap();
        let dir = if short.contains('v') { "down" } else { "across" };
        json!({"bow": bow, "size": size.parse::<u8>().unwrap(), "dir": dir})
    };
    short.split_whitespace().map(ship).collect()
}

/// Leaves rows 6 to 10 empty.
pub(crate) fn notebook_fleet() -> Value {
    ships("A1>4 F1>3 J1>1 A3>3 E3>2 H3>2 A5>2 D5>1 F5>1 H5>1")
}

/// Every ship touches the next. Leaves rows 6 to 10 empty.
pub(crate) fn box_fleet() -> Value {
    ships("A1>5 A2>4 A3>3 A4>3 A5>2")
}

pub(crate) const FIVE_CAPTURES: &str = "b1 a1-c1 b1 c1-a1 b1 a1-c1 b1 c1-a1 b1 a1-c1";

/// The tigers are shut into their corners while three goats are still in hand.
pub(crate) fn tigers_trapped() -> String {
    placing("c1 d1 a2 a3 a4 e2 e3 e4 b5 c5 d5 b2 d2 b4 d4 c3", "", "a1-b1 b1-a1") + " b1"
}

/// The one empty point, a1, ends up with only tigers next to it.
pub(crate) fn goats_trapped() -> String {
    let goats = "c2 d2 e2 b3 c3 d3 e3 c1 d1 e1 a3 a4 b4 c4 d4 a5 b5 c5 d5 e5";
    placing(goats, "e1-d1 d1-c1 c1-b1 a5-a4 a4-a3 a3-a2 e5-e4", "a1-b2 b2-a1")
}

/// Ends with the twentieth goat's placing, to which [`THERE_AND_BACK`] then returns.
pub(crate) fn all_goats_placed() -> String {
    let goats = "d1 d1 e1 a2 b2 c2 d2 e2 a3 b3 d3 e3 a4 b4 c4 d4 e4 b5 c5";
    placing(goats, "e1-c1", "a1-b1 b1-a1") + " d5"
}

pub(crate) const THERE_AND_BACK: &str = "a1-b1 c4-c3 b1-a1 c3-c4";

/// Answers each goat with the tigers' next move, and after those with one tiger's pacing.
fn placing(goats: &str, tigers: &str, pacing: &str) -> String {
    let tigers = tigers.split_whitespace().chain(pacing.split_whitespace().cycle());
    let pairs = goats.split_whitespace().zip(tigers);
    pairs.flat_map(|(goat, tiger)| [goat, tiger]).collect::<Vec<_>>().join(" ")
}
