use std::collections::BTreeSet;

use rand::Rng;

use super::{Budget, choose, plain, search};
use crate::Aids;
use crate::Level::{self, Easy, Expert, Hard, Medium};
use crate::bagh_chal::Repetition::{self, Draw, Forbid};
use crate::bagh_chal::position::Position;
use crate::bagh_chal::round::Round;
use crate::bagh_chal::solution::tests::last_layers;
use crate::bagh_chal::tablebase::Verdict;
use crate::bagh_chal::tablebase::tests::{random_placed_position, table, tables};
use crate::bagh_chal::tests::*;
use crate::bagh_chal::{BaghChal, Move, Side};

/// A level, or else the baseline.
fn move_of(player: Option<Level>, game: &BaghChal, rng: &mut impl Rng) -> Move {
    match player {
        Some(level) => {
            choose(&game.round, level, &Aids::default().with((level == Expert).then(table)), rng)
        }
        None => plain::two_ply(&game.round, rng),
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

fn positions_where(wanted: fn(Verdict) -> bool) -> impl Iterator<Item = Position> {
    let mut rng = seeded(2);
    std::iter::repeat_with(move || random_placed_position(&mut rng))
        .filter(move |&position| tables().verdict(position).is_some_and(wanted))
}

#[test]
fn each_level_beats_the_one_below() {
    for repetition in BOTH_RULES {
        for (level, below, games) in [(Medium, Easy, 40), (Hard, Medium, 12)] {
            let (wins, _) = contest(level, Some(below), repetition, games);
            assert!(4 * wins >= 3 * games, "{level:?} won {wins} of {games} under {repetition:?}");
        }
    }
}

/// The expert is slow, so one round has to do, with the side that wins less often.
#[test]
fn the_expert_beats_hard() {
    let mut rng = seeded(1);
    let outcome = play_out(&mut new_game(Forbid), |game| {
        let level = if game.round.position.to_move == Side::Goats { Expert } else { Hard };
        move_of(Some(level), game, &mut rng)
    });
    assert_eq!(outcome.winner, Some(GOATS_SEAT));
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

/// The promise holds for any effort, and a small one lets the test see many positions.
#[test]
fn a_search_with_the_table_never_gives_a_draw_away() {
    let mut rng = seeded(4);
    for position in positions_where(|verdict| verdict == Verdict::Draw).take(2_000) {
        let round = Round::new(Draw, position);
        let chosen = search(&round, round.legal_moves(), Budget::plain(500), tables(), &mut rng);
        assert_eq!(tables().verdict(position.after(chosen)), Some(Verdict::Draw), "{position:?}");
    }
}

#[test]
fn the_expert_finishes_a_won_position_in_the_fewest_moves_against_the_best_defence() {
    let mut rng = seeded(5);
    let any = positions_where(|verdict| matches!(verdict, Verdict::Win(_))).take(50);
    let long = positions_where(|verdict| matches!(verdict, Verdict::Win(51..))).take(5);
    for position in any.chain(long) {
        let mut game = game_from(position, Draw);
        let outcome = play_out(&mut game, |game| move_of(Some(Expert), game, &mut rng));
        assert_eq!(outcome.winner, Some(game.seat_of(position.to_move)));
        assert_eq!(tables().verdict(position), Some(Verdict::Win(game.moves.len() as u8)));
    }
}

#[test]
fn with_the_solution_the_expert_keeps_the_result_and_leaves_the_most_ways_to_go_wrong() {
    let (aids, rng) = (Aids::default().with(Some(last_layers())), &mut seeded(6));
    let value = |position| last_layers().value(position).unwrap();
    let pitfalls = |it: Position| it.successors().filter(|next| value(next.1) != value(it)).count();
    let positions: Vec<_> = (0..400).map(|it| random_position_with(it as u8 % 3, rng)).collect();
    for position in positions.into_iter().filter(|position| !position.is_over()) {
        let next = position.after(choose(&Round::new(Draw, position), Expert, &aids, rng));
        assert_eq!(value(next), value(position), "{position:?}");
        let mut equals = position.successors().filter(|it| value(it.1) == value(next));
        let is_drawn = value(next).winner().is_none();
        assert!(!is_drawn || equals.all(|it| pitfalls(it.1) <= pitfalls(next)), "{position:?}");
    }
}
