//! The strongest player. Where the tables reach it makes no mistake, and invites its opponent's.

use std::ops::RangeInclusive;

use super::search;
use crate::Aids;
use crate::bagh_chal::judge::{CLEARLY_WORSE, Choice, equals};
use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::Moves;
use crate::bagh_chal::round::{Repetition, Round};
use crate::bagh_chal::search::Budget;
use crate::bagh_chal::tables::Tables;

/// The fitted judgement gets this many for each move, to rule out those that are clearly worse.
const FITTED_NODES: u32 = 500;
const NODES: u32 = 300_000;
/// With so few goats in hand a deep search reaches the solved phase.
const LAST_PLACINGS: RangeInclusive<u8> = 1..=7;
const NODES_AT_LAST_PLACINGS: u32 = 1_000_000;
const NODES_BETWEEN_EQUALS: u32 = 10_000;

pub(super) fn choose(round: &Round, aids: &Aids, rng: &mut impl rand::Rng) -> Move {
    let (tables, position, effort) = (Tables::among(aids), round.position, aids.effort());
    let choices = tables.choices(round, effort.of(FITTED_NODES));
    let equals = || equals(&choices, position.to_move);
    let deep =
        if LAST_PLACINGS.contains(&position.in_hand) { NODES_AT_LAST_PLACINGS } else { NODES };
    let (moves, nodes) = match tables.score(round) {
        None => {
            let is_near = |choice: &&Choice| choices[0].score - choice.score < CLEARLY_WORSE;
            (choices.iter().filter(is_near).map(|choice| choice.played).collect(), deep)
        }
        // The tables know nothing of barred moves, so under `forbid` their draws are far from equal.
        Some(0) if round.repetition == Repetition::Forbid => (equals(), deep),
        Some(..=0) => (trickiest(round, equals(), tables), NODES_BETWEEN_EQUALS),
        Some(_) => (equals(), NODES_BETWEEN_EQUALS),
    };
    search(round, moves, Budget::plain(effort.of(nodes)), tables, rng)
}

/// Those that leave the most ways to go wrong. A position that was met before has had its chance.
fn trickiest(round: &Round, moves: Moves, tables: Tables) -> Moves {
    let promise = |&played: &Move| {
        let next = round.position.after(played);
        (round.times_seen(next) == 0, tables.pitfalls(next))
    };
    let promises: Vec<_> = moves.iter().map(promise).collect();
    let most = promises.iter().max();
    moves.into_iter().zip(&promises).filter(|it| Some(it.1) == most).map(|it| it.0).collect()
}
