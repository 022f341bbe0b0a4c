//! A node dies, PostgreSQL restarts, or the line between them fails.

use std::time::{Duration, Instant};

use super::proxy::{Lose, Mode, Proxy};
use super::{Cluster, node, split_table, stored_timeouts};
use crate::clocks::{clock, ms_left, ms_since};
use crate::harness::postgres::Postgres;
use crate::harness::*;

fn await_health(server: &Server) {
    eventually("the node is healthy", || server.get("/healthz").status == 200);
}

#[test]
fn a_killed_nodes_players_bots_and_clocks_carry_on_at_another() {
    let postgres = Postgres::start();
    let survivor = node(&postgres.url(), &[]);
    // The node must die before its bot moves or its clock runs out. If a slow machine misses that,
    // both get longer.
    let kill_in_time = |seconds: u32| {
        let mut doomed = node(&postgres.url(), &["--bot-delay-ms", &format!("{seconds}000")]);
        let mut table = split_table([&doomed, &survivor], bagh_chal(json!({})));
        let before = lasting(table.play("c3 a1-b1"));
        table.seats[1].sees(json!({"seats": [{"online": true}, {}]}));
        let against_bot = doomed.create(bagh_chal(json!({"opponent": "bot", "level": "easy"})));
        let started = Instant::now();
        doomed.sit(&against_bot, 0).ok(play("c3"));
        doomed.table(bagh_chal(clock(seconds, 0)));
        doomed.kill();
        (started.elapsed().as_secs() < seconds.into()).then_some((table, before, against_bot))
    };
    let (rooms_with_clocks, (mut table, before, against_bot)) =
        (1_u32..).zip([2, 5, 10]).find_map(|(tries, it)| Some((tries, kill_in_time(it)?))).unwrap();

    // The survivor has not been asked about either of these rooms.
    eventually("the clock runs out", || {
        stored_timeouts(&postgres).parse() == Ok(rooms_with_clocks)
    });
    eventually("the bot moves", || survivor.state(&against_bot)["turn"] == 2);
    table.seats[1].sees(json!({"seats": [{"online": false}, {}]}));
    table.seats[0] = survivor.sit(&table.room, 0);
    assert_eq!(lasting(table.state()), before);
    table.play("c4 b1-a1");
}

#[test]
fn while_postgres_is_down_commands_are_unavailable_and_then_all_nodes_catch_up() {
    let mut cluster = Cluster::start();
    let mut table = cluster.table(bagh_chal(clock(600, 0)));
    let started = Instant::now();
    let before = lasting(table.play("c3"));
    cluster.postgres.stop();

    for (seat, node) in table.seats.iter_mut().zip(&cluster.nodes) {
        seat.refused(say("Hello?"), "unavailable");
        node.post("/api/rooms", &bagh_chal(json!({}))).refusal("unavailable");
        assert_eq!(node.get("/healthz").status, 503);
    }
    // Both nodes have now noticed, however long that took. The outage that follows must be free.
    let mut uptime = ms_since(started);
    std::thread::sleep(Duration::from_secs(2));
    let resumed = Instant::now();
    cluster.postgres.restart();
    cluster.nodes.iter().for_each(await_health);

    assert_eq!(lasting(&cluster.nodes[1].sit(&table.room, 0).state), before);
    let charged = 600_000 - ms_left(table.play("a1-b1"), 1);
    uptime += ms_since(resumed);
    assert!(charged < uptime + 500, "{charged} ms were charged, of {uptime}");
    table.play("c4");
    // The crash emptied the table of who is online.
    let both_online = json!({"seats": [{"online": true}, {"online": true}]});
    for node in &cluster.nodes {
        eventually("presence is back", || has(&node.state(&table.room), &both_online));
    }
}

