//! Each Bagh-Chal puzzle has one answer at each step, by a search of every move.
//!
//! The miner also asked the solution, which `tests/release` does again. This needs no table.

use std::collections::BTreeSet;

use crate::bagh_chal::internals::Tactic;
use crate::bagh_chal::{
    Aim, Analysis, Move, Position, Refutation, Repetition, Tables, Transcript, Value,
};
use crate::{Aids, Effort};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
struct Puzzle {
    #[serde(flatten)]
    start: Position,
    line: Vec<Move>,
    theme: String,
    difficulty: u8,
    goal: String,
}

fn puzzles() -> Vec<Puzzle> {
    let path =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../web-client/src/games/bagh-chal/puzzles.json");
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn with_no_table_the_analysis_agrees_with_each_step_of_each_puzzle() {
    let aids = Aids::default().at(Effort::Reduced);
    for (number, puzzle) in (1..).zip(puzzles()) {
        let goal = if puzzle.goal == "win" { puzzle.start.to_move.into() } else { Value::Draw };
        let line: Vec<_> = puzzle.line.iter().map(Move::to_string).collect();
        for step in 0..=line.len() {
            let game = Transcript::new(puzzle.start.into(), &line[..step]).unwrap();
            let analysis = Analysis::after(&game, Repetition::Draw, &aids);
            assert_eq!((analysis.value, analysis.exact), (goal, true), "{number}, step {step}");
            if step % 2 == 0 {
                let answers = analysis.moves.iter().filter(|it| it.value == goal);
                assert!(answers.map(|it| it.r#move).eq([puzzle.line[step]]), "{number}");
            }
        }
    }
}

#[test]
fn each_puzzle_has_one_answer_at_each_step() {
    let puzzles = puzzles();
    assert!(puzzles.iter().map(|it| it.start).collect::<BTreeSet<_>>().len() >= 500);
    let kinds: BTreeSet<_> = puzzles.iter().map(|it| (&it.theme, it.difficulty)).collect();
    assert_eq!(kinds.len(), 9);

    for puzzle in &puzzles {
        let mut position = puzzle.start;
        for (step, &played) in puzzle.line.iter().enumerate() {
            let moves_left = ((puzzle.line.len() - step) / 2) as u8;
            let works = |next: Position| match &*puzzle.theme {
                "trap" => Tactic::Trap.moves_to_force(next, moves_left).is_some(),
                "save" => Tactic::Capture.moves_to_force(next, 3).is_none(),
                _ if next.captured > position.captured => true,
                _ => Tactic::Capture.moves_to_force(next, moves_left).is_some(),
            };
            if step % 2 == 0 {
                let answers = position.successors().filter(|it| works(it.1)).map(|it| it.0);
                assert_eq!(answers.collect::<Vec<_>>(), [played], "step {step} of {puzzle:?}");
            }
            position = position.successors().find(|it| it.0 == played).unwrap().1;
        }
    }
}

#[test]
fn with_no_table_a_wrong_first_move_is_refuted() {
    for puzzle in puzzles().iter().step_by(12) {
        let moves_left = (puzzle.line.len() / 2) as u8;
        let wrong = puzzle.start.successors().filter(|it| it.0 != puzzle.line[0]);
        for (played, after) in wrong.step_by(3) {
            let aim: Aim = serde_json::from_value(puzzle.theme.as_str().into()).unwrap();
            let Refutation { line, forced, value } = Refutation::of(after, aim, &Tables::NONE);
            let end = line.iter().fold(after, |position, &reply| {
                position.successors().find(|it| it.0 == reply).expect("a legal move").1
            });
            let is_refuted = match aim {
                Aim::Trap => Tactic::Trap.moves_to_force(end, moves_left).is_none(),
                Aim::Capture => Tactic::Capture.moves_to_force(end, moves_left).is_none(),
                _ => forced && (end.captured > after.captured || end.is_over()),
            };
            assert!(is_refuted && value.is_some(), "{played} {line:?} in {puzzle:?}");
        }
    }
}
