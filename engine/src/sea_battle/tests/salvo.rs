use serde_json::json;

use super::*;
use crate::Coach;

fn salvo(names: &str) -> SeaBattleAction {
    SeaBattleAction::Salvo { cells: names.split_whitespace().map(cell).collect() }
}

/// A round of three shots a turn, in which the host has fired `salvos` and keeps the turn.
fn after_salvos(kind: FleetKind, layout: &str, salvos: &[&str]) -> SeaBattle {
    let rules = SeaBattleRules { salvo: Some(Salvo::Three), ..rules(kind) };
    let mut game = readied(SeaBattle::solo(rules, &BySeat(ships(layout), ships(layout))).unwrap());
    salvos.iter().for_each(|names| game.apply(Seat::Host, &salvo(names)).unwrap());
    game
}

#[test]
fn a_salvo_needs_just_its_count_of_different_cells() {
    let mut game = after_salvos(FleetKind::Box, BOX, &[]);
    let wrong = ["", "A1 B2", "A1 B2 A1", "A1 B2 C3 D4", "A1 B2 C3 A1", &"A1 ".repeat(259)];
    for action in wrong.map(salvo).into_iter().chain([SeaBattleAction::Shoot { cell: cell("A1") }])
    {
        assert_eq!(game.apply(Seat::Host, &action).unwrap_err().rule, "wrong_count", "{action:?}");
    }
    let refusal = after(FleetKind::Box, BOX, "").apply(Seat::Host, &salvo("A1")).unwrap_err();
    assert_eq!(refusal.rule, "wrong_count");
}

#[test]
fn a_cell_beside_a_ship_that_the_same_salvo_sinks_is_a_miss() {
    let sea = shown(&after_salvos(FleetKind::Notebook, NOTEBOOK, &["E5 F5 D5"]), Viewer::Spectator);
    assert_eq!(&sea["cells"].as_str().unwrap()[30..60], "...---.......o#o.......---....");
    assert_eq!((&sea["last"], &sea["last_salvo"]), (&json!("D5"), &json!(["E5", "F5", "D5"])));
}

/// Either neighbour of the hit tells the ship's line, so the other can wait for the answer.
#[test]
fn the_expert_does_not_spend_a_whole_salvo_on_one_question() {
    let game = after_salvos(FleetKind::Box, BOX, &["J8 A7 C9"]);
    for seed in 0..20 {
        let chosen = choice(&game, Seat::Host, Level::Expert, &mut generator(seed));
        let SeaBattleAction::Salvo { cells } = chosen else { panic!("{chosen:?} is no salvo") };
        let beside = cells.iter().filter(|c| ["J7", "J9", "I8"].map(cell).contains(c));
        assert_eq!(beside.count(), 1, "{cells:?}");
    }
}

#[test]
fn the_coach_judges_each_cell_of_a_salvo_and_names_an_overlooked_one_once() {
    // The second salvo leaves out B10, which is sure to hit.
    let game = after_salvos(FleetKind::Box, BOX, &["A10 A9 H2", "J1 F6 A1"]);
    let review = game.review(&Aids::default());
    let note = review.shots[2].as_ref().unwrap();
    let picks = note.salvo.as_ref().unwrap();
    assert_eq!(picks.iter().map(|pick| pick.hit).collect::<Vec<_>>(), [false, false, true]);
    let blamed: Vec<_> = picks.iter().filter(|pick| pick.best == cell("B10")).collect();
    assert_eq!((blamed.len(), blamed[0].cell, note.best), (1, note.cell, cell("B10")));
    assert_eq!((review.players.0.shots, review.players.0.hits), (6, 2));
}
