//! Clocks. Each bound here is measured by the test itself, so it holds on a machine of any speed.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::harness::*;

pub(crate) fn clock(seconds: u32, increment: u32) -> Value {
    json!({"clock": {"seconds": seconds, "increment": increment}})
}

pub(crate) fn ms_left(state: &Value, seat: usize) -> u64 {
    number(&state["clock"]["ms"][seat])
}

pub(crate) fn ms_since(instant: Instant) -> u64 {
    // The server rounds each reading to a millisecond.
    instant.elapsed().as_millis() as u64 + 5
}

#[test]
fn clocks_run_only_once_shooting_may_begin() {
    let server = Server::start();
    let mut room = server.create(sea_battle(clock(600, 5)));
    let untouched = json!({"ms": [600_000, 600_000], "running": null});
    let mut host = server.sit(&room, 0);
    assert_eq!(host.ok(ready())["clock"], untouched);
    server.join(&mut room);
    let mut guest = server.sit(&room, 1);
    assert_eq!(guest.ok(shuffle())["clock"], untouched);
    let started = guest.ok(ready());
    assert_eq!(started["clock"]["running"], 0);
    assert!(ms_left(started, 0) <= 600_000 && ms_left(started, 1) == 600_000);
}

#[test]
fn a_move_is_charged_earns_the_increment_and_starts_the_other_clock() {
    let server = Server::start();
    let started = Instant::now();
    let mut table = server.table(bagh_chal(with(clock(600, 100), json!({"rounds": 2}))));
    eventually("time is charged", || ms_left(&server.state(&table.room), 0) < 599_900);
    let moved = table.play("c3").clone();
    assert!((700_000 - ms_since(started)..699_900).contains(&ms_left(&moved, 0)), "{moved}");
    assert_eq!(moved["clock"]["running"], 1);
    assert_eq!(ms_left(table.ok(1, say("Thinking")), 0), ms_left(&moved, 0));

    assert_eq!(table.ok(0, resign())["clock"]["running"], Value::Null);
    let next = table.agree("next_round");
    assert_eq!((ms_left(next, 0), &next["clock"]["running"]), (600_000, &json!(1)));
}

#[test]
fn whoever_runs_out_loses_the_round() {
    let server = Server::start();
    let started = Instant::now();
    let [mut host, mut guest] =
        server.table(bagh_chal(with(clock(1, 0), json!({"rounds": 3})))).seats;
    let lost = json!({"results": [{"winner": 1, "reason": "timeout"}], "awaiting": [],
        "clock": {"ms": [0, 1000], "running": null}});
    assert_has(guest.sees(json!({"status": "round_over"})), lost);
    assert!(ms_since(started) >= 1000);
    host.refused(play("c3"), "not_now");
}

#[test]
fn a_timeout_is_stored_with_nobody_connected_or_asking() {
    let mut server = Server::start();
    let room = server.table(bagh_chal(clock(2, 0))).room;
    // The new server has never heard of the room, and is not asked about it.
    server.restart();
    let database = rusqlite::Connection::open(server.folder.database()).unwrap();
    let sql = "SELECT count(*) FROM entries WHERE body LIKE '%timeout%'";
    eventually("the timeout is stored", || database.query_one(sql, [], |row| row.get(0)) == Ok(1));
    assert_eq!(server.state(&room)["results"], json!([{"winner": 1, "reason": "timeout"}]));
}

fn downtime_is_charged_to_no_one(end: fn(&mut Server)) {
    let mut server = Server::start();
    let room = server.table(bagh_chal(clock(600, 0))).room;
    eventually("time is charged", || ms_left(&server.state(&room), 0) < 598_000);
    let asked = Instant::now();
    let before = ms_left(&server.state(&room), 0);
    end(&mut server);
    let mut uptime = ms_since(asked);

    sleep(Duration::from_millis(1500));
    let resumed = Instant::now();
    server.resume();
    let after = server.state(&room);
    uptime += ms_since(resumed);
    assert_eq!(after["clock"]["running"], 0);
    assert!(ms_left(&after, 0) >= before - uptime, "{before} ms, and then {after}");
    assert!(ms_left(&after, 0) < 599_600, "thinking time came back: {after}");
}

#[test]
fn the_time_after_a_stop_is_charged_to_no_one() {
    downtime_is_charged_to_no_one(Server::stop);
}

#[test]
fn the_time_after_a_crash_is_charged_to_no_one() {
    downtime_is_charged_to_no_one(Server::kill);
}
