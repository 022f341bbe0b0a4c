//! Who meets whom, in each format.

pub(super) mod arena;
pub(super) mod knockout;
pub(super) mod schedule;
pub(super) mod swiss;

use chautari_engine::{BySeat, Seat};
use mwmatching::{Matching, SENTINEL};

use super::standings::Record;
use crate::protocol::PlayerId;

/// No cost may reach this. The matcher's sums go up to four times as high, in an `i32`.
const COST_CEILING: i32 = 1 << 28;

/// Makes as many pairs of `0..count` as there can be, at the least total cost, each with its lower
/// number first. Two whose cost is `None` can't meet.
fn cheapest_pairs(count: usize, cost: impl Fn(usize, usize) -> Option<i32>) -> Vec<(usize, usize)> {
    let pairs = (0..count).flat_map(|high| (0..high).map(move |low| (low, high)));
    let edges = pairs.filter_map(|(low, high)| Some((low, high, COST_CEILING - cost(low, high)?)));
    let mates = Matching::new(edges.collect()).max_cardinality().solve();
    mates.into_iter().enumerate().filter(|&(one, mate)| mate != SENTINEL && one < mate).collect()
}

/// Squared, so that two small gaps are better than one wide one. At most 2¹².
fn gap_cost(half_points: u32, others: u32) -> i32 {
    half_points.abs_diff(others).min(64).pow(2) as i32
}

/// How often each player has met each other.
fn meetings(records: &[Record]) -> Vec<Vec<u8>> {
    let row = |record: &Record| {
        let mut times = vec![0_u8; records.len()];
        for &(_, opponent) in &record.games {
            times[opponent] = times[opponent].saturating_add(1);
        }
        times
    };
    records.iter().map(row).collect()
}

/// How much a player has had of the first move. Each part is positive for more than their share.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lean {
    /// Two more of one side than of the other, or the same side twice running.
    glaring: i32,
    balance: i32,
    last: i32,
}

impl Lean {
    fn of(record: &Record) -> Lean {
        let mut sides =
            record.games.iter().map(|&(seat, _)| if seat == Seat::Host { 1 } else { -1 });
        let balance: i32 = sides.clone().sum();
        let last_two: i32 = sides.clone().rev().take(2).sum();
        let glaring = if balance.abs() >= 2 { balance.signum() } else { last_two / 2 };
        Lean { glaring, balance, last: sides.next_back().unwrap_or(0) }
    }
}

/// The two, with whoever has had less of the first move first.
fn seat_fairly(one: PlayerId, other: PlayerId, records: &[Record]) -> BySeat<PlayerId> {
    if Lean::of(&records[one]) <= Lean::of(&records[other]) {
        BySeat(one, other)
    } else {
        BySeat(other, one)
    }
}
