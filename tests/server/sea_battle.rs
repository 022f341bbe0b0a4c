//! Sea Battle from the first shot on.

use crate::harness::*;

fn cells_of(ship: &Value) -> Vec<usize> {
    let bow = (0..100).find(|&cell| ship["bow"] == cell_name(cell)).unwrap();
    let stride = if ship["dir"] == "across" { 1 } else { 10 };
    (0..number(&ship["size"]) as usize).map(|along| bow + along * stride).collect()
}

/// A sea's `cells`, worked out from the rules alone.
fn chart(fleet: &Value, shots: &[usize], dotted: bool) -> String {
    let ships: Vec<_> = list(fleet).iter().map(cells_of).collect();
    let is_sunk = |ship: &&Vec<usize>| ship.iter().all(|cell| shots.contains(cell));
    let sunk: Vec<usize> = ships.iter().filter(is_sunk).flatten().copied().collect();
    let touch = |a: usize, b: usize| (a / 10).abs_diff(b / 10) < 2 && (a % 10).abs_diff(b % 10) < 2;
    let mark = |cell| match shots.contains(&cell) {
        true if sunk.contains(&cell) => '#',
        true if ships.iter().any(|ship| ship.contains(&cell)) => 'x',
        true => 'o',
        false if dotted && sunk.iter().any(|&wreck| touch(wreck, cell)) => '-',
        false => '.',
    };
    (0..100).map(mark).collect()
}

/// Plays a round on the dealt fleets, checking every state, and returns its winner.
fn referee_round(server: &mut Server, table: &mut Table, rules: &Value) -> usize {
    let fleets = [0, 1].map(|seat| table.ok(seat, ready())["view"]["seas"][seat]["ships"].clone());
    let dotted = rules["fleet"] == "notebook";
    let (mut shots, mut shooter) = ([vec![], vec![]], number(&table.state()["first"]) as usize);
    for turn in 1.. {
        if turn == 15 {
            let before = table.seats.each_ref().map(|seat| lasting(&seat.state));
            server.restart();
            table.reconnect(server);
            assert_eq!(table.seats.each_ref().map(|seat| lasting(&seat.state)), before);
        }
        assert_has(table.state(), json!({"status": "playing", "awaiting": [shooter]}));
        let (target, fleet) = (1 - shooter, &fleets[1 - shooter]);
        let unknown = chart(fleet, &shots[target], dotted);
        let of_ships: Vec<_> = list(fleet).iter().flat_map(cells_of).collect();
        // Every third shot is blind, and the others cheat to keep the round short.
        let aimed = of_ships.iter().copied().find(|cell| !shots[target].contains(cell));
        let cell = if turn % 3 == 0 { unknown.rfind('.') } else { aimed }.unwrap();
        shots[target].push(cell);

        let state = table.ok(shooter, shoot(&cell_name(cell)));
        let (sunk, afloat): (Vec<_>, Vec<_>) = list(fleet)
            .iter()
            .partition(|ship| cells_of(ship).iter().all(|cell| shots[target].contains(cell)));
        let mut afloat: Vec<_> = afloat.iter().map(|ship| number(&ship["size"])).collect();
        afloat.sort_by(|a, b| b.cmp(a));
        let sea = json!({"cells": chart(fleet, &shots[target], dotted), "ships": sunk,
            "afloat": afloat, "last": cell_name(cell), "ready": true});
        assert_has(&state["view"]["seas"][target], sea);
        assert_eq!(state["turn"], turn);
        if afloat.is_empty() {
            break;
        }
        if rules["after_hit"] == "pass" || !of_ships.contains(&cell) {
            shooter = target;
        }
    }
    let revealed = json!({"view": {"seas": [{"ships": fleets[0]}, {"ships": fleets[1]}]}});
    for state in [&table.seats[0].state, &table.seats[1].state, &server.state(&table.room)] {
        assert_has(state, with(revealed.clone(), json!({"awaiting": []})));
    }
    shooter
}

fn whole_match(rules: Value) {
    let mut server = Server::start();
    let mut table = server.table(sea_battle(json!({"rules": rules, "rounds": 3})));
    let (mut score, mut results) = ([0, 0], vec![]);
    for round in 1..=3 {
        let fresh =
            json!({"round": round, "first": (round + 1) % 2, "turn": 0, "awaiting": [0, 1]});
        assert_has(table.state(), fresh);
        let winner = referee_round(&mut server, &mut table, &rules);
        score[winner] += 1;
        results.push(json!({"winner": winner, "reason": "fleet_sunk"}));
        assert_has(table.state(), json!({"score": score, "results": results, "rules": rules}));
        if round < 3 {
            assert_has(table.state(), json!({"status": "round_over", "winner": null}));
            table.agree("next_round");
        }
    }
    assert_has(table.state(), json!({"status": "over", "winner": u8::from(score[1] > score[0])}));
}

#[test]
fn a_notebook_match_where_a_hit_shoots_again() {
    whole_match(json!({"fleet": "notebook", "after_hit": "shoot_again"}));
}

#[test]
fn a_notebook_match_where_every_shot_passes() {
    whole_match(json!({"fleet": "notebook", "after_hit": "pass"}));
}

#[test]
fn a_box_match_where_a_hit_shoots_again() {
    whole_match(json!({"fleet": "box", "after_hit": "shoot_again"}));
}

#[test]
fn a_box_match_where_every_shot_passes() {
    whole_match(json!({"fleet": "box", "after_hit": "pass"}));
}

#[test]
fn a_shot_at_a_known_cell_is_refused_and_costs_no_turn() {
    let server = Server::start();
    let mut table = server.table(sea_battle(json!({})));
    table.place(&notebook_fleet());
    table.ok(0, shoot(" j1 "));
    for (cell, rule) in [("J1", "already_shot"), ("I2", "dotted")] {
        assert_has(&table.seats[0].ask(shoot(cell)), json!({"code": "illegal_move", "rule": rule}));
    }
    for cell in ["K1", "A0", "A11", "A", "1A", "", "А1"] {
        table.seats[0].refused(shoot(cell), "bad_request");
    }
    assert_has(&server.state(&table.room), json!({"turn": 1, "awaiting": [0]}));
}

#[test]
fn of_two_touching_ships_only_the_sunk_one_shows() {
    let server = Server::start();
    let mut table = server.table(sea_battle(json!({"rules": {"fleet": "box"}})));
    table.place(&box_fleet());
    for cell in ["A4", "B4", "A5", "B5"] {
        table.ok(0, shoot(cell));
    }
    let cells = format!("{}xx........##{}", ".".repeat(30), ".".repeat(58));
    let sea = json!({"cells": cells, "ships": ships("A5>2"), "afloat": [5, 4, 3, 3]});
    assert_has(&table.state()["view"]["seas"][1], sea);
}
