//! Each limit on a rate refuses clearly, and none is in the way of real use.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Instant;

use crate::harness::*;

fn limited(flags: &[&str]) -> Server {
    Server::with(&[&["--rate-limits", "on"], flags].concat())
}

/// Tries until refused, which must be after `burst` and what the time that passed has added.
/// A starved machine may be too slow to outrun a limit, and then rightly meets no refusal.
#[track_caller]
fn assert_allows(burst: usize, per_second: f64, mut is_refused: impl FnMut() -> bool) {
    let started = Instant::now();
    let allowed = (0..2 * burst).take_while(|_| !is_refused()).count();
    let earned = (per_second * started.elapsed().as_secs_f64()) as usize + 2;
    assert!((burst..=burst + earned).contains(&allowed), "{allowed} were allowed");
}

fn is_limited(response: Response) -> bool {
    let limited = response.status >= 400;
    if limited {
        assert_mentions(&response.refusal("rate_limited"), &["too many"]);
    }
    limited
}

fn create_as(server: &Server, forwarded_for: &str) -> Response {
    let body = bagh_chal(json!({})).to_string();
    server.request("POST", "/api/rooms", &[("X-Forwarded-For", forwarded_for)], body)
}

#[test]
fn an_address_makes_600_rooms_and_then_two_a_second_whoever_it_claims_to_be() {
    let server = limited(&[]);
    let mut claims = (0..).map(|number| format!("10.0.{}.{}", number / 256, number % 256));
    assert_allows(600, 2.0, || is_limited(create_as(&server, &claims.next().unwrap())));
    eventually("another room is allowed", || !is_limited(create_as(&server, "")));
}

#[test]
fn an_address_has_a_limit_on_changes_to_groups() {
    let server = limited(&[]);
    let group = Group::of(0, &server, json!({}));
    assert_allows(1200, 20.0, || is_limited(group.ask(&server, "/entry", json!({"open": true}))));
}

#[test]
fn behind_a_named_proxy_each_forwarded_address_has_its_own_limit() {
    let server = limited(&["--trusted-proxies", "127.0.0.1,10.9.0.0/16"]);
    // A client can put anything before the address that the proxies append.
    let mut claims = (0..).map(|number| format!("10.0.0.{}, 192.0.2.1, 10.9.1.1", number % 256));
    assert_allows(600, 2.0, || is_limited(create_as(&server, &claims.next().unwrap())));
    assert!((0..20).all(|_| !is_limited(create_as(&server, "192.0.2.2"))));
}

#[test]
fn with_rate_limits_off_an_address_and_a_socket_have_none() {
    let server = Server::start();
    assert!((0..200).all(|_| !is_limited(create_as(&server, ""))));
    let mut host = server.sit(&server.create(bagh_chal(json!({}))), 0);
    assert!((0..2000).all(|_| host.ask(decline())["type"] == "ok"));
}

#[test]
fn a_class_of_sixty_plays_from_one_address() {
    let server = limited(&[]);
    at_once(0..30, |_| {
        let mut table = server.table(bagh_chal(json!({})));
        for _ in 0..2 {
            assert_eq!(server.get(&format!("/r/{}", table.room.id)).status, 200);
        }
        table.ok(1, say("Good luck"));
        table.play(FIVE_CAPTURES);
        let rematch = table.room.clone().next(table.agree("rematch"));
        Table::across([&server, &server], rematch).play("c3");
    });
}

/// The answers to a request that is always refused. It is sent many times in each write, to outrun a limit.
fn pipelined(server: &Server, request: &str) -> impl Iterator<Item = String> {
    let batch = move || {
        let mut stream = server.dial();
        stream.write_all(request.repeat(200).as_bytes()).unwrap();
        BufReader::new(stream).split(b'}').take(200)
    };
    std::iter::repeat_with(batch)
        .flatten()
        .map(|answer| String::from_utf8(answer.unwrap()).unwrap())
}

#[test]
fn an_address_has_a_limit_on_requests() {
    let server = limited(&[]);
    let mut answers = pipelined(&server, "GET /api/rooms/x HTTP/1.1\r\n\r\n");
    assert_allows(6000, 600.0, || answers.next().unwrap().starts_with("HTTP/1.1 429"));
    assert_eq!(server.get("/healthz").status, 200);
}

