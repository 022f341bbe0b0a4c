use super::*;
use crate::bagh_chal::{Analysis, Tables, Transcript, Value};
use crate::{Aids, Effort};

fn analyse(position: Position, aids: &Aids<Tables>) -> Analysis {
    Analysis::of(&Round::new(Repetition::Draw, position), aids)
}

#[test]
fn a_hint_keeps_the_goat_if_it_can_and_otherwise_calls_it_a_sacrifice() {
    let one_in_danger = position("..T.T ..G.. GG... G.... T.T..", Side::Goats, 14);
    let analysis = analyse(one_in_danger, &Aids::default());
    assert_eq!((analysis.moves[0].r#move.to_string(), analysis.sacrifice), ("c3".into(), false));
    let two_in_danger = position("TG..T ....G ..... ..... T...T", Side::Goats, 18);
    assert!(analyse(two_in_danger, &Aids::default()).sacrifice);
}

#[test]
fn an_analysis_keeps_to_the_rule_and_goes_on_where_a_game_broke_it() {
    let start = position("TGGGT GGGGG GG.GG .GGGG T.GGT", Side::Tigers, 0);
    let after = |moves: usize, repetition| {
        let cycle: Vec<_> =
            ["a5-a4", "c2-c3", "a4-a5", "c3-c2"].into_iter().cycle().take(moves).collect();
        let game = Transcript::new(start.into(), &cycle).unwrap();
        Analysis::after(&game, repetition, &Aids::default().at(Effort::Reduced))
    };
    let back = "c3-c2".parse().unwrap();
    assert!(after(3, Repetition::Draw).value_of(back).is_some());
    assert!(after(3, Repetition::Forbid).value_of(back).is_none());
    let drawn = after(8, Repetition::Draw);
    assert_eq!((drawn.value, drawn.exact, drawn.moves.len()), (Value::Draw, true, 0));
    assert!(!after(9, Repetition::Draw).moves.is_empty());
    assert!(!after(9, Repetition::Forbid).moves.is_empty());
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
