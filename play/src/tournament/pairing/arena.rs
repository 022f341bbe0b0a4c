//! An arena: whoever is free meets someone else who is, near in score.

use super::{cheapest_pairs, gap_cost, meetings, seat_fairly};
use crate::protocol::PlayerId;
use crate::tournament::entry::{Pairing, Seats};
use crate::tournament::standings::Record;
use crate::tournament::state::{Player, Tournament};

/// Far more than people can play. It bounds the rooms that programs can make.
const MOST_GAMES: usize = 20_000;

// What a pair costs, the gravest first.
const LATER_IN_THE_QUEUE: i32 = 1 << 17;
const GAP_IN_POINTS: i32 = 4;
const MET_BEFORE: i32 = 8;

/// The players who wait for a game.
struct Queue<'a> {
    tournament: &'a Tournament,
    records: &'a [Record],
    waiting: Vec<PlayerId>,
    /// How much longer two who have just met wait, in the hope of someone else.
    rematch_delay: u64,
}

impl Queue<'_> {
    fn of(tournament: &Tournament) -> Queue<'_> {
        let has_others = tournament.count(Player::is_ready) > 2;
        let rematch_delay = if has_others { 3 * tournament.settings.rest_ms() + 3000 } else { 0 };
        let waiting = free_players(tournament);
        Queue { tournament, records: tournament.records(), waiting, rematch_delay }
    }

    fn rested_at(&self, player: PlayerId) -> u64 {
        self.tournament.players[player]
            .finished_at
            .map_or(0, |at| at + self.tournament.settings.rest_ms())
    }

    fn may_meet_at(&self, one: PlayerId, other: PlayerId) -> u64 {
        let last_opponent = |player: PlayerId| self.records[player].games.last().map(|game| game.1);
        let rematch = last_opponent(one) == Some(other) || last_opponent(other) == Some(one);
        let delay = if rematch { self.rematch_delay } else { 0 };
        self.rested_at(one).max(self.rested_at(other)) + delay
    }
}

/// In the order of the draw.
pub(in crate::tournament) fn free_players(tournament: &Tournament) -> Vec<PlayerId> {
    let mut free = tournament.drawn(Player::is_ready);
    free.retain(|&player| !tournament.records()[player].is_playing);
    free
}

pub(in crate::tournament) fn is_spent(tournament: &Tournament) -> bool {
    tournament.games.len() >= MOST_GAMES
}

/// The first moment at which any two may meet.
pub(in crate::tournament) fn next_at(tournament: &Tournament) -> Option<u64> {
    let queue = &Queue::of(tournament);
    let times = queue.waiting.iter().enumerate().flat_map(|(place, &one)| {
        queue.waiting[..place].iter().map(move |&other| queue.may_meet_at(one, other))
    });
    times.min().filter(|_| !is_spent(tournament))
}

/// When the organiser asks: all who are free, rested or not, as one new round.
pub(in crate::tournament) fn pair_all(tournament: &Tournament) -> Vec<Pairing> {
    let in_next_round = |pairing| Pairing { round: tournament.round + 1, ..pairing };
    pair(tournament, u64::MAX).into_iter().map(in_next_round).collect()
}

pub(in crate::tournament) fn pair(tournament: &Tournament, now: u64) -> Vec<Pairing> {
    let queue = Queue::of(tournament);
    let (records, waiting, met) = (queue.records, &queue.waiting, meetings(queue.records));
    // It decides only who is left over, so that nobody is left over again and again.
    let ahead_of = |&player: &PlayerId| {
        waiting.iter().filter(|&&other| queue.rested_at(other) < queue.rested_at(player)).count()
    };
    let ahead: Vec<_> = waiting.iter().map(ahead_of).collect();
    let pairs = cheapest_pairs(waiting.len(), |low, high| {
        let (one, other) = (waiting[low], waiting[high]);
        (queue.may_meet_at(one, other) <= now).then(|| {
            LATER_IN_THE_QUEUE * (ahead[low] + ahead[high]) as i32
                + GAP_IN_POINTS * gap_cost(records[one].half_points(), records[other].half_points())
                + MET_BEFORE * i32::from(met[one][other])
        })
    });
    let pairing = |(low, high): (usize, usize)| {
        let (one, other) = (waiting[low], waiting[high]);
        let round = records[one].pairings().max(records[other].pairings()) + 1;
        Pairing { round, tie: None, seats: Seats::Table(seat_fairly(one, other, records)) }
    };
    pairs.into_iter().map(pairing).collect()
}
