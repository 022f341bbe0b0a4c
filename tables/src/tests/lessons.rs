//! Checks the client's lessons: the moves that each step accepts, its refutations and its figures.
//!
//! A search and the last layers decide most of it. The rest takes the whole solution, whose file
//! `tests/solution` names in `SOLUTION`. With that, `UPDATE_LESSONS=1` writes the answers anew.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::{env, fs};

use chautari_engine::bagh_chal::board::{Point, Points};
use chautari_engine::bagh_chal::internals::Tactic;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::*;
use crate::SMALL_CACHE;

const FOLDER: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../web-client/src/games/bagh-chal/learn");
/// The goats are safe if the tigers can't force a capture in this many moves. It is one more than
/// a puzzle asks, as it takes four to catch a first goat in the centre.
const SAFE_FOR: u8 = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    /// Rows, with `/` between them.
    board: String,
    to_move: Side,
    in_hand: u8,
    /// The result of best play.
    value: Value,
    aim: LessonAim,
    /// How many moves the player makes, if more than one.
    moves: Option<u8>,
    /// The other side's answer to each.
    #[serde(default)]
    replies: Vec<Move>,
    /// The numbers that the step's words give.
    #[serde(default)]
    figures: BTreeMap<String, usize>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LessonAim {
    Any,
    /// Leave no jump for the next move.
    Block,
    /// Trap one more tiger.
    Shut,
    /// Wall off one more empty point.
    Yard,
    #[serde(untagged)]
    Usual(Aim),
}

#[derive(Deserialize, Serialize)]
struct Answer {
    lines: Vec<Vec<Move>>,
    refutations: BTreeMap<String, Refutation>,
}

/// The empty points that the tigers can neither walk nor jump to.
fn yard(position: Position) -> Points {
    let reach = Position { tigers: position.range(), ..position };
    reach.empty() & !reach.landings()
}

fn after(start: Position, moves: &[Move]) -> Position {
    moves.iter().fold(start, |position, &played| {
        let next = position.successors().find(|it| it.0 == played);
        next.unwrap_or_else(|| panic!("{played} is not legal in {moves:?}")).1
    })
}

/// A capture that takes one move more than the engine looks ahead.
fn slow_capture(position: Position, solution: &Tables) -> Refutation {
    let delay = |&(_, next): &(Move, Position)| Tactic::Capture.moves_to_force(next, SAFE_FOR - 1);
    let attacks = position.successors().filter(|it| delay(it).is_some());
    let (attack, attacked) = attacks.min_by_key(|it| solution.value(it.1)).unwrap();
    let resistance =
        |it: &(Move, Position)| (delay(it), Reverse((it.1.landings() & attacked.landings()).len()));
    let (defence, defended) = attacked.successors().max_by_key(resistance).unwrap();
    let rest = Refutation::of(defended, Aim::Save, solution).line;
    let line = [vec![attack, defence], rest].concat();
    Refutation { line, forced: true, value: solution.value(position) }
}

