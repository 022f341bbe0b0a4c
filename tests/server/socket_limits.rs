//! How many sockets and connections may be open.

use std::io::Write;
use std::process::Command;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::harness::*;

pub(crate) fn allow_many_files() {
    let limit = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }).unwrap();
}

#[test]
fn an_address_may_hold_1000_sockets() {
    allow_many_files();
    let server = Server::with(&["--rate-limits", "on"]);
    let rooms: Vec<_> = (0..200).map(|_| server.create(bagh_chal(json!({})))).collect();
    let mut held: Vec<_> = rooms.iter().cycle().take(1000).map(|room| server.watch(room)).collect();
    let path = rooms[0].path("/socket");
    assert_eq!(Socket::open(&server, &path).err(), Some(429));
    assert_mentions(&server.get(&path).refusal("rate_limited"), &["sockets", "1000"]);
    held.pop();
    eventually("there is a place again", || Socket::open(&server, &path).is_ok());
}

#[test]
fn an_address_may_hold_2000_connections() {
    allow_many_files();
    let server = Server::with(&["--rate-limits", "on"]);
    let is_answered = || {
        let mut stream = server.dial();
        let _ = stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n");
        Response::read(&mut stream).is_some_and(|response| response.status == 200)
    };
    let mut held = Vec::new();
    let accepted = (0..5000).step_by(100).find(|_| {
        let answered = is_answered();
        held.extend((0..100).map(|_| server.dial()));
        !answered
    });
    assert!(accepted >= Some(2000), "{accepted:?}");
    let refusal = Response::read(&mut server.dial()).unwrap().refusal("rate_limited");
    assert_mentions(&refusal, &["connections", "2000"]);
    drop(held);
    eventually("there is a place again", is_answered);
}

#[test]
fn a_full_server_refuses_sockets_and_still_answers() {
    let server = Server::with(&["--max-sockets", "2"]);
    let Table { room, seats } = server.table(bagh_chal(json!({})));
    assert_eq!(Socket::open(&server, &room.path("/socket")).err(), Some(503));
    server.get(&room.path("/socket")).refusal("unavailable");
    assert_eq!(server.get("/healthz").status, 200);
    drop(seats);
    eventually("there is a place again", || Socket::open(&server, &room.path("/socket")).is_ok());
}

#[test]
fn a_low_default_for_open_files_does_not_limit_sockets() {
    let (folder, mut command) = (Folder::new(), Command::new("sh"));
    command.args(["-c", r#"ulimit -Sn 40 && exec "$@""#, "sh", env!("CARGO_BIN_EXE_chautari")]);
    command.args(["--listen", "127.0.0.1:0", "--database"]).arg(folder.database()).env_clear();
    let server = Server::run(&folder, command);
    let mut tables: Vec<_> = (0..25).map(|_| server.table(bagh_chal(json!({})))).collect();
    tables[0].play("c3");
}

#[test]
fn a_room_takes_500_spectators_and_32_sockets_a_seat_and_neither_locks_a_player_out() {
    allow_many_files();
    let server = Server::start();
    let mut room = server.create(bagh_chal(json!({})));
    server.join(&mut room);
    let mut held = Vec::new();
    for (token, limit, at_a_time) in [(&room.tokens[1], 32, 32), (&Value::Null, 500, 100)] {
        // Each arrival sends everyone a state, unless they arrive together.
        let mut arrive = |count| {
            let mut sockets: Vec<_> = (0..count).map(|_| server.socket(&room)).collect();
            sockets.iter_mut().for_each(|it| it.send(json!({"type": "hello", "token": token})));
            let answers: Value = sockets.iter_mut().map(Socket::receive).collect();
            held.push(sockets);
            answers
        };
        for _ in 0..limit / at_a_time {
            assert!(list(&arrive(at_a_time)).iter().all(|answer| answer["type"] == "state"));
        }
        assert_has(&arrive(1), json!([{"type": "error", "code": "rate_limited"}]));
    }
    server.sit(&room, 0).ok(play("c3"));
}
