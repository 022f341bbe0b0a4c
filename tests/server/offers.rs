//! What two players agree on, and how one of them gives up.

use crate::harness::*;

fn resigned(winner: usize) -> Value {
    json!({"winner": winner, "reason": "resignation"})
}

#[test]
fn every_round_is_played_even_once_the_match_is_decided() {
    let server = Server::start();
    let mut table = server.table(sea_battle(json!({"rounds": 3})));
    table.seats[0].refused(offer("next_round"), "not_now");
    for round in [1, 2] {
        let between = json!({"status": "round_over", "score": [0, round], "winner": null});
        assert_has(table.ok(0, resign()), between);
        for command in [ready(), resign(), offer("rematch")] {
            table.seats[0].refused(command, "not_now");
        }
        let waiting = json!({"status": "round_over", "offers": [null, "next_round"]});
        assert_has(table.ok(1, offer("next_round")), waiting);
        let next = json!({"status": "playing", "round": round + 1, "offers": [null, null]});
        assert_has(table.ok(0, offer("next_round")), next);
        table.seats[0].refused(with(resign(), json!({"round": round})), "stale");
    }
    let results = json!([resigned(1), resigned(1), resigned(0)]);
    assert_has(table.ok(1, resign()), json!({"status": "over", "winner": 1, "results": results}));
    for command in [ready(), resign(), leave(), offer("next_round")] {
        table.seats[0].refused(command, "not_now");
    }
}

#[test]
fn equal_wins_draw_the_match() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({"rounds": 2})));
    table.ok(0, resign());
    table.agree("next_round");
    assert_has(table.ok(1, resign()), json!({"status": "over", "score": [1, 1], "winner": null}));
}

#[test]
fn leaving_gives_up_all_that_remains_also_between_rounds() {
    let server = Server::start();
    for between in [false, true] {
        let mut table = server.table(sea_battle(json!({"rounds": 3})));
        table.ok(0, resign());
        if !between {
            table.agree("next_round");
        }
        let results = json!([resigned(1), resigned(0), resigned(0)]);
        let over = json!({"status": "over", "results": results, "score": [2, 1], "winner": 0});
        assert_has(table.ok(1, leave()), over);
    }
}

#[test]
fn a_draw_takes_the_same_offer_from_both() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    table.play("c3");
    table.ok(0, offer("draw"));
    table.ok(0, offer("draw"));
    let crossed = json!({"status": "playing", "offers": ["draw", "takeback"], "turn": 1});
    assert_has(table.ok(1, offer("takeback")), crossed);
    let drawn = json!({"status": "over", "results": [{"winner": null, "reason": "agreement"}],
        "winner": null, "offers": [null, null], "view": {"legal": []}});
    assert_has(table.ok(1, offer("draw")), drawn);
}

#[test]
fn a_move_or_a_decline_clears_offers_and_chat_does_not() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    for (seat, clearing) in [(0, play("c3")), (0, decline()), (1, decline())] {
        table.ok(1, offer("draw"));
        assert_eq!(table.ok(0, say("Hmm"))["offers"], json!([null, "draw"]));
        assert_eq!(table.ok(seat, clearing)["offers"], json!([null, null]));
    }
    assert_eq!(table.ok(0, offer("draw"))["status"], "playing");
}

#[test]
fn a_takeback_undoes_one_move_and_counts_as_a_turn() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    assert_eq!(table.seats[0].ask(offer("takeback"))["rule"], "nothing_to_take_back");
    let before = table.play("b1")["view"].clone();
    assert_eq!(table.play("a1-c1")["view"]["captured"], 1);
    let undone = json!({"view": before, "turn": 3, "awaiting": [1], "offers": [null, null]});
    assert_has(table.agree("takeback"), undone);
    table.seats[0].refused(with(offer("takeback"), json!({"turn": 2})), "stale");
}

#[test]
fn a_position_that_was_taken_back_may_be_played_again() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    table.play(&all_goats_placed());
    let position = table.play("a1-b1 c4-c3")["view"].clone();
    table.agree("takeback");
    assert_eq!(table.play("c4-c3")["view"], position);
}

#[test]
fn sea_battle_has_no_draws_or_takebacks() {
    let server = Server::start();
    let mut table = server.table(sea_battle(json!({})));
    for what in ["draw", "takeback"] {
        assert_mentions(&table.seats[0].refused(offer(what), "bad_request"), &[what, "rematch"]);
    }
}

#[test]
fn a_rematch_keeps_settings_seats_and_tokens_and_the_other_seat_moves_first() {
    let mut server = Server::start();
    let settings = json!({"rules": {"repetition": "draw"}, "rounds": 2, "name": "Asha",
        "clock": {"seconds": 900, "increment": 3}});
    let mut table = server.table(bagh_chal(settings));
    let mut watcher = server.watch(&table.room);
    table.ok(0, leave());
    let next = table.room.clone().next(table.agree("rematch"));
    watcher.sees(json!({"next_room": next.id, "status": "over"}));
    table.seats[1].refused(offer("rematch"), "stale");

    server.kill();
    server.resume();
    assert_eq!(server.state(&table.room)["next_room"], next.id);
    let mut table = Table::across([&server, &server], next);
    let fresh = json!({
        "you": 0, "status": "playing", "first": 1, "round": 1, "rounds": 2, "results": [],
        "rules": {"repetition": "draw"}, "time_control": {"seconds": 900, "increment": 3},
        "seats": [{"name": "Asha"}, {"kind": "human"}], "next_room": null,
    });
    assert_has(table.state(), fresh);
    assert_eq!(table.ok(1, play("c3"))["you"], 1);
}

/// Returns the state that followed, as the host sees it.
fn together(table: &mut Table, command: Value) -> Value {
    let seqs = at_once(&mut table.seats, |seat| number(&seat.ok(command.clone())["seq"]));
    table.seats[1].reach(seqs[0].max(seqs[1]));
    table.seats[0].reach(seqs[0].max(seqs[1])).clone()
}

/// The host and the guest may each have a node of their own.
pub(crate) fn press_everything_together(servers: [&Server; 2]) {
    let mut room = servers[0].create(sea_battle(json!({"rounds": 3})));
    servers[1].join(&mut room);
    for first in [0, 1, 0, 1, 0] {
        let mut table = Table::across(servers, room.clone());
        assert_has(&together(&mut table, ready()), json!({"awaiting": [first], "turn": 0}));
        table.ok(0, resign());
        let second = json!({"status": "playing", "round": 2, "offers": [null, null]});
        assert_has(&together(&mut table, offer("next_round")), second);
        table.ok(0, leave());
        room = room.next(&together(&mut table, offer("rematch")));
        assert_eq!(table.seats[1].state["next_room"], room.id);
    }
}

#[test]
fn ready_next_round_and_rematch_pressed_together_both_count_once() {
    let server = Server::start();
    press_everything_together([&server, &server]);
}
