//! Makes a puzzle of a deciding mistake, where it is certain that the move was one.

use crate::bagh_chal::analysis::Analysis;
use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::Position;
use crate::bagh_chal::review::{Exercise, Why};
use crate::bagh_chal::round::Round;
use crate::bagh_chal::tables::Tables;
use crate::bagh_chal::tactics::Tactic;

/// A move is wrong only if the analysis finds it worse, and a table or a search of every move
/// proves a fault in it. All others are right, so no guess ever refuses an answer.
pub(super) fn exercise(
    round: &Round,
    played: Move,
    why: Why,
    analysis: &Analysis,
    tables: &Tables,
) -> Option<Exercise> {
    let (position, moves) = (round.position, round.legal_moves());
    // A puzzle has no earlier positions, so it would allow a move that was barred.
    if moves.len() < position.moves().len() {
        return None;
    }
    let afresh = Round::new(round.repetition, position);
    let has_tactic = !fails_tactic(why, position, analysis.moves[0].r#move);
    let is_wrong = |candidate: Move| {
        analysis.value_of(candidate) != Some(analysis.value)
            && (has_tactic && fails_tactic(why, position, candidate)
                || is_proved_worse(&afresh, candidate, tables))
    };
    is_wrong(played).then(|| Exercise {
        start: position.into(),
        right: moves.into_iter().filter(|&candidate| !is_wrong(candidate)).collect(),
    })
}

/// Whether a move has the fault that `why` finds in the one that was played.
fn fails_tactic(why: Why, position: Position, candidate: Move) -> bool {
    let forces =
        |tactic: Tactic, moves| tactic.moves_to_force(position.after(candidate), moves).is_some();
    let takes_goat = candidate.jumped().is_some();
    match why {
        Why::Capture { .. } => forces(Tactic::Capture, 1),
        Why::ForcedCapture { moves, .. } => forces(Tactic::Capture, moves),
        Why::MissedCapture { .. } => !takes_goat,
        Why::MissedThreat { moves } => !takes_goat && !forces(Tactic::Capture, moves - 1),
        Why::MissedTrap { moves } => !forces(Tactic::Trap, moves - 1),
        Why::Trapped { .. } | Why::Position => false,
    }
}

/// Where repeating is forbidden no draw is proved, so there only a loss is certainly worse.
fn is_proved_worse(round: &Round, candidate: Move, tables: &Tables) -> bool {
    let mover = round.position.to_move;
    let values = tables.value(round.position).zip(tables.proof(&round.after(candidate)));
    values.is_some_and(|(before, after)| after.sign_for(mover) < before.sign_for(mover))
}
