//! The seas as a picture. It is made from the shots alone, so it can't show a ship that is afloat.

use super::cell::{Cell, SIDE};
use super::{SeaBattle, SeaBattleView};
use crate::{Draw, Drawing, Misread, Query, Seat};

const BACKDROP: &str = "#0a2747";
/// The side of a sea, and the margin around each.
const SEA: u32 = 520;
const MARGIN: u32 = 24;
const SQUARE: u32 = SEA + 2 * MARGIN;

impl Draw for SeaBattle {
    /// The host's sea is on the left, and each has a frame of its seat's colour.
    fn draw(view: &SeaBattleView) -> Drawing {
        let side = |seat: Seat, x, frame| {
            let shown = &view.seas[seat];
            sea(shown.cells.to_string().as_bytes(), shown.last, x, frame)
        };
        let shapes = side(Seat::Host, 0, "#e0784f") + &side(Seat::Guest, SQUARE, "#4fb6bd");
        Drawing { width: 2 * SQUARE, height: SQUARE, backdrop: BACKDROP, shapes }
    }

    /// One sea, from `cells` as a view has them.
    fn draw_query(query: &Query) -> Result<Drawing, Misread> {
        let marks = query.get("cells").unwrap_or_default().as_bytes();
        let side = marks.len().isqrt();
        let is_square = side * side == marks.len() && (1..=SIDE.into()).contains(&side);
        if !is_square || !marks.iter().all(|mark| b".ox#-".contains(mark)) {
            let message =
                format!("cells: expected a square of up to {SIDE} by {SIDE} of . o x # -");
            return Err(Misread::new("unreadable_position", message));
        }
        let shapes = sea(marks, None, 0, "#bfe6ff");
        Ok(Drawing { width: SQUARE, height: SQUARE, backdrop: BACKDROP, shapes })
    }
}

/// Inside the group that it gives, a cell is 10 across and the middle of `A1` is the origin.
fn sea(marks: &[u8], last: Option<Cell>, x: u32, frame: &str) -> String {
    let side = marks.len().isqrt();
    let length = side * 10;
    // A shape at each cell that has one of these marks.
    let each = |wanted: &[u8], shape: &dyn Fn(usize) -> &'static str| -> String {
        let cells = (0..marks.len()).filter(|&cell| wanted.contains(&marks[cell]));
        cells
            .map(|cell| format!("M{} {}{}", cell % side * 10, cell / side * 10, shape(cell)))
            .collect()
    };
    let is_sunk = |cell: usize| marks.get(cell) == Some(&b'#');
    let hull = |cell| match (is_sunk(cell + 1) && (cell + 1) % side > 0, is_sunk(cell + side)) {
        (true, true) => "h10m-10 0v10",
        (true, false) => "h10",
        (false, true) => "v10",
        (false, false) => "h.01",
    };
    let lines: String = (1..side)
        .map(|line| line * 10 - 5)
        .map(|at| format!("M{at}-5v{length}M-5 {at}h{length}"))
        .collect();
    let layers = [
        (lines, "#3f7cb0", 0.3),
        (each(b"#", &hull), "#c9d3dc", 7.6),
        (each(b"-", &|_| "h.01"), "#7fb0d8", 1.4),
        (each(b"o", &|_| "h.01"), "#fff", 3.0),
        (each(b"x", &|_| "h.01"), "#ffd84a", 7.6),
        (each(b"x#", &|_| "m-1.8-1.8l3.6 3.6m0-3.6l-3.6 3.6"), "#c4261b", 1.3),
    ];
    let paths = layers.map(|(path, colour, width)| {
        format!(r#"<path d="{path}" stroke="{colour}" stroke-width="{width}"/>"#)
    });
    let ring = last.map(|cell| {
        let (x, y) = (cell.column() * 10, cell.row() * 10);
        format!(r##"<circle cx="{x}" cy="{y}" r="4.5" stroke="#fff" stroke-width=".6"/>"##)
    });
    let (left, scale) = (x + MARGIN, SEA as f32 / length as f32);
    format!(
        r##"<rect x="{left}" y="{MARGIN}" width="{SEA}" height="{SEA}" rx="6" fill="#17558c" stroke="{frame}" stroke-width="6"/>
<g fill="none" transform="translate({left} {MARGIN}) scale({scale}) translate(5 5)">{}{}</g>"##,
        paths.concat(),
        ring.unwrap_or_default()
    )
}
