//! Games between players of every strength, from which samples and puzzles are taken.

use chautari_engine::bagh_chal::internals::evaluate;
use chautari_engine::bagh_chal::{Position, Side, Table, Value};
use chautari_tables::Solution;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// All the placings, and then fifteen moves each.
const MOVES: usize = 70;

/// Someone who plays by the look of the board, and with some chance sees that a move is a mistake.
#[derive(Clone, Copy)]
struct Player {
    noise: i32,
    insight: f64,
}

impl Player {
    fn new(rng: &mut StdRng) -> Player {
        let noise = *[40, 100, 100, 200, 200, 400, 1_000].choose(rng).unwrap();
        Player { noise, insight: *[0.0, 0.5, 0.8, 0.9, 0.95, 0.98].choose(rng).unwrap() }
    }

    fn play(self, position: Position, solution: &Solution, rng: &mut StdRng) -> Option<Position> {
        let for_tigers = if position.to_move == Side::Tigers { 1 } else { -1 };
        let mut options: Vec<Position> = position.successors().map(|(_, next)| next).collect();
        options.sort_by_cached_key(|&it| rng.random_range(0..self.noise) - for_tigers * look(it));
        let best = rng.random_bool(self.insight).then(|| value(solution, position));
        options.into_iter().find(|&next| best.is_none_or(|best| value(solution, next) == best))
    }
}

/// How good a position looks for the tigers, once they have taken what they can.
pub(crate) fn look(position: Position) -> i32 {
    let replies = position.successors().map(|(_, next)| next);
    let captures = replies.take_while(|next| next.captured > position.captured);
    captures.chain([position]).map(evaluate).max().unwrap_or_default()
}

pub(crate) fn value(solution: &Solution, position: Position) -> Value {
    solution.value(position).expect("the solution is sound")
}

/// Shows `visit` each position. The games go in step, as the solution is then read in order.
pub(crate) fn play(
    solution: &Solution,
    count: usize,
    seed: u64,
    mut visit: impl FnMut(Position, &mut StdRng),
) {
    let rng = &mut StdRng::seed_from_u64(seed);
    let new_game = |_| (Position::START, [Player::new(rng), Player::new(rng)]);
    let mut games: Vec<_> = (0..count).map(new_game).collect();
    for turn in 0..MOVES {
        games.sort_by_key(|&(position, _)| position);
        games.retain_mut(|(position, players)| {
            visit(*position, rng);
            *position = players[turn % 2].play(*position, solution, rng).unwrap_or(*position);
            !position.is_over()
        });
    }
}
