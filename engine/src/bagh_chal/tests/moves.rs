use serde_json::json;

use super::{GOATS_SEAT, TIGERS_SEAT, game_from, new_game, play, position, try_move};
use crate::bagh_chal::Repetition::{Draw, Forbid};
use crate::bagh_chal::Side::{Goats, Tigers};
use crate::bagh_chal::{BaghChal, BaghChalAction, Move};
use crate::{Game, Status, Viewer};

fn broken_rule(game: &BaghChal, attempt: &str) -> &'static str {
    try_move(&mut game.clone(), attempt.parse().unwrap()).unwrap_err().rule
}

fn read(text: &str) -> Result<BaghChalAction, String> {
    serde_json::from_value(json!({"type": "move", "move": text})).map_err(|error| error.to_string())
}

#[test]
fn an_unreadable_move_is_quoted_with_what_is_allowed() {
    for text in ["", "c", "f1", "a6", "a0", "c33", "a1-", "-a1", "a1-b2-c3", "a1b2", "é", "ब1"] {
        let error = read(text).unwrap_err();
        assert!(error.contains(&format!("{text:?}")) && error.contains("a1 to e5"), "{error}");
    }
    let error = read(&"ब".repeat(5000)).unwrap_err();
    assert_eq!(error.matches('ब').count(), 40);
}

#[test]
fn capitals_and_outer_spaces_are_forgiven() {
    assert_eq!(read(" A1-B2 ").unwrap(), read("a1-b2").unwrap());
}

#[test]
fn a_refusal_names_the_broken_rule() {
    let mut game = new_game(Forbid);
    assert_eq!(game.apply(TIGERS_SEAT, &read("a1-b1").unwrap()).unwrap_err().rule, "out_of_turn");
    assert_eq!(broken_rule(&game, "a1"), "occupied");
    play(&mut game, "c3");
    assert_eq!(broken_rule(&game, "b1"), "none_in_hand");
    assert_eq!(broken_rule(&game, "c3-c4"), "not_your_piece");
    assert_eq!(broken_rule(&game, "a1-c3"), "occupied");
    assert_eq!(broken_rule(&game, "a1-c1"), "unreachable", "a jump over nothing");
    play(&mut game, "a1-b1");
    assert_eq!(broken_rule(&game, "c3-c4"), "must_place");
    play(&mut game, "c2");
    assert_eq!(broken_rule(&game, "b1-a2"), "unreachable", "a step where there is no line");
    assert_eq!(broken_rule(&game, "b1-d3"), "unreachable", "a jump where there is no line");

    let placed = game_from(position("T.GGT GGGGT GGGGT GGGGG .GGGG", Goats, 0), Forbid);
    assert_eq!(broken_rule(&placed, "a5"), "none_in_hand");
    assert_eq!(broken_rule(&placed, "c5-a5"), "unreachable", "goats never jump");
}

#[test]
fn stepping_a_goat_back_is_barred_by_name_only_under_forbid() {
    let back: Move = "a5-b5".parse().unwrap();
    let about_to_repeat = |repetition| {
        let mut game = game_from(position("T.GGT GGGGT GGGGT GGGGG .GGGG", Tigers, 0), repetition);
        play(&mut game, "a1-b1 b5-a5 b1-a1");
        (game.view(Viewer::Player(GOATS_SEAT)), game)
    };

    let (view, game) = about_to_repeat(Forbid);
    assert_eq!(broken_rule(&game, "a5-b5"), "repetition");
    assert_eq!(view.barred, [back]);
    assert!(!view.legal.contains(&back));

    let (view, _) = about_to_repeat(Draw);
    assert_eq!(view.barred, []);
    assert!(view.legal.contains(&back));
}

#[test]
fn the_position_that_the_last_goat_makes_is_remembered() {
    let mut game = game_from(position("T.GGT GGGGT GGGGT GGGGG ..GGG", Goats, 1), Forbid);
    play(&mut game, "b5 a1-b1 b5-a5 b1-a1");
    assert_eq!(broken_rule(&game, "a5-b5"), "repetition");
}

#[test]
fn a_takeback_brings_a_captured_goat_back_and_stops_at_the_start() {
    let mut game = new_game(Forbid);
    play(&mut game, "b1 a1-c1");
    assert!(game.take_back());
    let view = game.view(Viewer::Spectator);
    assert_eq!((&view.board[..5], view.captured), ("TG..T", 0));
    assert_eq!(game.status(), Status::Turn(TIGERS_SEAT));
    assert!(game.take_back());
    assert!(!game.take_back());
    assert_eq!(game, new_game(Forbid));
}

#[test]
fn a_view_shows_the_last_capture_and_the_trapped_tigers() {
    let mut game = game_from(position("TGG.T GG.G. G.G.. ..... T...T", Tigers, 13), Forbid);
    play(&mut game, "e1-d1 e2 d1-d3");
    let expected = json!({
        "board": "TGG..GG..GG.GT......T...T", "to_move": "goats", "in_hand": 12, "captured": 1,
        "legal": [], "last": "d1-d3", "barred": [], "trapped": ["a1"], "last_capture": "d2",
        "threatened": ["c3"],
    });
    assert_eq!(json!(game.view(Viewer::Hindsight)), expected);
}
