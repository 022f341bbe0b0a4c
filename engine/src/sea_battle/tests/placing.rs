use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::*;
use crate::sea_battle::cells::Cells;
use crate::sea_battle::dealer::{self, most_places};
use crate::sea_battle::fleet::Fleet;
use crate::sea_battle::places::Places;

fn broken_rule(kind: FleetKind, layout: &str) -> Option<&'static str> {
    Fleet::new(&plan(kind), &ships(layout)).err().map(|illegal| illegal.rule)
}

#[test]
fn ships_may_lie_flush_along_every_edge_but_not_over_one() {
    assert_eq!(broken_rule(FleetKind::Notebook, NOTEBOOK), None);
    assert_eq!(broken_rule(FleetKind::Box, "A1>5 J1v4 H10>3 A8v3 J8v2"), None);
    for overhang in ["J5>2", "J10>2", "E10v2", "J10v2"] {
        let layout = BOX.replace("A10>2", overhang);
        assert_eq!(broken_rule(FleetKind::Box, &layout), Some("off_sea"), "{overhang}");
    }
}

#[test]
fn opposite_edges_do_not_touch() {
    let layout = "A1v4 J1v3 J5v3 A6v2 C1>2 C10>2 A10>1 J9>1 F1>1 F10>1";
    assert_eq!(broken_rule(FleetKind::Notebook, layout), None);
}

#[test]
fn a_refused_layout_names_its_rule() {
    for (ship, rule) in [
        ("B1>1", "overlap"),
        ("E2>1", "touching"),
        ("C2>1", "touching"),
        ("E5>2", "wrong_fleet"),
        ("E5>0", "wrong_fleet"),
        ("E5>255", "wrong_fleet"),
        ("E5>1 C7>1", "wrong_fleet"),
    ] {
        assert_eq!(broken_rule(FleetKind::Notebook, &NOTEBOOK.replace("E5>1", ship)), Some(rule));
    }
}

#[test]
fn a_layout_is_shown_the_same_however_it_was_written() {
    let mut rewritten = ships(&NOTEBOOK.replace(">1", "v1"));
    rewritten.reverse();
    let fleet = Fleet::new(&plan(FleetKind::Notebook), &rewritten).unwrap();
    assert_eq!(fleet.ships(), ships("A1>4 F1>2 J1v3 A3v2 E5>1 J6>1 G7>1 A9v2 D10>1 H10>3"));
}

#[test]
fn ready_is_final_and_shots_wait_for_both() {
    let deal = BySeat(ships(BOX), ships(BOX));
    let mut game = SeaBattle::start(rules(FleetKind::Box), Seat::Host, &deal).unwrap();
    game.apply(Seat::Host, &SeaBattleAction::Ready).unwrap();
    let shuffle = game.roll(SeaBattleAction::Shuffle, &mut generator(1));
    let mut refusal = |action| game.apply(Seat::Host, action).unwrap_err().rule;
    assert_eq!(refusal(&shuffle), "already_placed");
    assert_eq!(refusal(&SeaBattleAction::Ready), "already_placed");
    let shot = SeaBattleAction::Shoot { cell: cell("A1") };
    assert_eq!(refusal(&shot), "still_placing");

    game.apply(Seat::Guest, &shuffle).unwrap();
    assert_ne!(game.seas.1.fleet(), game.seas.0.fleet());
}