fn spaced(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

impl Step {
    fn start(&self) -> Position {
        let Step { board, to_move, in_hand, .. } = self;
        let setup =
            json!({"board": board.replace('/', ""), "to_move": to_move, "in_hand": in_hand});
        serde_json::from_value(setup).unwrap()
    }

    /// Whether the last of these moves does what the step asks. None if only the solution can say.
    fn is_right(&self, moves: &[Move], tables: &Tables) -> Option<bool> {
        let (start, next) = (self.start(), after(self.start(), moves));
        let moves_left = self.moves.unwrap_or(1) - moves.len().div_ceil(2) as u8;
        let forces = |tactic: Tactic, most| tactic.moves_to_force(next, most).is_some();
        Some(match self.aim {
            LessonAim::Any => true,
            LessonAim::Block => next.landings().is_empty(),
            LessonAim::Shut => next.trapped_tigers().len() > start.trapped_tigers().len(),
            LessonAim::Yard => yard(next).len() > yard(start).len(),
            LessonAim::Usual(Aim::Result) => tables.value(next)? == self.value,
            LessonAim::Usual(Aim::Save) => !forces(Tactic::Capture, SAFE_FOR),
            LessonAim::Usual(Aim::Trap) => forces(Tactic::Trap, moves_left),
            LessonAim::Usual(Aim::Capture) => {
                next.captured > start.captured || forces(Tactic::Capture, moves_left)
            }
        })
    }

    /// Every line that solves the step, and every line up to a wrong move.
    fn sort_lines(&self, is_right: impl Fn(&[Move]) -> bool) -> [Vec<Vec<Move>>; 2] {
        let (mut right, mut wrong) = (vec![Vec::new()], Vec::new());
        for turn in 0..self.moves.unwrap_or(1) {
            for line in std::mem::take(&mut right) {
                for (played, _) in after(self.start(), &line).successors() {
                    let mut line = [&line[..], &[played]].concat();
                    if is_right(&line) {
                        line.extend(self.replies.get(usize::from(turn)));
                        right.push(line);
                    } else {
                        wrong.push(line);
                    }
                }
            }
        }
        [right, wrong]
    }

    fn answer(&self, solution: &Tables) -> Answer {
        let [lines, wrong] = self.sort_lines(|moves| self.is_right(moves, solution).unwrap());
        let refute = |moves: &Vec<Move>| {
            let position = after(self.start(), moves);
            let aim = match self.aim {
                LessonAim::Usual(aim) => aim,
                LessonAim::Block => Aim::Save,
                _ => Aim::Result,
            };
            let mut refutation = Refutation::of(position, aim, solution);
            if aim == Aim::Save && !refutation.forced {
                refutation = slow_capture(position, solution);
            }
            if self.aim == LessonAim::Shut && !refutation.forced {
                // The tiger that should have been trapped shows that it is not.
                let trapped = after(self.start(), &lines[0][..1]).trapped_tigers();
                let escape = position.successors().find(|it| !(trapped & !it.1.tigers).is_empty());
                refutation.line = vec![escape.unwrap().0];
            }
            (spaced(moves), refutation)
        };
        Answer { refutations: wrong.iter().map(refute).collect(), lines }
    }

    fn check(&self, answer: &Answer, tables: &Tables) {
        let start = self.start();
        let is_accepted = |moves: &[Move]| answer.lines.iter().any(|line| line.starts_with(moves));
        let [right, wrong] =
            self.sort_lines(|moves| self.is_right(moves, tables).unwrap_or(is_accepted(moves)));
        assert!(!right.is_empty() && right == answer.lines, "the right lines are {right:?}");
        for line in right.iter().filter(|_| self.aim != LessonAim::Any) {
            for moves in (0..=line.len()).map(|length| &line[..length]) {
                let value = tables.value(after(start, moves));
                assert!(value.is_none_or(|it| it == self.value), "{value:?} after {moves:?}");
            }
        }

        assert_eq!(wrong.len(), answer.refutations.len());
        for moves in &wrong {
            let Refutation { line, forced, value } = &answer.refutations[&spaced(moves)];
            let position = after(start, moves);
            let end = after(position, line);
            assert!(line.len() % 2 == 1 || position.is_over(), "{moves:?} has no refutation");
            assert!(tables.value(position).is_none_or(|it| Some(it) == *value), "{moves:?}");
            if *forced {
                let tactic =
                    if self.to_move == Side::Goats { Tactic::Capture } else { Tactic::Trap };
                assert!(tactic.moves_to_force(position, line.len().div_ceil(2) as u8).is_some());
                assert!(end.captured > position.captured || end.is_over(), "{moves:?} {line:?}");
            }
            if self.aim == LessonAim::Usual(Aim::Result) {
                let is_worse =
                    |it: Value| it.sign_for(self.to_move) < self.value.sign_for(self.to_move);
                assert!(tables.value(end).is_none_or(is_worse), "{moves:?} {line:?}");
            }
        }

        for (figure, &stated) in &self.figures {
            for line in &right {
                let counted = self.count(figure, line, &right, tables);
                assert!(counted.is_none_or(|it| it == stated), "{figure} is {counted:?}");
            }
        }
    }

    /// None if only the solution can say.
    fn count(
        &self,
        figure: &str,
        line: &[Move],
        right: &[Vec<Move>],
        tables: &Tables,
    ) -> Option<usize> {
        let start = self.start();
        let (next, end) = (after(start, &line[..1]), after(start, line));
        let lines_at =
            |points: Points| points.iter().map(Point::neighbours).map(Points::len).sum::<u32>();
        let with_value = |value| {
            let is_so = |(_, next)| Some(usize::from(tables.value(next)? == value));
            start.successors().map(is_so).sum()
        };
        let count = match figure {
            "choices" => return Some(start.successors().count()),
            "right" => return Some(right.len()),
            "wrong" => return Some(start.successors().count() - right.len()),
            "drawing" => return with_value(Value::Draw),
            "losing" => return with_value(self.to_move.other().into()),
            "in_hand" => start.in_hand.into(),
            "captured" => start.captured.into(),
            "captured_at_end" => end.captured.into(),
            "threatened" => start.threatened().len(),
            "threatened_next" => next.threatened().len(),
            "trapped" => start.trapped_tigers().len(),
            "trapped_next" => next.trapped_tigers().len(),
            "yard_next" => yard(next).len(),
            "lines_from" => lines_at(start.tigers & !next.tigers),
            "lines_to" => lines_at(start.empty() & !next.empty()),
            _ => panic!("{figure} is no figure"),
        };
        Some(count as usize)
    }
}

fn read<T: DeserializeOwned>(name: &str) -> T {
    serde_json::from_slice(&fs::read(format!("{FOLDER}/{name}.json")).unwrap()).unwrap()
}

fn steps() -> impl Iterator<Item = (String, Step)> {
    read::<BTreeMap<String, BTreeMap<String, Step>>>("lessons").into_values().flatten()
}

fn check_all(tables: &Tables) {
    let answers: BTreeMap<String, Answer> = read("answers");
    assert_eq!(answers.len(), steps().count());
    for (name, step) in steps() {
        // A failure shows what was printed, and so names its step.
        println!("{name}");
        step.check(&answers[&name], tables);
    }
}

#[test]
fn the_lessons_agree_with_a_search_and_the_last_layers() {
    check_all(&with_solution().tables);
}

#[test]
#[ignore = "needs the whole solution"]
fn the_lessons_agree_with_the_whole_solution() {
    let file = env::var("SOLUTION").expect("SOLUTION should name the file");
    let solution = Solution::open(file.as_ref(), SMALL_CACHE, |error| panic!("{error}")).unwrap();
    let solution = Tables::new(Arc::new(solution));
    if env::var_os("UPDATE_LESSONS").is_some() {
        let row =
            |(name, step): (String, Step)| format!("\"{name}\":{}", json!(step.answer(&solution)));
        let rows: Vec<_> = steps().map(row).collect();
        fs::write(format!("{FOLDER}/answers.json"), format!("{{\n{}\n}}\n", rows.join(",\n")))
            .unwrap();
    }
    check_all(&solution);
}
