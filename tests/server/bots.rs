//! Rooms with one bot or two.

use std::time::{Duration, Instant};

use crate::harness::*;

const NEVER: [&str; 2] = ["--bot-delay-ms", "3600000"];

fn against(level: &str) -> Value {
    json!({"opponent": "bot", "level": level})
}

#[test]
fn every_level_plays_sea_battle_to_the_end_without_showing_its_fleet() {
    let server = Server::start();
    for (level, fleet) in
        [("easy", "notebook"), ("medium", "box"), ("hard", "box"), ("expert", "notebook")]
    {
        let room =
            server.create(sea_battle(with(against(level), json!({"rules": {"fleet": fleet}}))));
        let mut host = server.sit(&room, 0);
        let bots_sea = &host.sees(json!({"awaiting": [0]}))["view"]["seas"][1];
        assert_has(bots_sea, json!({"ready": true, "ships": []}));
        assert_has(
            host.play_round(),
            json!({"status": "over", "results": [{"reason": "fleet_sunk"}]}),
        );
    }
}

#[test]
fn a_strength_stands_in_for_a_level_and_each_gives_the_other() {
    let mut server = Server::start();
    let cases = [
        (bagh_chal(json!({"strength": 1})), 1, "easy"),
        (bagh_chal(json!({"strength": 8})), 8, "hard"),
        (bagh_chal(json!({"level": "expert"})), 12, "expert"),
        (sea_battle(json!({"strength": 6})), 6, "expert"),
        (sea_battle(json!({})), 4, "medium"),
    ];
    let rooms = cases.map(|(settings, strength, level)| {
        let room = server.create(with(settings, json!({"opponent": "bot"})));
        (room, json!({"strength": strength, "level": level}))
    });
    server.restart();
    for (room, expected) in rooms {
        assert_has(&server.state(&room), expected);
    }
    let friends = server.create(bagh_chal(json!({"strength": 3})));
    assert_has(&server.state(&friends), json!({"strength": null, "level": null}));

    for (settings, cause) in [
        (sea_battle(json!({"strength": 7})), "1 to 6"),
        (bagh_chal(json!({"strength": 0})), "1 to 12"),
        (bagh_chal(json!({"strength": 257})), "1 to 12"),
        (bagh_chal(json!({"strength": "easy"})), "easy"),
        (bagh_chal(json!({"strength": 2, "level": "easy"})), "not both"),
    ] {
        let refusal = server.post("/api/rooms", &settings).refusal("bad_request");
        assert_mentions(&refusal, &["strength", cause]);
    }
}

#[test]
fn a_hint_is_given_only_on_a_persons_turn_against_a_bot() {
    let server = Server::with(&NEVER);
    let room = server.create(sea_battle(with(against("easy"), json!({"first": "host"}))));
    let mut host = server.sit(&room, 0);
    host.sees(json!({"awaiting": [0]}));
    server.get(&room.path("/hint")).refusal("not_now");
    host.ok(ready());
    let hint = server.get(&room.path("/hint")).json(200);
    assert!((20..40).contains(&hint["chances"][0].as_u64().unwrap()), "{hint}");
    host.ok(shoot(text(&hint["cells"][0])));

    for (opponent, first) in [("bot", "guest"), ("local", "host")] {
        let room = server.create(bagh_chal(json!({"opponent": opponent, "first": first})));
        server.get(&room.path("/hint")).refusal("not_now");
    }
}

#[test]
fn a_bot_goes_on_to_the_ship_that_touches_the_one_it_sank() {
    let server = Server::start();
    let room =
        server.create(sea_battle(with(against("medium"), json!({"rules": {"fleet": "box"}}))));
    let mut host = server.sit(&room, 0);
    host.ok(arrange(box_fleet()));
    host.play_round();
    let frames = server.get(&room.path("/replay?round=1")).json(200)["frames"].take();
    let seas: Vec<_> =
        list(&frames).iter().map(|it| text(&it["view"]["seas"][0]["cells"])).collect();
    for pair in seas.windows(2).filter(|pair| pair[0] != pair[1] && pair[0].contains('x')) {
        let mark = |cell: usize| (pair[0].as_bytes()[cell], pair[1].as_bytes()[cell]);
        let shot = (0..100).find(|&cell| mark(cell).0 == b'.' && mark(cell).1 != b'.').unwrap();
        let apart = |cell: usize| (cell / 10).abs_diff(shot / 10) + (cell % 10).abs_diff(shot % 10);
        assert!((0..100).any(|cell| mark(cell).0 == b'x' && apart(cell) == 1), "{pair:?}");
    }
}

#[test]
fn every_level_opens_and_answers_in_bagh_chal() {
    let server = Server::start();
    for (level, first) in
        [("easy", "guest"), ("medium", "host"), ("hard", "guest"), ("expert", "host")]
    {
        let room = server.create(bagh_chal(with(against(level), json!({"first": first}))));
        let mut host = server.sit(&room, 0);
        host.sees(json!({"awaiting": [0]}));
        host.ok(any_move(&host.state));
        host.sees(json!({"awaiting": [0], "turn": if first == "host" { 2 } else { 3 }}));
    }
}

