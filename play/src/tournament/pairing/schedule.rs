//! All against all, by the circle method. Pairing round by round can leave a last round in which
//! those who have not met can't all meet.

use rand::Rng;

use super::seat;
use crate::tournament::entry::{Format, Pairing, Seats};
use crate::tournament::state::Tournament;

/// The rounds in which so many players all meet once.
fn cycle(players: usize) -> usize {
    players.next_multiple_of(2) - 1
}

/// Whether there are rounds enough, and the field has been the same from the start.
pub(in crate::tournament) fn holds(tournament: &Tournament) -> bool {
    let Format::Swiss { rounds } = tournament.settings().format else { return false };
    let field = tournament.ready().len();
    field >= 2
        && cycle(field) <= rounds as usize
        && tournament.records().iter().zip(&tournament.players).all(|(record, player)| {
            record.rounds() == if player.is_ready() { tournament.round } else { 0 }
        })
}

/// An odd field goes round only once, as a second time would bring second byes.
pub(in crate::tournament) fn rounds(tournament: &Tournament, wanted: u32) -> u32 {
    let field = tournament.ready().len() as u32;
    if field.is_multiple_of(2) { wanted } else { field }
}

/// One player stands still while the others turn in a circle. In an odd field that one is the bye.
pub(in crate::tournament) fn pair(tournament: &Tournament, rng: &mut impl Rng) -> Vec<Pairing> {
    let field = tournament.ready();
    let circle = cycle(field.len());
    let (lap, turn) = (tournament.round as usize / circle, tournament.round as usize % circle);
    if rounds(tournament, u32::MAX) <= tournament.round {
        return Vec::new();
    }
    let pairing = |step: usize| {
        let one = field[(turn + step) % circle];
        let (other, parity) = match step {
            0 => (field.get(circle), turn),
            _ => (field.get((turn + circle - step) % circle), step),
        };
        let seats = match other {
            None => Seats::Bye(one),
            Some(&other) if (parity + lap).is_multiple_of(2) => seat(one, other, rng),
            Some(&other) => seat(other, one, rng),
        };
        Pairing { round: tournament.round + 1, tie: None, seats }
    };
    (0..=circle / 2).map(pairing).collect()
}
