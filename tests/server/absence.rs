//! A friend who leaves, on one server. The rules themselves are tested in `play`, with a made-up time.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::clocks::{clock, ms_left, ms_since};
use crate::harness::*;

pub(crate) fn claim(kind: &str) -> Value {
    json!({"type": "claim", "as": kind})
}

pub(crate) fn looking(value: bool) -> Value {
    json!({"type": "looking", "value": value})
}

pub(crate) fn opens_in(state: &Value) -> u64 {
    number(&state["claim"]["in_ms"])
}

#[test]
fn whoever_stays_can_claim_the_match_once_the_wait_is_over() {
    let server = Server::with(&["--absence", "1s"]);
    let Table { seats: [mut host, guest], .. } =
        server.table(bagh_chal(with(clock(600, 0), json!({"rounds": 3}))));
    host.ok(play("c3"));
    host.refused(claim("win"), "not_now");
    let left = Instant::now();
    drop(guest);
    host.sees(json!({"claim": {"as": ["unfinished", "win"]}}));
    eventually("the claim is granted", || host.ask(claim("win"))["type"] == "ok");
    assert!(ms_since(left) >= 1000);
    let abandoned = json!({"winner": 0, "reason": "abandoned"});
    assert_has(
        host.sees(json!({"status": "over"})),
        json!({"winner": 0, "results": [abandoned, abandoned, abandoned]}),
    );
}

#[test]
fn a_countdown_outlasts_a_stop_and_a_crash_and_does_not_run_meanwhile() {
    for end in [Server::stop, Server::kill] {
        let mut server = Server::with(&["--absence", "10m"]);
        let Table { room, seats: [mut host, guest] } = server.table(bagh_chal(json!({})));
        host.ok(play("c3"));
        drop(guest);
        host.until(|state| !state["claim"].is_null());
        eventually("the wait is under way", || opens_in(&server.sit(&room, 0).state) < 598_000);
        let asked = Instant::now();
        let before = opens_in(&server.sit(&room, 0).state);
        end(&mut server);
        let mut uptime = ms_since(asked);

        sleep(Duration::from_millis(1500));
        let resumed = Instant::now();
        server.resume();
        let after = opens_in(&server.sit(&room, 0).state);
        uptime += ms_since(resumed);
        assert!((before - uptime..599_600).contains(&after), "{before} ms, and then {after}");
    }
}

#[test]
fn someone_who_was_there_until_a_crash_gets_the_whole_wait() {
    let mut server = Server::with(&["--absence", "10m"]);
    let mut table = server.table(bagh_chal(clock(600, 0)));
    table.play("c3");
    eventually("the guest has thought for a while", || {
        ms_left(&server.state(&table.room), 1) < 598_000
    });
    server.kill();
    let resumed = Instant::now();
    server.resume();
    assert!(opens_in(&server.sit(&table.room, 0).state) >= 600_000 - ms_since(resumed));
}

#[test]
fn a_clock_waits_for_a_host_whose_page_is_hidden() {
    let server = Server::start();
    let mut room = server.create(bagh_chal(clock(180, 2)));
    let mut host = server.sit(&room, 0);
    host.send(looking(false));
    host.sync();
    server.join(&mut room);
    let mut guest = server.sit(&room, 1);
    assert_has(
        &guest.state,
        json!({"seats": [{"online": false}, {}], "clock": {"running": null}, "claim": {"as": ["unfinished"]}}),
    );
    host.send(looking(true));
    guest.sees(json!({"clock": {"running": 0}, "claim": null}));
}

#[test]
fn a_hidden_page_is_away_and_neither_closing_nor_reopening_it_restarts_the_wait() {
    let server = Server::with(&["--absence", "10m"]);
    let Table { room, seats: [mut host, mut guest] } = server.table(bagh_chal(json!({})));
    host.ok(play("c3"));
    guest.send(looking(false));
    host.sees(json!({"seats": [{}, {"online": false}], "claim": {"as": ["unfinished"]}}));
    eventually("the wait is under way", || opens_in(&server.sit(&room, 0).state) < 599_500);

    drop(guest);
    let mut hidden = server.socket(&room);
    hidden.send(looking(false));
    let _hidden = hidden.hello(&room.tokens[1]);
    assert!(opens_in(&server.sit(&room, 0).state) < 599_500);

    let _on_another_device = server.sit(&room, 1);
    host.sees(json!({"seats": [{}, {"online": true}], "claim": null}));
}

#[test]
fn a_phone_that_falls_silent_is_away_until_it_answers_again() {
    let server = Server::with(&["--heartbeat", "500ms"]);
    let [mut host, mut guest] = server.table(bagh_chal(json!({"first": "guest"}))).seats;
    host.sees(json!({"seats": [{}, {"online": true}]}));
    host.sees(json!({"seats": [{}, {"online": false}], "claim": {"as": ["unfinished"]}}));
    guest.sync();
    host.sees(json!({"seats": [{}, {"online": true}], "claim": null}));
}

#[test]
fn a_dismissed_guest_is_put_out_and_another_can_join() {
    let server = Server::start();
    let Table { mut room, seats: [mut host, mut guest] } = server.table(sea_battle(json!({})));
    guest.ok(say("Wrong number"));
    assert_eq!(host.ok(json!({"type": "dismiss"}))["status"], "waiting");
    assert_has(&guest.reply(), json!({"code": "bad_token"}));
    assert_eq!(guest.closed(), 1008);
    let mut again = server.socket(&room);
    again.send(json!({"type": "hello", "token": room.tokens[1]}));
    assert_has(&again.reply(), json!({"code": "bad_token"}));

    server.join(&mut room);
    let mut next = server.sit(&room, 1);
    next.ok(ready());
    assert_eq!(next.chat(), [] as [Value; 0]);
}

#[test]
fn a_withdrawn_invite_is_not_found() {
    let mut server = Server::start();
    let room = server.create(bagh_chal(json!({})));
    let (mut host, mut watcher) = (server.sit(&room, 0), server.watch(&room));
    assert_eq!(host.ask(json!({"type": "withdraw"}))["type"], "ok");
    assert_eq!((host.closed(), watcher.closed()), (1001, 1001));
    for _ in 0..2 {
        server.get(&room.path("")).refusal("not_found");
        server.post(&room.path("/join"), &json!({})).refusal("not_found");
        server.restart();
    }
}

#[test]
fn a_key_is_remembered_through_a_crash() {
    let mut server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    let line = with(say("Once"), json!({"key": "first line"}));
    table.ok(0, line.clone());
    server.kill();
    server.resume();
    table.reconnect(&server);
    table.ok(0, line);
    table.seats[1].sync();
    assert_eq!(table.seats[1].chat().len(), 1);
}

#[test]
fn the_moves_so_far_show_no_ship_that_is_afloat() {
    let server = Server::start();
    let mut table = server.table(sea_battle(json!({})));
    table.place(&notebook_fleet());
    table.ok(0, shoot("A1"));
    table.ok(0, shoot("J1"));
    let moves = server.get(&table.room.path("/moves")).json(200);
    let sunk = json!({"seas": [{"ships": []}, {"ships": [{"bow": "J1"}]}]});
    let hidden = json!({"seas": [{"ships": []}, {"ships": []}]});
    assert_has(
        &moves["frames"],
        json!([{"view": hidden}, {"move": "A1", "view": hidden}, {"move": "J1", "view": sunk}]),
    );
}
