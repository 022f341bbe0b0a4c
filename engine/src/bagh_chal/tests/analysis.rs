use super::*;
use crate::Aids;
use crate::bagh_chal::solution::tests::last_layers;
use crate::bagh_chal::tablebase::tests::table;
use crate::bagh_chal::{Analysis, Value};

#[test]
fn with_the_solution_every_move_has_its_exact_value_and_the_best_is_first() {
    let (aids, rng) = (Aids::default().with(Some(last_layers())), &mut seeded(0));
    for in_hand in (0..=2).cycle().take(400) {
        let position = random_position_with(in_hand, rng);
        let analysis = Analysis::of(position, &aids);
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
    let (aids, rng) = (Aids::default().with(Some(table())), &mut seeded(1));
    for in_hand in (0..=2).cycle().take(150) {
        let position = random_position_with(in_hand, rng);
        let analysis = Analysis::of(position, &aids);
        assert_eq!((Some(analysis.value), analysis.exact), (last_layers().value(position), true));
    }
}

#[test]
fn with_no_table_the_guess_is_nearly_always_right() {
    let rng = &mut seeded(2);
    let is_right = |position| {
        let guess = Analysis::of(position, &Aids::default());
        Some(guess.value) == last_layers().value(position)
    };
    let right = (0..200).filter(|_| is_right(random_position_with(2, rng))).count();
    assert!(right >= 180, "{right} of 200");

    let opening = Analysis::of(Position::START, &Aids::default());
    assert!(!opening.exact && opening.moves.iter().all(|it| it.value == Value::Draw));
}

#[test]
fn a_round_begins_from_its_start_which_forbid_remembers() {
    let start = position("TGGGT GGGGG GG.GG .GGGG T.GGT", Side::Tigers, 0);
    let rules = BaghChalRules { repetition: Repetition::Forbid, start: Some(start) };
    let mut game = BaghChal::start(rules, GOATS_SEAT, &()).unwrap();
    assert_eq!(game.status(), Status::Turn(TIGERS_SEAT));
    play(&mut game, "a5-a4 c2-c3 a4-a5");
    assert_eq!(try_move(&mut game, "c3-c2".parse().unwrap()).unwrap_err().rule, "repetition");
    while game.take_back() {}
    assert_eq!(game.round.position, start);
}
