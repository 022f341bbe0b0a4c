//! The CPU time of Bagh-Chal's parts. The arena times the bots' moves.

mod timing;

use chautari_engine::bagh_chal::{BaghChal, BaghChalRules, measure};
use chautari_engine::{Bots, Coach, Game, Level, Seat, Status, Viewer};
use rand::SeedableRng;
use rand::rngs::StdRng;
use timing::{mean_time, time};

fn main() {
    let rng = &mut StdRng::seed_from_u64(1);
    let stages = stages_of_a_round(rng);
    let (start, end) = (&stages[0], &stages[stages.len() - 1]);
    let mut in_turn = stages.iter().cycle();

    println!("Bagh-Chal, over a round of {} moves", stages.len() - 1);
    rate("perft 5", || measure::perft(start, 5));
    rate("the search", || stages.iter().map(|stage| measure::search(stage, 10_000)).sum());
    time("a copy of a round", || in_turn.next().cloned());
    time("a view", || in_turn.next().map(|stage| stage.view(Viewer::Spectator)));
    time("a review", || end.review(None, rng));
}

/// A round between hard bots, before any move and after each.
fn stages_of_a_round(rng: &mut StdRng) -> Vec<BaghChal> {
    let rules = BaghChalRules::default();
    let next = |round: &BaghChal| {
        let Status::Turn(seat) = round.status() else { return None };
        let view = round.view(Viewer::Player(seat));
        let mut next = round.clone();
        next.apply(seat, &BaghChal::choose(rules, &view, seat, Level::Hard, None, rng)).unwrap();
        Some(next)
    };
    std::iter::successors(BaghChal::start(rules, Seat::Host, &()).ok(), next).collect()
}

fn rate(name: &str, mut count_nodes: impl FnMut() -> u64) {
    let millions = count_nodes() as f64 / 1e6;
    let rate = millions / mean_time(count_nodes).as_secs_f64();
    println!("  {name:20} {rate:>8.1} million nodes a second");
}
