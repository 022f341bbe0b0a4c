use rand::seq::{IndexedRandom, SliceRandom};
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
fn mark(plan: &Plan, fleet: &[Ship], shots: &[(u8, u8)], square: (u8, u8)) -> char {
    let hulls = || fleet.iter().map(squares);
    let is_sunk = |hull: &Vec<_>| hull.iter().all(|part| shots.contains(part));
    let beside_sunk = || hulls().filter(is_sunk).flatten().any(|part| are_near(part, square, 1));
    match (shots.contains(&square), hulls().find(|hull| hull.contains(&square))) {
        _ if square.0.max(square.1) >= plan.side => ' ',
        (true, Some(hull)) if is_sunk(&hull) => '#',
        (true, Some(_)) => 'x',
        (true, None) => 'o',
        (false, _) if !plan.touching && beside_sunk() => '-',
        (false, _) => '.',
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_round_goes_as_the_rules_say(rules in any_rules(), seed: u64) {
        let (plan, rng) = (Plan::from(rules), &mut generator(seed));
        let deal = SeaBattle::deal(rules, rng);
        let mut game = readied(SeaBattle::start(rules, Seat::Guest, &deal).unwrap());
        let (mut shooter, mut fired) = (Seat::Guest, BySeat(Vec::new(), Vec::new()));
        let square = |cell: Cell| (cell.column(), cell.row());
        let all: Vec<_> = Cells::ALL.iter().collect();
        let mut moves = Vec::new();
        loop {
            prop_assert_eq!(game.status(), Status::Turn(shooter));
            let fleet = &deal[shooter.other()];
            let before = |cell| mark(&plan, fleet, &fired[shooter], square(cell));
            let mut open: Vec<_> = all.iter().copied().filter(|&cell| before(cell) == '.').collect();
            let is_afloat =
                |ship: &&Ship| squares(ship).iter().any(|part| !fired[shooter.other()].contains(part));
            let salvo = match rules.salvo {
                Some(Salvo::Three) => Some(3),
                Some(Salvo::ShipsAfloat) => Some(deal[shooter].iter().filter(is_afloat).count()),
                _ => None,
            };
            let salvo = salvo.map(|full| full.min(open.len()));
            prop_assert_eq!(game.view(Viewer::Spectator).shots.map(usize::from), salvo);
            let action = |cells: &[Cell]| match salvo {
                Some(_) => SeaBattleAction::Salvo { cells: cells.to_vec() },
                None => SeaBattleAction::Shoot { cell: cells[0] },
            };

            open.shuffle(rng);
            let cells = &open[..salvo.unwrap_or(1)];
            let stray = *all.choose(rng).unwrap();
            let rule = match before(stray) {
                '.' => None,
                ' ' => Some("off_sea"),
                '-' => Some("dotted"),
                _ => Some("already_shot"),
            };
            if let Some(rule) = rule {
                let (spoilt, unchanged) = ([&cells[1..], &[stray]].concat(), game.clone());
                prop_assert_eq!(game.apply(shooter, &action(&spoilt)).unwrap_err().rule, rule);
                prop_assert_eq!(&game, &unchanged);
            }
            game.apply(shooter, &action(cells)).unwrap();
            moves.push(cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "));

            let shots = &mut fired[shooter];
            shots.extend(cells.iter().copied().map(square));
            let after = |cell| mark(&plan, fleet, shots, square(cell));
            let marks: String = all.iter().copied().map(after).filter(|&mark| mark != ' ').collect();
            let sea = json!(game.view(Viewer::Spectator).seas[shooter.other()]);
            prop_assert_eq!((&sea["cells"], &sea["last"]), (&json!(marks), &json!(cells.last())));
            prop_assert_eq!(&sea["last_salvo"], &json!(salvo.map(|_| cells)));
            if fleet.iter().flat_map(squares).all(|part| shots.contains(&part)) {
                break;
            }
            if salvo.is_some() || after(cells[0]) == 'o' || rules.after_hit == AfterHit::Pass {
                shooter = shooter.other();
            }
        }
        let notation = game.frames(Viewer::Hindsight).into_iter().filter_map(|frame| frame.notation);
        prop_assert_eq!(notation.collect::<Vec<_>>(), moves);
        let outcome = Outcome { winner: Some(shooter), reason: Reason::FleetSunk };
        prop_assert_eq!(game.status(), Status::Over(outcome));
        prop_assert_eq!(json!(game.record()), json!({ "fleets": deal }));
    }
}
