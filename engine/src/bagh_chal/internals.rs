//! What the benchmarks, the tests and `tables/examples/workshop` need of the engine's insides.

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::board::{Point, Points};
pub use super::book::book_entry;
pub use super::network::features::{FEATURES, Features, features};
pub use super::network::{FIRST, Network, WEIGHTS, add_scaled, chance, firing};
use super::round::Round;
pub use super::search::evaluation::evaluate;
use super::search::{Budget, Search};
pub use super::tactics::Tactic;
use super::{BaghChal, Position, Side, Tables};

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
    let mut search = Search::new(&game.round, &Tables::NONE, Budget::plain(nodes), 0);
    search.best_of(game.round.legal_moves());
    search.nodes.into()
}

pub fn random_placed_position(rng: &mut impl Rng) -> Position {
    let mut points: Vec<Point> = Points::ALL.iter().collect();
    points.shuffle(rng);
    let captured = rng.random_range(0..5);
    Position {
        tigers: points[..4].iter().copied().collect(),
        goats: points[5 + usize::from(captured)..].iter().copied().collect(),
        in_hand: 0,
        captured,
        to_move: Side::BOTH[rng.random_range(0..2)],
    }
}

pub fn random_position_with(in_hand: u8, rng: &mut impl Rng) -> Position {
    let placed = random_placed_position(rng);
    let back_in_hand: Points =
        placed.goats.iter().sample(rng, in_hand.into()).into_iter().collect();
    Position { goats: placed.goats ^ back_in_hand, in_hand, ..placed }
}
