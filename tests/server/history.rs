//! Records, replays and reviews, which are of finished rounds only.

use crate::harness::*;

#[test]
fn a_sea_battle_record_has_moves_and_fleets_of_finished_rounds_only() {
    let server = Server::start();
    let mut table = server.table(sea_battle(json!({"rounds": 3, "rules": {"fleet": "box"}})));
    let (path, guests_fleet) = (table.room.path("/record"), ships("A1v5 B1v4 C1v3 D1v3 E1v2"));
    let record = |rounds: Value| {
        let rules = json!({"fleet": "box", "after_hit": "shoot_again"});
        json!({"format": 1, "game": "sea_battle", "rules": rules, "rounds": rounds})
    };
    for (seat, fleet) in [box_fleet(), guests_fleet.clone()].into_iter().enumerate() {
        table.ok(seat, arrange(fleet));
        table.ok(seat, ready());
    }
    table.ok(0, shoot(" b7"));
    table.ok(1, shoot("C2"));
    assert_has(&server.get(&path).json(200), record(json!([])));

    table.ok(0, resign());
    table.agree("next_round");
    table.place(&box_fleet());
    table.advance();
    let round = json!({"first": 0, "winner": 1, "reason": "resignation", "moves": ["B7", "C2"],
        "fleets": [box_fleet(), guests_fleet]});
    assert_has(&server.get(&path).json(200), record(json!([round])));

    table.ok(1, leave());
    let left =
        json!([round, {"first": 1, "moves": ["A1"]}, {"first": 0, "winner": 0, "moves": []}]);
    assert_has(&server.get(&path).json(200), record(left));
}

#[test]
fn a_record_and_a_replay_leave_out_moves_that_were_taken_back() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({"first": "guest"})));
    table.play("c3");
    let mut boards = vec![table.agree("takeback")["view"]["board"].clone()];
    let moves: Vec<_> = FIVE_CAPTURES.split(' ').collect();
    boards.extend(moves.iter().map(|notation| table.play(notation)["view"]["board"].clone()));

    let round = json!({"first": 1, "winner": 0, "reason": "goats_captured"});
    let record = server.get(&table.room.path("/record")).json(200);
    assert_eq!(record["rounds"], json!([with(round.clone(), json!({"moves": moves}))]));
    let frames: Value = boards.iter().map(|board| json!({"view": {"board": board}})).collect();
    let replay = server.get(&table.room.path("/replay?round=1")).json(200);
    assert_has(&replay, with(round, json!({"round": 1, "frames": frames})));
}

#[test]
fn any_round_that_is_not_finished_is_not_found() {
    let server = Server::start();
    let mut table = server.table(sea_battle(json!({"rounds": 3})));
    table.ok(0, resign());
    table.agree("next_round");
    for route in ["review", "replay"] {
        let get = |round: &str| server.get(&table.room.path(&format!("/{route}?round={round}")));
        get("1").json(200);
        for round in ["0", "2", "3", "4", "-1", "99999999999999999999999"] {
            get(round).refusal("not_found");
        }
        assert_mentions(&get("one").refusal("not_found"), &["round", "one"]);
    }
}

#[test]
fn a_review_covers_every_position_and_is_the_same_for_everyone() {
    let mut server = Server::start();
    for (game, notes) in [("sea_battle", "shots"), ("bagh_chal", "standings")] {
        let mut table = server.table(json!({"game": game}));
        for _ in 0..8 {
            table.advance();
        }
        let turns = number(&table.ok(0, resign())["turn"]) as usize;
        let path = table.room.path("/review?round=1");
        let reviews = at_once(0..3, |_| server.get(&path).json(200));
        assert_eq!(list(&reviews[0][notes]).len(), turns + 1);
        server.restart();
        let afresh = server.get(&path).json(200);
        assert!(reviews.iter().all(|review| *review == afresh));
    }
}

/// In ticks of 10 ms.
fn cpu_time(server: &Server) -> u64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.pid())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}

#[test]
fn a_review_is_worked_out_once() {
    let server = Server::start();
    let mut table = server.table(sea_battle(json!({})));
    table.play_round();
    let cost_of_reviews = |count| {
        let before = cpu_time(&server);
        for _ in 0..count {
            assert_eq!(server.get(&table.room.path("/review?round=1")).status, 200);
        }
        cpu_time(&server) - before
    };
    let (first, next_ten) = (cost_of_reviews(1), cost_of_reviews(10));
    assert!(next_ten < 3 * first, "{first} ticks, and then {next_ten}");
}
