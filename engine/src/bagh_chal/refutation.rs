//! How the other side answers a wrong move in a lesson or a puzzle.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::analysis::{Analysis, ValuedMove};
use super::moves::Move;
use super::position::{Position, Side};
use super::round::{Repetition, Round};
use super::tables::Tables;
use super::tactics::Tactic;
use super::value::Value;
use crate::{Aids, Effort};

/// How many of a side's own moves ahead a tactic is looked for.
const FORESIGHT: u8 = 3;

/// What the player was asked to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BaghChalAim")]
pub enum Aim {
    /// Keep the result of best play.
    #[default]
    Result,
    /// Lose no goat in the tigers' next three moves.
    Save,
    /// Force a capture.
    Capture,
    /// Trap all the tigers.
    Trap,
}

/// The moves that show why the last one missed its aim.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[ts(rename = "BaghChalRefutation")]
pub struct Refutation {
    /// It begins and ends with the other side's move, and is empty if the game is over.
    #[ts(as = "Vec<String>")]
    pub line: Vec<Move>,
    /// Whether the line ends in a capture, or with every tiger trapped, and nothing avoids that.
    pub forced: bool,
    /// The result of best play after the wrong move, where that is known exactly.
    pub value: Option<Value>,
}

impl Refutation {
    /// `position` is the one that the wrong move made.
    pub fn of(position: Position, aim: Aim, tables: &Tables) -> Refutation {
        let punishment = match (aim, position.to_move) {
            (Aim::Result | Aim::Save, Side::Tigers) => Some(Tactic::Capture),
            (Aim::Result, Side::Goats) => Some(Tactic::Trap),
            _ => None,
        };
        let forcing = punishment.and_then(|tactic| forcing_line(position, tactic, aim, tables));
        Refutation {
            forced: forcing.is_some(),
            line: forcing.unwrap_or_else(|| reply(position, aim, tables).into_iter().collect()),
            value: tables.value(position),
        }
    }
}

/// The moves, best first. A player is waiting, and a line needs this for each of its moves.
fn ranked(position: Position, tables: &Tables) -> Vec<ValuedMove> {
    let aids = Aids::new(tables.clone()).at(Effort::Reduced);
    Analysis::of(&Round::new(Repetition::Draw, position), &aids).moves
}

/// The best of the replies that put off the player's tactic longest.
fn reply(position: Position, aim: Aim, tables: &Tables) -> Option<Move> {
    let tactic = match aim {
        Aim::Capture => Some(Tactic::Capture),
        Aim::Trap => Some(Tactic::Trap),
        Aim::Result | Aim::Save => None,
    };
    let best = ranked(position, tables).into_iter().min_by_key(|choice| {
        let next = position.after(choice.r#move);
        let delay = tactic.and_then(|tactic| tactic.moves_to_force(next, FORESIGHT));
        // Of equal replies, one that traps a tiger shows best what went wrong.
        let trapped = if position.to_move == Side::Goats { next.trapped_tigers().len() } else { 0 };
        Reverse((delay.unwrap_or(u8::MAX), choice.value.sign_for(position.to_move), trapped))
    });
    Some(best?.r#move)
}

/// The side to move carries out the tactic, against the longest defence.
///
/// For [`Aim::Result`] there is none if the tactic would give up the side's best result.
fn forcing_line(start: Position, tactic: Tactic, aim: Aim, tables: &Tables) -> Option<Vec<Move>> {
    let is_done = |position: Position| {
        position.is_over() || tactic == Tactic::Capture && position.captured > start.captured
    };
    tactic.moves_to_force(start, FORESIGHT)?;
    let (mut position, mut line) = (start, Vec::new());
    for moves_left in (0..FORESIGHT).rev() {
        let delay =
            |next| if is_done(next) { Some(0) } else { tactic.moves_to_force(next, moves_left) };
        let choices = ranked(position, tables);
        let forcing = choices.iter().filter_map(|choice| {
            let key =
                (-choice.value.sign_for(start.to_move), delay(position.after(choice.r#move))?);
            Some((key, choice))
        });
        let (_, attack) = forcing.min_by_key(|&(key, _)| key)?;
        if aim == Aim::Result && attack.value != choices[0].value {
            return None;
        }
        line.push(attack.r#move);
        position = position.after(attack.r#move);
        if is_done(position) {
            break;
        }
        // Where every defence fails as soon, the one to show stops the jump that is in sight.
        let resistance = |&(_, next): &(Move, Position)| {
            (delay(next), Reverse((next.landings() & position.landings()).len()))
        };
        let defence;
        (defence, position) = position.successors().max_by_key(resistance)?;
        line.push(defence);
    }
    Some(line)
}
