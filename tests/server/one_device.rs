//! A `local` room, whose one token holds both seats.

use crate::harness::*;

fn ship_counts(state: &Value) -> [usize; 2] {
    [0, 1].map(|seat| list(&state["view"]["seas"][seat]["ships"]).len())
}

#[test]
fn each_seat_places_seeing_its_own_ships_and_then_the_view_is_a_spectators() {
    let server = Server::start();
    let settings = json!({"opponent": "local", "first": "guest", "guest_name": "Aram"});
    let room = server.create(sea_battle(settings));
    let mut device = server.sit(&room, 0);
    let seats = json!([{"kind": "human", "online": true}, {"name": "Aram", "online": true}]);
    assert_has(&device.state, json!({"status": "playing", "you": 0, "seats": seats}));
    assert_eq!(ship_counts(&device.state), [10, 0]);
    assert_eq!(ship_counts(&server.state(&room)), [0, 0]);

    device.ok(arrange(notebook_fleet()));
    let hosts_ready = with(ready(), json!({"seat": 0}));
    assert_eq!(device.ok(hosts_ready.clone())["you"], 1);
    device.refused(hosts_ready, "stale");
    assert_eq!(ship_counts(&server.sit(&room, 0).state), [0, 10]);

    assert_eq!(device.ok(ready())["you"], 1);
    assert_eq!(device.ok(shoot("J1"))["you"], 1);
    assert_eq!(device.ok(shoot("J10"))["you"], 0);
    assert_eq!(ship_counts(&device.state), [1, 0]);
    assert_eq!(device.state["view"], server.state(&room)["view"]);
    assert_eq!(device.play_round()["results"][0]["reason"], "fleet_sunk");
    assert_eq!(ship_counts(&device.state), [10, 10]);
}

#[test]
fn one_offer_is_enough() {
    let server = Server::start();
    let room = server.create(bagh_chal(json!({"opponent": "local", "rounds": 2})));
    let mut device = server.sit(&room, 0);
    device.ok(play("c3"));
    device.ok(play("a1-a2"));
    let takeback = with(offer("takeback"), json!({"turn": 2}));
    assert_has(device.ok(takeback.clone()), json!({"you": 1, "turn": 3, "view": {"last": "c3"}}));
    device.refused(takeback, "stale");

    assert_eq!(device.ok(offer("draw"))["status"], "round_over");
    assert_has(device.ok(offer("next_round")), json!({"round": 2, "you": 1}));
    assert_has(device.ok(resign()), json!({"status": "over", "winner": 0}));
    let next = room.next(device.ok(offer("rematch")));
    assert_has(&server.sit(&next, 0).state, json!({"status": "playing", "first": 1, "you": 1}));
}
