//! Why a move was a mistake, in terms that can be seen on the board.

use crate::bagh_chal::board::Point;
use crate::bagh_chal::judge::{likely_value, plainest};
use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::{Position, Side};
use crate::bagh_chal::review::{Sequel, Why};
use crate::bagh_chal::round::Round;
use crate::bagh_chal::tables::Tables;
use crate::bagh_chal::tactics::Tactic;
use crate::bagh_chal::value::Value;

/// How many moves of each side a reason looks ahead.
const FORESIGHT: u8 = Sequel::LENGTH as u8 / 2;

/// A move, and then best play.
pub(super) fn line(round: &Round, first: Move, tables: Tables) -> Vec<Move> {
    let (mut round, mut line) = (round.after(first), vec![first]);
    while line.len() < Sequel::LENGTH && round.ending().is_none() {
        let Some(best) = plainest(&round, &tables.choices(&round, 0)) else { break };
        round.play(best);
        line.push(best);
    }
    line
}

/// If the move gave away a goat that was worth taking, a move as good that would have kept them all.
pub(super) fn saving_move(
    round: &Round,
    played: Move,
    value: Value,
    tables: Tables,
) -> Option<Move> {
    let exposes = |played| !round.position.after(played).landings().is_empty();
    let after = round.after(played);
    if round.position.to_move == Side::Tigers || !exposes(played) || after.ending().is_some() {
        return None;
    }
    let mut safe = tables.choices(round, 0);
    safe.retain(|it| !exposes(it.played) && likely_value(it.score, Side::Goats) >= value);
    let better = plainest(round, &safe)?;
    plainest(&after, &tables.choices(&after, 0))?.jumped().map(|_| better)
}

/// Each line starts with its move. What this calls forced is proved, and is not so after the other.
pub(super) fn why(before: Position, line: &[Move], better: &[Move]) -> Why {
    let [after, instead] = [line, better].map(|line| before.after(line[0]));
    let only = |tactic: Tactic, here, there, most| {
        let moves = tactic.moves_to_force(here, most)?;
        tactic.moves_to_force(there, moves).is_none().then_some(moves)
    };
    let why = match before.to_move {
        Side::Goats => {
            let capture = || match first_capture(line.get(1..)?)? {
                (1, tiger, goat) => Some(Why::Capture { tiger, goat }),
                (moves, _, goat) => only(Tactic::Capture, after, instead, moves)
                    .map(|_| Why::ForcedCapture { goat, moves }),
            };
            let trap = only(Tactic::Trap, instead, after, FORESIGHT - 1);
            trap.map(|moves| Why::MissedTrap { moves: moves + 1 }).or_else(capture)
        }
        Side::Tigers => {
            let missed = || match first_capture(better).filter(|_| line[0].jumped().is_none())? {
                (1, tiger, goat) => Some(Why::MissedCapture { tiger, goat }),
                (moves, ..) => only(Tactic::Capture, instead, after, moves - 1)
                    .map(|_| Why::MissedThreat { moves }),
            };
            let [trapped, anyway] = [line, better].map(|line| {
                line.iter().fold(before, |position, &it| position.after(it)).trapped_tigers()
            });
            let is_shut_in = trapped.len() > anyway.len().max(before.trapped_tigers().len());
            missed().or_else(|| is_shut_in.then_some(Why::Trapped { tigers: trapped }))
        }
    };
    why.unwrap_or(Why::Position)
}

/// In a line that the tigers begin: which of their moves it is, the tiger's point and the goat's.
fn first_capture(line: &[Move]) -> Option<(u8, Point, Point)> {
    (1..)
        .zip(line.iter().step_by(2))
        .find_map(|(number, played)| Some((number, played.from?, played.jumped()?)))
}
