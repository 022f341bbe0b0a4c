//! A knockout: a drawn bracket, in which the survivors of neighbouring ties meet.

use chautari_engine::BySeat;

use super::seat_fairly;
use crate::protocol::PlayerId;
use crate::tournament::entry::{Pairing, Seats};
use crate::tournament::state::Tournament;

pub(in crate::tournament) fn rounds(tournament: &Tournament) -> u32 {
    tournament.field_now().len().max(2).next_power_of_two().ilog2()
}

/// Whether the latest round is the final, or has left nobody to play another.
pub(in crate::tournament) fn is_last(tournament: &Tournament) -> bool {
    tournament.round == rounds(tournament)
        || (tournament.is_round_complete() && pair(tournament).is_empty())
}

pub(in crate::tournament) fn pair(tournament: &Tournament) -> Vec<Pairing> {
    let round = tournament.round;
    if round == 0 {
        return draw(&tournament.field_now());
    }
    let mut survivors = vec![None; 1 << (rounds(tournament) - round)];
    for tie in tournament.latest_ties() {
        if let Some(place) = tie[0].tie.and_then(|place| survivors.get_mut(place)) {
            *place = tournament.settlement(&tie).and_then(|it| it.survivor);
        }
    }
    let pairing = |(tie, &[one, other]): (usize, &[Option<PlayerId>; 2])| {
        let seats = match tournament.seats_for(one, other)? {
            Seats::Table(BySeat(one, other)) => {
                Seats::Table(seat_fairly(one, other, tournament.records()))
            }
            bye => bye,
        };
        Some(Pairing { round: round + 1, tie: Some(tie), seats })
    };
    survivors.as_chunks().0.iter().enumerate().filter_map(pairing).collect()
}

/// Fills the first round up to a power of two with byes, spread evenly down the bracket.
fn draw(field: &[PlayerId]) -> Vec<Pairing> {
    let ties = field.len().next_power_of_two() / 2;
    let byes = 2 * ties - field.len();
    let byes_above = |tie: usize| (tie * byes).div_ceil(ties);
    let pairing = |tie: usize| {
        let next = 2 * tie - byes_above(tie);
        let seats = if byes_above(tie + 1) > byes_above(tie) {
            Seats::Bye(field[next])
        } else {
            Seats::Table(BySeat(field[next], field[next + 1]))
        };
        Pairing { round: 1, tie: Some(tie), seats }
    };
    (0..ties).map(pairing).collect()
}
