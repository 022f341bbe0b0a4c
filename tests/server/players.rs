//! One player on several devices.

use crate::formats::{FORMAT_1, FORMAT_2};
use crate::harness::push::{PushService, subscribe};
use crate::harness::*;

fn note(key: &str, rank: u64, value: Value) -> Value {
    json!({"notes": {key: [rank, value]}})
}

#[track_caller]
fn assert_refused(response: Response, status: u16, rule: &str) {
    assert_eq!(response.json(status)["rule"], rule);
}

fn count(server: &Server, table: &str) -> u32 {
    let database = rusqlite::Connection::open(server.folder.database()).unwrap();
    database.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}

/// Each device uses a server of its own, which may be the same one.
pub(crate) fn devices_stay_in_step_until_one_is_removed([near, far]: [&Server; 2]) {
    let (phone, friend) = (Device::new(), Device::new());
    let mut first = phone.invite(near, &friend, "Bina");
    let laptop = phone.add(near);
    let mut homes = [phone.home(near), laptop.home(far)];
    homes[1].sees(&first.room.id, json!({"kind": "room", "summary": {"awaits_you": true}}));

    let mut on_laptop = laptop.open(far, &first.room, json!({}));
    on_laptop.ok(play("c3"));
    let board = "T...T.......G.......T...T";
    homes[0].sees(
        &first.room.id,
        json!({"summary": {"awaits_you": false}, "state": {"view": {"board": board}}}),
    );
    let second = laptop.invite(far, &friend, "Bina").room;
    homes[0].sees(&second.id, json!({"summary": {"you": 0, "names": [null, "Bina"]}}));

    let said = first.ok(1, say("hello"))["seq"].clone();
    homes[1].sees(&first.room.id, json!({"summary": {"chat": [said]}}));
    phone.ok(near, "/notes", json!({"places": {&first.room.id: {"read": [said, null]}}}));
    homes[1].sees(&first.room.id, json!({"notes": {"read": [said, null]}}));
    laptop.ok(far, "/notes", note("name", 2, json!("Asha")));
    phone.ok(near, "/notes", note("name", 1, json!("written offline, earlier")));
    homes[0].until(|home| home.profile["notes"] == json!({"name": [2, "Asha"]}));

    // The phone's key is the one whose hash holds the seats.
    let devices = laptop.get(far, "").json(200)["devices"].take();
    let lost = list(&devices).iter().find(|it| it["current"] == false).unwrap();
    assert_eq!(lost["label"], "A phone");
    let mut on_phone = phone.open(near, &first.room, json!({}));
    let thiefs_link = phone.pass(near, "/link");
    laptop.ok(far, "/remove", json!({"device": lost["id"]}));
    let removed = json!({"type": "error", "code": "bad_token", "rule": "device_removed"});
    homes[0].socket.hears(removed.clone());
    on_phone.hears(removed);
    assert_refused(phone.get(near, "/games"), 403, "device_removed");
    assert_refused(
        near.post(&second.path("/report"), &json!({"token": phone.0})),
        403,
        "device_removed",
    );
    let asked = json!({"seats": [{"room": second.id, "token": phone.0}]});
    assert_eq!(near.post("/api/summaries", &asked).json(200)["summaries"], json!(["gone"]));
    let thief = Device::new();
    assert_refused(thief.post(near, "/redeem", thiefs_link), 404, "link_expired");
    thief.ok(near, "/adopt", json!({"places": [{"id": second.id, "token": phone.0}]}));
    assert_eq!(thief.open(near, &second, json!({})).state["you"], Value::Null);
    homes[1].until(|home| list(&home.profile["devices"]).len() == 1);
    on_laptop.ok(resign());
}

#[test]
fn devices_stay_in_step() {
    devices_stay_in_step_until_one_is_removed([&Server::start(); 2]);
}

