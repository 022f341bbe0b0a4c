use super::{Judge, exact_score};
use crate::bagh_chal::Repetition::{Draw, Forbid};
use crate::bagh_chal::position::Position;
use crate::bagh_chal::round::Round;
use crate::bagh_chal::search::Effort;
use crate::bagh_chal::tablebase::Verdict;
use crate::bagh_chal::tablebase::tests::{random_placed_position, table};
use crate::bagh_chal::tests::*;
use crate::bagh_chal::{BaghChal, BaghChalAction, BaghChalRules, MistakeKind, Side, Standing};
use crate::{Bots, Coach, Game, Level, Viewer};

fn round_between_medium_bots(seed: u64) -> BaghChal {
    let (mut game, mut rng) = (new_game(Draw), seeded(seed));
    play_out(&mut game, |game| {
        let (rules, view) = (BaghChalRules { repetition: Draw }, game.view(Viewer::Spectator));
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
        .find(|&position| matches!(table().verdict(position), Some(Verdict::Win(21))))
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
    let winner = |position: Position| match table().verdict(position).unwrap() {
        Verdict::Win(_) => Some(position.to_move),
        Verdict::Draw => None,
        Verdict::Loss(_) => Some(position.to_move.other()),
    };

    assert_eq!(review.standings.len(), game.replay().len());
    for (round, standing) in rounds.iter().zip(&review.standings) {
        assert_eq!(standing.exact, round.position.in_hand == 0);
        assert!(!standing.exact || standing.leader == winner(round.position));
    }
    let turning_points: Vec<usize> = (40..rounds.len())
        .filter(|&frame| winner(rounds[frame - 1].position) != winner(rounds[frame].position))
        .collect();
    let exact: Vec<_> = review.mistakes.iter().filter(|mistake| mistake.exact).collect();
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
fn the_table_is_only_an_estimate_under_forbid() {
    let judge = Judge { tablebase: Some(table()), effort: Effort::nodes(1_000) };
    let standing = |repetition| judge.judge(&Round::new(repetition, a_long_win()), None).standing;
    assert_eq!((standing(Draw).value.abs(), standing(Draw).exact), (100, true));
    assert_eq!((standing(Forbid).value.abs(), standing(Forbid).exact), (99, false));
}

#[test]
fn a_win_that_a_drawing_rule_might_cut_short_is_not_exact() {
    let position = a_long_win();
    let is_exact =
        |earlier| exact_score(&Round { repetition: Draw, position, earlier }, table()).is_some();
    assert!(is_exact(vec![Position::START; 179]));
    assert!(!is_exact(vec![Position::START; 180]));

    let mut next = position.moves().into_iter().map(|played| position.after(played));
    let on_the_way = next.find(|&next| table().verdict(next) == Some(Verdict::Loss(20))).unwrap();
    assert!(is_exact(vec![on_the_way]));
    assert!(!is_exact(vec![on_the_way; 2]));
}