#[test]
fn a_bot_accepts_all_but_a_draw_and_takes_back_to_the_players_turn() {
    let server = Server::start();
    let room = server.create(bagh_chal(with(against("easy"), json!({"rounds": 2}))));
    let mut host = server.sit(&room, 0);
    let opening = host.state["view"].clone();
    host.ok(play("c3"));
    host.sees(json!({"turn": 2}));
    assert_has(host.ok(offer("takeback")), json!({"turn": 3, "awaiting": [0], "view": opening}));
    assert_has(host.ok(offer("draw")), json!({"status": "playing", "offers": ["draw", null]}));

    assert_eq!(host.play_round()["status"], "round_over");
    assert_has(host.ok(offer("next_round")), json!({"status": "playing", "round": 2}));
    host.ok(resign());
    let next = room.next(host.ok(offer("rematch")));
    server.sit(&next, 0).sees(json!({"level": "easy", "first": 1, "turn": 1}));
}

#[test]
fn a_takeback_while_the_bot_pauses_undoes_only_the_players_move() {
    let server = Server::with(&NEVER);
    let mut host = server.sit(&server.create(bagh_chal(against("easy"))), 0);
    host.ok(play("c3"));
    assert_has(host.ok(offer("takeback")), json!({"awaiting": [0], "view": {"in_hand": 20}}));
}

#[test]
fn a_bot_pauses_before_its_move() {
    let server = Server::with(&["--bot-delay-ms", "400"]);
    let mut host = server.sit(&server.create(bagh_chal(against("easy"))), 0);
    let started = Instant::now();
    host.ok(play("c3"));
    host.sees(json!({"turn": 2}));
    assert!(started.elapsed() >= Duration::from_millis(400));
}

#[test]
fn a_bot_makes_the_move_that_it_owed_when_the_server_died() {
    let mut server = Server::with(&NEVER);
    let room = server.create(bagh_chal(against("medium")));
    server.sit(&room, 0).ok(play("c3"));
    server.kill();
    let server = Server::inside(&server.folder, &[]);
    server.sit(&room, 0).sees(json!({"turn": 2, "awaiting": [0]}));
}

#[test]
fn two_bots_play_a_whole_match_by_themselves_across_a_restart() {
    let mut server = Server::start();
    for game in chautari_engine::GameId::ALL {
        let settings = json!({"game": game, "opponent": "bots", "level": "easy", "rounds": 3});
        let created = server.post("/api/rooms", &settings).json(201);
        assert_has(&created, json!({"token": null, "seat": null}));
        let room = Room { id: text(&created["room"]).into(), tokens: Default::default() };
        server.watch(&room).until(|state| state["turn"] != 0);
        server.restart();
        let over = json!({"status": "over", "seats": [{"kind": "bot"}, {"kind": "bot"}]});
        assert_has(server.watch(&room).sees(over), json!({"round": 3, "results": [{}, {}, {}]}));
    }
}

#[test]
fn two_bots_rest_while_nobody_watches() {
    let server = Server::with(&["--bot-delay-ms", "20"]);
    let settings = sea_battle(json!({"opponent": "bots", "level": "easy", "rounds": 5}));
    // Bots that are watched tell how long the others have had to make a move.
    let let_time_pass = || {
        server.watch(&server.create(settings.clone())).reach(12);
    };
    let room = server.create(settings.clone());
    let untouched = server.state(&room);
    let_time_pass();
    assert_eq!(server.state(&room), untouched);

    server.watch(&room).reach(8);
    eventually("the watcher has gone", || server.state(&room)["watchers"] == 0);
    let_time_pass();
    let resting = server.state(&room);
    let_time_pass();
    assert_eq!(server.state(&room), resting);
    server.watch(&room).reach(number(&resting["seq"]) + 1);
}

#[test]
fn the_server_follows_a_player_who_has_no_engine() {
    let server = Server::start();
    let won = |strength, helped| json!({"strength": strength, "result": "won", "helped": helped});
    let rounds = json!({"game": "bagh_chal", "rounds": [won(1, false), won(2, true)]});
    let place = server.post("/api/ladder", &rounds).json(200);
    assert_eq!(place, json!({"strength": 2, "has_lost": false}));

    let place = json!({"strength": 255, "has_lost": false});
    let beyond = json!({"game": "sea_battle", "place": place, "rounds": [won(255, false)]});
    assert_eq!(server.post("/api/ladder", &beyond).json(200)["strength"], 6);
    let refusal = server.post("/api/ladder", &json!({"game": "sea_battle"})).refusal("bad_request");
    assert_mentions(&refusal, &["rounds"]);
}