/// Four players with a game and notes each become one, by links that are all redeemed at once.
pub(crate) fn merging_in_any_order_gives_the_same_player(servers: [&Server; 2]) {
    for links in [[(0, 1), (1, 2), (2, 3)], [(3, 0), (1, 0), (2, 0)], [(1, 0), (2, 3), (3, 1)]] {
        let (devices, friend) = ([(); 4].map(|()| Device::new()), Device::new());
        for (number, device) in devices.iter().enumerate() {
            device.beat(servers[0], &friend, "Bina");
            let notes = json!({"name": [number % 2, format!("Asha {number}")], format!("solved:{number}"): [1, true]});
            device.ok(servers[number % 2], "/notes", json!({"notes": notes}));
        }
        let links = links.map(|(from, to)| (from, devices[to].pass(servers[0], "/link")));
        at_once(links, |(from, link)| devices[from].ok(servers[from % 2], "/redeem", link));
        for device in &devices {
            let profile = device.get(servers[1], "").json(200);
            let solved = json!({"solved:0": [1, true], "solved:1": [1, true], "solved:2": [1, true], "solved:3": [1, true]});
            assert_eq!(profile["notes"], with(solved, json!({"name": [1, "Asha 3"]})));
            assert_eq!(list(&profile["devices"]).len(), 4);
            assert_has(
                &device.get(servers[1], "/opponents").json(200),
                json!({"opponents": [{"won": 4}]}),
            );
        }
        assert_has(
            &friend.get(servers[0], "/opponents").json(200),
            json!({"opponents": [{"lost": 4}]}),
        );
    }
}

#[test]
fn players_merge_in_any_order() {
    merging_in_any_order_gives_the_same_player([&Server::start(); 2]);
}

#[test]
fn two_who_played_each_other_and_merge_have_beaten_nobody() {
    let (server, phone, laptop) = (Server::start(), Device::new(), Device::new());
    phone.beat(&server, &laptop, "Asha");
    laptop.ok(&server, "/redeem", phone.pass(&server, "/link"));
    assert_has(
        &phone.get(&server, "/opponents").json(200),
        json!({"opponents": [{"kind": "local", "games": 1, "won": 0, "lost": 0}]}),
    );
}

#[test]
fn a_link_works_once_within_the_hour_and_a_card_until_the_next() {
    let (server, phone) = (Server::start(), Device::new());
    phone.beat(&server, &Device::new(), "Bina");
    phone.ok(&server, "/notes", note("name", 1, json!("Asha")));
    let (link, laptop) = (phone.pass(&server, "/link"), Device::new());
    let owner = json!({"name": "Asha", "games": 1, "same": false, "own_games": 0});
    assert_eq!(laptop.post(&server, "/peek", link.clone()).json(200), owner);
    phone.ok(&server, "/redeem", link.clone());
    let rivals = [laptop, Device::new(), Device::new()];
    let answers = at_once(&rivals, |device| device.post(&server, "/redeem", link.clone()).status);
    assert_eq!(answers.iter().filter(|&&status| status == 204).count(), 1, "{answers:?}");
    rivals[answers.iter().position(|&status| status == 204).unwrap()].ok(
        &server,
        "/redeem",
        link.clone(),
    );
    assert_refused(Device::new().post(&server, "/peek", link), 404, "link_used");

    let (old_link, old_card) = (phone.pass(&server, "/link"), phone.pass(&server, "/card"));
    let card = phone.post(&server, "/card", json!({})).json(201);
    assert!(text(&card["url"]).ends_with(&format!("/me#card={}", text(&card["pass"]))));
    let database = rusqlite::Connection::open(server.folder.database()).unwrap();
    database.execute("UPDATE passes SET made_at = made_at - 3600000", []).unwrap();
    for (pass, rule) in [
        (old_link, "link_expired"),
        (old_card, "card_replaced"),
        (json!({"pass": ""}), "pass_unknown"),
    ] {
        assert_refused(Device::new().post(&server, "/redeem", pass), 404, rule);
    }
    for typed in [text(&card["url"]).into(), text(&card["pass"]).to_lowercase().replace('-', " ")] {
        let found = Device::new();
        found.ok(&server, "/redeem", json!({"pass": typed}));
        assert_eq!(list(&found.get(&server, "/games").json(200)["places"]).len(), 1);
    }
}

