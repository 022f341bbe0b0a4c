//! The CPU time of Sea Battle's parts. The arena times the bots' shots.

use std::hint::black_box;
use std::time::Duration;

use chautari_engine::sea_battle::{FleetKind, SeaBattle, SeaBattleAction, SeaBattleRules};
use chautari_engine::{Bots, Coach, Game, Level, Seat, Status, Viewer};
use cpu_time::ThreadTime;
use rand::SeedableRng;
use rand::rngs::StdRng;

fn main() {
    let rng = &mut StdRng::seed_from_u64(1);
    for fleet in [FleetKind::Notebook, FleetKind::Box] {
        println!("{fleet:?} fleet");
        let rules = SeaBattleRules { fleet, ..SeaBattleRules::default() };
        let rounds: Vec<_> = (0..10).map(|_| careless_round(rules, rng)).collect();
        let (round, mut reviewed) = (&rounds[0], rounds.iter().cycle());

        time("a random layout", || round.roll(SeaBattleAction::Shuffle, rng));
        time("a copy of a round", || black_box(round).clone());
        time("a view", || black_box(round).view(Viewer::Spectator));
        time("the expert's layout", || SeaBattle::prepare(rules, Level::Expert, rng));
        time("a review", || reviewed.next().map(|round| round.review(None, rng)));
    }
}

/// Long, and with several ships wounded at once, which makes work for the coach.
fn careless_round(rules: SeaBattleRules, rng: &mut StdRng) -> SeaBattle {
    let mut round = SeaBattle::start(rules, Seat::Host, &SeaBattle::deal(rules, rng)).unwrap();
    while !matches!(round.status(), Status::Over(_)) {
        let seat = if round.status().awaits(Seat::Host) { Seat::Host } else { Seat::Guest };
        let action = SeaBattle::baseline(rules, &round.view(Viewer::Player(seat)), seat, rng);
        round.apply(seat, &action).unwrap();
    }
    round
}

fn time<T>(name: &str, mut work: impl FnMut() -> T) {
    let (started, mut runs) = (ThreadTime::now(), 0);
    while started.elapsed() < Duration::from_millis(300) {
        let batch = runs.max(10);
        (0..batch).for_each(|_| drop(black_box(work())));
        runs += batch;
    }
    println!("  {name:20} {:>10.1?}", started.elapsed() / runs);
}
