//! Sea Battle before the first shot.

use crate::harness::*;

fn own_ships(socket: &Socket) -> &Value {
    &socket.state["view"]["seas"][number(&socket.state["you"]) as usize]["ships"]
}

#[test]
fn a_layout_in_any_order_and_case_comes_back_in_reading_order() {
    let server = Server::start();
    let mut host = server.sit(&server.create(sea_battle(json!({}))), 0);
    let mut fleet = ships("h5v1 f5>1 D5v1 a5>2 H3>2 e3>2 A3>3 j1v1 F1>3 A1>4");
    fleet[9]["bow"] = json!(" a1 ");
    host.ok(arrange(fleet));
    assert_eq!(own_ships(&host), &notebook_fleet());
}

#[test]
fn ships_may_lie_along_every_edge_but_not_over_one() {
    let server = Server::start();
    let room = server.create(sea_battle(json!({"rules": {"fleet": "box"}})));
    let mut host = server.sit(&room, 0);
    let flush = ships("F1>5 A2v3 J7v4 A8v3 H10>2");
    host.ok(arrange(flush.clone()));
    for over in
        ["G1>5 A3v3 J7v4 A8v3 H10>2", "F1>5 A2v3 J8v4 A8v3 H10>2", "F1>5 A2v3 C7v4 A8v3 J10>2"]
    {
        assert_has(
            &host.ask(arrange(ships(over))),
            json!({"code": "illegal_move", "rule": "off_sea"}),
        );
    }
    for bow in ["K1", "A0", "A11"] {
        host.refused(arrange(ships(&format!("{bow}>5 A2v3 J7v4 A8v3 H10>2"))), "bad_request");
    }
    assert_eq!(own_ships(&server.sit(&room, 0)), &flush);
}

#[test]
fn a_notebook_fleet_must_be_whole_and_its_ships_apart() {
    let server = Server::start();
    let mut host = server.sit(&server.create(sea_battle(json!({}))), 0);
    let others = "A1>4 F1>3 J1>1 A3>3 E3>2 H3>2 A5>2 D5>1 F5>1";
    let cases = [
        ("", "wrong_fleet"),
        ("H5>2", "wrong_fleet"),
        ("H5>1 J9>1", "wrong_fleet"),
        ("B1>1", "overlap"),
        ("F6>1", "touching"),
        ("G6>1", "touching"),
    ];
    for (last, rule) in cases {
        let error = host.ask(arrange(ships(&format!("{others} {last}"))));
        assert_has(&error, json!({"code": "illegal_move", "rule": rule}));
    }
}

#[test]
fn the_host_may_get_ready_while_waiting_and_do_nothing_else() {
    let server = Server::start();
    let mut room = server.create(sea_battle(json!({})));
    let mut host = server.sit(&room, 0);
    let dealt = own_ships(&host).clone();
    host.ok(shuffle());
    assert_eq!(list(own_ships(&host)).len(), 10);
    assert_ne!(own_ships(&host), &dealt);
    assert_has(host.ok(ready()), json!({"status": "waiting", "awaiting": [], "turn": 0}));
    for command in [shoot("A1"), resign(), leave(), offer("next_round"), offer("rematch")] {
        host.refused(command, "not_now");
    }
    server.join(&mut room);
    assert_eq!(host.sees(json!({"status": "playing"}))["awaiting"], json!([1]));
}

#[test]
fn ready_is_final_and_shooting_waits_for_both() {
    let server = Server::start();
    let mut table = server.table(sea_battle(json!({})));
    table.ok(0, ready());
    for command in [arrange(notebook_fleet()), shuffle(), ready(), shoot("A1")] {
        table.seats[0].refused(command, "not_your_turn");
    }
    table.seats[1].refused(shoot("A1"), "illegal_move");
    assert_has(table.ok(1, ready()), json!({"awaiting": [0], "turn": 0}));
    table.seats[0].refused(shuffle(), "illegal_move");
}
