//! A guess at who stands better, without looking ahead.

use crate::bagh_chal::board::DIRECTIONS;
use crate::bagh_chal::position::Position;

/// For the tigers, in hundredths of a goat.
pub(super) fn evaluate(position: Position) -> i32 {
    let Position { tigers, goats, .. } = position;
    let empty = position.empty();
    let steps: u32 = DIRECTIONS.iter().map(|way| (way.step(tigers) & empty).len()).sum();
    let threatened =
        tigers.along_lines(|tigers, way| way.step(tigers) & way.step_back(empty)) & goats;
    let mut reach = tigers;
    loop {
        let wider = reach | ((reach.neighbours() | reach.behind(goats)) & empty);
        if wider == reach {
            break;
        }
        reach = wider;
    }
    100 * i32::from(position.captured) + 2 * steps as i32 + 15 * threatened.len() as i32
        - 10 * position.trapped_tigers().len() as i32
        - 20 * (empty & !reach).len() as i32
        - 100
}
