//! A tournament from its making to its results. `play`'s own tests cover who meets whom.

use crate::harness::*;

fn points(view: &Value) -> Vec<f64> {
    list(&view["players"]).iter().map(|player| player["points"].as_f64().unwrap()).collect()
}

#[test]
fn a_swiss_is_played_to_its_end_through_a_crash() {
    let mut server = Server::start();
    let cup = Tournament::of(3, &server, json!({"rounds": 2, "title": " Class 7 "}));
    assert_eq!(cup.created["url"], format!("http://{}/t/{}", server.address, cup.id));
    assert_has(&cup.view(&server), json!({"status": "open", "title": "Class 7", "games": []}));
    let stranger = cup.ask(&server, "/start", json!({"token": cup.tokens[0]}));
    assert_eq!(stranger.json(403)["code"], "bad_token");
    cup.start(&server);
    cup.start(&server);

    let mut table = cup.tables(&server).remove(0);
    let terms =
        json!({"rounds": 1, "time_control": {"seconds": 300, "increment": 3}, "claim": null});
    assert_has(table.state(), with(terms, json!({"tournament": cup.id})));
    table.play("c3");
    for command in [offer("takeback"), say("Hello!")] {
        table.seats[0].refused(command, "not_now");
    }
    table.ok(1, resign());
    server.kill();
    server.resume();

    let view = cup.until(&server, |view| view["round"] == 2);
    let of_room =
        |room: Value| list(&view["games"]).iter().find(|game| game["room"] == room).unwrap();
    let (played, bye) = (of_room(json!(table.room.id)), of_room(Value::Null));
    assert_has(played, json!({"round": 1, "over": true, "winner": played["players"][0]}));
    assert_has(bye, json!({"round": 1, "over": true, "players": [bye["winner"]]}));
    cup.tables(&server)[0].agree("draw");
    let view = cup.until(&server, |view| view["status"] == "over");
    assert_eq!(points(&view).iter().sum::<f64>(), 4.0);
    assert_eq!(view["players"][0]["rank"], 1);
    assert_eq!(server.get(&format!("/t/{}", cup.id)).status, 200);
    assert_eq!(server.get(&format!("/t/{}", table.room.id)).status, 404);
}

#[test]
fn a_no_show_loses_and_is_paused_until_they_come_back() {
    let server = Server::with(&["--absence", "3s"]);
    let mut cup = Tournament::of(4, &server, json!({"game": "sea_battle", "rounds": 2}));
    cup.start(&server);
    let view = cup.view(&server);
    let room = &cup.rooms(&view)[0];
    let _present = server.sit(room, 1);
    let mut in_a_pocket = server.socket(room);
    in_a_pocket.send(crate::absence::looking(false));
    let _in_a_pocket = in_a_pocket.hello(&room.tokens[0]);
    let [absent, present] = [0, 1].map(|seat| number(&view["games"][0]["players"][seat]) as usize);
    let view = cup.until(&server, |view| cup.rooms(view).is_empty());
    assert_has(
        &view["games"],
        json!([{"winner": present, "ending": "no_show"}, {"winner": null, "ending": "no_show"}]),
    );
    assert_eq!(points(&view), [1.0, 0.0, 0.0, 0.0]);
    assert!(list(&view["players"])[1..].iter().all(|player| player["status"] == "paused"));

    cup.admit(&server, "Late");
    let view = cup.until(&server, |view| view["round"] == 2);
    let met = &view["games"][2]["players"];
    assert!([json!([present, 4]), json!([4, present])].contains(met), "{met}");
    let back =
        cup.ask(&server, "/pause", json!({"token": cup.tokens[absent], "paused": false})).json(200);
    assert!(
        list(&back["players"])
            .iter()
            .any(|it| has(it, &json!({"player": absent, "status": "ready"})))
    );
}

