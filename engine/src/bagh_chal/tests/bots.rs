use std::collections::BTreeSet;

use rand::Rng;

use super::*;
use crate::Aids;
use crate::Level::{self, Easy, Expert, Hard, Medium};
use crate::bagh_chal::Repetition::{self, Draw, Forbid};
use crate::bagh_chal::bots::{choose, two_ply};
use crate::bagh_chal::internals::random_placed_position;
use crate::bagh_chal::{BaghChal, Move, Side};

/// A level, or else the baseline.
fn move_of(player: Option<Level>, game: &BaghChal, rng: &mut impl Rng) -> Move {
    match player {
        Some(level) => choose(&game.round, level, &Aids::default(), rng),
        None => two_ply(&game.round, rng),
    }
}

/// Wins and losses of `level`, which has each side in turn.
fn contest(level: Level, rival: Option<Level>, repetition: Repetition, games: u64) -> (u64, u64) {
    let (mut wins, mut losses) = (0, 0);
    for seed in 0..games {
        let (seat, mut rng) = ([GOATS_SEAT, TIGERS_SEAT][seed as usize % 2], seeded(seed));
        let outcome = play_out(&mut new_game(repetition), |game| {
            let is_own_turn = game.seat_of(game.round.position.to_move) == seat;
            move_of(if is_own_turn { Some(level) } else { rival }, game, &mut rng)
        });
        wins += u64::from(outcome.winner == Some(seat));
        losses += u64::from(outcome.winner == Some(seat.other()));
    }
    (wins, losses)
}

#[test]
fn hard_beats_the_baseline_with_either_side() {
    assert_eq!(contest(Hard, None, Draw, 10), (10, 0));
}

#[test]
fn a_seed_repeats_a_game_and_seeds_vary_the_opening() {
    for level in [Easy, Medium, Hard] {
        let opening = |seed| {
            let (mut game, mut rng) = (new_game(Forbid), seeded(seed));
            for _ in 0..4 {
                let chosen = move_of(Some(level), &game, &mut rng);
                try_move(&mut game, chosen).unwrap();
            }
            game.moves
        };
        assert_eq!(opening(0), opening(0));
        assert!((0..10).map(opening).collect::<BTreeSet<_>>().len() >= 5, "{level:?}");
    }
}

#[test]
fn bots_play_crowded_endgames_out_with_legal_moves() {
    let mut rng = seeded(3);
    for repetition in BOTH_RULES {
        for player in [None, Some(Easy), Some(Medium), Some(Hard)] {
            for _ in 0..8 {
                let mut game = game_from(random_placed_position(&mut rng), repetition);
                play_out(&mut game, |game| move_of(player, game, &mut rng));
            }
        }
    }
}

#[test]
fn hard_and_an_expert_without_the_table_win_by_the_repetition_rule() {
    let mut game = game_from(position("T.GGT GGGGT GGGGT GGGGG .GGGG", Side::Goats, 0), Forbid);
    play(&mut game, "b5-a5 a1-b1");
    for level in [Hard, Expert] {
        let chosen = choose(&game.round, level, &Aids::default(), &mut seeded(0));
        assert_eq!(game.round.after(chosen).ending().unwrap().winner, Some(Side::Goats));
    }
}

#[test]
fn a_beginner_overlooks_some_jumps_and_diagonal_ones_more_often() {
    let takes = |board, strength: u8| {
        let round = Round::new(Forbid, position(board, Side::Tigers, 19));
        let chosen = |seed| choose(&round, strength, &Aids::default(), &mut seeded(seed));
        (0..400).filter(|&seed| chosen(seed).jumped().is_some()).count()
    };
    let [straight, diagonal] = ["TG..T ..... ..... ..... T...T", "T...T .G... ..... ..... T...T"];
    assert!((240..360).contains(&takes(straight, 2)));
    assert!(takes(diagonal, 2) + 40 < takes(straight, 2));
    assert!(takes(straight, 1) < takes(straight, 2));
    assert_eq!(takes(straight, 9), 400);
}
