//! Chat between the two players.

use crate::harness::*;

fn texts(socket: &Socket) -> Vec<String> {
    socket.chat().iter().map(|line| text(&line["text"]).into()).collect()
}

#[test]
fn both_players_get_a_line_and_a_state_and_spectators_only_the_state() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    let mut watcher = server.watch(&table.room);
    let (seq, words) = (table.seats[0].seq() + 1, " <b>नमस्ते</b> \"\\ \u{0}\n🐐 ");
    assert_has(table.ok(1, say(words)), json!({"seq": seq, "turn": 0}));
    for seat in &mut table.seats {
        seat.sync();
        assert_has(&json!(seat.chat()), json!([{"seq": seq, "seat": 1, "text": words}]));
    }
    watcher.reach(seq);
    for mut spectator in [watcher, server.watch(&table.room)] {
        spectator.sync();
        assert!(!spectator.heard.concat().contains("नमस्ते"));
    }
}

#[test]
fn a_line_has_up_to_500_characters() {
    let server = Server::start();
    let mut host = server.sit(&server.create(bagh_chal(json!({}))), 0);
    host.ok(say(&"🐅".repeat(500)));
    assert_mentions(&host.refused(say(&"a".repeat(501)), "bad_request"), &["text", "500"]);
    host.refused(say(""), "bad_request");
    assert_eq!(texts(&host), ["🐅".repeat(500)]);
}

#[test]
fn the_last_fifty_lines_follow_hello_also_after_a_restart() {
    let mut server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    for line in 0..60 {
        table.ok(line % 2, say(&line.to_string()));
    }
    let last_fifty = table.seats[0].chat().split_off(10);
    for restarted in [false, true] {
        if restarted {
            server.restart();
        }
        let mut guest = server.sit(&table.room, 1);
        guest.sync();
        assert_eq!(guest.chat(), last_fifty);
        assert_eq!(texts(&guest)[0], "10");
    }
}

#[test]
fn a_slow_reader_misses_states_but_no_line_and_gets_the_latest_state() {
    // However long the lines take to store, the guest must not be dropped for its silence meanwhile.
    let server = Server::with(&["--heartbeat", "1h"]);
    let [mut host, mut guest] = server.table(bagh_chal(json!({}))).seats;
    // About 3 KB each in JSON, and together more than the kernel buffers for a socket.
    let lines: Vec<_> = (0..1600).map(|line| format!("{line:\u{1}<500}")).collect();
    for line in &lines {
        host.ok(say(line));
    }
    guest.reach(host.seq());
    guest.sync();
    assert!(texts(&guest) == lines, "{} lines came", texts(&guest).len());
    assert!(guest.heard.len() < 2 * lines.len() - 50, "the reader never fell behind");
}

#[test]
fn a_player_can_read_back_to_the_first_line_unless_chat_is_off() {
    let mut server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    for line in 0..160 {
        table.ok(line % 2, say(&line.to_string()));
    }
    let bearer = format!("Bearer {}", text(&table.room.tokens[1]));
    let ask = |server: &Server, query: &str| {
        server.request("GET", &table.room.path(query), &[("Authorization", &bearer)], "")
    };
    let newest = ask(&server, "/chat").json(200);
    let oldest = ask(&server, &format!("/chat?before={}", newest["next"])).json(200);
    assert_eq!((list(&newest["lines"]).len(), &oldest["next"]), (100, &Value::Null));
    let lines = [list(&oldest["lines"]), list(&newest["lines"])].concat();
    assert_has(&json!(table.seats[0].chat()), json!(lines));
    assert_mentions(&ask(&server, "/chat?before=x").refusal("bad_request"), &["before", "x"]);

    server.stop();
    let server = Server::inside(&server.folder, &["--chat", "off"]);
    assert_eq!(ask(&server, "/chat").json(200), json!({"lines": [], "next": null}));
}

#[test]
fn a_report_has_a_line_however_deep_it_is_buried() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    table.ok(1, say("You smell"));
    for _ in 0..60 {
        table.ok(1, say("Nice one!"));
    }
    let report = json!({"token": table.room.tokens[0]});
    assert_eq!(server.post(&table.room.path("/report"), &report).status, 204);
    let reports = output_of(&mut server.folder.chautari(&["admin", "reports"]));
    assert_mentions(&reports, &[r#"guest said "You smell""#]);
}