#[test]
fn what_a_node_missed_while_its_listener_was_cut_reaches_its_players() {
    let postgres = Postgres::start();
    let proxy = Proxy::to(postgres.port);
    let nodes = [postgres.url(), postgres.url_through(proxy.port)].map(|url| node(&url, &[]));
    let Table { seats: [mut host, mut guest], .. } =
        split_table(nodes.each_ref(), bagh_chal(json!({})));

    // Only the listeners first, and then one node altogether for as long as the news takes.
    let cut_listeners = "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
        WHERE application_name = 'chautari' AND query ~ 'nodes|pg_notify'";
    eventually("a listener is cut", || postgres.sql(cut_listeners) != "0");
    guest.reach(number(&host.ok(play("c3"))["seq"]));

    proxy.set(Mode::Down);
    guest.refused(play("a1-b1"), "unavailable");
    // More lines than a room keeps in memory.
    for line in 0..60 {
        host.ok(say(&line.to_string()));
    }
    proxy.set(Mode::Passing);
    guest.reach(host.seq());
    assert_eq!(guest.chat(), host.chat());
    host.reach(number(&guest.ok(play("a1-b1"))["seq"]));
    drop(guest);
    host.sees(json!({"seats": [{"online": true}, {"online": false}]}));
}

#[test]
fn a_commit_whose_outcome_is_unknown_is_looked_up() {
    let postgres = Postgres::start();
    let proxy = Proxy::to(postgres.port);
    let nodes = [postgres.url_through(proxy.port), postgres.url()].map(|url| node(&url, &[]));
    // What is lost, whether the host moves from another node meanwhile, and what comes of it.
    let cases = [
        (Lose::Answer, false, json!({"type": "ok", "seq": 3}), "c3"),
        (Lose::Answer, true, json!({"type": "ok", "seq": 3}), "c3"),
        (Lose::Request, false, json!({"type": "ok", "seq": 3}), "c3"),
        (Lose::Request, true, json!({"type": "error", "code": "stale"}), "e3"),
    ];
    for (lose, has_rival, reply, goat) in cases {
        let mut table = split_table(nodes.each_ref(), bagh_chal(json!({})));
        let mut rival = nodes[1].sit(&table.room, 0);
        proxy.set(Mode::Armed("\"c3\"", lose));
        table.seats[0].submit(play("c3"));
        eventually("the line fails", || proxy.is_down());
        if has_rival {
            assert_eq!(rival.ask(play("e3"))["type"] == "ok", lose == Lose::Request);
        }
        proxy.set(Mode::Passing);

        assert_has(&table.seats[0].reply(), reply);
        for seat in &mut table.seats {
            assert_has(seat.reach(3), json!({"seq": 3, "view": {"last": goat, "in_hand": 19}}));
        }
        await_health(&nodes[0]);
    }
}

#[test]
fn a_database_that_falls_silent_is_unavailable_and_nothing_is_stored_late() {
    let postgres = Postgres::start();
    let proxy = Proxy::to(postgres.port);
    let node = node(&postgres.url_through(proxy.port), &[]);
    let mut table = node.table(bagh_chal(json!({})));
    proxy.set(Mode::Silent);
    table.seats[0].refused(play("c3"), "unavailable");
    assert_eq!(node.get("/healthz").status, 503);
    proxy.set(Mode::Passing);
    await_health(&node);
    assert_has(table.play("e3"), json!({"turn": 1, "view": {"last": "e3"}}));
}

#[test]
fn an_outage_longer_than_what_is_left_on_a_clock_is_no_timeout() {
    let postgres = Postgres::start();
    let proxy = Proxy::to(postgres.port);
    let node = node(&postgres.url_through(proxy.port), &[]);
    // The line must fail while the clock still has time. If a slow machine misses that, the clock is longer.
    let cut_in_time = |seconds: u32| {
        proxy.set(Mode::Passing);
        let (started, limit) = (Instant::now(), Duration::from_secs(seconds.into()));
        let table = node.table(bagh_chal(clock(seconds, 60)));
        proxy.set(Mode::Silent);
        (started.elapsed() < limit / 3).then_some((table, limit))
    };
    let (mut table, limit) = [3, 9, 27].into_iter().find_map(cut_in_time).unwrap();
    std::thread::sleep(limit + Duration::from_millis(200));
    table.seats[0].submit(play("c3"));
    proxy.set(Mode::Passing);
    if table.seats[0].reply()["code"] == "unavailable" {
        table.seats[0].ok(play("c3"));
    }
    assert_has(table.seats[1].reach(4), json!({"status": "playing", "turn": 1}));
}

