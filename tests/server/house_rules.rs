//! Sea Battle in other seas, with other fleets, and by salvos.

use crate::harness::*;

fn small(more: Value) -> Value {
    sea_battle(json!({"rules": with(json!({"size": 6, "ships": [3, 2, 1]}), more)}))
}

fn small_fleet() -> Value {
    ships("A1>3 F1v2 C4>1")
}

#[track_caller]
fn breaks(table: &mut Table, seat: usize, command: Value, rule: &str) {
    assert_has(&table.seats[seat].ask(command), json!({"code": "illegal_move", "rule": rule}));
}

#[test]
fn a_room_without_them_shows_none_of_their_keys() {
    let server = Server::start();
    let mut table = server.table(sea_battle(json!({})));
    table.place(&notebook_fleet());
    breaks(&mut table, 0, salvo("A1"), "wrong_count");
    table.ok(0, shoot("A1"));
    table.ok(0, resign());
    for route in ["", "/record", "/replay?round=1", "/review?round=1"] {
        let body = server.get(&table.room.path(route)).json(200).to_string();
        let rules = r#"{"after_hit":"shoot_again","fleet":"notebook"}"#;
        assert_eq!(body.contains(rules), body.contains("after_hit"), "{route}");
        assert!(!body.contains("salvo"), "{route}");
    }
    assert_eq!(table.state()["view"].get("shots"), None);
}

#[test]
fn a_small_sea_ends_at_its_own_edges_and_dots_where_ships_may_not_touch() {
    let server = Server::start();
    for (rules, dots) in [
        (json!({}), "...... ...... .---.. .-#-.. .---.. ......"),
        (json!({"fleet": "box", "touching": false}), "...... ...... .---.. .-#-.. .---.. ......"),
        (json!({"touching": true}), "...... ...... ...... ..#... ...... ......"),
    ] {
        let mut table = server.table(small(rules));
        breaks(&mut table, 0, arrange(ships("E1>3 A3>2 C6>1")), "off_sea");
        breaks(&mut table, 0, arrange(ships("A1>3 A3>2 A7>1")), "off_sea");
        breaks(&mut table, 0, arrange(notebook_fleet()), "wrong_fleet");
        table.place(&small_fleet());
        breaks(&mut table, 0, shoot("G1"), "off_sea");
        assert_eq!(table.ok(0, shoot("C4"))["view"]["seas"][1]["cells"], dots.replace(' ', ""));
    }
}

#[test]
fn a_salvo_is_one_turn_one_frame_and_one_move_and_outlives_a_restart() {
    let mut server = Server::start();
    let mut table = server.table(small(json!({"salvo": "ships_afloat"})));
    assert_eq!(table.place(&small_fleet())["view"]["shots"], 3);
    for wrong in [salvo("A1 B1"), salvo("A1 B1 A1"), salvo("A1 B1 C1 D1"), shoot("A1")] {
        breaks(&mut table, 0, wrong, "wrong_count");
    }
    let sea = json!({"last": "A1", "last_salvo": ["C4", "D4", "A1"], "afloat": [3, 2]});
    let after = json!({"turn": 1, "awaiting": [1], "view": {"shots": 2, "seas": [{}, sea]}});
    assert_has(table.ok(0, salvo("c4 D4 A1")), after.clone());
    server.restart();
    table.reconnect(&server);
    assert_has(table.state(), after);

    table.ok(1, salvo("A6 B6"));
    breaks(&mut table, 0, salvo("B1 C1 D4"), "already_shot");
    breaks(&mut table, 0, salvo("B1 C1 C5"), "dotted");
    table.ok(0, salvo("B1 C1 F1"));
    table.ok(1, salvo("C6"));
    assert_has(table.ok(0, salvo("F2 F6 E6")), json!({"status": "over", "winner": 0}));

    let moves = ["C4 D4 A1", "A6 B6", "B1 C1 F1", "C6", "F2 F6 E6"];
    let fetch = |route| server.get(&table.room.path(route)).json(200);
    assert_eq!(fetch("/record")["rounds"][0]["moves"], json!(moves));
    let replay = fetch("/replay?round=1");
    assert!(list(&replay["frames"])[1..].iter().map(|frame| text(&frame["move"])).eq(moves));
    assert_has(
        &fetch("/review?round=1")["players"],
        json!([{"shots": 9, "hits": 6}, {"shots": 3}]),
    );
}

#[test]
fn a_fleet_that_cannot_be_dealt_is_refused_with_the_reason() {
    let server = Server::start();
    for (rules, words) in [
        (json!({"size": 6}), &["do not fit", "6×6"][..]),
        (json!({"size": 7}), &["hardly fit", "let them touch"]),
        (json!({"size": 11}), &["rules.size", "11", "6 to 10"]),
        (json!({"ships": [3, 6]}), &["rules.ships", "6", "1 to 5"]),
        (json!({"ships": []}), &["rules.ships", "1 to 15"]),
        (json!({"salvo": true}), &["rules.salvo", "ships_afloat"]),
    ] {
        for route in ["/api/rooms", "/api/deal"] {
            let refused = server.post(route, &sea_battle(json!({"rules": rules})));
            assert_mentions(&refused.refusal("bad_request"), words);
        }
    }
}

#[test]
fn a_sample_deal_is_a_layout_that_a_room_accepts() {
    let server = Server::start();
    let dealt = server.post("/api/deal", &small(json!({}))).json(200);
    let fleet = &dealt["sea_battle"][0];
    assert_eq!(server.table(small(json!({}))).place(fleet)["view"]["seas"][0]["ships"], *fleet);
}

#[test]
fn every_level_and_every_way_to_play_finishes_a_round_and_its_rematch_keeps_the_rules() {
    let server = Server::start();
    let rules = json!({"size": 7, "ships": [2, 4, 2], "touching": true, "salvo": "three"});
    let bots = ["easy", "medium", "hard", "expert"].map(|level| ("bot", level));
    for (opponent, level) in bots.into_iter().chain([("local", "easy")]) {
        let settings = json!({"rules": rules, "opponent": opponent, "level": level});
        let room = server.create(sea_battle(settings));
        let mut player = server.sit(&room, 0);
        assert_eq!(player.play_round()["results"][0]["reason"], "fleet_sunk");
        let rematch = room.next(player.ok(offer("rematch")));
        assert_has(&server.state(&rematch)["rules"], rules.clone());
    }
    let room = server.create(sea_battle(json!({"rules": rules, "opponent": "bots"})));
    server.watch(&room).sees(json!({"results": [{"reason": "fleet_sunk"}]}));
}

#[test]
fn a_tournament_is_played_by_them() {
    let server = Server::start();
    let rules = json!({"size": 6, "ships": [3, 2], "salvo": "three"});
    let cup =
        Tournament::of(2, &server, json!({"game": "sea_battle", "rules": rules, "rounds": 1}));
    cup.start(&server);
    let mut table = cup.tables(&server).remove(0);
    assert_has(&table.state()["rules"], rules);
    table.place(&ships("A1>3 A3>2"));
    table.ok(0, salvo("A1 B1 C1"));
    table.ok(1, salvo("F4 F5 F6"));
    table.ok(0, salvo("A3 B3 F6"));
    let end = cup.until(&server, |view| view["status"] == "over");
    assert_eq!(end["games"][0]["winner"], end["games"][0]["players"][0]);
}
