//! The speed of Sea Battle's parts. The arena times the other bots' shots.

use std::hint::black_box;

use chautari_engine::sea_battle::{
    FleetKind, SeaBattle, SeaBattleAction, SeaBattleRules, SeaBattleView,
};
use chautari_engine::{Aids, Bots, Coach, Game, Level, Seat, Status, Viewer};
use divan::Bencher;
use rand::SeedableRng;
use rand::rngs::StdRng;

const FLEETS: [FleetKind; 2] = [FleetKind::Notebook, FleetKind::Box];

fn main() {
    divan::main();
}

fn seeded(fleet: FleetKind) -> (SeaBattleRules, StdRng) {
    (SeaBattleRules { fleet, ..SeaBattleRules::default() }, StdRng::seed_from_u64(1))
}

#[divan::bench(args = FLEETS)]
fn random_layout(bencher: Bencher, fleet: FleetKind) {
    let (rules, mut rng) = seeded(fleet);
    let round = careless_round(rules, &mut rng);
    bencher.bench_local(|| round.roll(SeaBattleAction::Shuffle, &mut rng));
}

#[divan::bench(args = FLEETS)]
fn copy_of_a_round(bencher: Bencher, fleet: FleetKind) {
    let (rules, mut rng) = seeded(fleet);
    let round = careless_round(rules, &mut rng);
    bencher.bench_local(|| black_box(&round).clone());
}

#[divan::bench(args = FLEETS)]
fn view(bencher: Bencher, fleet: FleetKind) {
    let (rules, mut rng) = seeded(fleet);
    let round = careless_round(rules, &mut rng);
    bencher.bench_local(|| black_box(&round).view(Viewer::Spectator));
}

#[divan::bench(args = FLEETS)]
fn shot_of_hard(bencher: Bencher, fleet: FleetKind) {
    let (rules, mut rng) = seeded(fleet);
    let views = views_before_hard_shots(rules, &mut rng);
    let mut in_turn = views.iter().cycle();
    bencher.bench_local(|| in_turn.next().map(|view| hard_shot(rules, view, &mut rng)));
}

#[divan::bench(args = FLEETS)]
fn layout_of_the_expert(bencher: Bencher, fleet: FleetKind) {
    let (rules, mut rng) = seeded(fleet);
    bencher.bench_local(|| SeaBattle::prepare(rules, Level::Expert, &mut rng));
}

#[divan::bench(args = FLEETS, sample_count = 10)]
fn review(bencher: Bencher, fleet: FleetKind) {
    let (rules, mut rng) = seeded(fleet);
    let rounds: Vec<_> = (0..10).map(|_| careless_round(rules, &mut rng)).collect();
    let mut in_turn = rounds.iter().cycle();
    bencher.bench_local(|| in_turn.next().map(|round| round.review(&Aids::default())));
}

fn hard_shot(rules: SeaBattleRules, view: &SeaBattleView, rng: &mut StdRng) -> SeaBattleAction {
    SeaBattle::choose(rules, view, Seat::Host, Level::Hard, &Aids::default(), rng)
}

fn views_before_hard_shots(rules: SeaBattleRules, rng: &mut StdRng) -> Vec<SeaBattleView> {
    let mut round = SeaBattle::solo(rules, &SeaBattle::deal(rules, rng)).unwrap();
    let mut views = Vec::new();
    while let Some(seat) = Seat::BOTH.into_iter().find(|&seat| round.status().awaits(seat)) {
        let view = round.view(Viewer::Player(seat));
        if let Status::Turn(_) = round.status() {
            round.apply(seat, &hard_shot(rules, &view, rng)).unwrap();
            views.push(view);
        } else {
            round.apply(seat, &SeaBattleAction::Ready).unwrap();
        }
    }
    views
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
