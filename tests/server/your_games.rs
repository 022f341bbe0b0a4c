//! A player's matches in one request, and the keyrings that keep their seats.

use crate::harness::*;

fn seat(room: &Room, seat: usize) -> Value {
    json!({"room": room.id, "token": room.tokens[seat]})
}

fn kept(room: &Room, number: usize) -> Value {
    with(seat(room, number), json!({"seat": number, "listed": true}))
}

fn summaries(server: &Server, seats: Value) -> Value {
    server.post("/api/summaries", &json!({"seats": seats})).json(200)["summaries"].take()
}

fn as_device(server: &Server, path: &str, cookie: &str, body: Value) -> Response {
    let headers = [("Content-Type", "application/json"), ("Cookie", &format!("other=é; {cookie}"))];
    server.request("POST", path, &headers, body.to_string())
}

fn keep(server: &Server, cookie: &str, seats: Value) -> Value {
    as_device(server, "/api/keyring", cookie, json!({"seats": seats})).json(200)["seats"].take()
}

fn new_device(server: &Server, seats: Value) -> String {
    let response = server.post("/api/keyring", &json!({"seats": seats}));
    response.header("set-cookie").unwrap().split(';').next().unwrap().into()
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

#[test]
fn a_cookie_hands_seats_back_until_the_device_is_forgotten() {
    let mut server = Server::start();
    let [first, second] = [(); 2].map(|()| server.table(bagh_chal(json!({}))).room);
    assert_eq!(server.post("/api/keyring", &json!({"seats": []})).header("set-cookie"), None);
    let cookie = new_device(&server, json!([kept(&first, 0), kept(&second, 0)]));
    let removed = with(kept(&second, 0), json!({"listed": false}));
    keep(&server, &cookie, json!([removed, kept(&first, 1)]));

    server.stop();
    let stored =
        String::from_utf8_lossy(&std::fs::read(server.folder.database()).unwrap()).into_owned();
    assert!(stored.contains("devices"));
    let key = cookie.split_once('=').unwrap().1;
    for secret in [key, text(&first.tokens[0]), text(&first.tokens[1])] {
        assert!(!stored.contains(secret) && !server.log().contains(secret));
    }
    server.resume();
    assert_eq!(
        keep(&server, &cookie, json!([])),
        json!([removed, kept(&first, 1), kept(&first, 0)])
    );
    server.post("/api/keyring", &json!({"seats": [], "key": key})).refusal("not_found");

    let forgotten = as_device(&server, "/api/keyring/forget", &cookie, json!({}));
    assert_mentions(forgotten.header("set-cookie").unwrap(), &["chautari=;", "Max-Age=0"]);
    assert_eq!(keep(&server, &cookie, json!([])), json!([]));
}

#[test]
fn the_cookie_is_out_of_reach_of_scripts_and_other_sites() {
    let server = Server::with(&["--public-url", "https://example.org/games"]);
    let body = json!({"seats": [kept(&server.create(bagh_chal(json!({}))), 0)]}).to_string();
    for (origin, wanted) in [
        ("https://example.org", ["__Host-chautari=", "Path=/; Secure;"]),
        ("http://192.168.1.7:8080", ["chautari=", "Path=/games/api/keyring; Max"]),
    ] {
        let headers = [("Content-Type", "application/json"), ("Origin", origin)];
        let response = server.request("POST", "/api/keyring", &headers, &body);
        let cookie = response.header("set-cookie").unwrap();
        assert!(cookie.starts_with(wanted[0]), "{cookie}");
        assert_mentions(cookie, &[wanted[1], "HttpOnly", "SameSite=Strict"]);
    }
    for path in ["/api/keyring", "/api/keyring/forget"] {
        let from_a_form = server.request("POST", path, &[("Content-Type", "text/plain")], &body);
        assert_mentions(&from_a_form.refusal("bad_request"), &["Content-Type"]);
    }
}

#[test]
fn tabs_that_add_at_once_lose_nothing_and_the_oldest_seats_make_room() {
    let server = Server::start();
    let made_up = |number: usize| json!({"room": format!("{number:032x}"), "token": "t".repeat(64), "seat": 0});
    let cookie = new_device(&server, (0..300).map(made_up).collect());
    at_once(300..306, |number| keep(&server, &cookie, json!([made_up(number)])));
    let seats = keep(&server, &cookie, json!([]));
    assert!((300..306).all(|number| list(&seats)[..6].contains(&made_up(number))));
    assert_eq!(list(&seats)[6..], (0..294).map(made_up).collect::<Vec<_>>());

    let long = json!({"seats": [with(made_up(0), json!({"token": "t".repeat(65)}))]});
    assert_mentions(&server.post("/api/keyring", &long).refusal("bad_request"), &["seats.0.token"]);
}
