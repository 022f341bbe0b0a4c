//! The scale of the search's scores, which are always for the side to move.

/// A score of this size, less the number of moves it takes, is a forced win.
pub(crate) const WIN: i32 = 30_000;

/// The fitted score of a win that is beyond doubt, though its length is not known.
pub(crate) const SURE: i32 = 1_000;

/// Whether the score is a forced win or loss.
pub(crate) fn is_forced(score: i32) -> bool {
    const MORE_MOVES_THAN_ANY_ROUND: i32 = 2_000;
    score.abs() > WIN - MORE_MOVES_THAN_ANY_ROUND
}

/// The same prospects, seen from `moves` moves earlier.
pub(crate) fn delayed(score: i32, moves: i32) -> i32 {
    if is_forced(score) { score - score.signum() * moves } else { score }
}
