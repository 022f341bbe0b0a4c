//! A knockout: a drawn bracket, in which the survivors of neighbouring ties meet.

use std::collections::BTreeMap;

use chautari_engine::BySeat;
use rand::Rng;

use super::{seat, seat_fairly};
use crate::protocol::PlayerId;
use crate::tournament::entry::{Pairing, Seats};
use crate::tournament::state::{Game, Tournament};

pub(in crate::tournament) fn rounds(tournament: &Tournament) -> u32 {
    let places = match tournament.round {
        0 => tournament.ready().len().max(2).next_power_of_two(),
        _ => 2 * ties(tournament, 1).len(),
    };
    places.ilog2()
}

pub(in crate::tournament) fn is_won(tournament: &Tournament) -> bool {
    matches!(ties(tournament, tournament.round)[..], [only] if only.survivor().is_some())
}

pub(in crate::tournament) fn next_replay_at(tournament: &Tournament) -> Option<u64> {
    replays(tournament).map(|(at, ..)| at).min()
}

pub(in crate::tournament) fn pair(
    tournament: &Tournament,
    now: u64,
    rng: &mut impl Rng,
) -> Vec<Pairing> {
    let round = tournament.round;
    if round == 0 {
        return draw(&tournament.ready(), rng);
    }
    let survivors: Option<Vec<_>> = ties(tournament, round).iter().map(Game::survivor).collect();
    let Some(survivors) = survivors else {
        let replay = |(_, tie, BySeat(first, second))| {
            let seats = walkover(tournament, first, second);
            Pairing { round, tie, seats: seats.unwrap_or_else(|| seat(second, first, rng)) }
        };
        return replays(tournament).filter(|&(at, ..)| at <= now).map(replay).collect();
    };
    let records = tournament.records();
    let pairing = |(tie, &[one, other]): (usize, &[PlayerId; 2])| {
        let seats = walkover(tournament, one, other);
        let seats = seats.unwrap_or_else(|| seat_fairly(one, other, &records, rng));
        Pairing { round: round + 1, tie: Some(tie), seats }
    };
    survivors.as_chunks().0.iter().enumerate().map(pairing).collect()
}

/// Fills the first round up to a power of two with byes, spread evenly down the bracket.
fn draw(field: &[PlayerId], rng: &mut impl Rng) -> Vec<Pairing> {
    let ties = field.len().next_power_of_two() / 2;
    let byes = 2 * ties - field.len();
    let byes_above = |tie: usize| (tie * byes).div_ceil(ties);
    let pairing = |tie: usize| {
        let next = 2 * tie - byes_above(tie);
        let seats = if byes_above(tie + 1) > byes_above(tie) {
            Seats::Bye(field[next])
        } else {
            seat(field[next], field[next + 1], rng)
        };
        Pairing { round: 1, tie: Some(tie), seats }
    };
    (0..ties).map(pairing).collect()
}

/// The latest game of each tie of a round, from the top of the bracket.
fn ties(tournament: &Tournament, round: u32) -> Vec<Game> {
    let mut latest = BTreeMap::new();
    let games = tournament.games.iter().filter(|game| game.pairing.round == round);
    latest.extend(games.map(|game| (game.pairing.tie, *game)));
    latest.into_values().collect()
}

/// The ties whose game was drawn: when each is played again, its place, and how its players sat.
fn replays(
    tournament: &Tournament,
) -> impl Iterator<Item = (u64, Option<usize>, BySeat<PlayerId>)> {
    ties(tournament, tournament.round).into_iter().filter_map(|game| {
        let Seats::Room(_, players) = game.pairing.seats else { return None };
        let drawn = game.verdict.is_some() && game.survivor().is_none();
        let at = tournament.players[players.0].finished_at? + tournament.pause_ms();
        drawn.then_some((at, game.pairing.tie, players))
    })
}

/// Whoever would meet a player that the organiser has removed goes on without a game.
fn walkover(tournament: &Tournament, one: PlayerId, other: PlayerId) -> Option<Seats> {
    match (tournament.players[one].removed, tournament.players[other].removed) {
        (false, false) => None,
        (true, false) => Some(Seats::Bye(other)),
        (_, true) => Some(Seats::Bye(one)),
    }
}
