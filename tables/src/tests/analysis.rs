use rand::seq::IndexedRandom;

use super::*;

fn analyse(position: Position, aids: &Aids<Tables>) -> Analysis {
    Analysis::of(&Round::new(Draw, position), aids)
}

fn hint(round: &Round, aids: &Aids<Tables>) -> Move {
    Analysis::of(round, aids).moves[0].r#move
}

/// The least effort, which keeps the tests quick and is the hardest case.
fn with_and_without_the_table() -> [Aids<Tables>; 2] {
    [with_tablebase(), Aids::default()].map(|aids| aids.at(Effort::Reduced))
}

/// Whether the opponent can win within so many of their own moves, by trying everything.
fn loses(round: &Round, played: Move, moves: u8) -> bool {
    let winner = Some(round.position.to_move.other());
    let next = round.after(played);
    let wins = |&reply: &Move| {
        let next = next.after(reply);
        match next.ending() {
            Some(ending) => ending.winner == winner,
            None => moves > 1 && next.legal_moves().iter().all(|&it| loses(&next, it, moves - 1)),
        }
    };
    next.ending().is_none() && next.legal_moves().iter().any(wins)
}

#[test]
fn no_hint_loses_by_force_while_another_move_survives() {
    let start =
        Setup { board: "GTGG.T.G.GGTGGGGGGG..GGTG".into(), to_move: Side::Tigers, in_hand: 0 };
    let start = Position::try_from(start).unwrap();
    let (rng, mut past_mattered) = (&mut seeded(0), 0);
    for _ in 0..150 {
        // Moves that capture nothing soon leave few that are not barred.
        let mut round = Round::new(Forbid, start);
        while round.ending().is_none() && round.earlier.len() < 40 {
            let (losing, surviving): (Vec<_>, Vec<_>) =
                round.legal_moves().into_iter().partition(|&it| loses(&round, it, 2));
            let forgetful = Round::new(Draw, round.position);
            if !surviving.is_empty() && losing.iter().any(|&it| !loses(&forgetful, it, 2)) {
                past_mattered += 1;
                for aids in with_and_without_the_table() {
                    assert!(surviving.contains(&hint(&round, &aids)), "{round:?}");
                }
            }
            let mut quiet = round.legal_moves();
            quiet.retain(|it| it.jumped().is_none());
            let Some(&played) = quiet.choose(rng) else { break };
            round.play(played);
        }
    }
    assert!(past_mattered >= 10, "these rounds are too dull for the test: {past_mattered}");
}

#[test]
fn a_round_played_by_hints_against_hard_draws_no_blame() {
    for aids in with_and_without_the_table() {
        for side in Side::BOTH {
            let (mut game, rng) = (new_game(Forbid), &mut seeded(0));
            play_out(&mut game, |game| match game.round().position.to_move == side {
                true => hint(game.round(), &aids),
                false => bot_move(game, Hard, &aids, rng),
            });
            let mistakes = game.review(&aids).mistakes;
            let blamed: Vec<_> = mistakes.iter().filter(|it| it.side == side).collect();
            assert!(blamed.is_empty(), "{blamed:?}");
        }
    }
}

#[test]
fn with_the_solution_every_move_has_its_exact_value_and_the_best_is_first() {
    let (aids, rng) = (with_solution(), &mut seeded(0));
    for in_hand in (0..=2).cycle().take(400) {
        let position = random_position_with(in_hand, rng);
        let analysis = analyse(position, &aids);
        assert_eq!((Some(analysis.value), analysis.exact), (last_layers().value(position), true));
        assert_eq!(analysis.moves.len(), position.successors().count());
        assert!(analysis.moves.is_sorted_by_key(|it| -it.value.sign_for(position.to_move)));
        for valued in analysis.moves {
            assert_eq!(Some(valued.value), last_layers().value(position.after(valued.r#move)));
        }
    }
}

#[test]
fn the_tablebase_alone_is_exact_for_the_last_two_goats() {
    let (aids, rng) = (with_tablebase(), &mut seeded(1));
    for in_hand in (0..=2).cycle().take(150) {
        let position = random_position_with(in_hand, rng);
        let analysis = analyse(position, &aids);
        assert_eq!((Some(analysis.value), analysis.exact), (last_layers().value(position), true));
    }
}

#[test]
fn with_no_table_the_guess_is_nearly_always_right() {
    let rng = &mut seeded(2);
    let is_right = |position| {
        let guess = analyse(position, &Aids::default().at(Effort::Reduced));
        Some(guess.value) == last_layers().value(position)
    };
    let right = (0..200).filter(|_| is_right(random_position_with(2, rng))).count();
    assert!(right >= 180, "{right} of 200");

    let opening = analyse(Position::START, &Aids::default());
    assert!(!opening.exact && opening.moves.iter().all(|it| it.value == Value::Draw));
}
