//! What one address may store, and what happens as the database nears its limit.

use crate::harness::postgres::Postgres;
use crate::harness::*;

/// 2,000 bytes.
fn long_line() -> Value {
    say(&"🐯".repeat(500))
}

#[test]
fn an_address_can_store_only_so_much_chat_and_can_still_play() {
    let server = Server::with(&["--rate-limits", "on", "--trusted-proxies", "127.0.0.1"]);
    // Each seat keeps within its own rate.
    let mut tables = at_once(0..15, |_| server.table(bagh_chal(json!({}))));
    let replies = at_once(tables.iter_mut().flat_map(|table| &mut table.seats), |seat| {
        (0..50).map(|_| seat.ask(long_line())).collect::<Vec<_>>()
    });
    let (taken, refused): (Vec<_>, Vec<_>) =
        replies.concat().into_iter().partition(|it| it["type"] == "ok");
    assert!((900..1100).contains(&taken.len()), "{} lines were taken", taken.len());
    assert_eq!(refused[0]["code"], "rate_limited");
    assert_mentions(text(&refused[0]["message"]), &["chat from this address"]);
    tables[0].play("c3 a1-b1");
    server.create(bagh_chal(json!({})));
}

fn near_its_limit_it_keeps_the_rest_for_matches_in_play(database: &str, limit: &str) {
    let mut server = Server::with(&["--database", database, "--max-database-size", limit]);
    let [mut table, mut finished] = [(); 2].map(|()| server.table(bagh_chal(json!({}))));
    finished.ok(0, resign());
    let mut state = 1_u32;
    // PostgreSQL would compress a line that repeats itself.
    let mut letter = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        char::from_u32(0x2_0000 + (state >> 17)).unwrap()
    };
    let mut chatter = |table: &mut Table| {
        table.seats[0].ask(say(&(0..500).map(|_| letter()).collect::<String>()))
    };
    eventually("chat is refused", || chatter(&mut table)["rule"] == "storage_full");

    assert_mentions(
        &server.post("/api/rooms", &bagh_chal(json!({}))).refusal("unavailable"),
        &["full"],
    );
    finished.ok(0, offer("rematch"));
    finished.seats[1].refused(offer("rematch"), "unavailable");
    server.logged("--max-database-size");
    table.play(FIVE_CAPTURES);
    assert_eq!(server.get("/healthz").status, 200);

    server.restart();
    server.post("/api/rooms", &bagh_chal(json!({}))).refusal("unavailable");
}

#[test]
fn near_its_limit_sqlite_keeps_the_rest_for_matches_in_play() {
    near_its_limit_it_keeps_the_rest_for_matches_in_play("chautari.db", "200KB");
}

#[test]
fn near_its_limit_postgresql_keeps_the_rest_for_matches_in_play() {
    near_its_limit_it_keeps_the_rest_for_matches_in_play(&Postgres::start().url(), "300KB");
}

#[test]
fn a_tournament_opens_no_games_past_the_limit_says_why_and_goes_on_once_there_is_room() {
    let mut server = Server::start();
    let [arena, unstarted] =
        [(); 2].map(|()| Tournament::of(4, &server, json!({"format": "arena"})));
    arena.start(&server);
    server.stop();

    let mut full = Server::inside(&server.folder, &["--max-database-size", "10KB"]);
    assert_eq!(unstarted.ask(&full, "/start", json!({})).json(503)["rule"], "storage_full");
    for mut table in arena.tables(&full) {
        table.play("c3 a1-b1");
        table.ok(0, resign());
    }
    let held =
        arena.until(&full, |view| view["storage_full"] == true && arena.rooms(view).is_empty());
    assert_has(&held, json!({"status": "playing", "games": [{"over": true}, {"over": true}]}));
    full.stop();

    server.resume();
    let resumed = arena.until(&server, |view| !arena.rooms(view).is_empty());
    assert_eq!(resumed["storage_full"], false);
}
