use serde_json::{Value as Json, json};

use super::*;

#[test]
fn with_the_table_exactly_the_moves_that_changed_the_result_are_exact_mistakes() {
    // A round that swings back and forth after the last goat is placed.
    let winner = |position| tables().value(position).unwrap().winner();
    let turning_points = |game: &BaghChal| {
        let positions: Vec<_> = game.history().map(|round| round.position).collect();
        let turns = |&frame: &usize| winner(positions[frame - 1]) != winner(positions[frame]);
        (36..positions.len()).filter(turns).collect::<Vec<_>>()
    };
    let between_medium_bots = |seed| {
        let (mut game, rng) = (new_game(Draw), &mut seeded(seed));
        play_out(&mut game, |game| bot_move(game, Medium, &Aids::default(), rng));
        game
    };
    let game = (0..100).map(between_medium_bots).find(|it| turning_points(it).len() >= 3).unwrap();
    let review = game.review(&with_tablebase());
    let rounds: Vec<Round> = game.history().collect();

    assert_eq!(review.standings.len(), game.frames(Viewer::Hindsight).len());
    for (round, standing) in rounds.iter().zip(&review.standings) {
        assert_eq!(standing.exact, round.position.in_hand <= 2);
        assert!(!standing.exact || standing.leader == winner(round.position));
    }
    let exact: Vec<_> =
        review.mistakes.iter().filter(|it| it.exact && it.kind != MistakeKind::Slip).collect();
    assert_eq!(
        exact.iter().map(|mistake| mistake.frame).collect::<Vec<_>>(),
        turning_points(&game)
    );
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
    let (aids, rng) = (with_solution(), &mut seeded(0));
    let mut met = std::collections::BTreeSet::new();
    for _ in 0..200 {
        let position = random_position_with(2, rng);
        let value = last_layers().value(position).unwrap();
        for (repetition, exact) in [(Draw, true), (Forbid, value.winner().is_some())] {
            let standing = game_from(position, repetition).review(&aids).standings[0];
            assert_eq!((standing.leader, standing.exact), (value.winner(), exact), "{position:?}");
        }
        met.insert(value);
    }
    assert_eq!(met.len(), 3);
}

#[test]
fn a_win_that_the_past_might_cut_short_is_not_exact() {
    let position = positions_where(|verdict| verdict == Verdict::Win(21)).next().unwrap();
    let is_exact =
        |repetition, earlier| tables().proof(&Round { repetition, position, earlier }).is_some();
    let nearer = |position: Position, verdict| {
        let mut next = position.successors().map(|(_, next)| next);
        next.find(|&next| tables().verdict(next) == Some(verdict)).unwrap()
    };
    let drawn = positions_where(|verdict| matches!(verdict, Verdict::Draw(_))).next().unwrap();
    let winners_step = nearer(position, Verdict::Loss(20));
    let losers_step = nearer(winners_step, Verdict::Win(19));
    for repetition in [Forbid, Draw] {
        assert!(is_exact(repetition, vec![drawn; 179]));
        assert!(!is_exact(repetition, vec![drawn; 180]));
    }
    assert!(is_exact(Draw, vec![winners_step]));
    assert!(!is_exact(Draw, vec![winners_step; 2]));
    assert!(!is_exact(Draw, vec![losers_step; 2]));
    assert!(is_exact(Forbid, vec![losers_step]));
    assert!(!is_exact(Forbid, vec![winners_step]));
}

#[test]
fn each_reason_is_borne_out_by_its_line() {
    let mut kinds = std::collections::BTreeSet::new();
    let rng = &mut seeded(0);
    for in_hand in (0..=2).cycle().take(600) {
        let mut game = game_from(random_position_with(in_hand, rng), Draw);
        while moves_played(&game) < 8 && game.round().ending().is_none() {
            let chosen = bot_move(&game, Easy, &Aids::default(), rng);
            play(&mut game, chosen);
        }
        for mistake in game.review(&with_tablebase()).mistakes.iter().map(|it| json!(it)) {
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
