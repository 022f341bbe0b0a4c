//! Each Bagh-Chal puzzle has one answer at each step, by a search of every move.
//!
//! The miner also asked the solution, which `tests/release` does again. This needs no table.

use std::collections::BTreeSet;

use chautari_engine::bagh_chal::measure::Tactic;
use chautari_engine::bagh_chal::{Move, Position};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
struct Puzzle {
    #[serde(flatten)]
    start: Position,
    line: Vec<Move>,
    theme: String,
    difficulty: u8,
}

#[test]
fn each_puzzle_has_one_answer_at_each_step() {
    let path =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../web-client/src/games/bagh-chal/puzzles.json");
    let puzzles: Vec<Puzzle> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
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
                _ if next.captured() > position.captured() => true,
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
