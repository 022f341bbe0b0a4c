//! Why a move was a mistake, in terms that can be seen on the board.

use crate::bagh_chal::board::Point;
use crate::bagh_chal::judge::likely_value;
use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::{Position, Side};
use crate::bagh_chal::review::Why;
use crate::bagh_chal::round::Round;
use crate::bagh_chal::tables::Tables;
use crate::bagh_chal::tactics::Tactic;

/// How many moves of each side a line shows, and a reason looks ahead.
const FORESIGHT: u8 = 3;

/// The first moves of a line, and then best play.
pub(super) fn line(round: &Round, mut line: Vec<Move>, tables: &Tables) -> Vec<Move> {
    let mut round = round.clone();
    line.iter().for_each(|&played| round.play(played));
    while line.len() < usize::from(2 * FORESIGHT) && round.ending().is_none() {
        let Some(best) = tables.quick_move(&round) else { break };
        round.play(best);
        line.push(best);
    }
    line
}

/// The capture that a move offered, when another move would have offered none. It is the `reply`
/// that was played, or else one that keeps the tigers' result.
pub(super) fn capture_offered(
    round: &Round,
    played: Move,
    reply: Option<Move>,
    tables: &Tables,
) -> Option<Move> {
    let (position, after) = (round.position, round.after(played));
    let is_avoidable = position.to_move == Side::Goats
        && position.exposes_goat(played)
        && after.ending().is_none()
        && !round.legal_moves().iter().all(|&other| position.exposes_goat(other));
    if !is_avoidable {
        return None;
    }
    reply.filter(|reply| reply.jumped().is_some()).or_else(|| {
        let replies = tables.choices(&after, 0);
        let value = |score| likely_value(score, Side::Tigers);
        let capture = replies.iter().find(|reply| reply.played.jumped().is_some())?;
        (value(capture.score) == value(replies[0].score)).then_some(capture.played)
    })
}

/// `line` starts with the mistake, and `better` with the better move. A tactic is named only if it
/// is proved to be forced after one of them and not after the other.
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
