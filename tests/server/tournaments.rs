//! A tournament from its making to its results. `play`'s own tests cover who meets whom.

use crate::harness::push::PushService;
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
    let players = &cup.view(&server)["games"][0]["players"];
    // The renamed player stays, as a removed one's name is in no file.
    let stays = usize::from(players[0] != 1);
    cup.ask(&server, "/remove", json!({"player": players[1 - stays]})).json(200);
    tables[0].seats[stays].sees(json!({"status": "over", "winner": stays}));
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
    assert_eq!(server.get(&cup.path("/standings.csv")).body.lines().count(), 5);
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
        (json!({"format": "arena", "clock": {"seconds": 86_400, "per_move": true}}), "live"),
        (json!({"format": "arena", "games": 2}), "games"),
        (json!({"format": "arena", "in_person": true}), "in_person"),
        (json!({"games": 3}), "games"),
        (json!({"pause_seconds": "never"}), "manual"),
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

#[test]
fn a_slow_cup_is_played_out_through_restarts_and_nobody_is_a_no_show() {
    let mut server = Server::with(&["--absence", "1s"]);
    let clock = json!({"seconds": 86_400, "per_move": true});
    let cup =
        Tournament::of(3, &server, json!({"format": "round_robin", "games": 2, "clock": clock}));
    let live = Tournament::of(2, &server, json!({"format": "knockout"}));
    cup.start(&server);
    live.start(&server);
    live.until(&server, |view| view["games"][0]["ending"] == "no_show");

    let games = list(&cup.view(&server)["games"]).to_vec();
    assert_eq!(cup.rooms(&cup.view(&server)).len(), 6);
    for (number, game) in games.iter().enumerate() {
        let mut table = Table::across([&server; 2], cup.room_of(game));
        table.play("c3");
        let [first, second] = [0, 1].map(|seat| game["players"][seat].as_u64());
        table.ok(usize::from(first < second), resign());
        if number % 2 == 0 {
            server.kill();
            server.resume();
        }
    }
    let view = cup.until(&server, |view| view["status"] == "over");
    let rows = [(0, 4.0), (1, 2.0), (2, 0.0)]
        .map(|(player, points)| json!({"player": player, "points": points}));
    assert_has(&view["players"], json!(rows));
}

#[test]
fn a_class_with_no_devices_is_run_from_a_pasted_list_and_then_again() {
    let server = Server::start();
    let cup = Tournament::of(
        0,
        &server,
        json!({"in_person": true, "rounds": 3, "pause_seconds": "manual"}),
    );
    let list_of_names = json!({"names": "1. Asha\r\n2. Bikash\r\n\r\n3. Chandra"});
    let read = server.post("/api/names", &list_of_names).json(200);
    assert_eq!(read["names"], json!(["Asha", "Bikash", "Chandra"]));
    for heading in ["Pupil name", "विद्यार्थीको नाम", "छात्र", "Ф И О", "ԱՆՈՒՆ"]
    {
        let columns = json!({"names": format!("{heading}\tClass\nAsha\t7B")});
        assert_eq!(server.post("/api/names", &columns).json(200)["names"], json!(["Asha"]));
    }
    let added = cup.ask(&server, "/add", list_of_names).json(200);
    assert_has(&added["players"], json!([{"player": 0}, {"player": 1}, {"player": 2}]));
    let twice = cup.ask(&server, "/add", json!({"names": "Dev, asha"})).json(400);
    assert_has(&twice, json!({"rule": "name_taken", "text": "asha"}));
    assert_eq!(cup.ask(&server, "/add", json!({"name": "Dev"})).json(200)["player"], 3);

    let ask = |route, fields| cup.ask(&server, route, fields).json(200);
    let view = ask("/start", json!({}));
    assert_has(
        &view["games"],
        json!([{"game": 0, "room": null, "table": 1}, {"game": 1, "table": 2}]),
    );
    assert_mentions(
        &cup.ask(&server, "/result", json!({"game": 0})).refusal("bad_request"),
        &["winner"],
    );
    ask("/result", json!({"game": 0, "winner": view["games"][0]["players"][1]}));
    let view = ask("/result", json!({"game": 1, "winner": null}));
    assert_has(&view, json!({"round": 1, "awaited": "organiser", "next_in_ms": null}));
    assert_eq!(points(&view), [1.0, 0.5, 0.5, 0.0]);
    ask("/next", json!({"round": 2}));
    assert_has(&ask("/next", json!({"round": 2}))["games"], json!([{"game": 2}, {"game": 3}]));
    assert_has(&ask("/settings", json!({"title": "7B"})), json!({"title": "7B", "rounds": 3}));
    ask("/finish", json!({}));
    ask("/result", json!({"game": 2, "winner": null}));
    let view = ask("/result", json!({"game": 3, "winner": null}));
    assert_has(&view, json!({"status": "over", "rounds": 2, "watch_code": null}));
    assert_has(&view["players"][0], json!({"points": 1.5, "entered": true, "podium": true}));

    let sheet = server.get(&cup.path("/standings.xlsx"));
    assert!(sheet.body.starts_with("PK") && sheet.body.contains("xl/worksheets/sheet1.xml"));
    let again = cup.ask(&server, "/again", json!({"same_players": true})).json(201);
    let next = server.get(&format!("/api/tournaments/{}", text(&again["tournament"]))).json(200);
    assert_has(&next, json!({"title": "7B", "in_person": true, "size": 4, "status": "open"}));
    let mut pupil = cup.follow(&server, "/seat/socket", &added["players"][0]["token"]);
    pupil.hears(json!({"type": "you", "again": again["tournament"]}));
}