#[test]
fn a_visitor_who_only_looks_is_not_stored_and_is_seated_once_their_player_joins() {
    let (server, visitor) = (Server::start(), Device::new());
    let room = server.create(bagh_chal(json!({})));
    let mut watching = visitor.open(&server, &room, json!({}));
    assert_eq!(watching.state["you"], Value::Null);
    assert!(visitor.home(&server).places.is_empty());
    assert_eq!(
        visitor.get(&server, "").json(200),
        json!({"notes": {}, "devices": [], "card_at": null})
    );
    visitor.ok(&server, "/notes", json!({"places": {&room.id: {"muted": [1, true]}}}));
    visitor.ok(&server, "/adopt", json!({"places": [{"id": room.id, "token": "wrong"}]}));
    assert_eq!(["devices", "holdings", "notes"].map(|table| count(&server, table)), [0; 3]);

    let laptop = visitor.add(&server);
    server.post(&room.path("/join"), &json!({"token": laptop.0})).json(200);
    watching.sees(json!({"you": 1}));

    // The host's private link gives the same player the other seat as well.
    laptop.ok(&server, "/adopt", json!({"places": [{"id": room.id, "token": room.tokens[0]}]}));
    assert_eq!(visitor.open(&server, &room, json!({})).state["you"], 1);
    assert_eq!(visitor.open(&server, &room, json!({"seat": 0})).state["you"], 0);
    let with_the_link = Device(room.tokens[0].clone());
    assert_eq!(with_the_link.get(&server, "").json(200)["devices"], json!([]));
}

#[test]
fn the_socket_calls_to_a_rematch_and_a_tournaments_game_and_is_otherwise_silent() {
    let (server, phone) = (Server::start(), Device::new());
    let laptop = phone.add(&server);
    let old = phone.beat(&server, &Device::new(), "Bina");
    (0..10).for_each(|_| drop(phone.beat(&server, &Device::new(), "Chandra")));
    let mut home = laptop.home(&server);
    assert!(!home.places.contains_key(&old.id));
    let mut table = Table::across([&server; 2], old.clone());
    table.ok(1, offer("rematch"));
    home.sees(&old.id, json!({"summary": {"offered": "rematch"}, "state": null}));
    let rematch = old.next(table.ok(0, offer("rematch")));
    home.sees(&rematch.id, json!({"summary": {"origin": "rematch", "awaits_you": false}}));

    home.socket.send(json!({"type": "focus", "room": rematch.id}));
    home.socket.sync();
    Table::across([&server; 2], rematch.clone()).play("c3");
    let mut class = Tournament::of(1, &server, json!({"token": phone.0, "title": "Hill School"}));
    home.sees(
        &class.id,
        json!({"kind": "tournament", "title": "Hill School", "you": {"organiser": true}}),
    );
    assert_eq!(home.places[&rematch.id]["summary"]["awaits_you"], false);
    home.socket.send(json!({"type": "focus", "room": null}));
    home.sees(&rematch.id, json!({"summary": {"awaits_you": true}}));

    server.post(&class.path("/join"), &json!({"token": laptop.0, "name": "Asha"})).json(200);
    class.tokens.push(phone.0.clone());
    class.ask(&server, "/start", json!({"token": laptop.0})).json(200);
    let game = class.rooms(&class.view(&server)).remove(0);
    home.sees(&class.id, json!({"you": {"organiser": true, "player": 1, "room": game.id}}));
    home.sees(&game.id, json!({"summary": {"origin": "tournament"}}));
    let mut following = Socket::open(&server, &class.path("/seat/socket")).unwrap();
    following.send(json!({"type": "hello", "player": laptop.0}));
    following.hears(json!({"type": "you", "organiser": true, "room": game.id}));
    assert_has(
        &laptop.get(&server, "/tournaments").json(200),
        json!({"places": [{"id": class.id}]}),
    );

    let mut idle = phone.home(&server);
    Device::new().beat(&server, &Device::new(), "Somebody else");
    idle.socket.sync();
    assert_eq!(idle.socket.heard.len(), 2, "{:?}", idle.socket.heard);
}

