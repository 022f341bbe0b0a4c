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
    let server = Server::start();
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
