//! The CPU time of Sea Battle's parts. The arena times the other bots' shots.

mod timing;

use std::hint::black_box;

use chautari_engine::sea_battle::{
    FleetKind, SeaBattle, SeaBattleAction, SeaBattleRules, SeaBattleView,
};
use chautari_engine::{Bots, Coach, Game, Level, Seat, Status, Viewer};
use rand::SeedableRng;
use rand::rngs::StdRng;
use timing::time;

fn main() {
    let rng = &mut StdRng::seed_from_u64(1);
    for fleet in [FleetKind::Notebook, FleetKind::Box] {
        println!("{fleet:?} fleet");
        let mut rules = SeaBattleRules::default();
        rules.fleet = fleet;
        let rounds: Vec<_> = (0..10).map(|_| careless_round(rules, rng)).collect();
        let (round, mut reviewed) = (&rounds[0], rounds.iter().cycle());

        time("a random layout", || round.roll(SeaBattleAction::Shuffle, rng));
        time("a copy of a round", || black_box(round).clone());
        time("a view", || black_box(round).view(Viewer::Spectator));
        let views = views_before_hard_shots(rules, rng);
        let mut in_turn = views.iter().cycle();
        time("hard's shot", || in_turn.next().map(|view| hard_shot(rules, view, rng)));
        time("the expert's layout", || SeaBattle::prepare(rules, Level::Expert, rng));
        time("a review", || reviewed.next().map(|round| round.review(None, rng)));
    }
}

fn hard_shot(rules: SeaBattleRules, view: &SeaBattleView, rng: &mut StdRng) -> SeaBattleAction {
    SeaBattle::choose(rules, view, Seat::Host, Level::Hard, None, rng)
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
