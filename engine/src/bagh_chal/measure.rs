//! What benchmarks and the workshop need of the engine's insides. It is no part of its interface.

use super::BaghChal;
pub use super::judgement::chance;
pub use super::judgement::features::{FEATURES, Features, features};
pub use super::judgement::network::*;
use super::round::Round;
pub use super::search::evaluation::evaluate;
use super::search::{Budget, Search};
pub use super::tactics::Tactic;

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
    let mut search = Search::new(&game.round, Default::default(), Budget::plain(nodes), 0);
    search.best_of(game.round.legal_moves());
    search.nodes.into()
}
