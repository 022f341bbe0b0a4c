//! A player's matches in one request.

use crate::harness::*;

fn seat(room: &Room, seat: usize) -> Value {
    json!({"room": room.id, "token": room.tokens[seat]})
}

fn summaries(server: &Server, seats: Value) -> Value {
    server.post("/api/summaries", &json!({"seats": seats})).json(200)["summaries"].take()
}

#[test]
fn one_request_tells_of_every_match_and_of_seats_that_are_gone() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({"name": "Asha"})));
    table.play("c3");
    let said = table.ok(0, say("hello"))["seq"].clone();
    let seq = table.ok(0, offer("draw"))["seq"].clone();
    let room = &table.room;
    let asked = json!([
        seat(room, 1),
        with(seat(room, 0), json!({"seq": 1})),
        with(seat(room, 0), json!({"seq": seq})),
        with(seat(room, 0), json!({"token": "a".repeat(40)})),
        with(seat(room, 0), json!({"room": "0".repeat(32)})),
    ]);
    assert_has(
        &summaries(&server, asked),
        json!([
            {"seq": seq, "you": 1, "names": ["Asha", null], "awaits_you": true, "offered": "draw", "chat": [said]},
            {"you": 0, "awaits_you": false, "offered": null, "chat": []},
            "same",
            "gone",
            "gone",
        ]),
    );
    assert_eq!(summaries(&server, json!([])), json!([]));
}

#[test]
fn a_room_that_has_not_changed_is_not_loaded() {
    let server = Server::with(&["--metrics-listen", "127.0.0.1:0", "--evict-after", "100ms"]);
    let room = server.create(bagh_chal(json!({})));
    eventually("the room is evicted", || server.metric("chautari_rooms") == 0.0);
    let asked = vec![with(seat(&room, 0), json!({"seq": 1})); 300];
    assert_eq!(summaries(&server, json!(asked)), json!(vec!["same"; 300]));
    assert_eq!(server.metric("chautari_rooms"), 0.0);

    let too_many = json!({"seats": vec![seat(&room, 0); 301]});
    assert_mentions(&server.post("/api/summaries", &too_many).refusal("bad_request"), &["300"]);
}
