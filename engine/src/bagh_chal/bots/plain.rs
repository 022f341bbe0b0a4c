//! The players that barely look ahead: the easy bot and the baseline.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::{Position, Side};
use crate::bagh_chal::round::Round;

/// How often the easy bot looks for captures, its own or the opponent's.
const ATTENTION: f64 = 0.7;

/// Takes a goat or keeps one safe when it happens to look, and otherwise plays anything.
pub(super) fn careless(round: &Round, rng: &mut impl Rng) -> Move {
    let looks = rng.random_bool(ATTENTION);
    best_by(round, rng, |candidate| {
        looks
            && match round.position.to_move {
                Side::Tigers => candidate.jumped().is_some(),
                Side::Goats => !round.position.exposes_goat(candidate),
            }
    })
}

/// Looks at each move and each reply, and counts captures and then the tigers' moves.
pub(super) fn two_ply(round: &Round, rng: &mut impl Rng) -> Move {
    best_by(round, rng, |candidate| -minimax(&round.after(candidate), 1))
}

fn minimax(round: &Round, depth: u8) -> i32 {
    const WIN: i32 = 10_000;
    const CAPTURE: i32 = 100;
    let position = round.position;
    let for_mover = |side, score: i32| if side == position.to_move { score } else { -score };
    if let Some(ending) = round.ending() {
        return ending.winner.map_or(0, |winner| for_mover(winner, WIN));
    }
    if depth == 0 {
        let mobility = Position { to_move: Side::Tigers, ..position }.moves().len() as i32;
        return for_mover(Side::Tigers, CAPTURE * i32::from(position.captured) + mobility);
    }
    let replies = round.legal_moves().into_iter();
    replies.map(|reply| -minimax(&round.after(reply), depth - 1)).fold(-WIN, i32::max)
}

/// The legal move with the highest score, with ties broken by chance.
fn best_by<S: Ord>(round: &Round, rng: &mut impl Rng, score: impl Fn(Move) -> S) -> Move {
    let mut moves = round.legal_moves();
    moves.shuffle(rng);
    moves.into_iter().max_by_key(|&candidate| score(candidate)).expect("a round in play has a move")
}
