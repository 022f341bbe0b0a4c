//! The greeting, the frames, and the order of errors.

use std::io::Write;

use tokio_tungstenite::tungstenite::Message;

use crate::harness::*;

#[test]
fn a_wrong_token_gets_bad_token_and_then_the_socket_closes() {
    let server = Server::start();
    let [room, other] = [(); 2].map(|()| server.create(sea_battle(json!({}))));
    for token in [&other.tokens[0], &json!(""), &json!("short"), &json!("a".repeat(9000))] {
        let mut socket = server.socket(&room);
        socket.send(json!({"type": "hello", "token": token}));
        assert_has(&socket.receive(), json!({"type": "error", "code": "bad_token"}));
        assert!(socket.try_receive().is_err());
    }
}

#[test]
fn nothing_is_told_or_done_before_hello() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    let mut socket = server.socket(&table.room);
    table.play("c3");
    socket.refused(leave(), "bad_request");
    assert_eq!(socket.heard.len(), 1);
    assert_eq!(socket.hello(&table.room.tokens[0]).state["status"], "playing");
}

#[test]
fn a_second_hello_does_not_change_seats() {
    let server = Server::start();
    let table = server.table(bagh_chal(json!({})));
    let mut watcher = server.watch(&table.room);
    watcher.send(json!({"type": "hello", "token": table.room.tokens[0]}));
    assert_eq!(watcher.reply()["code"], "bad_request");
    watcher.refused(play("c3"), "not_a_player");
}

#[test]
fn an_unreadable_message_gets_an_error_with_its_id_if_that_can_be_read() {
    let server = Server::start();
    let [mut host, _guest] = server.table(bagh_chal(json!({}))).seats;
    let seq = host.seq();
    for nameless in ["", "hello", "[]", "7", "{\"id\": \"a\"", r#"{"type": "leave"}"#] {
        host.send(nameless);
        assert_has(&host.reply(), json!({"type": "error", "id": null, "code": "bad_request"}));
    }
    host.send(json!({"type": "leave", "id": 7}));
    assert_has(&host.reply(), json!({"id": null, "code": "bad_request"}));
    host.wire.send(Message::binary(&b"{}"[..])).unwrap();
    assert_has(&host.reply(), json!({"id": null, "code": "bad_request"}));

    let named: [(Value, &[&str]); 9] = [
        (json!({}), &["type"]),
        (json!({"type": "dance"}), &["type", "dance", "act", "resign"]),
        (with(play("c3"), json!({"turn": null})), &["turn"]),
        (with(play("c3"), json!({"round": "1"})), &["round"]),
        (with(play("c3"), json!({"seat": 2})), &["seat"]),
        (act(json!({"type": "move"})), &["move"]),
        (act(json!({"type": 0, "move": "c3"})), &["action.type"]),
        (shoot("A1"), &["shoot", "move"]),
        (offer("tea"), &["offer", "tea", "draw"]),
    ];
    for (command, words) in named {
        assert_mentions(&host.refused(command, "bad_request"), words);
    }
    assert_eq!(number(&host.ok(play("c3"))["seq"]), seq + 1);
}

#[test]
fn the_error_is_the_first_that_applies() {
    let server = Server::start();
    let mut room = server.create(bagh_chal(json!({"first": "guest"})));
    let (mut host, mut watcher) = (server.sit(&room, 0), server.watch(&room));
    let outdated = |notation| with(play(notation), json!({"turn": 9}));

    // Each of these is also wrong in all the later ways.
    watcher.refused(outdated("z9"), "bad_request");
    watcher.refused(outdated("a1"), "not_a_player");
    host.refused(outdated("a1"), "not_now");
    server.join(&mut room);
    host.refused(outdated("a1"), "stale");
    host.refused(play("a1"), "not_your_turn");
    server.sit(&room, 1).refused(play("a1"), "illegal_move");
    assert_has(&server.state(&room), json!({"seq": 2, "turn": 0}));
}

