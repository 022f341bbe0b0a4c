//! Players of one room on different nodes.

use super::{Cluster, stored_timeouts};
use crate::clocks::clock;
use crate::harness::*;
use crate::offers::press_everything_together;

#[test]
fn joins_presence_moves_chat_offers_and_rematches_cross() {
    let cluster = Cluster::start();
    let [one, other] = &cluster.nodes;
    let mut room = one.create(bagh_chal(json!({})));
    let (mut host, mut watcher) = (one.sit(&room, 0), one.watch(&room));
    other.join(&mut room);
    host.sees(json!({"status": "playing", "seats": [{}, {"kind": "human", "online": false}]}));
    let mut guest = other.sit(&room, 1);
    host.sees(json!({"seats": [{}, {"online": true}]}));
    guest.sees(json!({"seats": [{"online": true}, {}], "watchers": 1}));

    let mut table = Table { room: room.clone(), seats: [host, guest] };
    table.ok(1, say("Barev"));
    table.ok(0, say("Namaste"));
    assert_has(&json!(table.seats[0].chat()), json!([{"text": "Barev"}, {"text": "Namaste"}]));
    assert_eq!(table.seats[0].chat(), table.seats[1].chat());
    table.play("c3");
    table.agree("takeback");
    table.play(FIVE_CAPTURES);
    let rematch = room.next(table.agree("rematch"));
    watcher.sees(json!({"next_room": rematch.id}));
    Table::across([other, one], rematch).play("c3 a1-b1");

    drop(table);
    watcher.sees(json!({"seats": [{"online": false}, {"online": false}]}));
}

#[test]
fn a_node_never_answers_from_a_state_older_than_an_acknowledged_one() {
    let cluster = Cluster::start();
    let Table { room, seats: [mut host, mut guest] } = cluster.table(bagh_chal(json!({})));
    for (turn, notation) in tigers_trapped().split(' ').enumerate() {
        let mover = if turn % 2 == 0 { &mut host } else { &mut guest };
        // The next move is sent at once, without waiting for the news to reach the other node.
        let reply = mover.ask(with(play(notation), json!({"turn": turn})));
        assert_eq!(reply["type"], "ok", "{reply}");
        let other = &cluster.nodes[1 - turn % 2];
        match turn % 3 {
            0 => assert_eq!(other.state(&room)["seq"], reply["seq"]),
            1 => assert_eq!(other.watch(&room).state["seq"], reply["seq"]),
            _ => {}
        }
    }
}

#[test]
fn of_racing_changes_one_wins_and_the_other_is_checked_again() {
    let cluster = Cluster::start();
    for _ in 0..8 {
        let mut room = cluster.nodes[0].create(bagh_chal(json!({})));
        let mut joins = at_once(&cluster.nodes, |node| node.post(&room.path("/join"), &json!({})));
        joins.sort_by_key(|answer| answer.status);
        room.tokens[1] = joins[0].json(200)["token"].take();
        joins[1].refusal("room_full");

        let mut tabs = cluster.nodes.each_ref().map(|node| node.sit(&room, 0));
        let replies = at_once(tabs.iter_mut().zip(["c3", "c4"]), |(tab, goat)| tab.ask(play(goat)));
        let winner = replies.iter().position(|reply| reply["type"] == "ok").unwrap();
        assert_eq!(replies[1 - winner]["code"], "stale");
        at_once(&mut tabs, |tab| assert_eq!(tab.ask(say("Me first"))["type"], "ok"));
        for tab in &mut tabs {
            let last = ["c3", "c4"][winner];
            assert_has(tab.reach(5), json!({"seq": 5, "turn": 1, "view": {"last": last}}));
            assert_eq!(tab.chat().len(), 2);
        }
    }
    press_everything_together(cluster.nodes.each_ref());
}

#[test]
fn a_bot_moves_once_and_a_clock_runs_out_once() {
    let cluster = Cluster::start();
    let room = cluster.nodes[0]
        .create(sea_battle(json!({"opponent": "bot", "rules": {"after_hit": "pass"}})));
    let mut tabs = cluster.nodes.each_ref().map(|node| node.sit(&room, 0));
    let mut seq = number(&tabs[0].sees(json!({"awaiting": [0]}))["seq"]) + 1;
    tabs[0].ok(ready());
    for exchange in 0..10 {
        let tab = &mut tabs[exchange % 2];
        assert_has(tab.reach(seq), json!({"seq": seq, "turn": 2 * exchange, "awaiting": [0]}));
        tab.ok(any_move(&tab.state));
        seq += 2;
    }

    // Each node runs these bots for its own watcher.
    let room = cluster.nodes[0].create(bagh_chal(json!({"opponent": "bots", "level": "easy"})));
    let ends =
        at_once(&cluster.nodes, |node| lasting(node.watch(&room).sees(json!({"status": "over"}))));
    assert_eq!(ends[0], ends[1]);
    assert_eq!(number(&ends[0]["seq"]), 1 + number(&ends[0]["turn"]));

    for mut seat in cluster.table(bagh_chal(with(clock(1, 0), json!({"rounds": 3})))).seats {
        let lost = json!({"seq": 4, "results": [{"winner": 1, "reason": "timeout"}]});
        assert_has(seat.sees(json!({"status": "round_over"})), lost);
    }
    assert_eq!(stored_timeouts(&cluster.postgres), "1");
}

#[test]
fn two_nodes_never_run_the_same_search() {
    let postgres = super::Postgres::start();
    let nodes =
        [(); 2].map(|()| super::node(&postgres.url(), &["--metrics-listen", "127.0.0.1:0"]));
    let start = json!({"board": "T...T.......G.......T...T", "to_move": "tigers", "in_hand": 16});
    let room =
        nodes[0].create(bagh_chal(json!({"opponent": "bots", "level": "expert", "start": start})));
    let ends =
        at_once(&nodes, |node| number(&node.watch(&room).sees(json!({"status": "over"}))["turn"]));
    let reviews = at_once(&nodes, |node| node.get(&room.path("/review?round=1")).json(200));
    assert_eq!(reviews[0], reviews[1]);
    let searches: f64 = nodes.iter().map(|node| node.metric("chautari_searches_total")).sum();
    assert_eq!(searches as u64, ends[0] + 1);
}
