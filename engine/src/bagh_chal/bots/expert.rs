//! The strongest player. Where the tables reach it makes no mistake, and invites its opponent's.

use rand::seq::SliceRandom;

use crate::Aids;
use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::Moves;
use crate::bagh_chal::round::Round;
use crate::bagh_chal::tables::Tables;

pub(super) fn choose(round: &Round, aids: &Aids<Tables>, rng: &mut impl rand::Rng) -> Move {
    if let [forced] = round.legal_moves()[..] {
        return forced;
    }
    let (tables, mover) = (&aids.tables, round.position.to_move);
    let cannot_win = tables.proof(round).is_some_and(|value| value != mover.into());
    let prefer = |moves| {
        let mut moves = if cannot_win { trickiest(round, moves, tables) } else { moves };
        moves.shuffle(rng);
        moves
    };
    tables.ranked(round, aids.effort, prefer)[0].played
}

/// Those that leave the most ways to go wrong. A position that was met before has had its chance.
fn trickiest(round: &Round, moves: Moves, tables: &Tables) -> Moves {
    let promise = |&played: &Move| {
        let next = round.position.after(played);
        (round.times_seen(next) == 0, tables.pitfalls(next))
    };
    let promises: Vec<_> = moves.iter().map(promise).collect();
    let most = promises.iter().max();
    moves.into_iter().zip(&promises).filter(|it| Some(it.1) == most).map(|it| it.0).collect()
}