#[test]
fn a_new_name_token_or_result_reaches_the_rooms_at_once() {
    let server = Server::start();
    let mut cup = Tournament::of(2, &server, json!({"rounds": 3, "chat": true}));
    cup.start(&server);
    let mut finished = cup.tables(&server).remove(0);
    finished.ok(0, resign());
    let game = cup.until(&server, |view| view["round"] == 2)["games"][1].take();
    let mut table = cup.tables(&server).remove(0);
    let player = &game["players"][0];
    let shown = |room: &Room| {
        let paths = [room.path(""), room.path("/record"), format!("/r/{}", room.id)];
        paths.map(|path| server.get(&path).body).concat()
    };
    cup.ask(&server, "/rename", json!({"player": player, "name": "Rude"})).json(200);
    for room in [&finished.room, &table.room] {
        assert!(shown(room).contains("Rude") && !shown(room).contains(&format!("Player {player}")));
    }

    table.ok(1, say("Just between us"));
    let new = cup.ask(&server, "/reissue", json!({"player": player})).json(200)["token"].take();
    table.seats[0].hears(json!({"type": "error", "code": "bad_token"}));
    cup.tokens[number(player) as usize] = new;
    let mut table = cup.tables(&server).remove(0);
    table.play("c3");
    assert!(table.seats[0].chat().is_empty(), "the organiser has seen the new token");
    cup.ask(&server, "/result", json!({"game": 1, "winner": player})).json(200);
    assert_has(
        &server.state(&table.room)["results"],
        json!([{"winner": 0, "reason": "adjudication"}]),
    );

    cup.until(&server, |view| view["round"] == 3);
    let last = cup.tables(&server).remove(0).room;
    cup.ask(&server, "/remove", json!({"player": player})).json(200);
    assert_has(&server.state(&last)["results"], json!([{"reason": "removed"}]));
    let files = ["", "/standings.csv", "/games.csv"].map(|path| server.get(&cup.path(path)).body);
    assert!(
        !([&finished.room, &table.room, &last].map(shown).concat() + &files.concat())
            .contains("Rude")
    );
}

#[test]
fn an_organiser_plays_with_a_token_that_controls_nothing() {
    let server = Server::start();
    let cup = Tournament::of(1, &server, json!({}));
    let join = || cup.ask(&server, "/join", json!({"name": "Teacher"})).json(200);
    let entered = join();
    assert_eq!((join(), entered["token"] == cup.created["token"]), (entered.clone(), false));
    assert_eq!(cup.ask(&server, "/end", json!({"token": entered["token"]})).status, 403);

    let aide = cup.ask(&server, "/appoint", json!({})).json(200);
    let view = cup.ask(&server, "/start", aide).json(200);
    let mut projector = cup.follow(&server, "/wall/socket", &cup.created["token"]);
    let you = projector.hears(json!({"type": "you", "organiser": true, "player": 1}));
    assert_has(&you, json!({"token": entered["token"], "room": view["games"][0]["room"]}));
}

#[test]
fn a_phone_is_sent_no_more_of_a_round_of_300_than_of_30() {
    let server = Server::start();
    let bytes_of_a_round = |players| {
        let cup =
            Tournament::of(players, &server, json!({"in_person": true, "pause_seconds": "manual"}));
        let started = cup.ask(&server, "/start", json!({})).json(200);
        let mut phone = cup.follow(&server, "/socket", &cup.tokens[7]);
        phone.hears(json!({"type": "tournament", "size": players}));
        for game in list(&started["games"]) {
            let result = json!({"game": game["game"], "winner": game["players"][0]});
            let seq = cup.ask(&server, "/result", result).json(200)["seq"].take();
            if players == 30 {
                // Real results come seconds apart, so each is sent.
                phone.hears(json!({"type": "tournament", "seq": seq}));
            }
        }
        if players > 30 {
            let last = phone.hears(json!({"type": "tournament", "awaited": "organiser"}));
            assert!(list(&last["players"]).iter().any(|row| row["player"] == 7));
        }
        phone.heard.concat().len()
    };
    let (class, school) = (bytes_of_a_round(30), bytes_of_a_round(300));
    assert!(school < class, "{school} bytes against {class}");
}

#[test]
fn a_push_tells_of_each_new_game_whoever_moves_first() {
    let service = PushService::start();
    let server = Server::with(&["--push-origins", &service.origin]);
    let (cup, phone) = (Tournament::of(1, &server, json!({"rounds": 2})), Device::new());
    phone.ok(&server, "/push", json!({"subscription": service.subscription("phone")}));
    server.post(&cup.path("/join"), &json!({"token": phone.0, "name": "Asha"})).json(200);
    cup.start(&server);
    for game in 0..2_usize {
        let view = cup.until(&server, |view| view["round"] == game + 1);
        let room = &view["games"][game]["room"];
        // The end of the game before is told too.
        let mut notices = std::iter::repeat_with(|| service.deliver("phone"));
        let notice = notices.find(|notice| notice["room"] == *room).unwrap();
        assert_eq!(notice["body"], "Your tournament game has begun.");
        cup.ask(&server, "/result", json!({"game": game, "winner": null})).json(200);
    }
}