#[test]
fn the_past_is_by_opponent_and_strangers_stay_strangers() {
    let (server, asha, bina) = (Server::start(), Device::new(), Device::new());
    asha.beat(&server, &bina, "Bina");
    bina.beat(&server, &asha, "Asha");
    let mut drawn = asha.invite(&server, &bina.add(&server), "Bina B");
    drawn.agree("draw");
    asha.beat(&server, &Device::new(), "Chandra");
    let paired = [&asha, &bina]
        .map(|it| server.post("/api/pair", &json!({"game": "bagh_chal", "token": it.0})).json(200));
    let strangers =
        Room { id: text(&paired[0]["room"]).into(), tokens: [asha.0.clone(), bina.0.clone()] };
    Table::across([&server; 2], strangers).ok(0, resign());
    asha.invite(&server, &bina, "still playing");

    assert_has(
        &asha.get(&server, "/opponents").json(200),
        json!({"next": null, "opponents": [
            {"kind": "strangers", "name": null, "games": 1, "lost": 1},
            {"kind": "person", "name": "Chandra", "games": 1, "won": 1},
            {"name": "Bina B", "room": drawn.room.id, "games": 3, "won": 1, "drawn": 1, "lost": 1},
        ]}),
    );
    let against =
        asha.get(&server, &format!("/games?against={}&offset=1", drawn.room.id)).json(200);
    assert_has(&against, json!({"places": [{"summary": {"you": 1}}, {"summary": {"you": 0}}]}));
    assert_mentions(&asha.get(&server, "/games?offset=-1").refusal("bad_request"), &["offset"]);
    Device::new().get(&server, &format!("/places/{}", drawn.room.id)).refusal("not_found");

    drawn.ok(1, say("Good game"));
    let download = asha.get(&server, "/export").json(200);
    assert_eq!(list(&download["places"]).len(), 6);
    let game = list(&download["places"]).iter().find(|it| it["id"] == drawn.room.id).unwrap();
    let record = server.get(&drawn.room.path("/record")).json(200);
    assert_has(game, json!({"you": 0, "record": record, "chat": [{"text": "Good game"}]}));
}

#[test]
fn a_home_page_with_5000_past_games_costs_what_one_with_ten_does() {
    let mut server = Server::with(&["--metrics-listen", "127.0.0.1:0"]);
    let player = Device::new();
    (0..10).for_each(|_| drop(player.beat(&server, &Device::new(), "Bina")));
    let cost = |server: &Server| {
        (player.home(server).socket.heard.concat().len(), server.metric("chautari_rooms"))
    };
    let with_ten = cost(&server);
    server.stop();
    // The older games share the journals of the ten.
    let copies =
        "WITH RECURSIVE copy (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < 499)";
    // The id is shifted, as its own first digits may be those of a copy's number.
    let new_id = "unhex(printf('%04x', n) || substr(hex(id), 1, 28))";
    let sql = format!(
        "{copies} INSERT INTO rooms (id, seq, newest, waiting, touched_at) SELECT {new_id}, seq, newest, 0, 0 FROM rooms, copy;
        {copies} INSERT INTO places SELECT {new_id}, holder, kind, 0, changed_at - n * 3600000, rival, result FROM places, copy"
    );
    rusqlite::Connection::open(server.folder.database()).unwrap().execute_batch(&sql).unwrap();
    let server = Server::inside(&server.folder, &["--metrics-listen", "127.0.0.1:0"]);
    assert_eq!(cost(&server), with_ten);
    assert_has(&player.get(&server, "/opponents").json(200)["opponents"][9], json!({"won": 500}));
    let pages = ["4969", "4970"]
        .map(|offset| player.get(&server, &format!("/games?offset={offset}")).json(200));
    assert_eq!(
        pages.map(|page| (list(&page["places"]).len(), page["next"].as_u64())),
        [(30, Some(4999)), (30, None)]
    );
}

