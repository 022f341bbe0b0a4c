//! When the server makes the Bagh-Chal tablebase. No test here waits for it to be made.

use crate::harness::*;

fn await_bots_move(server: &Server, settings: Value, level: &str) -> Room {
    let bot_first = json!({"opponent": "bot", "level": level, "first": "guest"});
    let room = server.create(with(settings, bot_first));
    let mut host = server.sit(&room, 0);
    if host.state["game"] == "sea_battle" {
        host.ok(ready());
    }
    host.until(|state| state["turn"] != 0);
    host.ok(resign());
    room
}

#[track_caller]
fn assert_no_tablebase(mut server: Server) {
    server.stop();
    server.logged("stopping");
    assert!(!server.log().contains("tablebase"), "{}", server.log());
    assert!(!server.folder.join("bagh-chal.tablebase").exists());
}

#[test]
fn a_server_that_does_not_need_it_does_not_make_it() {
    let server = Server::with(&["--tablebase", "on"]);
    server.table(bagh_chal(json!({}))).play(FIVE_CAPTURES);
    await_bots_move(&server, bagh_chal(json!({})), "hard");
    let room = await_bots_move(&server, sea_battle(json!({})), "expert");
    server.get(&room.path("/review?round=1")).json(200);
    assert_no_tablebase(server);
}

#[test]
fn switched_off_the_expert_and_the_coach_do_without() {
    let server = Server::with(&["--tablebase", "off"]);
    let room = await_bots_move(&server, bagh_chal(json!({})), "expert");
    server.get(&room.path("/review?round=1")).json(200);
    assert_no_tablebase(server);
}

#[test]
fn the_expert_starts_it_and_plays_meanwhile_and_a_stop_does_not_wait_for_it() {
    for (contents, news) in [(None, "making the tablebase"), (Some("crumbs"), "damaged")] {
        let mut server = Server::with(&["--tablebase", "on"]);
        if let Some(contents) = contents {
            std::fs::write(server.folder.join("bagh-chal.tablebase"), contents).unwrap();
        }
        await_bots_move(&server, bagh_chal(json!({})), "expert");
        assert_mentions(&server.logged(news), &["bagh-chal.tablebase"]);
        server.stop();
        server.logged("stopping");
        assert!(!server.log().contains("the tablebase is ready"));
    }
}