#[test]
fn the_organiser_renames_removes_closes_and_ends() {
    let server = Server::start();
    let cup = Tournament::of(4, &server, json!({"format": "arena", "minutes": 5, "chat": true}));
    let join = |name: &str| server.post(&cup.path("/join"), &json!({"name": name}));
    assert_mentions(&join("player  1").refusal("bad_request"), &["is taken"]);
    cup.ask(&server, "/rename", json!({"player": 1, "name": "=1+1"})).json(200);
    cup.ask(&server, "/entry", json!({"open": false})).json(200);
    assert_mentions(&join("Late").refusal("room_full"), &["closed"]);
    cup.start(&server);

    let mut tables = cup.tables(&server);
    tables[0].ok(0, say("Chat is allowed here"));
    let removed = &cup.view(&server)["games"][0]["players"][0];
    cup.ask(&server, "/remove", json!({"player": removed})).json(200);
    tables[0].seats[1].sees(json!({"status": "over", "winner": 1}));
    cup.ask(&server, "/end", json!({})).json(200);
    tables[1].seats[0].sees(json!({"status": "over", "results": [{"reason": "unfinished"}]}));
    let view = cup.until(&server, |view| cup.rooms(view).is_empty());
    assert_eq!((points(&view), &view["status"]), (vec![1.0, 0.0, 0.0, 0.0], &json!("over")));

    let games = server.get(&cup.path("/games.csv"));
    assert_eq!(games.header("content-type"), Some("text/csv; charset=utf-8"));
    assert_mentions(
        &games.body,
        &["\u{feff}round,", "\"'=1+1\"", &format!("/r/{}?replay=1", tables[0].room.id)],
    );
    assert_eq!(server.get(&cup.path("/standings.csv")).body.lines().count(), 4);
}

#[test]
fn a_socket_tells_a_player_their_game_and_a_wall_shows_no_fleet() {
    let server = Server::start();
    let cup = Tournament::of(2, &server, json!({"game": "sea_battle"}));
    let mut player = cup.follow(&server, "/seat/socket", &cup.tokens[1]);
    let mut wall = cup.follow(&server, "/wall/socket", &cup.created["token"]);
    player.hears(json!({"type": "you", "player": 1, "room": null}));
    cup.start(&server);
    let mut table = cup.tables(&server).remove(0);
    player.hears(json!({"type": "you", "room": table.room.id}));
    wall.hears(json!({"type": "wall", "rooms": [table.room.id]}));
    table.place(&notebook_fleet());
    table.ok(0, shoot("J10"));
    let shown = wall.hears(json!({"type": "state", "seq": table.state()["seq"]}));
    assert_eq!(lasting(&shown), lasting(&server.state(&table.room)));
    assert_eq!(shown["view"]["seas"][0]["ships"], json!([]));

    cup.ask(&server, "/reissue", json!({"player": 1})).json(200);
    player.hears(json!({"type": "error", "code": "bad_token"}));
    assert!(
        player.heard.iter().all(|message| !message.contains("Player 0")),
        "it asked for no standings"
    );
}

#[test]
fn bad_settings_are_named() {
    let server = Server::start();
    for (settings, field) in [
        (json!({"rounds": 0}), "rounds"),
        (json!({"format": "arena", "minutes": 100_000}), "minutes"),
        (json!({"format": "league"}), "swiss, arena, knockout"),
        (json!({"pause_seconds": -1}), "pause_seconds"),
        (json!({"clock": {"seconds": 86_400, "per_move": true}}), "live"),
        (json!({"rules": {"fleet": "box"}}), "rules"),
    ] {
        assert_mentions(
            &server
                .post("/api/tournaments", &with(json!({"game": "bagh_chal"}), settings))
                .refusal("bad_request"),
            &[field],
        );
    }
    let cup = Tournament::of(1, &server, json!({}));
    assert_mentions(&server.post(&cup.path("/join"), &json!({})).refusal("bad_request"), &["name"]);
    assert_mentions(&cup.ask(&server, "/remove", json!({})).refusal("bad_request"), &["player"]);
    assert_eq!(cup.ask(&server, "/start", json!({})).json(400)["rule"], "too_few");
    server.get(&format!("/api/rooms/{}", cup.id)).refusal("not_found");
}

#[test]
fn five_hundred_join_from_one_address_and_no_more() {
    let server = Server::with(&["--rate-limits", "on"]);
    let cup = Tournament::of(500, &server, json!({}));
    let refusal =
        server.post(&cup.path("/join"), &json!({"name": "One more"})).refusal("room_full");
    assert_mentions(&refusal, &["500"]);
    cup.start(&server);
    let rooms = cup.rooms(&cup.view(&server));
    assert_eq!((rooms.len(), &server.sit(&rooms[249], 1).state["you"]), (250, &json!(1)));
}

#[test]
fn it_is_backed_up_and_expires_like_a_room() {
    let server = Server::start();
    let cup = Tournament::of(3, &server, json!({"format": "knockout"}));
    cup.start(&server);
    let elsewhere = Folder::new();
    output_of(&mut server.folder.chautari(&["backup", elsewhere.database().to_str().unwrap()]));
    let restored = Server::inside(&elsewhere, &[]);
    assert_eq!(cup.view(&restored), cup.view(&server));
    drop(restored);
    let later = Server::inside(&elsewhere, &["--room-lifetime", "1s"]);
    eventually("it has expired", || later.get(&cup.path("")).status == 404);
}
