//! Clients that stall are dropped. The cases wait side by side in one test.

use std::io::{ErrorKind, Write};
use std::time::{Duration, Instant};

use tokio_tungstenite::tungstenite::{Error, Message};

use crate::harness::*;

fn never_says_hello(server: &Server) {
    let room = server.create(sea_battle(json!({})));
    let started = Instant::now();
    let mut socket = server.socket(&room);
    // Pings are answered, but buy no time.
    socket.sync();
    assert_eq!(socket.closed(), 1008);
    assert!(started.elapsed() >= Duration::from_secs(10));
}

fn never_sends_a_request(server: &Server) {
    assert!(Response::read(&mut server.dial()).is_none_or(|answer| answer.status == 408));
}

/// As a proxy does, for longer than a new connection may stay silent.
fn rests_between_requests(server: &Server) {
    let mut stream = server.dial();
    stream.write_all(b"GET /healthz HTTP/1.1\r\n\r\n").unwrap();
    never_sends_a_request(server);
    std::thread::sleep(Duration::from_secs(1));
    stream.write_all(b"GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n").unwrap();
    assert_mentions(&Response::read(&mut stream).unwrap().body, &["HTTP/1.1 200"]);
}

fn drips_its_headers(server: &Server) {
    let mut stream = server.dial();
    stream.write_all(b"GET / HTTP/1.1\r\nX-Slow: ").unwrap();
    eventually("the dripping client is cut off", || stream.write_all(b"z").is_err());
}

fn never_finishes_its_body(server: &Server) {
    let mut stream = server.dial();
    let request = "POST /api/rooms HTTP/1.1\r\nHost: play.test\r\nContent-Length: 99\r\n\r\n{";
    stream.write_all(request.as_bytes()).unwrap();
    assert_mentions(&Response::read(&mut stream).unwrap().refusal("bad_request"), &["body"]);
}

fn never_reads(server: &Server) {
    let [mut host, _guest] = server.table(sea_battle(json!({}))).seats;
    // Each of these is echoed in an error, until the buffers on the way are full.
    let nonsense = Message::text(json!({"id": "\u{1}".repeat(64)}).to_string());
    let error = (0..1_000_000).find_map(|_| host.wire.send(nonsense.clone()).err()).unwrap();
    let cut_off = [ErrorKind::ConnectionReset, ErrorKind::BrokenPipe];
    assert!(matches!(&error, Error::Io(error) if cut_off.contains(&error.kind())), "{error}");
}

/// The host answers the server's Ping frames and sends nothing else; the guest's phone is asleep.
fn falls_silent(server: &Server) {
    let [mut host, _asleep] = server.table(bagh_chal(json!({}))).seats;
    host.sees(json!({"seats": [{"online": true}, {"online": true}]}));
    assert!(host.wire.read().unwrap().is_ping());
    host.sees(json!({"seats": [{"online": true}, {"online": false}]}));
    host.ok(play("c3"));
}

#[test]
fn a_client_that_stalls_is_dropped_and_one_that_only_thinks_is_kept() {
    let server = Server::with(&["--heartbeat", "500ms"]);
    let clients: [fn(&Server); 7] = [
        rests_between_requests,
        never_says_hello,
        never_sends_a_request,
        drips_its_headers,
        never_finishes_its_body,
        never_reads,
        falls_silent,
    ];
    at_once(clients, |client| client(&server));
}
