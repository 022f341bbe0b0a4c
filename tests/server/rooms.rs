//! Making a room, and looking at it over HTTP.

use std::collections::HashSet;

use crate::harness::*;

#[test]
fn only_the_game_is_required() {
    let server = Server::start();
    let created = server.post("/api/rooms", &json!({"game": "sea_battle"})).json(201);
    let (room, token) = (text(&created["room"]), text(&created["token"]));
    let invite_url = format!("http://{}/r/{room}", server.address);
    assert_has(&created, json!({"seat": 0, "invite_url": invite_url}));
    // The shortest that can hold 80 bits in one case, and 128 in two.
    assert!(room.len() >= 16 && room.chars().all(|it| it.is_ascii_alphanumeric()));
    assert!(token.len() >= 22);

    let unknown_sea = json!({"ready": false, "cells": ".".repeat(100), "ships": [], "last": null,
        "afloat": [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]});
    let expected = json!({
        "type": "state", "room": room, "game": "sea_battle",
        "rules": {"fleet": "notebook", "after_hit": "shoot_again"},
        "status": "waiting", "you": null,
        "seats": [
            {"name": null, "kind": "human", "online": false},
            {"name": null, "kind": "open", "online": false},
        ],
        "rounds": 1, "round": 1, "turn": 0, "awaiting": [0], "results": [], "score": [0, 0],
        "winner": null, "offers": [null, null], "clock": null, "next_room": null,
        "view": {"seas": [unknown_sea, unknown_sea]},
    });
    assert_has(&server.get(&format!("/api/rooms/{room}")).json(200), expected);
}

#[test]
fn every_setting_shows_in_the_state() {
    let server = Server::start();
    let rules = json!({"fleet": "box", "after_hit": "pass"});
    let room = server.create(json!({
        "game": "sea_battle", "rules": rules, "rounds": 5, "opponent": "bot", "level": "easy",
        "first": "guest", "clock": {"seconds": 300, "increment": 5}, "name": "Asha",
    }));
    let expected = json!({
        "rules": rules, "rounds": 5, "level": "easy", "first": 1, "status": "playing",
        "seats": [{"name": "Asha", "kind": "human"}, {"name": null, "kind": "bot", "online": true}],
        "clock": {"ms": [300_000, 300_000], "running": null},
    });
    assert_has(&server.state(&room), expected);
}

#[test]
fn ids_tokens_and_the_first_move_are_left_to_chance() {
    let server = Server::start();
    let rooms: Vec<Room> = (0..40).map(|_| server.create(json!({"game": "bagh_chal"}))).collect();
    let distinct =
        |of: &dyn Fn(&Room) -> String| HashSet::<_>::from_iter(rooms.iter().map(of)).len();
    assert_eq!(distinct(&|room| room.id.clone()), 40);
    assert_eq!(distinct(&|room| room.tokens[0].to_string()), 40);
    assert_eq!(distinct(&|room| server.state(room)["first"].to_string()), 2);
}

#[test]
fn a_refusal_names_the_field_the_wrong_value_and_what_is_allowed() {
    let server = Server::start();
    let cases: [(Value, &[&str]); 21] = [
        (json!({}), &["game", "sea_battle", "bagh_chal"]),
        (json!({"game": "chess"}), &["game", "chess", "sea_battle", "bagh_chal"]),
        (json!({"game": 7}), &["game", "7", "sea_battle"]),
        (json!(["sea_battle"]), &["object"]),
        (sea_battle(json!({"colour": "red"})), &["colour", "rounds", "opponent", "clock"]),
        (sea_battle(json!({"rules": {"fleet": "navy"}})), &["fleet", "navy", "notebook", "box"]),
        (sea_battle(json!({"rules": {"after_hit": 3}})), &["after_hit", "3", "shoot_again"]),
        (sea_battle(json!({"rules": {"repetition": "draw"}})), &["repetition", "fleet"]),
        (sea_battle(json!({"rules": ["box", "pass"]})), &["rules", "fleet"]),
        (bagh_chal(json!({"rules": {"repetition": "ok"}})), &["repetition", "ok", "forbid"]),
        (sea_battle(json!({"rounds": 2})), &["rounds", "2", "1, 3, 5"]),
        (bagh_chal(json!({"rounds": 6})), &["rounds", "6", "1, 2, 3, 4, 5"]),
        (bagh_chal(json!({"rounds": "3"})), &["rounds", "\"3\""]),
        (sea_battle(json!({"opponent": "cat"})), &["opponent", "cat", "friend", "local", "bots"]),
        (sea_battle(json!({"level": "Hard"})), &["level", "Hard", "easy", "medium", "expert"]),
        (sea_battle(json!({"first": "me"})), &["first", "me", "random", "host", "guest"]),
        (sea_battle(json!({"clock": {"seconds": 0, "increment": 5}})), &["seconds", "0", "1"]),
        (sea_battle(json!({"clock": {"seconds": 9, "increment": -2}})), &["increment", "-2"]),
        (sea_battle(json!({"clock": {"minutes": 5}})), &["minutes", "seconds", "increment"]),
        (sea_battle(json!({"name": "n".repeat(41)})), &["name", "40"]),
        (sea_battle(json!({"guest_name": "Aram"})), &["guest_name", "local"]),
    ];
    for (body, words) in cases {
        assert_mentions(&server.post("/api/rooms", &body).refusal("bad_request"), words);
    }
    for body in [&b""[..], b"{", b"game=sea_battle", b"\xff\xfe"] {
        server.request("POST", "/api/rooms", &[], body).refusal("bad_request");
    }
}

#[test]
fn a_quoted_value_or_key_is_cut_to_forty_characters() {
    let server = Server::start();
    let long = "ब".repeat(300);
    for body in [json!({"game": long}), sea_battle(json!({&long: 1}))] {
        let message = server.post("/api/rooms", &body).refusal("bad_request");
        assert_eq!(message.matches('ब').count(), 40, "{message}");
    }
}

#[test]
fn any_id_that_names_no_room_is_not_found() {
    let server = Server::start();
    let real = server.create(sea_battle(json!({}))).id;
    let well_formed = "0".repeat(real.len());
    for id in [&well_formed, &real[1..], &format!("{real}0"), "x", "%ff%00", &"z".repeat(5000)] {
        let room = Room { id: id.into(), tokens: Default::default() };
        for route in ["", "/socket", "/record", "/replay?round=1", "/review?round=1"] {
            server.get(&room.path(route)).refusal("not_found");
        }
        server.post(&room.path("/join"), &json!({})).refusal("not_found");
        assert_eq!(Socket::open(&server, &room.path("/socket")).err(), Some(404));
    }
    server.get("/api/nothing").refusal("not_found");
}

#[test]
fn an_id_is_read_in_either_case() {
    let server = Server::start();
    let room = server.create(sea_battle(json!({})));
    let mut shouted = Room { id: room.id.to_uppercase(), ..room.clone() };
    server.join(&mut shouted);
    assert_has(&server.sit(&shouted, 1).state, json!({"room": room.id, "you": 1}));
    assert_eq!(server.state(&room)["status"], "playing");
}

#[test]
fn the_state_over_http_is_a_spectators() {
    let server = Server::start();
    let mut table = server.table(sea_battle(json!({})));
    table.place(&notebook_fleet());
    table.ok(0, shoot("J1"));
    let watcher = server.watch(&table.room);
    assert_eq!(server.state(&table.room), watcher.state);
}
