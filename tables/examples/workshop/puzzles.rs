//! Mines puzzles from games. At each step one move is right, and the solution and a search agree.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use chautari_engine::bagh_chal::internals::{Tactic, book_entry, features};
use chautari_engine::bagh_chal::{Move, Position, Setup, Side, Value};
use chautari_tables::Solution;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use serde_json::json;

use crate::games::{self, value};

const GAMES: usize = 40_000;
/// For each theme and difficulty.
const EACH: usize = 60;
/// With fewer moves to choose from, a guess would do.
const FEWEST_MOVES: usize = 4;

/// A theme, and a difficulty from 1 to 3.
type Kind = (&'static str, u8);

/// As JSON, with a puzzle on each line.
pub(crate) fn mine(solution: &Solution) -> String {
    let (mut found, mut seen) = (BTreeMap::<Kind, Vec<_>>::new(), BTreeSet::new());
    games::play(solution, GAMES, 3, |position, _| {
        // Features are the same for a board that is turned or mirrored.
        if let Some((kind, line)) = puzzle(position, solution)
            && seen.insert((position.to_move, features(position)))
        {
            found.entry(kind).or_default().push((position, line));
        }
    });

    let (mut rows, rng) = (Vec::new(), &mut StdRng::seed_from_u64(3));
    // One puzzle must not be the end of another.
    let mut ends = BTreeSet::new();
    for ((theme, difficulty), mut puzzles) in found.into_iter().rev() {
        puzzles.shuffle(rng);
        let end = |line: &[(Move, Position)]| features(line[line.len() - 1].1);
        let fresh = puzzles.iter().filter(|(_, line)| ends.insert(end(line)));
        let chosen = fresh.take(EACH).map(|(position, line)| {
            let Setup { board, to_move, in_hand } = (*position).into();
            let goal = if value(solution, *position) == Value::Draw { "draw" } else { "win" };
            let line: Vec<_> = line.iter().map(|step| step.0).collect();
            json!({"board": board, "to_move": to_move, "in_hand": in_hand, "line": line,
                "theme": theme, "difficulty": difficulty, "goal": goal})
        });
        rows.extend(chosen.map(|row| row.to_string()));
        eprintln!("{theme} {difficulty}: {} found, {} kept in all", puzzles.len(), rows.len());
    }
    rows.shuffle(rng);
    format!("[\n{}\n]\n", rows.join(",\n"))
}

/// The engine's `book.bin`, for every position on the lines of some puzzles.
pub(crate) fn book(solution: &Solution, puzzles: impl Read) -> serde_json::Result<Vec<u8>> {
    let mut positions = BTreeSet::new();
    for puzzle in serde_json::from_reader::<_, Vec<serde_json::Value>>(puzzles)? {
        let line: Vec<Move> = serde_json::from_value(puzzle["line"].clone())?;
        let mut position: Position = serde_json::from_value(puzzle)?;
        positions.insert(position);
        for played in line {
            position = position.successors().find(|it| it.0 == played).expect("a legal move").1;
            positions.insert(position);
        }
    }
    let entry = |position| book_entry(position, |it| value(solution, it));
    Ok(positions.into_iter().filter(|it| !it.is_over()).flat_map(entry).collect())
}

type Step = (Move, Position);

fn puzzle(position: Position, solution: &Solution) -> Option<(Kind, Vec<Step>)> {
    if position.successors().count() < FEWEST_MOVES {
        return None;
    }
    let answer = only_move(position, solution)?;
    let forcing = |theme, tactic: Tactic, shortest: u8| {
        let moves = tactic.moves_to_force(position, shortest + 2).filter(|&it| it >= shortest)?;
        Some(((theme, moves + 1 - shortest), forcing_line(position, tactic, moves, solution)?))
    };
    match (position.to_move, value(solution, position)) {
        (Side::Tigers, _) => forcing("capture", Tactic::Capture, 2),
        (Side::Goats, Value::Goats) if let Some(trap) = forcing("trap", Tactic::Trap, 1) => {
            Some(trap)
        }
        (Side::Goats, _) => {
            // It is as hard as the most tempting wrong move is slow to be punished.
            let falls_in = |next| Tactic::Capture.moves_to_force(next, 3);
            let others = position.successors().filter(|&step| step != answer);
            let slowest =
                others.map(|(_, next)| falls_in(next)).try_fold(0, |a, b| Some(a.max(b?)))?;
            (slowest > 0 && falls_in(answer.1).is_none()).then(|| (("save", slowest), vec![answer]))
        }
    }
}

/// The move that keeps the result, if every other makes it worse.
fn only_move(position: Position, solution: &Solution) -> Option<Step> {
    let best = value(solution, position);
    let mut keeping = position.successors().filter(|&(_, next)| value(solution, next) == best);
    keeping.next().filter(|_| keeping.next().is_none())
}

/// The tactic carried out in just so many moves, against a reply that holds out longest.
fn forcing_line(
    position: Position,
    tactic: Tactic,
    moves: u8,
    solution: &Solution,
) -> Option<Vec<Step>> {
    let answer = only_move(position, solution)?;
    let works = |next: Position| {
        next.captured > position.captured && tactic == Tactic::Capture
            || tactic.moves_to_force(next, moves - 1).is_some()
    };
    if !position.successors().all(|step| works(step.1) == (step == answer)) {
        return None;
    }
    if moves == 1 {
        return Some(vec![answer]);
    }
    answer.1.successors().find_map(|reply| {
        let holds_out = tactic.moves_to_force(reply.1, moves - 1) == Some(moves - 1)
            && value(solution, reply.1) == value(solution, position);
        let rest = holds_out.then(|| forcing_line(reply.1, tactic, moves - 1, solution))??;
        Some([vec![answer, reply], rest].concat())
    })
}
