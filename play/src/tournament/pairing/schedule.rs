//! All against all, by the circle method. A small Swiss uses it too, since pairing round by round
//! can leave a last round in which those who have not met can't all meet.

use crate::protocol::PlayerId;
use crate::tournament::entry::{Format, Pairing, Verdict};
use crate::tournament::state::{Player, Tournament};

/// The rounds in which so many players all meet once.
pub(in crate::tournament) fn cycle(players: usize) -> u32 {
    players.next_multiple_of(2) as u32 - 1
}

/// Whether a Swiss has rounds enough, and its field has been the same from the start.
pub(in crate::tournament) fn fits_swiss(tournament: &Tournament) -> bool {
    let Format::Swiss { rounds } = tournament.settings.format else { return false };
    let field = tournament.count(Player::is_ready);
    let so_far = tournament.round * tournament.settings.games_per_pairing() as u32;
    field >= 2
        && cycle(field) <= rounds
        && tournament
            .records()
            .iter()
            .zip(&tournament.players)
            .all(|(record, player)| record.pairings() == if player.is_ready() { so_far } else { 0 })
}

/// The schedule takes no account of who has won by a no-show, and should not get the bye as well.
pub(in crate::tournament) fn suits_swiss(tournament: &Tournament) -> bool {
    let has_bye = tournament.count(Player::is_ready) % 2 == 1;
    let mut verdicts = tournament.games.iter().filter_map(|game| game.verdict);
    fits_swiss(tournament) && !(has_bye && verdicts.any(|it| matches!(it, Verdict::NoShow(_))))
}

pub(in crate::tournament) fn swiss_round(tournament: &Tournament) -> Vec<Pairing> {
    let (field, round) = (tournament.drawn(Player::is_ready), tournament.round + 1);
    pairings(tournament, round, meetings(&field, round))
}

/// Of a round robin, those with anything to play. Whoever sits a round out gets no point for it.
pub(in crate::tournament) fn remaining_rounds(
    tournament: &Tournament,
) -> impl Iterator<Item = Vec<Pairing>> {
    let field = tournament.field_now();
    let rounds = (tournament.round + 1..=cycle(field.len().max(2))).map(move |round| {
        pairings(tournament, round, meetings(&field, round).filter(|two| !two.contains(&None)))
    });
    rounds.filter(|pairings| !pairings.is_empty())
}

fn pairings(
    tournament: &Tournament,
    round: u32,
    meetings: impl Iterator<Item = [Option<PlayerId>; 2]>,
) -> Vec<Pairing> {
    let seats = meetings.filter_map(|[first, second]| tournament.seats_for(first, second));
    seats.enumerate().map(|(tie, seats)| Pairing { round, tie: Some(tie), seats }).collect()
}

/// One player stands still while the others turn in a circle. In an odd field that one is nobody.
fn meetings(field: &[PlayerId], round: u32) -> impl Iterator<Item = [Option<PlayerId>; 2]> {
    let (circle, done) = (cycle(field.len().max(2)) as usize, round as usize - 1);
    let (lap, turn) = (done / circle, done % circle);
    (0..=circle / 2).map(move |step| {
        let (other, parity) =
            if step == 0 { (circle, turn) } else { ((turn + circle - step) % circle, step) };
        let [one, other] = [(turn + step) % circle, other].map(|place| field.get(place).copied());
        if (parity + lap).is_multiple_of(2) { [one, other] } else { [other, one] }
    })
}
