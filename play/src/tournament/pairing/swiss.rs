//! A Swiss round: the best pairing of the whole field, found by maximum-weight matching.

use std::cmp::Reverse;

use super::{Lean, cheapest_pairs, gap_cost, meetings, seat_fairly};
use crate::protocol::PlayerId;
use crate::tournament::entry::{Pairing, Seats};
use crate::tournament::state::{Player, Tournament};

// What a pair costs, the gravest first.
const MET_BEFORE: i32 = 1 << 26;
const SIDE_OVERDUE_FOR_BOTH: i32 = 1 << 21;
const GAP_IN_POINTS: i32 = 1 << 8;
const SIDE_DUE_FOR_BOTH: i32 = 1;

pub(in crate::tournament) fn pair(tournament: &Tournament) -> Vec<Pairing> {
    let (records, mut field) = (tournament.records(), tournament.drawn(Player::is_ready));
    let points = |player: PlayerId| records[player].half_points();
    field.sort_by_key(|&player| Reverse(points(player)));
    let [_, .., last] = field[..] else { return Vec::new() };

    let (met, leans) = (meetings(records), records.iter().map(Lean::of).collect::<Vec<_>>());
    let cost = |one: PlayerId, other: PlayerId| {
        let alike = |part: fn(Lean) -> i32| i32::from(part(leans[one]) * part(leans[other]) > 0);
        MET_BEFORE * i32::from(met[one][other].min(3))
            + SIDE_OVERDUE_FOR_BOTH * alike(|lean| lean.glaring)
            + GAP_IN_POINTS * gap_cost(points(one), points(other))
            + SIDE_DUE_FOR_BOTH * (4 * alike(|lean| lean.balance) + alike(|lean| lean.last))
    };
    // A bye goes to a newcomer, or to someone who has had a free point, only if nobody else is left.
    let claim = |player: PlayerId| (records[player].pairings() == 0, records[player].free_points);
    let best_claim = field.iter().map(|&player| claim(player)).min();
    // In an odd field the bye is one more opponent, who stands a point below the last.
    let bye_cost = |player: PlayerId| {
        (Some(claim(player)) == best_claim)
            .then(|| GAP_IN_POINTS * gap_cost(points(player) + 2, points(last)))
    };
    let places = field.len().next_multiple_of(2);
    let pairs = cheapest_pairs(places, |one, other| match field.get(other) {
        Some(&other) => Some(cost(field[one], other)),
        None => bye_cost(field[one]),
    });
    let pairing = |(tie, (one, other)): (usize, (usize, usize))| {
        let seats = match field.get(other) {
            Some(&other) => Seats::Table(seat_fairly(field[one], other, records)),
            None => Seats::Bye(field[one]),
        };
        Pairing { round: tournament.round + 1, tie: Some(tie), seats }
    };
    pairs.into_iter().enumerate().map(pairing).collect()
}