#[test]
fn a_spectator_can_give_no_command() {
    let server = Server::start();
    let mut watcher = server.watch(&server.table(bagh_chal(json!({}))).room);
    for command in [play("c3"), resign(), leave(), offer("draw"), decline(), say("Namaste")] {
        watcher.refused(command, "not_a_player");
    }
}

#[test]
fn a_wrong_round_turn_or_seat_is_stale() {
    let server = Server::start();
    let [mut host, _guest] = server.table(bagh_chal(json!({}))).seats;
    let (round, turn, seat) = (json!({"round": 2}), json!({"turn": 1}), json!({"seat": 1}));
    let cases = [
        (play("c3"), [&round, &turn, &seat].to_vec()),
        (resign(), [&round, &seat].to_vec()),
        (offer("draw"), [&round, &turn].to_vec()),
    ];
    for (command, mismatches) in cases {
        for mismatch in mismatches {
            host.refused(with(command.clone(), mismatch.clone()), "stale");
        }
    }
    host.ok(with(play("c3"), json!({"seat": 0})));
}

#[test]
fn a_double_tap_or_a_resend_plays_once() {
    let mut server = Server::start();
    let mut table = server.table(sea_battle(json!({})));
    table.place(&notebook_fleet());
    // A hit, so that it is still the host's turn when the copies arrive.
    let shot = table.seats[0].submit(shoot("A1"));
    table.seats[0].submit(shoot("B1"));
    assert_eq!(table.seats[0].reply()["type"], "ok");
    assert_eq!(table.seats[0].reply()["code"], "stale");
    server.restart();
    table.reconnect(&server);
    table.seats[0].refused(shot, "stale");
    assert_has(&server.state(&table.room), json!({"turn": 1, "awaiting": [0]}));
}

#[test]
fn each_of_many_commands_sent_together_gets_exactly_one_reply() {
    let server = Server::start();
    let [mut host, _guest] = server.table(sea_battle(json!({}))).seats;
    let commands = [shuffle(), shoot("K1"), say("Barev"), decline(), offer("rematch")];
    let sent: Vec<_> = commands.iter().cycle().take(50).map(|it| host.submit(it.clone())).collect();
    for command in sent {
        assert_eq!(host.reply()["id"], command["id"]);
    }
    host.heard.clear();
    host.sync();
    assert!(host.heard.iter().all(|message| !message.contains(r#""id""#)));
}

#[test]
fn a_proxy_that_drops_upgrade_is_named_in_the_answer_and_the_log() {
    let server = Server::start();
    let path = server.create(sea_battle(json!({}))).path("/socket");
    let mut stream = server.dial();
    let rest = "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13";
    write!(stream, "GET {path} HTTP/1.0\r\nHost: play.test\r\n{rest}\r\n\r\n").unwrap();
    let message = Response::read(&mut stream).unwrap().refusal("bad_request");
    assert_mentions(&message, &["Upgrade", "proxy"]);
    assert_mentions(&server.logged("Upgrade"), &["proxy"]);
}

#[test]
fn a_breach_of_websockets_own_protocol_is_answered_as_its_standard_asks() {
    let server = Server::start();
    let room = server.create(bagh_chal(json!({})));
    // Unmasked, with a reserved bit, with an unknown opcode, and the rest of no message.
    for frame in [
        &[0x81, 0][..],
        &[0xc1, 0x80, 0, 0, 0, 0],
        &[0x83, 0x80, 0, 0, 0, 0],
        &[0x80, 0x80, 0, 0, 0, 0],
    ] {
        let mut socket = server.sit(&room, 0);
        socket.wire.get_mut().write_all(frame).unwrap();
        assert_eq!(socket.closed(), 1002, "{frame:?}");
    }
    let headers = [
        ("Connection", "Upgrade, close"),
        ("Upgrade", "websocket"),
        ("Sec-WebSocket-Key", "dGhlIHNhbXBsZSBub25jZQ=="),
        ("Sec-WebSocket-Version", "8"),
    ];
    let answer = server.request("GET", &room.path("/socket"), &headers, "");
    assert_mentions(&answer.refusal("bad_request"), &["version 13"]);
    assert_eq!(answer.header("sec-websocket-version"), Some("13"));
}