#[test]
fn an_address_has_a_limit_on_reviews_and_one_that_is_ready_does_not_count() {
    let server = limited(&["--trusted-proxies", "127.0.0.1"]);
    let mut makers = (0..).map(|number| format!("10.0.{}.{}", number / 256, number % 256));
    let mut finished_room = || {
        let (from, body) = (makers.next().unwrap(), sea_battle(json!({"opponent": "local"})));
        let created = server
            .request("POST", "/api/rooms", &[("X-Forwarded-For", &from)], body.to_string())
            .json(201);
        let room = Room {
            id: text(&created["room"]).into(),
            tokens: [created["token"].clone(), Value::Null],
        };
        server.sit(&room, 0).ok(resign());
        room
    };
    let review = |room: &Room| server.get(&room.path("/review?round=1"));
    let ready = finished_room();
    review(&ready).json(200);
    assert_allows(599, 2.0, || is_limited(review(&finished_room())));
    assert!((0..300).all(|_| !is_limited(review(&ready))));
}

#[test]
fn an_address_has_a_limit_on_new_pictures_and_one_that_is_drawn_does_not_count() {
    let server = limited(&[]);
    let sea = |number: usize| {
        let cells = format!("{number:09b}").replace('0', ".").replace('1', "o");
        format!("/api/sea-battle/diagram.png?cells={cells}")
    };
    assert!((0..400).all(|_| !is_limited(server.get(&sea(0)))));

    // They are asked for all at once, since drawing 300 would take a debug build half a minute.
    let waiting = Vec::from_iter((1..400).map(|number| {
        let mut stream = server.dial();
        stream.write_all(format!("GET {} HTTP/1.1\r\n\r\n", sea(number)).as_bytes()).unwrap();
        stream.set_nonblocking(true).unwrap();
        stream
    }));
    let is_refused = |stream: &&TcpStream| {
        let mut start = [0; 2000];
        stream.peek(&mut start).is_ok()
            && String::from_utf8_lossy(&start).contains("too many new pictures")
    };
    eventually("a new picture is refused", || waiting.iter().any(|it| is_refused(&it)));
    assert!(waiting.iter().filter(is_refused).count() <= 100);
    assert!(!is_limited(server.get(&sea(0))));
    assert!(!is_limited(server.get(&sea(500).replace(".png", ".svg"))));
}

#[test]
fn a_line_of_moves_counts_as_an_analysis() {
    let server = limited(&[]);
    let mut answers = pipelined(&server, "POST /api/bagh-chal/line HTTP/1.1\r\n\r\n");
    assert_allows(900, 60.0, || answers.next().unwrap().contains("too many analyses"));
}

#[test]
fn a_school_of_300_at_one_address_makes_rooms_sits_down_and_opens_replays() {
    crate::socket_limits::allow_many_files();
    let server = limited(&[]);
    let pupil = |_| {
        server.get("/api/site").json(200);
        server.post("/api/deal", &sea_battle(json!({}))).json(200);
        let mut table = server.table(sea_battle(json!({})));
        table.ok(0, resign());
        server.get(&table.room.path("/replay?round=1")).json(200);
        server.get(&table.room.path("/review?round=1")).json(200);
        table.agree("rematch");
        table
    };
    at_once(0..10, |_| (0..30).map(pupil).collect::<Vec<_>>());
}

#[test]
fn rematches_are_no_way_round_the_limit_on_rooms() {
    let server = limited(&[]);
    let mut room = server.create(bagh_chal(json!({"opponent": "local"})));
    assert_allows(600, 2.0, || {
        let mut device = server.sit(&room, 0);
        device.ok(resign());
        let refused = device.ask(offer("rematch"))["code"] == "rate_limited";
        if !refused {
            room = room.next(device.until(|state| !state["next_room"].is_null()));
        }
        refused
    });
}

