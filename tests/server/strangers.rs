//! Playing whoever comes.

use crate::harness::*;

fn pair(server: &Server, more: Value) -> Value {
    server.post("/api/pair", &with(json!({"game": "bagh_chal"}), more)).json(200)
}

fn room_of(host: &Value, guest: &Value) -> Room {
    Room { id: text(&host["room"]).into(), tokens: [host["token"].clone(), guest["token"].clone()] }
}

fn waiting(server: &Server) -> Value {
    server.get("/api/pair").json(200)["waiting"].take()
}

fn allow(what: &str, value: bool) -> Value {
    json!({"type": "allow", "what": what, "value": value})
}

#[test]
fn the_next_to_ask_gets_the_free_seat_unless_it_is_the_same_player() {
    let server = Server::start();
    assert_eq!(waiting(&server), json!([]));
    let host = pair(&server, json!({"name": "Asha"}));
    assert_eq!(pair(&server, json!({"token": host["token"]})), host);
    assert_eq!(waiting(&server), json!(["bagh_chal"]));
    assert_eq!(pair(&server, json!({"game": "sea_battle"}))["seat"], 0);
    let guest = pair(&server, json!({}));
    assert_has(&guest, json!({"room": host["room"], "seat": 1}));
    assert_eq!(
        pair(&server, json!({"token": guest["token"]})),
        guest,
        "the reply may have been lost"
    );
    assert_eq!(waiting(&server), json!(["sea_battle"]));
    let seats = json!([{"name": "Asha", "kind": "human"}, {"kind": "human"}]);
    assert_has(
        &server.state(&room_of(&host, &guest)),
        json!({"seats": seats, "time_control": {"seconds": 300}}),
    );
}

#[test]
fn nobody_is_paired_with_someone_who_has_gone() {
    let server = Server::start();
    let withdrawn = pair(&server, json!({}));
    let mut socket = server.sit(&room_of(&withdrawn, &Value::Null), 0);
    assert_eq!(socket.ask(json!({"type": "withdraw"}))["type"], "ok");
    let stays = pair(&server, json!({"game": "sea_battle"}));
    let mut in_a_hidden_tab = server.sit(&room_of(&stays, &Value::Null), 0);
    in_a_hidden_tab.send(crate::absence::looking(false));
    in_a_hidden_tab.sync();
    let goes = pair(&server, json!({}));
    drop(server.sit(&room_of(&goes, &Value::Null), 0));
    eventually("only one still waits", || waiting(&server) == json!(["sea_battle"]));
    assert_eq!([&goes["seat"], &pair(&server, json!({}))["seat"]], [0, 0]);
    assert_eq!(pair(&server, json!({"game": "sea_battle"}))["room"], stays["room"]);
}

#[test]
fn free_chat_and_takebacks_take_the_leave_of_both() {
    let server = Server::start();
    let room = room_of(&pair(&server, json!({})), &pair(&server, json!({})));
    let mut table = Table::across([&server; 2], room);
    table.play("c3");
    table.ok(0, say("Good luck!"));
    table.seats[0].refused(json!({"type": "dismiss"}), "not_now");
    for (what, command) in [("chat", say("Where are you from?")), ("takeback", offer("takeback"))] {
        for seat in [0, 1] {
            table.seats[0].refused(command.clone(), "not_now");
            table.ok(seat, allow(what, true));
        }
        table.ok(0, command);
    }
    table.ok(1, allow("chat", false));
    table.seats[0].refused(say("Still there?"), "not_now");
    table.ok(0, resign());
    let ended = table.agree("rematch").clone();
    let allowed = json!({"chat": [true, false], "takeback": [true, true]});
    assert_has(&server.state(&table.room.next(&ended))["strangers"], allowed);
}

#[test]
fn two_who_are_kept_apart_both_wait_and_each_meets_someone_else() {
    let server = Server::start();
    let met = [pair(&server, json!({})), pair(&server, json!({}))];
    let (room, tokens) = (&met[0]["room"], met.each_ref().map(|it| json!({"token": it["token"]})));
    let table = Table::across([&server; 2], room_of(&met[0], &met[1]));
    assert_eq!(server.post(&table.room.path("/report"), &tokens[0]).status, 204);
    let (avoids, played) = (json!({"avoid": [room]}), json!({"played": [room]}));
    let [reporter, reported] = tokens;
    for both in [
        [&reported, &reporter],
        [&reporter, &reported],
        [&avoids, &played],
        [&played, &avoids],
        [&avoids, &avoids],
    ] {
        let waiting = both.map(|asked| pair(&server, asked.clone()));
        let _sockets = waiting.each_ref().map(|it| server.sit(&room_of(it, &Value::Null), 0));
        for host in &waiting {
            assert_eq!(host["seat"], 0, "{both:?}");
            assert_has(&pair(&server, json!({})), json!({"room": host["room"], "seat": 1}));
        }
    }
    assert_eq!(pair(&server, played.clone())["room"], pair(&server, played)["room"]);
    let too_many = json!({"game": "bagh_chal", "avoid": vec![room; 101]});
    assert_mentions(&server.post("/api/pair", &too_many).refusal("bad_request"), &["avoid", "100"]);
}

#[test]
fn a_host_can_turn_it_off() {
    let server = Server::with(&["--strangers", "off"]);
    server.post("/api/pair", &json!({"game": "bagh_chal"})).refusal("not_found");
    server.get("/api/pair").refusal("not_found");
}