#[test]
fn the_tokens_of_every_older_format_become_places() {
    for fixture in [FORMAT_1, FORMAT_2] {
        let (server, player) = (Server::inside(&fixture.copy(), &[]), Device::new());
        let rooms = fixture.rooms().filter(|(room, _)| !room.tokens[0].is_null());
        let held =
            Vec::from_iter(rooms.map(|(room, _)| json!({"id": room.id, "token": room.tokens[0]})));
        let mut home = player.home(&server);
        player.ok(&server, "/adopt", json!({"places": held}));
        player.ok(&server, "/adopt", json!({"places": held}));
        for place in &held {
            let shown = player.get(&server, &format!("/places/{}", text(&place["id"]))).json(200);
            if let Some(rematch) = shown["summary"]["next_room"].as_str() {
                player.get(&server, &format!("/places/{rematch}")).json(200);
            } else if shown["summary"]["status"] != "over" {
                home.sees(text(&place["id"]), json!({"kind": "room"}));
            }
        }
        for stored in fixture.each("tournament") {
            let (id, pupil) = (text(&stored["tournament"]), Device::new());
            pupil.ok(
                &server,
                "/adopt",
                json!({"places": [{"id": id, "token": stored["tokens"][1]}]}),
            );
            assert_has(
                &pupil.get(&server, "/tournaments").json(200),
                json!({"places": [{"you": {"player": 1}}]}),
            );
            let view = server.get(&format!("/api/tournaments/{id}")).json(200);
            for game in
                list(&view["games"]).iter().filter(|it| list(&it["players"]).contains(&json!(1)))
            {
                game["room"]
                    .as_str()
                    .map(|room| pupil.get(&server, &format!("/places/{room}")).json(200));
            }
        }
    }
}

#[test]
fn an_erased_player_leaves_no_text_and_their_opponent_keeps_the_games() {
    let (mut server, asha, bina) = (Server::start(), Device::new(), Device::new());
    let mut table = bina.invite(&server, &asha, "AshaSecret");
    table.ok(1, say("ChatSecret"));
    table.ok(0, say("Bina's line"));
    table.ok(0, resign());
    let rematch = table.room.clone().next(table.agree("rematch"));
    let invite = server.create(bagh_chal(json!({"token": asha.0, "name": "AshaSecret"})));
    let class = Tournament::of(1, &server, json!({}));
    server.post(&class.path("/join"), &json!({"token": asha.0, "name": "PupilSecret"})).json(200);
    asha.ok(&server, "/notes", json!({"notes": {"name": [1, "NoteSecret"]}, "places": {&invite.id: {"label": [1, "LabelSecret"]}}}));
    // Both hold this seat, which must stay Bina's.
    let shared = server.table(bagh_chal(json!({"name": "Bina"}))).room;
    for player in [&asha, &bina] {
        player.ok(
            &server,
            "/adopt",
            json!({"places": [{"id": shared.id, "token": shared.tokens[0]}]}),
        );
    }
    let (laptop, card) = (asha.add(&server), asha.pass(&server, "/card"));

    laptop.ok(&server, "/erase", json!({}));
    assert_refused(asha.get(&server, ""), 403, "device_removed");
    assert_refused(Device::new().post(&server, "/redeem", card), 404, "pass_unknown");
    eventually("the places are cleared", || count(&server, "outbox") == 0);
    server.get(&invite.path("")).refusal("not_found");
    let seen = bina.open(&server, &rematch, json!({}));
    assert_has(&seen.state, json!({"winner": 0, "seats": [{}, {"name": null}]}));
    assert_has(&json!(seen.chat()), json!([{"text": "Bina's line"}]));
    assert_has(
        &bina.get(&server, "/opponents").json(200),
        json!({"opponents": [{"name": null, "games": 2}]}),
    );
    assert_has(
        &bina.open(&server, &shared, json!({})).state,
        json!({"status": "playing", "seats": [{"name": "Bina"}, {}]}),
    );

    server.kill();
    let files = ["chautari.db", "chautari.db-wal"]
        .map(|name| std::fs::read(server.folder.join(name)).unwrap_or_default());
    let stored = String::from_utf8_lossy(&files.concat()).into_owned() + &server.log();
    assert!(stored.contains("Bina's line"));
    for secret in ["Secret", text(&asha.0), text(&bina.0)] {
        assert!(!stored.contains(secret), "{secret}");
    }
}