#[test]
fn a_seat_that_has_used_up_its_chat_layouts_or_offers_blocks_no_move() {
    let server = limited(&[]);
    let cases = [
        ("bagh_chal", 60, 1.0, [say("Hi"), say("Hi")]),
        ("sea_battle", 200, 5.0, [shuffle(), arrange(notebook_fleet())]),
        ("bagh_chal", 60, 1.0, [offer("draw"), offer("takeback")]),
    ];
    for (game, burst, per_second, commands) in cases {
        let mut table = server.table(json!({"game": game, "first": "host"}));
        if game == "bagh_chal" {
            table.play("c3 a1-b1");
        }
        let (pest, mut repeated) = (&mut table.seats[0], commands.iter().cloned().cycle());
        assert_allows(burst, per_second, || {
            pest.ask(repeated.next().unwrap())["code"] == "rate_limited"
        });
        // The same offer as one that stands would end the round.
        table.ok(1, decline());
        table.ok(1, commands[0].clone());
        for _ in 0..4 {
            table.advance();
        }
    }
}

#[test]
fn a_socket_has_a_limit_on_messages_and_stays_open_past_it() {
    let server = limited(&[]);
    let mut socket = server.watch(&server.create(bagh_chal(json!({}))));
    let mut is_refused = || socket.ask(decline())["code"] == "rate_limited";
    // Its hello was the first of 600.
    assert_allows(599, 50.0, &mut is_refused);
    eventually("it may speak again", || !is_refused());
}

#[test]
fn an_address_has_a_limit_on_messages_that_spares_its_quiet_sockets() {
    let server = limited(&[]);
    let mut neighbour = server.table(bagh_chal(json!({})));
    let room = server.create(bagh_chal(json!({})));
    // Pong frames count and cost little, so they outrun the limit on a slow machine too.
    let pongs = [0x8A, 0x80, 0, 0, 0, 0].repeat(550);
    let command = br#"{"type":"decline","id":"x"}"#;
    let batch = [&pongs, &[0x81, 0x80 + command.len() as u8, 0, 0, 0, 0][..], command];
    let refusal = (0..300).find_map(|sockets| {
        let mut socket = server.watch(&room);
        socket.wire.get_mut().write_all(&batch.concat()).unwrap();
        Some((sockets, socket.reply())).filter(|(_, reply)| reply["code"] == "rate_limited")
    });
    let (sockets, refusal) = refusal.expect("a refusal");
    assert!(sockets >= 10_000 / 552, "{sockets} sockets were heard out");
    assert_mentions(text(&refusal["message"]), &["address"]);

    let mut flooders: Vec<_> = (0..20).map(|_| server.watch(&room)).collect();
    for (flooder, step) in flooders.chunks_mut(5).zip(["c3", "a1-b1", "c4", "b1-a1"]) {
        flooder.iter_mut().for_each(|it| it.wire.get_mut().write_all(&batch.concat()).unwrap());
        neighbour.play(step);
    }
}

fn resident_kib(server: &Server) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

#[test]
fn a_flood_leaves_other_rooms_playing_and_memory_flat() {
    let server = limited(&[]);
    let mut table = server.table(bagh_chal(json!({})));
    let mut flooder = server.sit(&server.create(bagh_chal(json!({}))), 0);
    let before = resident_kib(&server);
    let flood = json!({"type": "chat", "id": "flood", "text": "Hi", "more": "x".repeat(8000)});
    let flood = flood.to_string();
    std::thread::scope(|scope| {
        // 32 MB, with no reply read meanwhile.
        scope.spawn(|| (0..4000).for_each(|_| flooder.send(&flood)));
        table.play(&goats_trapped());
    });
    assert!(resident_kib(&server) < before + 8000, "from {before} to {}", resident_kib(&server));
    let refused = (0..4000).filter(|_| flooder.reply()["code"] == "rate_limited").count();
    assert!(refused > 3800, "{refused} were refused");
}

#[test]
fn a_class_of_sixty_gets_its_reviews_at_once() {
    let server = limited(&[]);
    let finished_room = |_| {
        let mut table = server.table(bagh_chal(json!({})));
        table.play(FIVE_CAPTURES);
        table.room
    };
    let rooms: Vec<Room> = (0..60).map(finished_room).collect();
    at_once(&rooms, |room| server.get(&room.path("/review?round=1")).json(200));
    assert_eq!(server.get(&rooms[0].path("/review/progress")).json(200), json!({"ahead": null}));
}
