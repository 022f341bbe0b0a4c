use super::*;

/// With the side that wins less often, and the least effort, as the expert is slow.
#[test]
fn the_expert_beats_hard() {
    let (aids, mut rng) = (with_tablebase().at(Effort::Reduced), seeded(1));
    let is_won = |_: &u8| {
        let outcome = play_out(&mut new_game(Forbid), |game| {
            let level = if game.round().position.to_move == Side::Goats { Expert } else { Hard };
            bot_move(game, level, &aids, &mut rng)
        });
        outcome.winner == Some(GOATS_SEAT)
    };
    assert!((0..6).filter(is_won).nth(3).is_some(), "it won fewer than four rounds of six");
}

/// The promise holds for any effort, and a small one lets the test see many positions.
#[test]
fn the_expert_with_the_tablebase_never_gives_a_draw_away() {
    let mut rng = seeded(4);
    for position in positions_where(|verdict| matches!(verdict, Verdict::Draw(_))).take(2_000) {
        let aids = with_tablebase().at(Effort::Reduced);
        let chosen = bot_move(&game_from(position, Draw), Expert, &aids, &mut rng);
        assert_eq!(tables().value(position.after(chosen)), Some(Value::Draw), "{position:?}");
    }
}

#[test]
fn the_expert_finishes_a_won_position_in_the_fewest_moves_against_the_best_defence() {
    let mut rng = seeded(5);
    let any = positions_where(|verdict| matches!(verdict, Verdict::Win(_))).take(50);
    let long = positions_where(|verdict| matches!(verdict, Verdict::Win(51..))).take(5);
    for position in any.chain(long) {
        let mut game = game_from(position, Draw);
        let outcome =
            play_out(&mut game, |game| bot_move(game, Expert, &with_tablebase(), &mut rng));
        assert_eq!(outcome.winner, Some(game.seat_of(position.to_move)));
        assert_eq!(tables().verdict(position), Some(Verdict::Win(moves_played(&game) as u8)));
    }
}

#[test]
fn with_the_solution_the_expert_keeps_the_result_and_leaves_the_most_ways_to_go_wrong() {
    let (aids, rng) = (with_solution(), &mut seeded(6));
    let value = |position| last_layers().value(position).unwrap();
    let pitfalls = |it: Position| it.successors().filter(|next| value(next.1) != value(it)).count();
    let positions: Vec<_> = (0..400).map(|it| random_position_with(it as u8 % 3, rng)).collect();
    for position in positions.into_iter().filter(|position| !position.is_over()) {
        let next = position.after(bot_move(&game_from(position, Draw), Expert, &aids, rng));
        assert_eq!(value(next), value(position), "{position:?}");
        let mut equals = position.successors().filter(|it| value(it.1) == value(next));
        let is_drawn = value(next).winner().is_none();
        assert!(!is_drawn || equals.all(|it| pitfalls(it.1) <= pitfalls(next)), "{position:?}");
    }
}