#[test]
fn an_erased_players_offer_of_a_rematch_is_taken_back() {
    let (server, asha) = (Server::start(), Device::new());
    let mut table = asha.invite(&server, &Device::new(), "Bina");
    table.ok(1, resign());
    table.ok(0, offer("rematch"));
    asha.ok(&server, "/erase", json!({}));
    eventually("the places are cleared", || count(&server, "outbox") == 0);
    assert_eq!(server.state(&table.room)["offers"], json!([null, null]));
}

/// Each device uses a server of its own, which may be the same one.
pub(crate) fn each_device_is_notified_and_cleared(
    [near, far]: [&Server; 2],
    service: &PushService,
) {
    let (phone, friend) = (Device::new(), Device::new());
    let laptop = phone.add(near);
    let mut room = near.create(bagh_chal(json!({"token": friend.0, "name": "Bina"})));
    room.tokens[1] =
        near.post(&room.path("/join"), &json!({"token": phone.0})).json(200)["token"].take();
    phone.ok(near, "/push", json!({"subscription": service.subscription("phone")}));
    laptop.ok(
        far,
        "/push",
        json!({"subscription": service.subscription("laptop"), "language": "ru"}),
    );
    let mut host = near.sit(&room, 0);
    host.ok(play("c3"));
    let mut pushes = [service.next(), service.next()];
    pushes.sort_by(|one, other| one.path.cmp(&other.path));
    assert_eq!(pushes.each_ref().map(|push| &*push.path), ["/laptop", "/phone"]);
    assert_has(&pushes[1].notice(), json!({"room": room.id, "title": "Bagh-Chal · Bina"}));
    assert_ne!(pushes[0].notice()["body"], pushes[1].notice()["body"]);
    pushes.into_iter().for_each(|push| push.answer("201 Created"));

    let mut on_laptop = laptop.open(far, &room, json!({}));
    assert_has(&service.deliver("phone"), json!({"room": room.id, "clear": true}));
    on_laptop.ok(play("a1-b1"));
    drop(on_laptop);
    host.sees(json!({"turn": 2, "seats": [{}, {"online": false}]}));
    phone.ok(near, "/remove", json!({}));
    host.ok(play("c4"));
    assert_eq!(service.deliver("laptop")["clear"], Value::Null);
}

#[test]
fn a_push_goes_to_each_device_and_clears_on_the_others() {
    let service = PushService::start();
    each_device_is_notified_and_cleared(
        [&Server::with(&["--push-origins", &service.origin]); 2],
        &service,
    );
}

#[test]
fn a_seat_can_be_renamed_and_say_that_a_program_plays_it() {
    let server = Server::start();
    let name = |name: &str| json!({"type": "name", "name": name});
    let mut room = server.create(bagh_chal(json!({"bot": true})));
    server.sit(&room, 0).ok(name(" Asha "));
    server.join(&mut room);
    let mut table = Table::across([&server; 2], room);
    table.ok(1, name("Bina"));
    let seats = json!([{"name": "Asha", "kind": "bot"}, {"name": "Bina", "kind": "human"}]);
    assert_has(&table.play("c3")["seats"], seats.clone());
    table.seats[1].refused(name(&"x".repeat(41)), "bad_request");
    server.watch(&table.room).refused(name("Eve"), "not_a_player");
    table.ok(0, resign());
    let rematch = table.room.clone().next(table.agree("rematch"));
    assert_has(&server.state(&rematch)["seats"], seats);

    output_of(&mut server.folder.chautari(&["admin", "blank", &rematch.id, "guest"]));
    server.sit(&rematch, 1).refused(name("Rude again"), "not_now");
    let class = Tournament::of(2, &server, json!({}));
    class.start(&server);
    class.tables(&server)[0].seats[0].refused(name("Another"), "not_now");

    let invite = server.create(bagh_chal(json!({})));
    server.post(&invite.path("/join"), &json!({"bot": true})).json(200);
    assert_has(&server.state(&invite)["seats"], json!([{"kind": "human"}, {"kind": "bot"}]));
}

