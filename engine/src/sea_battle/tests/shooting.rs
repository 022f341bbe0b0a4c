use serde_json::json;

use super::*;
use crate::sea_battle::cells::Cells;
use crate::{Outcome, Reason};

#[test]
fn sinking_one_of_two_touching_ships_shows_only_that_one() {
    let sea = shown(&after(FleetKind::Box, BOX, "D5 D4 E4 F4"), Viewer::Player(Seat::Host));
    let cells = format!("{}...###.......x......{}", ".".repeat(30), ".".repeat(50));
    let ships = json!([{ "bow": "D4", "size": 3, "dir": "across" }]);
    let afloat = [5, 4, 3, 2];
    assert_eq!(
        sea,
        json!({ "ready": true, "cells": cells, "ships": ships, "afloat": afloat, "last": "F4" })
    );
}

#[test]
fn a_view_does_not_depend_on_ships_that_were_not_hit() {
    let [one, other] = [NOTEBOOK, &NOTEBOOK.replace("G7", "C7")]
        .map(|layout| after(FleetKind::Notebook, layout, "A1 E5 H5"));
    for viewer in [Viewer::Spectator, Viewer::Player(Seat::Host)] {
        assert_eq!(shown(&one, viewer), shown(&other, viewer));
    }
    for viewer in [Viewer::Hindsight, Viewer::Player(Seat::Guest)] {
        assert_ne!(shown(&one, viewer), shown(&other, viewer));
    }
}

/// The mark of a square, straight from the rules.
fn mark(kind: FleetKind, fleet: &[Ship], shots: &[(u8, u8)], square: (u8, u8)) -> char {
    let hulls = || fleet.iter().map(squares);
    let is_sunk = |hull: &Vec<_>| hull.iter().all(|part| shots.contains(part));
    let beside_sunk = || hulls().filter(is_sunk).flatten().any(|part| are_near(part, square, 1));
    match (shots.contains(&square), hulls().find(|hull| hull.contains(&square))) {
        (true, Some(hull)) if is_sunk(&hull) => '#',
        (true, Some(_)) => 'x',
        (true, None) => 'o',
        (false, _) if kind == FleetKind::Notebook && beside_sunk() => '-',
        (false, _) => '.',
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_round_goes_as_the_rules_say(rules in any_rules(), seed: u64) {
        let rng = &mut generator(seed);
        let deal = SeaBattle::deal(rules, rng);
        let mut game = readied(SeaBattle::start(rules, Seat::Guest, &deal).unwrap());
        let (mut shooter, mut fired) = (Seat::Guest, BySeat(Vec::new(), Vec::new()));
        loop {
            prop_assert_eq!(game.status(), Status::Turn(shooter));
            let (fleet, shots) = (&deal[shooter.other()], &mut fired[shooter]);
            let cell = Cells::ALL.random(rng).unwrap();
            let square = (cell.column(), cell.row());
            let refusal = game.apply(shooter, &SeaBattleAction::Shoot { cell }).err();
            let rule = match mark(rules.fleet, fleet, shots, square) {
                '.' => None,
                '-' => Some("dotted"),
                _ => Some("already_shot"),
            };
            prop_assert_eq!(refusal.map(|illegal| illegal.rule), rule);
            if rule.is_some() {
                continue;
            }

            shots.push(square);
            let all = Cells::ALL.iter().map(|cell| (cell.column(), cell.row()));
            let marks: String = all.map(|square| mark(rules.fleet, fleet, shots, square)).collect();
            let sea = &game.view(Viewer::Spectator).seas[shooter.other()];
            prop_assert_eq!(json!(sea.cells), json!(marks));
            if fleet.iter().flat_map(squares).all(|part| shots.contains(&part)) {
                break;
            }
            if marks.as_bytes()[cell.index()] == b'o' || rules.after_hit == AfterHit::Pass {
                shooter = shooter.other();
            }
        }
        let outcome = Outcome { winner: Some(shooter), reason: Reason::FleetSunk };
        prop_assert_eq!(game.status(), Status::Over(outcome));
        prop_assert_eq!(json!(game.record()), json!({ "fleets": deal }));
    }
}
