//! When the server makes and uses Bagh-Chal's tables. `tests/solution` has the whole solution.

use crate::harness::*;
use crate::study::analysis;

/// All goats are placed.
const CROWDED: &str = "GG.GGGGGGTGGT.TGTGGGGGGGG";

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

#[test]
fn a_table_that_was_made_ahead_is_loaded_and_makes_the_coach_exact() {
    let folder = Folder::new();
    let counts = output_of(&mut folder.chautari(&["solve", "--tablebase", "on"]));
    assert_mentions(&counts, &["32,188,170"]);
    let server = Server::inside(&folder, &["--tablebase", "on"]);
    assert_eq!(analysis(&server, CROWDED, "goats", "0").json(200)["exact"], true);

    let start = json!({"board": CROWDED, "to_move": "goats", "in_hand": 0});
    let settings = bagh_chal(json!({"start": start, "rules": {"repetition": "draw"}}));
    let room = await_bots_move(&server, settings, "expert");
    let review = server.get(&room.path("/review?round=1")).json(200);
    assert_has(&review, json!({"standings": [{"exact": true}, {"exact": true}]}));
    assert_eq!(review["standings"][0], review["standings"][1]);
    assert!(!server.log().contains("making the tablebase"));
}

#[test]
fn short_of_memory_the_server_does_without_it() {
    let folder = Folder::new();
    let server = Server::run(&folder, with_little_memory(&folder, &["--tablebase", "on"]));
    let room = await_bots_move(&server, bagh_chal(json!({})), "expert");
    server.get(&room.path("/review?round=1")).json(200);
    assert_mentions(&server.logged("memory is short"), &["tablebase"]);
    server.get("/healthz").json(200);
}

#[test]
fn a_damaged_solution_is_reported_and_left_aside() {
    let server = Server::start();
    let path = server.folder.join("bagh-chal.solution");
    std::fs::write(&path, "crumbs").unwrap();
    assert_eq!(analysis(&server, CROWDED, "goats", "0").json(200)["exact"], false);
    assert_mentions(&server.logged("left aside"), &["bagh-chal.solution", "solve --whole"]);
    assert_eq!(std::fs::read(path).unwrap(), b"crumbs");
}
