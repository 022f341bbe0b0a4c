//! The speed of Bagh-Chal's parts. The arena times the bots' moves.

use std::sync::LazyLock;

use chautari_engine::bagh_chal::{BaghChal, BaghChalRules, internals};
use chautari_engine::{Aids, Bots, Coach, Effort, Game, Level, Seat, Status, Viewer};
use divan::Bencher;
use divan::counter::ItemsCount;
use rand::SeedableRng;
use rand::rngs::StdRng;

fn main() {
    divan::main();
}

/// A round between hard bots, before any move and after each.
static STAGES: LazyLock<Vec<BaghChal>> = LazyLock::new(|| {
    let (rules, rng) = (BaghChalRules::default(), &mut StdRng::seed_from_u64(1));
    let next = |round: &BaghChal| {
        let Status::Turn(seat) = round.status() else { return None };
        let view = round.view(Viewer::Player(seat));
        let mut next = round.clone();
        let action = BaghChal::choose(rules, &view, seat, Level::Hard, &Aids::default(), rng);
        next.apply(seat, &action).unwrap();
        Some(next)
    };
    std::iter::successors(BaghChal::start(rules, Seat::Host, &()).ok(), next).collect()
});

fn count_nodes(bencher: Bencher, nodes: fn() -> u64) {
    bencher.counter(ItemsCount::new(nodes())).bench(nodes);
}

#[divan::bench(sample_count = 10)]
fn perft_5(bencher: Bencher) {
    count_nodes(bencher, || internals::perft(&STAGES[0], 5));
}

#[divan::bench(sample_count = 10)]
fn search(bencher: Bencher) {
    count_nodes(bencher, || STAGES.iter().map(|stage| internals::search(stage, 10_000)).sum());
}

#[divan::bench]
fn copy_of_a_round(bencher: Bencher) {
    let mut in_turn = STAGES.iter().cycle();
    bencher.bench_local(|| in_turn.next().cloned());
}

#[divan::bench]
fn view(bencher: Bencher) {
    let mut in_turn = STAGES.iter().cycle();
    bencher.bench_local(|| in_turn.next().map(|stage| stage.view(Viewer::Spectator)));
}

#[divan::bench(args = [Effort::Full, Effort::Reduced], sample_count = 5)]
fn review(bencher: Bencher, effort: Effort) {
    let end = STAGES.last().unwrap();
    bencher.bench_local(|| end.review(&Aids::default().at(effort)));
}
