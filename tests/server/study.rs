//! Bagh-Chal positions: rooms that start from one, and the routes that analyse and read.

use crate::harness::*;

const OPENING: &str = "T...T...............T...T";
/// A goat on d5 traps the last tiger.
const NEARLY_TRAPPED: &str = "TGGGTGG.GGG.G.GGG.GGTGG.T";

fn position(board: &str, to_move: &str, in_hand: u8) -> Value {
    json!({"board": board, "to_move": to_move, "in_hand": in_hand})
}

pub(crate) fn analysis(server: &Server, board: &str, to_move: &str, in_hand: &str) -> Response {
    server
        .get(&format!("/api/bagh-chal/analysis?board={board}&to_move={to_move}&in_hand={in_hand}"))
}

#[test]
fn every_round_begins_from_the_start_and_its_record_can_be_read_back() {
    let mut server = Server::start();
    let start = position("T...T.......G.......T...T", "tigers", 17);
    let settings = json!({"start": start, "rounds": 2, "first": "host", "name": "Asha"});
    let mut table = server.table(bagh_chal(settings));
    let view = with(start.clone(), json!({"captured": 2}));
    assert_has(table.state(), json!({"rules": {"start": start}, "view": view, "awaiting": [1]}));
    table.play("a1-b2 d4");
    table.ok(1, resign());
    assert_has(table.agree("next_round"), json!({"view": view, "awaiting": [0]}));

    server.restart();
    let record = server.get(&table.room.path("/record")).json(200);
    assert_eq!((&record["names"], text(&record["date"]).len()), (&json!(["Asha", null]), 10));
    let read = server.post("/api/bagh-chal/read", &json!({"text": record.to_string()})).json(200);
    assert_has(
        &read,
        json!({"start": start, "moves": ["a1-b2", "d4"], "names": {"goats": "Asha"}}),
    );
}

#[test]
fn a_start_with_no_move_is_over_at_once() {
    let server = Server::start();
    let start = position(&NEARLY_TRAPPED.replace("G.T", "GGT"), "tigers", 3);
    let room =
        server.create(bagh_chal(json!({"start": start, "opponent": "bot", "first": "host"})));
    let won = json!({"winner": 0, "reason": "tigers_trapped"});
    assert_has(&server.state(&room), json!({"status": "over", "results": [won]}));
    server.get(&room.path("/review?round=1")).json(200);
}

#[test]
fn a_position_that_cannot_be_is_refused_with_the_cause() {
    let server = Server::start();
    for (board, in_hand, cause) in [
        ("T...T", 20, "25 characters"),
        (&OPENING.replacen('T', ".", 1), 20, "not 3"),
        (OPENING, 21, "more than 20"),
        (OPENING, 14, "6 captured"),
    ] {
        let room = bagh_chal(json!({"start": position(board, "goats", in_hand)}));
        assert_mentions(
            &server.post("/api/rooms", &room).refusal("bad_request"),
            &["start", cause],
        );
        let refusal =
            analysis(&server, board, "goats", &in_hand.to_string()).refusal("bad_request");
        assert_mentions(&refusal, &[cause]);
    }
    let three_tigers = position(&OPENING.replacen('T', ".", 1), "goats", 20);
    for settings in [json!({"start": three_tigers}), json!({"rules": {"start": three_tigers}})] {
        let refusal = server.post("/api/rooms", &bagh_chal(settings)).json(400);
        assert_eq!(refusal["rule"], "four_tigers");
    }
    assert_mentions(
        &analysis(&server, OPENING, "cows", "20").refusal("bad_request"),
        &["to_move", "cows"],
    );
    assert_mentions(&analysis(&server, OPENING, "goats", "x").refusal("bad_request"), &["in_hand"]);
    let room = sea_battle(json!({"start": position(OPENING, "goats", 20)}));
    assert_mentions(&server.post("/api/rooms", &room).refusal("bad_request"), &["start"]);
}

#[test]
fn with_no_table_an_analysis_is_a_guess_with_the_best_move_first() {
    let server = Server::start();
    let opening = analysis(&server, OPENING, "goats", "20").json(200);
    assert_has(&opening, json!({"value": "draw", "exact": false}));
    assert_eq!(list(&opening["moves"]).len(), 21);
    let ending = analysis(&server, NEARLY_TRAPPED, "goats", "4").json(200);
    assert_eq!(ending["moves"][0], json!({"move": "d5", "value": "goats"}));
}

#[test]
fn the_analysis_of_a_game_keeps_to_its_rule_and_its_past() {
    let server = Server::start();
    let ask = |body: Value| server.post("/api/bagh-chal/analysis", &body);
    let game = json!({
        "start": position("TGGGTGGGGGGG.GG.GGGGT.GGT", "tigers", 0),
        "moves": ["a5-a4", "c2-c3", "a4-a5"],
    });
    let offers_the_way_back = |settings: Value| {
        let analysis = ask(with(game.clone(), settings)).json(200);
        list(&analysis["moves"]).iter().any(|it| it["move"] == "c3-c2")
    };
    assert!(offers_the_way_back(json!({})));
    assert!(!offers_the_way_back(json!({"repetition": "forbid"})));
    assert_mentions(&ask(json!({"moves": ["a1"]})).refusal("bad_request"), &["a1", "occupied"]);
}

#[test]
fn a_game_is_read_played_out_and_written_and_a_bad_move_is_quoted() {
    let server = Server::start();
    let ask = |route: &str, body: &Value| server.post(&format!("/api/bagh-chal/{route}"), body);
    let game = ask("read", &json!({"text": "mB1 mA1C1(B1)"})).json(200);
    assert_eq!(game, json!({"start": position(OPENING, "goats", 20), "moves": ["b1", "a1-c1"]}));
    assert_eq!(ask("line", &game).json(200)["frames"][2]["view"]["last_capture"], "b1");
    assert_eq!(ask("write", &game).json(200), json!({"text": "1. G12 Bx1113\n"}));
    let refusal = ask("read", &json!({"text": "1. G33 B1144"})).refusal("bad_request");
    assert_mentions(&refusal, &["line 1, move 1", "B1144"]);
}

