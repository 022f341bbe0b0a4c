use chautari_engine::Aids;
use serde_json::{Value, json};

/// The answer, or the refusal.
fn ask(question: &str, body: Value) -> Value {
    match super::answer(question, body.to_string().as_bytes(), &Aids::default()) {
        Ok(answer) => serde_json::from_str(&answer).unwrap(),
        Err(refusal) => json!(refusal),
    }
}

fn start() -> Value {
    json!({"board": "T...T.......G.......T...T", "to_move": "tigers", "in_hand": 19})
}

#[test]
fn a_record_gives_the_round_asked_for_with_the_names_on_their_sides() {
    let record = json!({"format": 1, "game": "bagh_chal", "rules": {"start": start()},
        "names": ["Asha", "Ram"], "date": "2026-12-25", "rounds": [
            {"first": 0, "winner": null, "reason": "agreement", "moves": ["a1-b2"]},
            {"first": 1, "winner": 0, "reason": "resignation", "moves": ["e5-d4", "c1"]}]});
    let text = format!("\u{feff}Our match:\r\n```json\r\n{record:#}\r\n```");
    let mut second = json!({"start": start(), "moves": ["e5-d4", "c1"], "rounds": 2,
        "names": {"goats": "Ram", "tigers": "Asha"}, "date": "2026-12-25", "result": "tigers"});
    assert_eq!(ask("read", json!({"text": text, "round": 2})), second);
    assert_eq!(ask("read", json!({"text": text}))["result"], "draw");
    assert_eq!(ask("read", json!({"text": text, "round": 3}))["code"], "bad_request");

    let pgn = ask("write", second.clone());
    second.as_object_mut().unwrap().remove("rounds");
    assert_eq!(ask("read", pgn), second);
}

#[test]
fn a_position_or_a_game_is_read_from_json_too() {
    let read = |json: Value| ask("read", json!({"text": json.to_string()}));
    assert_eq!(read(start()), json!({"start": start(), "moves": []}));
    let game = json!({"start": start(), "moves": ["a1-b2"]});
    assert_eq!(read(game.clone()), game);
    assert_eq!(read(json!({"game": "sea_battle", "rounds": []}))["rule"], "other_game");
    assert_eq!(ask("read", json!({"text": "{\"moves\": [\"c3\""}))["rule"], "unreadable_json");
}

#[test]
fn a_line_names_its_bad_move() {
    let refusal = ask("line", json!({"start": start(), "moves": ["a1-b2", "C3"]}));
    let named = ["code", "rule", "number", "text"].map(|key| &refusal[key]);
    assert_eq!(json!(named), json!(["bad_request", "occupied", 2, "C3"]));
}
