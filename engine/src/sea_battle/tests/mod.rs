mod bots;
mod census;
mod coach;
mod house_rules;
mod lessons;
mod placing;
mod puzzles;
mod salvo;
mod shooting;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use serde_json::Value;

use super::cell::Cell;
use super::chart::Chart;
use super::plan::Plan;
use super::view::Marks;
use super::{
    AfterHit, Dir, FleetKind, Salvo, SeaBattle, SeaBattleAction, SeaBattleRules, SeaSize, Ship,
    ShipSizes,
};
use crate::{Aids, Bots, BySeat, Game, Level, QuickRng, Seat, Status, Viewer};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
const KINDS: [FleetKind; 2] = [FleetKind::Notebook, FleetKind::Box];
/// Flush along all four edges.
const NOTEBOOK: &str = "A1>4 J1v3 H10>3 A9v2 F1>2 A3v2 J6>1 D10>1 E5>1 G7>1";
/// The ships on rows 4 and 5 lie side by side.
const BOX: &str = "A1>5 J7v4 D4>3 D5>3 A10>2";

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Any settings that can be written, whether or not the fleet fits.
fn any_settings() -> impl Strategy<Value = SeaBattleRules> {
    use prop::{option, sample::select};
    let ships = prop::collection::vec(1..=5_u8, 1..=15);
    let salvo = select(&[Salvo::Off, Salvo::Three, Salvo::ShipsAfloat]);
    let house =
        (option::of(6..=10_u8), option::of(ships), any::<Option<bool>>(), option::of(salvo));
    (select(&KINDS), select(&[AfterHit::ShootAgain, AfterHit::Pass]), house).prop_map(
        |(fleet, after_hit, (size, ships, touching, salvo))| SeaBattleRules {
            fleet,
            after_hit,
            size: size.and_then(SeaSize::new),
            ships: ships.and_then(|ships| ShipSizes::new(&ships)),
            touching,
            salvo,
        },
    )
}

fn any_rules() -> impl Strategy<Value = SeaBattleRules> {
    any_settings().prop_filter("the fleet must fit", |&rules| SeaBattle::check(rules).is_ok())
}

fn generator(seed: u64) -> QuickRng {
    QuickRng::seed_from_u64(seed)
}

fn rules(fleet: FleetKind) -> SeaBattleRules {
    SeaBattleRules { fleet, ..SeaBattleRules::default() }
}

fn plan(fleet: FleetKind) -> Plan {
    rules(fleet).into()
}

fn read_rules(rules: Value) -> SeaBattleRules {
    serde_json::from_value(rules).unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// `B2>3` lies across from B2, and `B2v3` down.
fn ships(layout: &str) -> Vec<Ship> {
    let ship = |word: &str| {
        let (bow, size) = word.split_once(['>', 'v']).unwrap();
        let dir = if word.contains('>') { Dir::Across } else { Dir::Down };
        Ship { bow: cell(bow), size: size.parse().unwrap(), dir }
    };
    layout.split(' ').map(ship).collect()
}

/// A ship's columns and rows, worked out without bitboards.
fn squares(ship: &Ship) -> Vec<(u8, u8)> {
    let (column, row) = (ship.bow.column(), ship.bow.row());
    let square = |step| match ship.dir {
        Dir::Across => (column + step, row),
        Dir::Down => (column, row + step),
    };
    (0..ship.size).map(square).collect()
}

fn are_near(a: (u8, u8), b: (u8, u8), reach: u8) -> bool {
    a.0.abs_diff(b.0) <= reach && a.1.abs_diff(b.1) <= reach
}

fn clash(plan: &Plan, one: &Ship, other: &Ship) -> bool {
    let (reach, others) = (u8::from(!plan.touching), squares(other));
    squares(one).iter().any(|&a| others.iter().any(|&b| are_near(a, b, reach)))
}

fn readied(mut game: SeaBattle) -> SeaBattle {
    for seat in Seat::BOTH {
        game.apply(seat, &SeaBattleAction::Ready).unwrap();
    }
    game
}

/// A round in which the host has fired `shots` at `layout`, and keeps the turn.
fn after(kind: FleetKind, layout: &str, shots: &str) -> SeaBattle {
    let deal = BySeat(ships(layout), ships(layout));
    let mut game = readied(SeaBattle::solo(rules(kind), &deal).unwrap());
    shots.split_whitespace().for_each(|name| fire(&mut game, cell(name)));
    game
}

fn random_solo(rules: SeaBattleRules, rng: &mut QuickRng) -> SeaBattle {
    readied(SeaBattle::solo(rules, &SeaBattle::deal(rules, rng)).unwrap())
}

fn fire(game: &mut SeaBattle, cell: Cell) {
    game.apply(Seat::Host, &SeaBattleAction::Shoot { cell }).unwrap();
}

fn is_over(game: &SeaBattle) -> bool {
    matches!(game.status(), Status::Over(_))
}

fn choice(game: &SeaBattle, seat: Seat, level: Level, rng: &mut QuickRng) -> SeaBattleAction {
    SeaBattle::choose(
        game.rules,
        &game.view(Viewer::Player(seat)),
        seat,
        level,
        &Aids::default(),
        rng,
    )
}

fn aim(game: &SeaBattle, level: Level, rng: &mut QuickRng) -> Cell {
    match choice(game, Seat::Host, level, rng) {
        SeaBattleAction::Shoot { cell } => cell,
        other => panic!("{other:?} is no shot"),
    }
}

/// What the host knows.
fn chart(game: &SeaBattle) -> Chart {
    Chart::new(game.plan, &game.seas.1.view(&game.plan, false))
}

fn marks(game: &SeaBattle) -> Marks {
    game.seas.1.view(&game.plan, false).cells
}

/// The guest's sea, as it is sent.
fn shown(game: &SeaBattle, viewer: Viewer) -> Value {
    serde_json::to_value(game.view(viewer)).unwrap()["seas"][1].take()
}
