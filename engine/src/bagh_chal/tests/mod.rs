//! Tests of the rules, and what the other tests of the game share.

mod analysis;
mod bots;
mod coach;
mod endings;
mod moves;
mod perft;
mod properties;
mod puzzles;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::board::Points;
use super::position::Position;
use super::round::Round;
use super::{BaghChal, BaghChalRules, Move, Repetition, Side};
use crate::{Game, Illegal, Outcome, Seat, Status};

pub(super) const GOATS_SEAT: Seat = Seat::Guest;
pub(super) const TIGERS_SEAT: Seat = Seat::Host;
pub(super) const BOTH_RULES: [Repetition; 2] = [Repetition::Forbid, Repetition::Draw];

pub(super) fn seeded(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

pub(super) fn new_game(repetition: Repetition) -> BaghChal {
    BaghChal::start(BaghChalRules { repetition, start: None }, GOATS_SEAT, &()).unwrap()
}

/// `board` is as in a view, but may have spaces. The goats that are missing were captured.
pub(super) fn position(board: &str, to_move: Side, in_hand: u8) -> Position {
    let board = board.replace(' ', "");
    assert_eq!(board.len(), 25);
    let holding = |piece| -> Points {
        Points::ALL.iter().filter(|point| board.as_bytes()[point.index()] == piece).collect()
    };
    let (tigers, goats) = (holding(b'T'), holding(b'G'));
    Position { tigers, goats, in_hand, captured: 20 - in_hand - goats.len() as u8, to_move }
}

pub(super) fn game_from(position: Position, repetition: Repetition) -> BaghChal {
    BaghChal { start: position, round: Round::new(repetition, position), ..new_game(repetition) }
}

pub(super) fn try_move(game: &mut BaghChal, played: Move) -> Result<(), Illegal> {
    game.apply(game.seat_of(game.round.position.to_move), &played.into())
}

pub(super) fn play(game: &mut BaghChal, moves: &str) {
    for played in moves.split_whitespace() {
        try_move(game, played.parse().unwrap()).unwrap();
    }
}

/// Plays to the end, and fails at a move that is not legal.
pub(super) fn play_out(game: &mut BaghChal, mut choose: impl FnMut(&BaghChal) -> Move) -> Outcome {
    loop {
        if let Status::Over(outcome) = game.status() {
            return outcome;
        }
        let chosen = choose(game);
        try_move(game, chosen).unwrap();
    }
}