#[test]
fn past_each_limit_the_refusal_names_it_and_nothing_is_lost() {
    let (server, player) = (Server::start(), Device::new());
    assert_mentions(&server.get("/api/player").json(403).to_string(), &["Bearer"]);
    for (body, code, words) in [
        (note(&"k".repeat(65), 1, json!(1)), "bad_request", "64 characters"),
        (note("k", 1 << 53, json!(1)), "bad_request", "rank"),
        (note("k", 1, json!("v".repeat(999))), "too_large", "1000 bytes"),
        (json!({"notes": {"k": "no rank"}}), "bad_request", "notes.k"),
    ] {
        assert_mentions(&player.post(&server, "/notes", body).refusal(code), &[words]);
    }
    let sixty = |batch: u32| {
        let notes =
            (0..60).map(|number| (format!("{batch}:{number}"), json!([1, "\0".repeat(160)])));
        json!({"notes": Value::from_iter(notes)})
    };
    at_once(0..4, |batch| player.ok(&server, "/notes", sixty(batch)));
    assert_mentions(&player.post(&server, "/notes", sixty(4)).refusal("too_large"), &["262144"]);
    assert_eq!(player.get(&server, "").json(200)["notes"].as_object().unwrap().len(), 240);

    let card = player.pass(&server, "/card");
    (1..50).for_each(|_| Device::new().ok(&server, "/redeem", card.clone()));
    assert_refused(Device::new().post(&server, "/redeem", card), 400, "too_many_devices");
}

fn keyring(server: &Server, cookie: &str, body: Value) -> (Value, String) {
    let headers = [("Content-Type", "application/json"), ("Cookie", &format!("other=é; {cookie}"))];
    let response = server.request("POST", "/api/keyring", &headers, body.to_string());
    let cookie = response.header("set-cookie").and_then(|it| it.split(';').next());
    (response.json(200), cookie.unwrap_or_default().into())
}

#[test]
fn a_cookie_hands_a_devices_keys_back() {
    let (server, [asha, bina]) = (Server::start(), [Device::new().0, Device::new().0]);
    assert_eq!(keyring(&server, "", json!({})), (json!({"keys": [], "seats": []}), String::new()));
    let (_, cookie) = keyring(&server, "", json!({"add": [asha]}));
    let (_, cookie) = keyring(&server, &cookie, json!({"add": [bina, asha]}));
    assert_eq!(keyring(&server, &cookie, json!({})).0["keys"], json!([bina, asha]));
    let (answer, cookie) = keyring(&server, &cookie, json!({"remove": [asha]}));
    assert_eq!(answer["keys"], json!([bina]));
    assert_eq!(keyring(&server, &cookie, json!({"remove": [bina]})).1, "chautari-keys=");
}

#[test]
fn the_cookie_is_out_of_reach_of_scripts_and_other_sites() {
    let server = Server::with(&["--public-url", "https://example.org/games"]);
    let body = json!({"add": [Device::new().0]}).to_string();
    for (origin, wanted) in [
        ("https://example.org", ["__Host-chautari-keys=", "Path=/; Secure;"]),
        ("http://192.168.1.7:8080", ["chautari-keys=", "Path=/games/api/keyring; Max"]),
    ] {
        let headers = [("Content-Type", "application/json"), ("Origin", origin)];
        let response = server.request("POST", "/api/keyring", &headers, &body);
        let cookie = response.header("set-cookie").unwrap();
        assert!(cookie.starts_with(wanted[0]), "{cookie}");
        assert_mentions(cookie, &[wanted[1], "HttpOnly", "SameSite=Strict"]);
    }
    let from_a_form =
        server.request("POST", "/api/keyring", &[("Content-Type", "text/plain")], &body);
    assert_mentions(&from_a_form.refusal("bad_request"), &["Content-Type"]);
}

