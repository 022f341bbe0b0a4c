//! Counts that tests and benchmarks take of the engine's insides. They are no part of its interface.

use super::BaghChal;
use super::round::Round;
use super::search::{Effort, Search};

/// The number of sequences of `length` legal moves.
pub fn perft(game: &BaghChal, length: u8) -> u64 {
    sequences(&game.round, length)
}

fn sequences(round: &Round, length: u8) -> u64 {
    match length {
        0 => 1,
        _ if round.ending().is_some() => 0,
        _ => {
            round.legal_moves().iter().map(|&next| sequences(&round.after(next), length - 1)).sum()
        }
    }
}

/// Searches with a budget of `nodes`, and tells how many it visited.
pub fn search(game: &BaghChal, nodes: u32) -> u64 {
    let mut search = Search::new(&game.round, None, Effort::nodes(nodes), 0);
    search.best_of(game.round.legal_moves());
    search.nodes.into()
}
