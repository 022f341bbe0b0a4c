//! Seeded arbitrary bytes, and sound messages with arbitrary JSON grafted in, at all that parses.
//! A panic in the server fails a test when its server is dropped.

use std::io::Write;
use std::net::Shutdown;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::harness::*;

fn samples<S: Strategy>(count: usize, strategy: S) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

fn any_json() -> impl Strategy<Value = Value> + Clone {
    let edges =
        json!([null, true, -1, 0, 1, 255, 256, 4_294_967_296_u64, u64::MAX, 0.5, 1e300, ""]);
    let leaf = prop_oneof![
        select(list(&edges).to_vec()),
        any::<String>().prop_map(Value::from),
        "[a-kA-Ké ]?[0-9+]{0,3}(-[a-fब][0-9]{0,2})?".prop_map(Value::from),
    ];
    leaf.prop_recursive(2, 6, 3, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..3).prop_map(Value::from),
            btree_map("type|id|bow|.", inner, 0..3).prop_map(|fields| json!(fields)),
        ]
    })
}

/// Replaces a part of a value, as far down as the path leads.
fn graft(value: &mut Value, path: &[Index], scion: Value) {
    let parts: Vec<&mut Value> = match value {
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Array(items) => items.iter_mut().collect(),
        _ => Vec::new(),
    };
    match path.split_first().filter(|_| !parts.is_empty()) {
        Some((step, rest)) => {
            let chosen = step.index(parts.len());
            graft(parts.into_iter().nth(chosen).unwrap(), rest, scion);
        }
        None => *value = scion,
    }
}

fn near(sound: Vec<Value>) -> impl Strategy<Value = Value> {
    (select(sound), vec(any::<Index>(), 0..6), any_json()).prop_map(|(mut value, path, scion)| {
        graft(&mut value, &path, scion);
        value
    })
}

/// Some bytes overwritten, and perhaps the end cut off.
fn mangled(sound: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    (vec(any::<(Index, u8)>(), 1..5), any::<Index>()).prop_map(move |(changes, end)| {
        let mut bytes = sound.clone();
        changes.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = *byte);
        bytes.truncate(end.index(3 * sound.len()));
        bytes
    })
}

#[test]
fn any_body_is_accepted_or_refused_as_a_bad_request() {
    let server = Server::start();
    let settings = sea_battle(json!({"rules": {"fleet": "box", "after_hit": "pass"}, "rounds": 3,
        "opponent": "local", "level": "easy", "clock": {"seconds": 60, "increment": 1}, "name": "A"}));
    let joining = json!({"name": "Aram", "token": "t".repeat(32)});
    let full = server.table(sea_battle(json!({}))).room;
    for (path, sound, if_read) in
        [("/api/rooms", settings, 201), (&full.path("/join"), joining, 409)]
    {
        let bodies = prop_oneof![
            near(vec![sound.clone()]).prop_map(|json| json.to_string().into_bytes()),
            mangled(sound.to_string().into_bytes()),
        ];
        for body in samples(300, bodies) {
            let answer = server.request("POST", path, &[], &body);
            if answer.status != if_read {
                assert!(answer.refusal("bad_request").len() < 400, "{answer:?}");
            }
        }
    }
}

#[test]
fn any_message_gets_one_answer_and_an_error_changes_nothing() {
    let mut server = Server::start();
    let cases = [
        (sea_battle(json!({})), false, vec![arrange(notebook_fleet()), shuffle()]),
        (sea_battle(json!({})), true, vec![shoot("B7"), say("Hi")]),
        (bagh_chal(json!({})), false, vec![play("a1-b2"), play("c3"), offer("draw")]),
    ];
    for (settings, placed, commands) in cases {
        let mut table = server.table(settings);
        if placed {
            table.place(&notebook_fleet());
        }
        let (usual, host) =
            (json!({"id": "x", "round": 1, "turn": 0, "seat": 0}), &mut table.seats[0]);
        let mut seq = host.seq();
        let sound = commands.into_iter().map(|command| with(usual.clone(), command)).collect();
        for message in samples(600, near(sound)) {
            host.send(&message);
            let reply = host.reply();
            assert!(reply["id"].is_null() || reply["id"] == message["id"], "{message} got {reply}");
            assert_ne!(reply["code"], "unavailable", "{message}");
            seq = reply["seq"].as_u64().unwrap_or(seq);
        }
        // Whatever was accepted must also read back from the journal.
        let before = lasting(&server.state(&table.room));
        assert_eq!(before["seq"], seq);
        server.restart();
        assert_eq!(lasting(&server.state(&table.room)), before);
    }
}

#[test]
fn any_bytes_on_a_connection_or_a_socket_harm_nobody_else() {
    let server =
        Server::with(&["--trusted-proxies", "127.0.0.1", "--public-url", "http://a.test/r"]);
    let mut table = server.table(bagh_chal(json!({})));
    let headers =
        "Host: a.test\r\nX-Forwarded-For: [::1]:80, 10.0.0.1\r\nAccept-Language: ne;q=0.8";
    let paths = [format!("/r/r/{}?lang=hy", table.room.id), table.room.path("/review?round=1")];
    for path in paths {
        let request = format!("GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n");
        for bytes in samples(200, mangled(request.into_bytes())) {
            let mut stream = server.dial();
            stream.write_all(&bytes).unwrap();
            // A request that is whole is answered first, and any other would wait for its end.
            if !bytes.ends_with(b"\r\nConnection: close\r\n\r\n") {
                let _ = stream.shutdown(Shutdown::Write);
            }
            assert!(Response::read(&mut stream).is_none_or(|answer| answer.status < 500));
        }
    }
    // A text frame with a mask of zeros.
    let frame = [&[0x81, 0x80 + 16, 0, 0, 0, 0], &br#"{"type":"hello"}"#[..]].concat();
    for bytes in samples(150, prop_oneof![mangled(frame), vec(any::<u8>(), 0..60)]) {
        let mut socket = server.socket(&table.room);
        socket.wire.get_mut().write_all(&bytes).unwrap();
        let _ = socket.wire.get_mut().shutdown(Shutdown::Write);
        socket.closed();
    }
    assert_eq!(table.play(FIVE_CAPTURES)["status"], "over");
}
