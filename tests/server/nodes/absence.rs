//! Who is there and who is looking, when the two are on different nodes.

use super::{Cluster, node, split_table};
use crate::absence::{claim, looking, opens_in};
use crate::clocks::clock;
use crate::harness::postgres::Postgres;
use crate::harness::*;

#[test]
fn a_clock_starts_when_both_look_on_two_nodes() {
    let Cluster { nodes, postgres: _postgres } = &Cluster::start();
    let mut room = nodes[0].create(bagh_chal(clock(600, 0)));
    let mut host = nodes[0].socket(&room);
    host.send(looking(false));
    let mut host = host.hello(&room.tokens[0]);
    nodes[1].join(&mut room);
    let mut guest = nodes[1].sit(&room, 1);
    host.sees(json!({"seats": [{"online": false}, {"online": true}], "clock": {"running": null}}));
    host.send(looking(true));
    for seat in [&mut host, &mut guest] {
        assert_eq!(seat.sees(json!({"clock": {"running": 0}}))["seq"], 3);
    }
    host.send(looking(false));
    guest.sees(json!({"seats": [{"online": false}, {}], "claim": {"as": ["unfinished", "win"]}}));
    host.send(looking(true));
    guest.sees(json!({"seats": [{"online": true}, {}], "claim": null}));
}

#[test]
fn a_countdown_carries_on_at_a_node_that_never_saw_the_friend_leave() {
    let postgres = Postgres::start();
    let start = || node(&postgres.url(), &["--absence", "10m"]);
    let mut nodes = [start(), start()];
    let Table { room, seats: [mut host, guest] } =
        split_table(nodes.each_ref(), bagh_chal(json!({})));
    host.ok(play("c3"));
    host.sees(json!({"seats": [{}, {"online": true}]}));
    drop(guest);
    host.until(|state| !state["claim"].is_null());
    eventually("the wait is under way", || opens_in(&nodes[0].sit(&room, 0).state) < 598_000);
    nodes.iter_mut().for_each(Server::kill);
    assert!(opens_in(&start().sit(&room, 0).state) < 599_500);
}

#[test]
fn the_players_of_a_node_that_died_can_be_claimed_against_but_not_once_they_are_back() {
    let postgres = Postgres::start();
    let mut nodes = [(); 2].map(|()| node(&postgres.url(), &["--absence", "200ms"]));
    let Table { room, seats: [mut host, _guest] } =
        split_table(nodes.each_ref(), bagh_chal(json!({})));
    host.ok(play("c3"));
    host.sees(json!({"seats": [{}, {"online": true}]}));
    nodes[1].kill();
    host.until(|state| !state["claim"].is_null());
    eventually("the claim opens", || opens_in(&nodes[0].sit(&room, 0).state) == 0);

    nodes[1].resume();
    let guest = nodes[1].sit(&room, 1);
    host.sees(json!({"claim": null}));
    host.refused(claim("unfinished"), "not_now");
    drop(guest);
    eventually("the claim is granted", || host.ask(claim("unfinished"))["type"] == "ok");
}