#[test]
fn a_position_with_five_goats_captured_is_finished_and_starts_no_room() {
    let server = Server::start();
    let start = position("T...T.......G.......T...T", "goats", 14);
    let game =
        server.post("/api/bagh-chal/read", &json!({"text": "B3B/5/2G2/5/B3B G 6"})).json(200);
    assert_eq!(game["start"], start);
    assert_eq!(server.post("/api/bagh-chal/line", &game).json(200)["ending"]["winner"], "tigers");
    assert_eq!(analysis(&server, OPENING, "goats", "15").json(200)["value"], "tigers");
    for settings in [json!({"start": start}), json!({"rules": {"start": start}})] {
        let refusal = server.post("/api/rooms", &bagh_chal(settings)).refusal("bad_request");
        assert_mentions(&refusal, &["5 captured"]);
    }
}

#[test]
fn a_file_of_two_megabytes_is_listed_and_any_good_game_in_it_opens() {
    let server = Server::start();
    let ask = |route: &str, body: Value| server.post(&format!("/api/bagh-chal/{route}"), &body);
    let good =
        format!("[Goats \"Asha\"]\r\n\r\n1. G33 {{{}}} B1122 *\r\n\r\n", "\"a\"\r\n".repeat(1_320));
    let text = format!("1. G11\r\n\r\n{}", good.repeat(300));
    let games = ask("list", json!({"text": text})).json(200)["games"].take();
    assert_eq!((list(&games).len(), &games[0], &games[300]["moves"]), (301, &json!({}), &json!(2)));
    assert_mentions(
        &ask("read", json!({"text": text})).refusal("bad_request"),
        &["game 1 of 301", "G11"],
    );

    let mut last = ask("read", json!({"text": text, "round": 301})).json(200);
    assert_eq!(last.as_object_mut().unwrap().remove("rounds"), Some(json!(301)));
    last["comments"][0]["text"] = json!("}".repeat(100_000));
    assert_eq!(ask("read", ask("write", last.clone()).json(200)).json(200), last);
    last["comments"][0]["text"] = json!("}".repeat(1_000_000));
    ask("write", last).refusal("too_large");
    ask("read", json!({"text": text + &good.repeat(30)})).refusal("too_large");
}

#[test]
fn a_text_under_the_limit_is_read_however_json_escapes_it() {
    let body = format!(r#"{{"text": "1. G33 {{{}}}"}}"#, "\\u00e9".repeat(900_000));
    let json = [("Content-Type", "application/json")];
    let game = Server::start().request("POST", "/api/bagh-chal/read", &json, body).json(200);
    assert_eq!(text(&game["comments"][0]["text"]).chars().count(), 900_000);
}

#[test]
fn a_record_gives_the_round_asked_for_with_the_names_on_their_sides() {
    let server = Server::start();
    let ask = |route: &str, body: Value| server.post(&format!("/api/bagh-chal/{route}"), &body);
    let start = position("T...T.......G.......T...T", "tigers", 19);
    let record = json!({"format": 1, "game": "bagh_chal", "rules": {"start": start},
        "names": ["Asha", "Ram"], "date": "2026-12-25", "rounds": [
            {"first": 0, "winner": null, "reason": "agreement", "moves": ["a1-b2"]},
            {"first": 1, "winner": 0, "reason": "resignation", "moves": ["e5-d4", "c1"]}]});
    let text = format!("\u{feff}Our match:\r\n```json\r\n{record:#}\r\n```");
    let mut second = json!({"start": start, "moves": ["e5-d4", "c1"], "rounds": 2,
        "names": {"goats": "Ram", "tigers": "Asha"}, "date": "2026-12-25", "result": "tigers"});
    assert_eq!(ask("read", json!({"text": text, "round": 2})).json(200), second);
    assert_eq!(ask("read", json!({"text": text})).json(200)["result"], "draw");
    ask("read", json!({"text": text, "round": 3})).refusal("bad_request");

    let pgn = ask("write", second.clone()).json(200);
    second.as_object_mut().unwrap().remove("rounds");
    assert_eq!(ask("read", pgn).json(200), second);
}

#[test]
fn json_is_read_as_a_position_or_a_game_and_a_line_names_its_bad_move() {
    let server = Server::start();
    let read = |text: String| server.post("/api/bagh-chal/read", &json!({"text": text}));
    let start = position("T...T.......G.......T...T", "tigers", 19);
    assert_eq!(read(start.to_string()).json(200), json!({"start": start, "moves": []}));
    let game = json!({"start": start, "moves": ["a1-b2"]});
    assert_eq!(read(game.to_string()).json(200), game);
    let other = json!({"game": "sea_battle", "rounds": []});
    assert_eq!(read(other.to_string()).json(400)["rule"], "other_game");
    assert_eq!(read("{\"moves\": [\"c3\"".into()).json(400)["rule"], "unreadable_json");

    let line = |moves| server.post("/api/bagh-chal/line", &json!({"start": start, "moves": moves}));
    assert_has(
        &line(json!(["a1-b2", "C3"])).json(400),
        json!({"code": "bad_request", "rule": "occupied", "number": 2, "text": "C3"}),
    );
    assert!(line(json!(["a1-b2", 7])).refusal("bad_request").starts_with("moves.1: "));
    server.post("/api/sea-battle/line", &game).refusal("not_found");
}
