//! The strongest player. Where the tables reach it makes no mistake, and invites its opponent's.

use super::search;
use crate::Aids;
use crate::bagh_chal::judge::equals;
use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::Moves;
use crate::bagh_chal::round::{Repetition, Round};
use crate::bagh_chal::search::Budget;
use crate::bagh_chal::tables::Tables;

const FITTED_NODES: u32 = 40_000;
/// The tables say nothing of barred moves, so under `forbid` a draw still has to be played well.
const NODES_FOR_A_HARD_DRAW: u32 = 300_000;
const NODES_BETWEEN_EQUALS: u32 = 10_000;
/// From here on, a search sees what kind of draw the placing will leave.
const LAST_PLACINGS: u8 = 6;

pub(super) fn choose(round: &Round, aids: &Aids, rng: &mut impl rand::Rng) -> Move {
    let (tables, position) = (Tables::among(aids), round.position);
    let nodes = |full| aids.effort().of(full);
    let Some(score) = tables.score(round) else {
        let budget = Budget::fitted(nodes(FITTED_NODES));
        return search(round, round.legal_moves(), budget, tables, rng);
    };
    let mut moves = equals(&tables.choices(round, 0), position.to_move);
    let is_hard_draw =
        score == 0 && round.repetition == Repetition::Forbid && position.in_hand <= LAST_PLACINGS;
    if score <= 0 && !is_hard_draw {
        moves = trickiest(round, moves, tables);
    }
    let full = if is_hard_draw { NODES_FOR_A_HARD_DRAW } else { NODES_BETWEEN_EQUALS };
    search(round, moves, Budget::plain(nodes(full)), tables, rng)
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
