//! Bagh-Chal between two friends.

use crate::harness::*;

#[test]
fn the_view_follows_placing_and_capturing() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({"first": "guest"})));
    let view = json!({"board": "T...T...............T...T", "to_move": "goats", "in_hand": 20});
    assert_has(table.state(), json!({"first": 1, "awaiting": [1], "turn": 0, "view": view}));
    assert_eq!(list(&table.state()["view"]["legal"]).len(), 21);

    let view = json!({"board": "T...T.......G.......T...T", "to_move": "tigers", "in_hand": 19,
        "captured": 0, "last": "c3"});
    assert_has(table.ok(1, play(" C3 ")), json!({"awaiting": [0], "turn": 1, "view": view}));
    assert!(list(&table.state()["view"]["legal"]).contains(&json!("a1-b2")));

    let view = json!({"board": "....T..........G..T.T...T", "captured": 1, "last": "b2-d4"});
    assert_has(table.play("A1-B2 a4 b2-d4"), json!({"turn": 4, "view": view}));
    assert_eq!(server.state(&table.room)["view"], table.state()["view"]);
}

#[test]
fn a_move_against_the_rules_is_refused_with_its_rule() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    table.play("c3 a1-b1");
    for (notation, rule) in [("c3", "occupied"), ("c3-c4", "must_place")] {
        let error = table.seats[0].ask(play(notation));
        assert_has(&error, json!({"code": "illegal_move", "rule": rule}));
    }
    table.play("c4");
    for (notation, rule) in [("c3-c2", "not_your_piece"), ("b1-c2", "unreachable")] {
        let error = table.seats[1].ask(play(notation));
        assert_has(&error, json!({"code": "illegal_move", "rule": rule}));
    }
    for notation in ["f1", "a6", "a0", "a1-", "a1-b2-c3", ""] {
        table.seats[1].refused(play(notation), "bad_request");
    }
    assert_eq!(server.state(&table.room)["turn"], 3);
}

#[test]
fn a_match_under_either_repetition_rule_swaps_sides_and_outlasts_restarts() {
    for repetition in ["forbid", "draw"] {
        let mut server = Server::start();
        let rules = json!({"repetition": repetition});
        let mut table = server.table(bagh_chal(json!({"rules": rules, "rounds": 4})));
        for (round, moves) in (1..).zip([FIVE_CAPTURES, &tigers_trapped(), &goats_trapped()]) {
            assert_has(table.state(), json!({"round": round, "first": (round + 1) % 2, "turn": 0}));
            let (opening, rest) = moves.split_at(moves.match_indices(' ').nth(4).unwrap().0);
            let before = lasting(table.play(opening));
            server.restart();
            table.reconnect(&server);
            assert_eq!(lasting(table.state()), before);
            let ended = json!({"status": "round_over", "winner": null, "view": {"legal": []}});
            assert_has(table.play(rest), with(ended, json!({"awaiting": []})));
            table.agree("next_round");
        }
        let results = json!([
            {"winner": 1, "reason": "goats_captured"},
            {"winner": 1, "reason": "tigers_trapped"},
            {"winner": 1, "reason": "goats_trapped"},
            {"winner": 0, "reason": "goats_captured"},
        ]);
        let over = json!({"status": "over", "score": [1, 3], "winner": 1, "results": results});
        assert_has(table.play(FIVE_CAPTURES), with(over, json!({"rules": rules})));
    }
}

#[test]
fn forbid_bars_a_step_back_and_names_the_rule_also_after_a_restart() {
    let mut server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    table.play(&all_goats_placed());
    let (there, back) = THERE_AND_BACK.rsplit_once(' ').unwrap();
    table.play(there);
    server.restart();
    table.reconnect(&server);

    assert_has(
        table.state(),
        json!({"rules": {"repetition": "forbid"}, "view": {"barred": [back]}}),
    );
    assert!(!list(&table.state()["view"]["legal"]).contains(&json!(back)));
    let error = table.seats[0].ask(play(back));
    assert_has(&error, json!({"code": "illegal_move", "rule": "repetition"}));
}

#[test]
fn the_third_occurrence_of_a_position_draws() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({"rules": {"repetition": "draw"}})));
    table.play(&all_goats_placed());
    assert_eq!(table.play(THERE_AND_BACK)["status"], "playing");
    let drawn = json!({"status": "over", "winner": null, "score": [0, 0],
        "results": [{"winner": null, "reason": "repetition"}]});
    assert_has(table.play(THERE_AND_BACK), drawn);
}
