//! Who gets which seat, and who shows as online.

use crate::harness::*;

fn online(host: bool, guest: bool) -> Value {
    json!({"seats": [{"online": host}, {"online": guest}]})
}

#[test]
fn looking_at_an_invite_leaves_the_seat_free() {
    let server = Server::start();
    let room = server.create(sea_battle(json!({})));
    let before = server.state(&room);
    for path in [format!("/r/{}", room.id), room.path("/join"), room.path("/record")] {
        server.get(&path);
        server.request("HEAD", &path, &[], "");
    }
    server.watch(&room).sync();
    assert_eq!(lasting(&server.state(&room)), lasting(&before));

    let joined = server.post(&room.path("/join"), &json!({"name": "Aram"})).json(200);
    assert_eq!(joined["seat"], 1);
    let seats = json!([{"kind": "human"}, {"kind": "human", "name": "Aram"}]);
    let state = server.socket(&room).hello(&joined["token"]).state;
    assert_has(&state, json!({"you": 1, "status": "playing", "awaiting": [0, 1], "seats": seats}));
}

#[test]
fn joining_again_with_a_seats_token_returns_that_seat() {
    let server = Server::start();
    let room = server.create(sea_battle(json!({})));
    let join = |token: &Value| server.post(&room.path("/join"), &json!({"token": token})).json(200);
    assert_has(&join(&room.tokens[0]), json!({"token": room.tokens[0], "seat": 0}));
    assert_eq!(server.state(&room)["seats"][1]["kind"], "open");

    let own = json!("Ab3".repeat(11));
    for joined in at_once(0..4, |_| join(&own)) {
        assert_has(&joined, json!({"token": own, "seat": 1}));
    }
    assert_eq!(join(&room.tokens[0])["seat"], 0);
    assert_has(&server.socket(&room).hello(&own).state, json!({"you": 1, "seq": 2}));
}

#[test]
fn a_joiners_own_token_is_32_to_64_letters_and_digits() {
    let server = Server::start();
    let room = server.create(sea_battle(json!({})));
    for token in ["a".repeat(31), "a".repeat(65), "a-".repeat(20), "é".repeat(32)] {
        let refusal = server.post(&room.path("/join"), &json!({"token": token}));
        assert_mentions(&refusal.refusal("bad_request"), &["token", "32", "64"]);
    }
    for length in [32, 64] {
        let room = server.create(sea_battle(json!({})));
        server.post(&room.path("/join"), &json!({"token": "a".repeat(length)})).json(200);
    }
}

#[test]
fn of_many_who_join_at_once_one_gets_the_seat() {
    let server = Server::start();
    let room = server.create(sea_battle(json!({})));
    let answers = at_once(0..8, |_| server.post(&room.path("/join"), &json!({})).status);
    assert_eq!(answers.iter().filter(|&&status| status == 200).count(), 1);
    assert_eq!(answers.iter().filter(|&&status| status == 409).count(), 7);
}

#[test]
fn a_third_person_under_a_players_name_can_only_watch() {
    let server = Server::start();
    let table = server.table(sea_battle(json!({"name": "Asha"})));
    for body in [json!({"name": "Asha"}), json!({"name": "Asha", "token": "x".repeat(40)})] {
        server.post(&table.room.path("/join"), &body).refusal("room_full");
    }
    let seas = json!([{"ships": []}, {"ships": []}]);
    assert_has(&server.watch(&table.room).state, json!({"you": null, "view": {"seas": seas}}));
}

#[test]
fn only_a_room_for_a_friend_has_a_free_seat() {
    let server = Server::start();
    for opponent in ["bot", "local", "bots"] {
        let room = server.create(bagh_chal(json!({"opponent": opponent})));
        server.post(&room.path("/join"), &json!({})).refusal("room_full");
    }
}

#[test]
fn presence_changes_without_raising_seq() {
    let server = Server::start();
    let Table { room, seats: [mut host, guest] } = server.table(sea_battle(json!({})));
    let seq = host.sees(online(true, true))["seq"].clone();
    let watcher = server.watch(&room);
    host.sees(json!({"watchers": 1}));
    drop((guest, watcher));
    assert_eq!(host.sees(with(online(true, false), json!({"watchers": 0})))["seq"], seq);
}

#[test]
fn a_seat_is_online_while_any_of_its_sockets_is() {
    let server = Server::with(&["--metrics-listen", "127.0.0.1:0"]);
    let Table { room, seats: [mut old_tab, mut guest] } = server.table(bagh_chal(json!({})));
    let mut new_tab = server.sit(&room, 0);
    new_tab.ok(play("c3"));
    old_tab.sees(json!({"you": 0, "turn": 1}));

    drop(old_tab);
    eventually("the old socket is gone", || server.metric("chautari_sockets") == 2.0);
    assert_has(&server.state(&room), online(true, true));
    guest.sync();
    assert!(guest.heard.iter().all(|message| !message.contains(r#""online":false"#)));
    drop(new_tab);
    guest.sees(online(false, true));
}
