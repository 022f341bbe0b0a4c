use serde_json::{Value as Json, json};

use super::*;
use crate::bagh_chal::Repetition::{Draw, Forbid};
use crate::bagh_chal::review::{Exercise, Why};
use crate::bagh_chal::{Analysis, BaghChal, MistakeKind, Side, Standing, bots};
use crate::{Aids, Coach, Effort, Level};

/// The last move's mistake, as a client gets it.
fn last_mistake(moves: &str) -> Json {
    let mut game = new_game(Draw);
    play(&mut game, moves);
    let review = game.review(&Aids::default());
    json!(review.mistakes.iter().find(|mistake| mistake.frame == game.moves.len()))
}

fn round_between_medium_bots(seed: u64) -> BaghChal {
    let (mut game, mut rng) = (new_game(Draw), seeded(seed));
    play_out(&mut game, |game| {
        bots::choose(&game.round, Level::Medium, &Aids::default(), &mut rng)
    });
    game
}

#[test]
fn a_round_resigned_before_any_move_is_even() {
    let review = new_game(Forbid).review(&Aids::default());
    assert!(matches!(review.standings[..], [Standing { leader: None, exact: false, .. }]));
    assert_eq!(review.accuracy[GOATS_SEAT], None);
    assert_eq!((review.mistakes, review.moments), (vec![], vec![]));
}

#[test]
fn goats_that_feed_the_tigers_are_blamed() {
    let mut game = new_game(Forbid);
    play(&mut game, "b1 a1-c1 b1 c1-a1 b1 a1-c1 b1 c1-a1 b1 a1-c1");
    let review = game.review(&Aids::default());

    let won = Standing { value: -100, leader: Some(Side::Tigers), exact: true };
    assert_eq!(review.standings.last(), Some(&won));
    assert_eq!(review.standings.iter().filter(|standing| standing.exact).count(), 1);
    assert!(review.mistakes.iter().all(|blamed| blamed.seat == GOATS_SEAT && !blamed.exact));
    assert_eq!((review.accuracy[GOATS_SEAT], review.accuracy[TIGERS_SEAT]), (Some(0), Some(100)));
    let worst = review.mistakes.iter().find(|blamed| blamed.frame == review.moments[0]).unwrap();
    assert_eq!((worst.played.to_string(), worst.kind), ("b1".to_owned(), MistakeKind::DrawToLoss));
    let blamed: Vec<_> = review.mistakes.iter().map(|blamed| blamed.frame).collect();
    assert_eq!(blamed, [1, 3, 5, 7, 9], "each goat that was given away gets a remark");
    assert!(review.mistakes.iter().all(|blamed| json!(blamed)["why"]["kind"] == "capture"));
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
fn a_worse_move_that_changes_the_leader_is_blamed_and_each_seat_has_moments_of_its_own() {
    for seed in 0..6 {
        let game = round_between_medium_bots(seed);
        let review = game.review(&Aids::default());
        // A guess can come round late, at a move that the analysis finds as good as any.
        let rounds: Vec<_> = game.history().collect();
        let had_a_better_move = |&frame: &usize| {
            let analysis = Analysis::of(&rounds[frame - 1], &Aids::default());
            analysis.value_of(game.moves[frame - 1]) != Some(analysis.value)
        };
        let changes = (1..review.standings.len())
            .filter(|&frame| review.standings[frame - 1].leader != review.standings[frame].leader)
            .filter(had_a_better_move);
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

#[test]
fn a_deciding_mistake_becomes_a_puzzle_that_refuses_only_what_is_proved_wrong() {
    let (mut puzzles, mut guesses) = (0, 0);
    for (seed, repetition) in (0..6).zip(BOTH_RULES.into_iter().cycle()) {
        let (mut game, mut rng) = (new_game(repetition), seeded(seed));
        play_out(&mut game, |game| {
            bots::choose(&game.round, Level::Easy, &Aids::default(), &mut rng)
        });
        let rounds: Vec<_> = game.history().collect();
        for mistake in game.review(&Aids::default()).mistakes {
            let Some(Exercise { start, right }) = mistake.exercise else {
                guesses += usize::from(mistake.kind != MistakeKind::Slip);
                continue;
            };
            puzzles += 1;
            let round = &rounds[mistake.frame - 1];
            assert_ne!(mistake.kind, MistakeKind::Slip);
            assert_eq!(start, round.position.into());
            assert_eq!(round.legal_moves(), round.position.moves(), "a move was barred");
            assert!(right.contains(&mistake.better) && !right.contains(&mistake.played));
            let analysis = Analysis::of(round, &Aids::default());
            let mut as_good = analysis.moves.iter().filter(|it| it.value == analysis.value);
            assert!(as_good.all(|it| right.contains(&it.r#move)));
            if let Why::Capture { .. } = mistake.why {
                let mut wrong = round.legal_moves().into_iter().filter(|it| !right.contains(it));
                assert!(wrong.all(|it| round.position.exposes_goat(it)));
            }
        }
    }
    assert!(puzzles >= 3 && guesses >= 1, "{puzzles} puzzles, and {guesses} left out");
}

#[test]
fn a_goat_that_the_expert_would_give_up_too_is_no_slip() {
    let aids = Aids::default().at(Effort::Reduced);
    let start = position("GGTGG G..GG GGG.. T.G.G T..TG", Side::Goats, 6);
    let rules = BaghChalRules { repetition: Forbid, start: Some(start) };
    let mut game = BaghChal::start(rules, GOATS_SEAT, &()).unwrap();
    assert!(!Analysis::of(&game.round, &aids).sacrifice);
    assert_eq!(bots::choose(&game.round, Level::Expert, &aids, &mut seeded(0)).to_string(), "b2");
    play(&mut game, "b2 c1-e3");
    assert_eq!(
        (game.round.position.captured, game.review(&aids).mistakes),
        (start.captured + 1, vec![])
    );
}
