//! What holds at every move of seeded random rounds.

use rand::seq::IteratorRandom;

use super::{BOTH_RULES, new_game, play_out, seeded, try_move};
use crate::bagh_chal::board::Points;
use crate::bagh_chal::{BaghChal, Move};
use crate::{Game, Viewer};

/// Calls `check` before each move. Tigers that seldom capture let the rounds run long.
fn along_random_rounds(rounds: u64, mut check: impl FnMut(&BaghChal, Move)) {
    let mut barred_moves = 0;
    for seed in 0..rounds {
        let mut rng = seeded(seed);
        play_out(&mut new_game(BOTH_RULES[seed as usize % 2]), |game| {
            let view = game.view(Viewer::Spectator);
            barred_moves += view.barred.len();
            let tries = (0..4).filter_map(|_| view.legal.iter().copied().choose(&mut rng));
            let chosen = tries.min_by_key(|candidate| candidate.jumped().is_some()).unwrap();
            check(game, chosen);
            chosen
        });
    }
    assert!(barred_moves > 0, "the rounds never came near the repetition rule");
}

fn every_move() -> impl Iterator<Item = Move> {
    let origins = std::iter::once(None).chain(Points::ALL.iter().map(Some));
    origins.flat_map(|from| Points::ALL.iter().map(move |to| Move { from, to }))
}

#[test]
fn every_move_reads_back_as_it_is_written() {
    for written in every_move() {
        assert_eq!(written.to_string().parse(), Ok(written));
    }
}

#[test]
fn exactly_the_listed_moves_are_accepted_and_a_refusal_changes_nothing() {
    along_random_rounds(12, |game, _| {
        let view = game.view(Viewer::Spectator);
        for candidate in every_move() {
            let mut tried = game.clone();
            let refusal = try_move(&mut tried, candidate).err().map(|illegal| illegal.rule);
            assert_eq!(refusal.is_none(), view.legal.contains(&candidate));
            assert_eq!(refusal == Some("repetition"), view.barred.contains(&candidate));
            assert_eq!(refusal.is_some(), tried == *game);
        }
    });
}

#[test]
fn no_piece_appears_or_vanishes() {
    along_random_rounds(100, |game, _| {
        let view = game.view(Viewer::Spectator);
        assert_eq!(view.board.matches('T').count(), 4);
        assert_eq!(view.board.matches('G').count() as u8 + view.in_hand + view.captured, 20);
    });
}

#[test]
fn the_quick_counts_agree_with_the_list_of_moves() {
    along_random_rounds(100, |game, played| {
        let next = game.round.position.after(played);
        assert_eq!(next.has_move(), !next.moves().is_empty());
        if !next.is_placing() {
            assert_eq!(next.steps() as usize + next.captures().count(), next.moves().len());
        }
    });
}

#[test]
fn a_takeback_undoes_any_move_and_forgets_its_position() {
    along_random_rounds(40, |game, played| {
        let mut undone = game.clone();
        try_move(&mut undone, played).unwrap();
        assert!(undone.take_back());
        assert_eq!(undone, *game);
    });
}

#[test]
fn a_replay_ends_with_the_latest_move_and_position() {
    along_random_rounds(12, |game, played| {
        let mut next = game.clone();
        try_move(&mut next, played).unwrap();
        let frames = next.frames(Viewer::Hindsight);
        assert_eq!(frames.len(), next.moves.len() + 1);
        let last = frames.last().unwrap();
        assert!(game.status().awaits(last.seat.unwrap()));
        assert_eq!(last.notation, Some(played.to_string()));
        assert_eq!(last.view, next.view(Viewer::Hindsight));
    });
}