#[test]
fn an_old_keyring_gives_its_seats_until_they_are_dropped() {
    let (folder, key) = (FORMAT_2.copy(), "k".repeat(40));
    // A cookie's keyring is sealed as a link's is.
    let copy = "INSERT INTO shelves SELECT 'devices', key, value, expires_at FROM shelves WHERE shelf = 'seat links'";
    rusqlite::Connection::open(folder.database()).unwrap().execute(copy, []).unwrap();
    let (server, cookie) = (Server::inside(&folder, &[]), format!("chautari={key}"));
    let seats = keyring(&server, "", json!({"key": key})).0["seats"].take();
    assert_has(&seats, json!([{"seat": 0, "listed": true}]));
    assert_eq!(keyring(&server, &cookie, json!({})).0["seats"], seats);

    assert_eq!(keyring(&server, &cookie, json!({"drop_seats": true})).1, "chautari=");
    assert_eq!(keyring(&server, &cookie, json!({})).0["seats"], json!([]));
    keyring(&server, "", json!({"key": key, "drop_seats": true}));
    server.post("/api/keyring", &json!({"key": key})).refusal("not_found");
    let dropped = server.post("/api/keyring", &json!({"seats": seats}));
    assert_mentions(&dropped.refusal("bad_request"), &["seats"]);
}

#[test]
fn a_deleted_room_leaves_the_list_and_takes_its_notes_along() {
    let (server, player) = (Server::start(), Device::new());
    let room = player.beat(&server, &Device::new(), "Bina");
    player.ok(&server, "/notes", json!({"places": {&room.id: {"label": [1, "For Bina"]}}}));
    let mut home = player.home(&server);
    home.sees(&room.id, json!({"notes": {"label": [1, "For Bina"]}}));
    output_of(&mut server.folder.chautari(&["admin", "delete", &room.id]));
    home.until(|home| home.places.is_empty());
    assert_eq!(["places", "notes"].map(|table| count(&server, table)), [0; 2]);
}

#[test]
fn a_card_stops_when_another_device_removes_the_one_that_made_it() {
    let (server, phone) = (Server::start(), Device::new());
    let (laptop, card) = (phone.add(&server), phone.pass(&server, "/card"));
    let lost = phone.get(&server, "").json(200)["devices"].take();
    let lost = list(&lost).iter().find(|it| it["current"] == true).unwrap();
    laptop.ok(&server, "/remove", json!({"device": lost["id"]}));
    assert_refused(Device::new().post(&server, "/redeem", card), 404, "card_replaced");
    assert_eq!(laptop.get(&server, "").json(200)["card_at"], Value::Null);

    let card = laptop.pass(&server, "/card");
    laptop.ok(&server, "/remove", json!({}));
    Device::new().ok(&server, "/redeem", card);
}

#[test]
fn a_removed_device_gets_no_push_through_a_seats_own_subscription() {
    let service = PushService::start();
    let (server, phone) = (Server::with(&["--push-origins", &service.origin]), Device::new());
    let mut room = server.create(bagh_chal(json!({})));
    server.join(&mut room);
    subscribe(&server, &room, 1, service.subscription("a-lost-phone"));
    phone.ok(&server, "/adopt", json!({"places": [{"id": room.id, "token": room.tokens[1]}]}));
    let laptop = phone.add(&server);
    laptop.ok(&server, "/push", json!({"subscription": service.subscription("laptop")}));
    phone.ok(&server, "/remove", json!({}));
    server.sit(&room, 0).ok(play("c3"));
    service.deliver("laptop");
    // A push to the phone would wait here for its answer, or be retried.
    eventually("nothing more is to be sent", || count(&server, "outbox") == 0);
    let wish = json!({"token": room.tokens[1], "subscription": service.subscription("again")});
    assert_eq!(server.post(&room.path("/push"), &wish).json(400)["code"], "not_now");
}

#[test]
fn a_tournament_that_cannot_go_on_without_its_erased_organiser_ends() {
    let (server, teacher) = (Server::start(), Device::new());
    let [unstarted, manual, running, shared] =
        [json!({}), json!({"pause_seconds": "manual"}), json!({}), json!({})]
            .map(|more| Tournament::of(2, &server, with(more, json!({"token": teacher.0}))));
    manual.start(&server);
    running.start(&server);
    shared.ask(&server, "/appoint", json!({})).json(200);
    teacher.ok(&server, "/erase", json!({}));
    eventually("the places are cleared", || count(&server, "outbox") == 0);
    let statuses = [unstarted, manual, running, shared].map(|it| it.view(&server)["status"].take());
    assert_eq!(statuses, ["over", "over", "playing", "open"]);
}
