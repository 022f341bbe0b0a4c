//! Matches that were played on a device: what the server takes of them, and its help with them.

use crate::harness::*;

/// As the first release with such matches stored them.
fn journal(name: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../fixtures/device-1.json")).unwrap();
    list(&all[name]["entries"]).iter().map(|it| serde_json::from_str(text(it)).unwrap()).collect()
}

fn body(entries: &[Value]) -> Value {
    json!({"entries": entries.iter().map(Value::to_string).collect::<Vec<_>>()})
}

fn upload(server: &Server, entries: &[Value]) -> Response {
    server.post("/api/device/matches", &body(entries))
}

#[test]
fn a_finished_match_gets_one_link_that_outlives_a_restart_and_no_seats() {
    let mut server = Server::start();
    for (name, reason) in
        [("one_device", "goats_captured"), ("bot", "resignation"), ("timeout", "timeout")]
    {
        let answers = at_once(0..3, |_| upload(&server, &journal(name)).json(201));
        assert!(answers.iter().all(|answer| *answer == answers[0]));
        let room = text(&answers[0]["room"]);
        assert!(text(&answers[0]["replay_url"]).ends_with(&format!("/r/{room}?replay=1")));
        server.restart();
        assert_has(
            &server.get(&format!("/api/rooms/{room}")).json(200),
            json!({"origin": "device", "status": "over", "next_room": null, "results": [{"reason": reason}]}),
        );
        server.get(&format!("/api/rooms/{room}/replay?round=1")).json(200);
    }

    let mut entries = journal("one_device");
    let token = "a".repeat(40);
    let its_hash = "e33cdf9c7f7120b98e8c78408953e07f2ecd183006b5606df349b4c212acf43e";
    entries[0][1]["open"]["seating"]["players"][0]["token"] = json!(its_hash);
    let room = upload(&server, &entries).json(201)["room"].take();
    let joined = server.post(&format!("/api/rooms/{}/join", text(&room)), &json!({"token": token}));
    assert_eq!(joined.json(409)["code"], "room_full");
}

#[test]
fn erasing_a_player_takes_the_names_out_of_the_matches_that_they_uploaded() {
    let (server, player, mut entries) = (Server::start(), Device::new(), journal("one_device"));
    entries[0][1]["open"]["seating"]["players"][0]["name"] = json!("Asha");
    let asked = with(body(&entries), json!({"token": player.0}));
    let room = server.post("/api/device/matches", &asked).json(201)["room"].take();
    let names =
        || server.get(&format!("/api/rooms/{}/record", text(&room))).json(200)["names"].take();
    assert_eq!(names()[0], "Asha");
    assert!(player.home(&server).places.is_empty());
    player.ok(&server, "/erase", json!({}));
    eventually("the names are gone", || names() == json!([null, null]));
}

#[test]
fn a_journal_that_the_rules_would_not_have_made_is_refused_by_its_entry() {
    let server = Server::start();
    let refused = |entries: &[Value], words: &[&str]| {
        let refusal = upload(&server, entries).json(400);
        assert_eq!(refusal["code"], "bad_request");
        assert_mentions(text(&refusal["message"]), words);
    };
    let good = journal("one_device");
    refused(&[], &["none"]);
    refused(&good[1..], &["entries[0]", "opening"]);
    refused(&good[..good.len() - 2], &["not over"]);

    let id = "0".repeat(32);
    let taken = json!({"play": {"act": [0, {"bagh_chal": {"type": "move", "move": "a1"}}]}});
    let subscriber = json!({"endpoint": "x", "p256dh": "", "auth": "", "language": "en"});
    for entry in [
        taken,
        good[0][1].clone(),
        json!({"chat": [0, "hello"]}),
        json!({"subscribe": [0, subscriber]}),
        json!({"play": {"timeout": 0}}),
        json!({"play": "call_off"}),
        json!("withdraw"),
        json!({"no_such": "entry"}),
    ] {
        refused(&[good[0].clone(), json!([good[0][0], entry])], &["entries[1]"]);
    }
    refused(&[good[0].clone(), json!([u64::MAX, good[1][1]])], &["entries[1]", "time"]);
    let sea_battle = journal("bot");
    refused(&[sea_battle[0].clone(), json!([9, {"play": "draw"}])], &["entries[1]"]);
    refused(&[sea_battle[0].clone(), json!([9, {"play": {"resign": 1}}])], &["entries[1]"]);

    let opened_with = |pointer: &str, value: Value| {
        let mut entries = good.clone();
        *entries[0][1]["open"].pointer_mut(pointer).unwrap() = value;
        entries
    };
    refused(&opened_with("/seating/opponent", json!("friend")), &["only bot and one-device"]);
    refused(&opened_with("/seating/players/0/name", json!("a".repeat(41))), &["name"]);
    refused(&opened_with("/terms/rounds", json!(0)), &["rounds"]);
    refused(&opened_with("/terms/clock", json!({"seconds": 0, "increment": 0})), &["clock"]);
    refused(&opened_with("/rules_version", json!(999)), &["newer"]);

    let in_tournament = opened_with("/origin", json!({"tournament": {"id": id, "chat": true}}));
    let room = upload(&server, &in_tournament).json(201)["room"].take();
    assert_eq!(server.get(&format!("/api/rooms/{}", text(&room))).json(200)["origin"], "device");
}

#[test]
fn a_journal_may_be_larger_than_other_bodies_up_to_its_own_limit() {
    let server = Server::start();
    let padded = |spaces| body(&journal("bot")).to_string() + &" ".repeat(spaces);
    let send = |spaces| {
        let headers = [("Content-Type", "application/json")];
        server.request("POST", "/api/device/matches", &headers, padded(spaces))
    };
    send(500 * 1024).json(201);
    let refusal = send(512 * 1024).json(413);
    assert_mentions(text(&refusal["message"]), &["524288"]);
}

#[test]
fn the_server_lends_its_bot_and_coach_to_a_device() {
    let server = Server::start();
    let commands = server.post("/api/device/bot", &body(&journal("underway"))).json(200);
    assert_has(
        &commands,
        json!([{"type": "act", "round": 1, "turn": 1, "action": {"type": "move"}}]),
    );
    let finished = body(&journal("one_device"));
    server.post("/api/device/bot", &finished).json(400);

    let room = server.post("/api/device/matches", &finished).json(201)["room"].take();
    assert_eq!(
        server.post("/api/device/review", &with(finished, json!({"round": 1}))).json(200),
        server.get(&format!("/api/rooms/{}/review?round=1", text(&room))).json(200),
    );
    server.post("/api/device/review", &body(&journal("underway"))).json(404);
}
