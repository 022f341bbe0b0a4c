//! A guess at who stands better, without looking ahead.

use crate::bagh_chal::board::Points;
use crate::bagh_chal::position::{GOATS, Position, Side};

const INNER: Points = Points(0b00000_01110_01110_01110_00000);
/// The points with diagonal lines.
const CROSSINGS: Points = Points(0b10101_01010_10101_01010_10101);

/// Roughly the log-odds that the tigers win, in hundredths.
pub fn evaluate(position: Position) -> i32 {
    let Position { tigers, goats, .. } = position;
    let empty = position.empty();
    let range = position.range();
    let landings = range.behind(goats) & empty;
    // With the tigers to move, the search plays the captures out instead.
    let threatened = match position.to_move {
        Side::Goats => position.threatened().len(),
        Side::Tigers => 0,
    };

    // Each term has a weight for when all goats are in hand, and one for when none is.
    let terms = [
        (1, 37, 250),
        (u32::from(position.captured), 165, 135),
        (u32::from(threatened >= 1), 80, 30),
        (u32::from(threatened >= 2), 120, 90),
        (landings.len(), 19, 41),
        ((empty & !range & !landings).len(), -148, -56),
        (position.trapped_tigers().len(), -157, -29),
        ((goats & range.neighbours()).len(), -24, -22),
        ((goats & INNER).len(), -24, -59),
        (goats.between(empty, empty).len(), 7, -27),
        ((tigers & CROSSINGS).len(), -15, 35),
        ((tigers & INNER).len(), -41, 23),
        ((tigers & tigers.neighbours()).len(), -20, -2),
    ];
    let (in_hand, placed) = (i32::from(position.in_hand), i32::from(GOATS - position.in_hand));
    let blend =
        |&(count, early, late): &(u32, i32, i32)| count as i32 * (early * in_hand + late * placed);
    terms.iter().map(blend).sum::<i32>() / i32::from(GOATS)
}