#[test]
fn a_move_from_a_node_that_was_cut_off_costs_the_opponent_no_time() {
    let postgres = Postgres::start();
    let proxy = Proxy::to(postgres.port);
    let nodes = [postgres.url_through(proxy.port), postgres.url()].map(|url| node(&url, &[]));
    // The move is made after the cut, or is the very statement that the cut falls on.
    for is_in_doubt in [false, true] {
        let mut table = split_table(nodes.each_ref(), bagh_chal(clock(600, 0)));
        if is_in_doubt {
            proxy.set(Mode::Armed("\"c3\"", Lose::Request));
            table.seats[0].submit(play("c3"));
            eventually("the line fails", || proxy.is_down());
        }
        proxy.set(Mode::Down);
        let seen_elsewhere = || nodes[1].state(&table.room);
        let cut_at = ms_left(&seen_elsewhere(), 0);
        eventually("the cut has lasted", || ms_left(&seen_elsewhere(), 0) < cut_at - 7000);
        let mended = Instant::now();
        proxy.set(Mode::Passing);
        if is_in_doubt {
            assert_has(&table.seats[0].reply(), json!({"code": "unavailable"}));
        }
        eventually("the move is stored", || table.seats[0].ask(play("c3"))["type"] == "ok");
        let charged = 600_000 - ms_left(&seen_elsewhere(), 1);
        assert!(charged < ms_since(mended) + 1000, "{charged} ms were charged");
    }
}

/// Plays a move, and promotes a standby that has it.
fn fail_over(table: &mut Table, primary: &Postgres, standby: &Postgres) {
    table.play("c3");
    let entries = |postgres: &Postgres| postgres.sql("SELECT count(*) FROM entries");
    eventually("the standby has the move", || entries(standby) == entries(primary));
    standby.sql("SELECT pg_promote()");
}

fn assert_plays_on(table: &mut Table, node: &Server, promoted: &Postgres) {
    eventually("a move is stored", || table.seats[1].ask(play("a1-b1"))["type"] == "ok");
    assert_eq!(promoted.sql("SELECT count(*) FROM entries WHERE body LIKE '%a1-b1%'"), "1");
    await_health(node);
}

#[test]
fn a_node_leaves_a_host_that_has_become_read_only_for_the_new_primary() {
    let primary = Postgres::start();
    let standby = primary.standby();
    let hosts = format!("127.0.0.1:{},127.0.0.1:{}", primary.port, standby.port);
    let node = node(&primary.url().replace(&format!("127.0.0.1:{}", primary.port), &hosts), &[]);
    let mut table = node.table(bagh_chal(json!({})));
    fail_over(&mut table, &primary, &standby);
    // The old primary is fenced, and keeps its connections.
    primary.sql("ALTER SYSTEM SET default_transaction_read_only = on");
    primary.sql("SELECT pg_reload_conf()");
    node.logged("read-only");
    assert_plays_on(&mut table, &node, &standby);
}

#[test]
fn a_node_gives_up_connections_to_a_primary_that_has_vanished() {
    let primary = Postgres::start();
    let (standby, proxy) = (primary.standby(), Proxy::to(primary.port));
    let node = node(&primary.url_through(proxy.port), &[]);
    let mut table = node.table(bagh_chal(json!({})));
    fail_over(&mut table, &primary, &standby);
    proxy.set(Mode::Silent);
    proxy.move_to(standby.port);
    assert_plays_on(&mut table, &node, &standby);
}
