use serde_json::{Value as Json, json};

use super::Opinion;
use crate::bagh_chal::Repetition::{Draw, Forbid};
use crate::bagh_chal::bots;
use crate::bagh_chal::position::Position;
use crate::bagh_chal::round::Round;
use crate::bagh_chal::solution::tests::last_layers;
use crate::bagh_chal::tablebase::Verdict;
use crate::bagh_chal::tablebase::tests::{random_placed_position, table, tables};
use crate::bagh_chal::tests::*;
use crate::bagh_chal::{BaghChal, BaghChalAction, BaghChalRules, MistakeKind, Side, Standing};
use crate::{Aids, Bots, Coach, Game, Level, Viewer};

/// The last move's mistake, as a client gets it.
fn last_mistake(moves: &str) -> Json {
    let mut game = new_game(Draw);
    play(&mut game, moves);
    let review = game.review(Some(table()), &mut seeded(0));
    json!(review.mistakes.iter().find(|mistake| mistake.frame == game.moves.len()))
}

fn round_between_medium_bots(seed: u64) -> BaghChal {
    let (mut game, mut rng) = (new_game(Draw), seeded(seed));
    play_out(&mut game, |game| {
        let (rules, view) = (BaghChalRules::default(), game.view(Viewer::Spectator));
        let seat = game.seat_of(view.to_move);
        let BaghChalAction::Move { r#move } =
            BaghChal::choose(rules, &view, seat, Level::Medium, None, &mut rng);
        r#move
    });
    game
}

fn a_long_win() -> Position {
    let mut rng = seeded(0);
    std::iter::repeat_with(|| random_placed_position(&mut rng))
        .find(|&position| matches!(tables().verdict(position), Some(Verdict::Win(21))))
        .unwrap()
}

#[test]
fn a_round_resigned_before_any_move_is_even() {
    let review = new_game(Forbid).review(None, &mut seeded(0));
    assert!(matches!(review.standings[..], [Standing { leader: None, exact: false, .. }]));
    assert_eq!((review.mistakes, review.moments), (vec![], vec![]));
}

#[test]
fn goats_that_feed_the_tigers_are_blamed() {
    let mut game = new_game(Forbid);
    play(&mut game, "b1 a1-c1 b1 c1-a1 b1 a1-c1 b1 c1-a1 b1 a1-c1");
    let review = game.review(None, &mut seeded(0));

    let won = Standing { value: -100, leader: Some(Side::Tigers), exact: true };
    assert_eq!(review.standings.last(), Some(&won));
    assert_eq!(review.standings.iter().filter(|standing| standing.exact).count(), 1);
    assert!(review.mistakes.iter().all(|blamed| blamed.seat == GOATS_SEAT && !blamed.exact));
    let worst = review.mistakes.iter().find(|blamed| blamed.frame == review.moments[0]).unwrap();
    assert_eq!((worst.played.to_string(), worst.kind), ("b1".to_owned(), MistakeKind::DrawToLoss));
}

#[test]
fn with_the_table_exactly_the_moves_that_changed_the_result_are_exact_mistakes() {
    // A round that swings back and forth after the last goat is placed.
    let game = round_between_medium_bots(8);
    let review = game.review(Some(table()), &mut seeded(0));
    let rounds: Vec<Round> = game.history().collect();
    let winner = |position| tables().value(position).unwrap().winner();

    assert_eq!(review.standings.len(), game.replay().len());
    for (round, standing) in rounds.iter().zip(&review.standings) {
        assert_eq!(standing.exact, round.position.in_hand <= 2);
        assert!(!standing.exact || standing.leader == winner(round.position));
    }
    let turning_points: Vec<usize> = (36..rounds.len())
        .filter(|&frame| winner(rounds[frame - 1].position) != winner(rounds[frame].position))
        .collect();
    let exact: Vec<_> =
        review.mistakes.iter().filter(|it| it.exact && it.kind != MistakeKind::Slip).collect();
    assert_eq!(exact.iter().map(|mistake| mistake.frame).collect::<Vec<_>>(), turning_points);
    assert!(turning_points.len() >= 2, "this round is too dull for the test");
    for mistake in exact {
        let before = rounds[mistake.frame - 1].position;
        assert_eq!(winner(before.after(mistake.better)), winner(before));
    }

    assert_eq!(review.moments.len(), 3);
    let worst = review.mistakes.iter().max_by_key(|mistake| mistake.cost).unwrap();
    let first = review.mistakes.iter().find(|mistake| mistake.frame == review.moments[0]).unwrap();
    assert_eq!(first.cost, worst.cost);
}

#[test]
fn with_the_solution_a_win_in_hand_is_exact_under_forbid_and_a_draw_is_not() {
    let (aids, rng) = (Aids::default().with(Some(last_layers())), &mut seeded(0));
    let mut met = std::collections::BTreeSet::new();
    for _ in 0..200 {
        let position = random_position_with(2, rng);
        let value = last_layers().value(position).unwrap();
        for (repetition, exact) in [(Draw, true), (Forbid, value.winner().is_some())] {
            let standing = game_from(position, repetition).review_with(&aids, rng).standings[0];
            assert_eq!((standing.leader, standing.exact), (value.winner(), exact), "{position:?}");
        }
        met.insert(value);
    }
    assert_eq!(met.len(), 3);
}

#[test]
fn a_win_that_the_past_might_cut_short_is_not_exact() {
    let position = a_long_win();
    let is_exact = |repetition, earlier| {
        Opinion::of(&Round { repetition, position, earlier }, None, tables(), 1_000).exact
    };
    let nearer = |position: Position, verdict| {
        let mut next = position.successors().map(|(_, next)| next);
        next.find(|&next| tables().verdict(next) == Some(verdict)).unwrap()
    };
    let winners_step = nearer(position, Verdict::Loss(20));
    let losers_step = nearer(winners_step, Verdict::Win(19));
    for repetition in BOTH_RULES {
        assert!(is_exact(repetition, vec![Position::START; 179]));
        assert!(!is_exact(repetition, vec![Position::START; 180]));
    }
    assert!(is_exact(Draw, vec![winners_step]));
    assert!(!is_exact(Draw, vec![winners_step; 2]));
    assert!(!is_exact(Draw, vec![losers_step; 2]));
    assert!(is_exact(Forbid, vec![losers_step]));
    assert!(!is_exact(Forbid, vec![winners_step]));
}

#[test]
fn a_goat_given_away_is_pointed_out_though_the_draw_holds() {
    let mistake = last_mistake("b1");
    assert_eq!((&mistake["kind"], &mistake["seat"]), (&json!("slip"), &json!(GOATS_SEAT)));
    assert_eq!(mistake["why"], json!({"kind": "capture", "tiger": "a1", "goat": "b1"}));
    let line = mistake["line"].as_array().unwrap();
    assert_eq!((&line[0]["move"], &line[1]["move"]), (&json!("b1"), &json!("a1-c1")));
    assert_eq!(line[1]["view"]["captured"], 1);
    assert_eq!(mistake["better_line"][0]["move"], mistake["better"]);
    assert_eq!(mistake["better_line"][0]["view"]["threatened"], json!([]));
    assert_eq!(last_mistake("b2")["why"]["goat"], "b2");
    assert_eq!(last_mistake("c1"), Json::Null);
}

#[test]
fn each_reason_is_borne_out_by_its_line() {
    let mut kinds = std::collections::BTreeSet::new();
    let rng = &mut seeded(0);
    for in_hand in (0..=2).cycle().take(600) {
        let mut game = game_from(random_position_with(in_hand, rng), Draw);
        while game.moves.len() < 8 && game.round.ending().is_none() {
            let chosen = bots::choose(&game.round, Level::Easy, &Aids::default(), rng);
            try_move(&mut game, chosen).unwrap();
        }
        for mistake in game.review(Some(table()), rng).mistakes.iter().map(|it| json!(it)) {
            let (why, line, better) = (&mistake["why"], &mistake["line"], &mistake["better_line"]);
            let moves = why["moves"].as_u64().unwrap_or(1) as usize;
            let taken = |frame: &Json| frame["view"]["last_capture"].clone();
            let last = |line: &Json| line.as_array().unwrap().last().unwrap()["view"].clone();
            match why["kind"].as_str().unwrap() {
                "capture" | "forced_capture" => {
                    assert_eq!(taken(&line[2 * moves - 1]), why["goat"])
                }
                "missed_capture" => assert_eq!(taken(&better[0]), why["goat"]),
                "missed_threat" => assert!(taken(&better[2 * moves - 2]).is_string()),
                "trapped" => assert_eq!(last(line)["trapped"], why["tigers"]),
                "missed_trap" => assert_eq!(last(better)["trapped"].as_array().unwrap().len(), 4),
                other => assert_eq!(other, "position"),
            }
            kinds.insert(why["kind"].to_string());
        }
    }
    assert_eq!(kinds.len(), 7, "these rounds are too dull for the test: {kinds:?}");
}

#[test]
fn leaders_change_only_at_mistakes_and_each_seat_has_moments_of_its_own() {
    for seed in 0..6 {
        let game = round_between_medium_bots(seed);
        let review = game.review(None, &mut seeded(0));
        let changes = (1..review.standings.len())
            .filter(|&frame| review.standings[frame - 1].leader != review.standings[frame].leader);
        let deciding = review.mistakes.iter().filter(|it| it.kind != MistakeKind::Slip);
        assert_eq!(changes.collect::<Vec<_>>(), deciding.map(|it| it.frame).collect::<Vec<_>>());
        for seat in [GOATS_SEAT, TIGERS_SEAT] {
            let own: Vec<_> = review.mistakes.iter().filter(|it| it.seat == seat).collect();
            let moments = &review.moments_by_seat[seat];
            assert_eq!(moments.len(), own.len().min(3));
            assert!(moments.iter().all(|&frame| own.iter().any(|it| it.frame == frame)));
        }
    }
}
