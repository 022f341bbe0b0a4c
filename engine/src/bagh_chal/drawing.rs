//! The board as a picture: the goats in hand on its left, and the captured ones on its right.

use super::board::{Point, WIDTH};
use super::moves::Move;
use super::notation::Transcript;
use super::{BaghChal, BaghChalView, CAPTURES_TO_WIN, GOATS, Position, Setup, Side};
use crate::{Draw, Drawing, Misread, Query, quote};

const PLATE: &str = include_str!("plate.svg");
/// As in `plate.svg`: its side with the margin, where `a1` is, and the distance between points.
const SIDE: u32 = 630;
const ORIGIN: u32 = 103;
const STEP: u32 = 110;
const TRAY_WIDTH: u32 = 130;
const BACKDROP: &str = "#4a1a16";

impl Draw for BaghChal {
    fn draw(view: &BaghChalView) -> Drawing {
        with_trays(view.round.position, view.last)
    }

    /// Reads the address of the analysis board. A `board` with no `in_hand` is drawn with no trays.
    fn draw_query(query: &Query) -> Result<Drawing, Misread> {
        let game = Transcript::new(start_in(query)?, &moves_in(query))?;
        let (position, last) = (game.end(), game.moves().last().copied());
        if query.get("board").is_some() && query.get("in_hand").is_none() {
            let shapes = board(position, last);
            return Ok(Drawing { width: SIDE, height: SIDE, backdrop: BACKDROP, shapes });
        }
        Ok(with_trays(position, last))
    }
}

fn start_in(query: &Query) -> Result<Setup, Misread> {
    let refuse = |message| Misread::new("unreadable_position", message);
    let Some(board) = query.get("board").map(str::to_ascii_uppercase) else {
        let missing = || refuse("expected a board, or moves from the opening".into());
        return query.get("moves").map(|_| Position::START.into()).ok_or_else(missing);
    };
    let to_move = match query.get("to_move") {
        None | Some("goats") => Side::Goats,
        Some("tigers") => Side::Tigers,
        Some(other) => {
            return Err(refuse(format!("to_move: {:?} is not goats or tigers", quote(other))));
        }
    };
    let in_hand = match query.get("in_hand") {
        None => Some(usize::from(GOATS).saturating_sub(board.matches('G').count())),
        Some(_) => query.number("in_hand"),
    };
    let in_hand = in_hand.and_then(|count| u8::try_from(count).ok());
    let in_hand = in_hand.ok_or_else(|| refuse(format!("in_hand: expected 0 to {GOATS}")))?;
    Ok(Setup { board, to_move, in_hand })
}

/// The first `at` moves of the main line, or of the variation that `line` counts from 1.
fn moves_in(query: &Query) -> Vec<&str> {
    fn list(text: &str) -> impl Iterator<Item = &str> {
        text.split(',').filter(|it| !it.is_empty())
    }
    let mut moves = Vec::from_iter(list(query.get("moves").unwrap_or_default()));
    let variation = query.number("line").and_then(|line| query.all("or").nth(line.checked_sub(1)?));
    if let Some((shared, own)) = variation.and_then(|it| it.split_once(',')) {
        moves.truncate(shared.parse().unwrap_or(0));
        moves.extend(list(own));
    }
    moves.truncate(query.number("at").unwrap_or(usize::MAX));
    moves
}

fn board(position: Position, last: Option<Move>) -> String {
    let spot = |point: Point| {
        [point.0 % WIDTH, point.0 / WIDTH].map(|steps| ORIGIN + STEP * u32::from(steps))
    };
    // A glow of a piece's size on the empty point that the move left would look like a piece.
    let moved = last.into_iter().flat_map(|last| [(last.from, 18), (Some(last.to), 53)]);
    let glows = moved.filter_map(|(point, radius)| {
        Some(disc(spot(point?), radius, r##"fill="#fff8dc" opacity=".7""##))
    });
    let goats = position.goats.iter().map(|point| piece("goat", spot(point), 1.0));
    let tigers = position.tigers.iter().map(|point| piece("tiger", spot(point), 0.95));
    [PLATE.to_owned()].into_iter().chain(glows).chain(goats).chain(tigers).collect()
}

fn with_trays(position: Position, last: Option<Move>) -> Drawing {
    let width = SIDE + 2 * TRAY_WIDTH;
    let (left, right) = (TRAY_WIDTH / 2 + 5, width - TRAY_WIDTH / 2 - 5);
    let mut shapes =
        format!(r#"<g transform="translate({TRAY_WIDTH})">{}</g>"#, board(position, last));
    for (side, animal, x) in [(Side::Goats, "goat", left), (Side::Tigers, "tiger", right)] {
        if side == position.to_move && !position.is_over() {
            shapes += &disc([x, 75], 55, r##"fill="#ffd84a""##);
        }
        shapes += &piece(animal, [x, 75], 0.95);
    }
    let slot = |is_filled, spot, radius: u32| match is_filled {
        true => piece("goat", spot, radius as f32 / 42.0),
        false => disc(spot, radius - 3, r##"fill="#33100d""##),
    };
    for goat in 0..u32::from(GOATS) {
        let spot = [left - 24 + goat % 2 * 48, 172 + goat / 2 * 46];
        shapes += &slot(goat < position.in_hand.into(), spot, 21);
    }
    for goat in 0..u32::from(CAPTURES_TO_WIN) {
        shapes += &slot(goat < position.captured.into(), [right, 195 + goat * 92], 36);
    }
    Drawing { width, height: SIDE, backdrop: BACKDROP, shapes }
}

fn piece(animal: &str, [x, y]: [u32; 2], scale: f32) -> String {
    format!(r##"<use href="#{animal}" transform="translate({x} {y}) scale({scale:.2})"/>"##)
}

fn disc([x, y]: [u32; 2], radius: u32, paint: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
}

/// This crate and the client are packaged apart, so neither can use the other's file.
#[test]
fn the_pieces_are_the_same_as_on_the_clients_board_and_picture() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../web-client/src/games/bagh-chal");
    let read = |name| std::fs::read_to_string(format!("{folder}/{name}.svg")).unwrap();
    for animal in ["tiger", "goat"] {
        let svg = read(animal).replace("half", &format!("{animal}-half"));
        let shapes = svg.split_once("</title>").unwrap().1.replace("</svg>", "</g>");
        let group = format!(r#"<g id="{animal}">{}"#, shapes.trim_end());
        assert!(PLATE.contains(&group) && read("picture").contains(&group), "{animal}");
    }
}