#[test]
fn an_unreadable_cell_or_size_is_quoted_with_what_is_allowed() {
    let read = |bow: Value, size: Value| {
        serde_json::from_value::<Ship>(json!({ "bow": bow, "size": size, "dir": "down" }))
    };
    assert_eq!(read(json!(" j10 "), json!(1)).unwrap().bow.to_string(), "J10");

    let (long, cut) = ("क".repeat(99), format!("\"{}\"", "क".repeat(40)));
    for bow in ["K1", "A0", "A11", "A01", "A+1", "A", ""] {
        let error = read(json!(bow), json!(1)).unwrap_err().to_string();
        assert!(error.contains(&format!("\"{bow}\"")) && error.contains("A-J"), "{error}");
    }
    assert!(read(json!(long), json!(1)).unwrap_err().to_string().contains(&cut));
    for (size, quoted) in [(json!(256), "256"), (json!(-1), "-1"), (json!(long), &cut)] {
        let error = read(json!("A1"), size).unwrap_err().to_string();
        assert!(error.contains(quoted) && error.contains("1 to 5"), "{error}");
    }
}

/// Against the plain way to be uniform: throw all ships in, and start again at any clash.
#[test]
fn random_layouts_are_uniform() {
    let rng = &mut generator(1);
    let small = read_rules(json!({ "size": 7, "ships": [3, 3, 2, 1] }));
    for plan in [plan(FleetKind::Notebook), plan(FleetKind::Box), small.into()] {
        let rim = [0, plan.side - 1];
        let is_inland = |c: &Cell| !rim.contains(&c.column()) && !rim.contains(&c.row());
        let inland = plan.sea().iter().filter(is_inland).collect();
        let anywhere = |&size| Places::within(plan.sea(), size).iter().map(Ship::cells).collect();
        let hulls: Vec<Vec<Cells>> = plan.sizes().iter().map(anywhere).collect();
        let mut throw = || {
            hulls.iter().try_fold(Cells::NONE, |taken, hulls| {
                let hull = *hulls.choose(rng)?;
                (!hull.meets(plan.berth(taken))).then_some(taken | hull)
            })
        };
        let on_rim = |fleet: Cells| f64::from((fleet - inland).len()) / 3_000.0;
        let plain = std::iter::repeat_with(&mut throw).flatten().take(3_000).map(on_rim);
        let plain: f64 = plain.sum();
        let cells = |fleet: Fleet| fleet.ships().iter().map(|ship| ship.cells()).collect();
        let dealt = |_| cells(dealer::deal(&plan, rng).unwrap());
        let ours: f64 = (0..3_000).map(dealt).map(on_rim).sum();
        assert!((ours - plain).abs() < 0.25, "{plan:?}: {ours} cells on the rim, not {plain}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Packing ships tightly into a corner leaves the most places for the next.
    #[test]
    fn no_layout_leaves_more_places_than_the_dealer_draws_from(rules in any_settings(), seed: u64) {
        let (plan, rng) = (Plan::from(rules), &mut generator(seed));
        let bounds = most_places(&plan).unwrap_or_default();
        for _ in 0..100 {
            let mut room = plan.sea();
            for (&size, &bound) in plan.sizes().iter().zip(&bounds) {
                let places = Places::within(room, size);
                prop_assert!(places.len() <= bound);
                let cost = |hull: &Cells| (*hull & room).len() + rng.random_range(0..3);
                let berths = places.iter().map(|ship| plan.berth(ship.cells()));
                room = room - berths.min_by_key(cost).unwrap_or(room);
            }
        }
    }

    #[test]
    fn a_moved_ship_is_accepted_just_where_the_rules_allow(
        rules in any_rules(), seed: u64, which in 0..15_usize, bow in 0..100_u32, down: bool,
    ) {
        let plan = Plan::from(rules);
        let mut fleet = SeaBattle::deal(rules, &mut generator(seed)).0;
        let size = fleet.remove(which % fleet.len()).size;
        let dir = if down { Dir::Down } else { Dir::Across };
        let moved = Ship { bow: Cell::from_index(bow), size, dir };
        let is_legal = squares(&moved).iter().all(|&(column, row)| column.max(row) < plan.side)
            && !fleet.iter().any(|ship| clash(&plan, ship, &moved));
        fleet.push(moved);
        prop_assert_eq!(Fleet::new(&plan, &fleet).is_ok(), is_legal);
    }
}
