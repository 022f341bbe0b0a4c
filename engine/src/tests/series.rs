//! A match's rounds, score, offers and clocks, whatever the game.

use crate::{Aids, BySeat, GameId, Input, Level, Offer, Phase, Seat, Series, Terms, TimeControl};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

const CLOCK: Option<TimeControl> = Some(TimeControl { seconds: 60, increment: 2, per_move: false });

fn waiting(game: GameId, rounds: u8) -> Series {
    let rules = game.default_rules();
    let terms = Terms { rules, rounds, first: Seat::Host, clock: CLOCK };
    Series::new(terms, &rules.deal(&mut StdRng::seed_from_u64(1))).unwrap()
}

fn begun(game: GameId, rounds: u8) -> Series {
    let mut series = waiting(game, rounds);
    series.begin(0);
    series
}

fn act(series: &mut Series, seat: Seat, action: Value, now: u64) {
    let action = serde_json::from_value(json!({ series.round().game().name(): action })).unwrap();
    series.apply(&Input::Act(seat, action), now).unwrap();
}

fn step(notation: &str) -> Value {
    json!({ "type": "move", "move": notation })
}

fn next_round(series: &Series) -> Input {
    Input::NextRound(series.terms().rules.deal(&mut StdRng::seed_from_u64(2)))
}

#[test]
fn every_round_is_played_and_the_first_mover_alternates() {
    let mut series = begun(GameId::BaghChal, 3);
    for first in [Seat::Host, Seat::Guest] {
        assert!(series.awaits(first));
        series.apply(&Input::Resign(Seat::Guest), 0).unwrap();
        assert_eq!((series.phase(), series.winner()), (Phase::RoundOver, None));
        series.apply(&next_round(&series), 0).unwrap();
    }
    series.apply(&Input::Resign(Seat::Host), 0).unwrap();
    assert_eq!((series.phase(), series.score()), (Phase::Over, BySeat(2, 1)));
    assert_eq!(series.winner(), Some(Seat::Host));
}

#[test]
fn leaving_gives_up_the_rounds_that_remain_but_not_those_won() {
    let mut series = begun(GameId::BaghChal, 2);
    series.apply(&Input::Resign(Seat::Guest), 0).unwrap();
    series.apply(&Input::Leave(Seat::Host), 0).unwrap();
    assert_eq!(
        (series.phase(), series.score(), series.winner()),
        (Phase::Over, BySeat(1, 1), None)
    );
    assert!(series.finished_round(1).is_some() && series.finished_round(2).is_none());
}

#[test]
fn clocks_start_with_the_shooting_and_gain_the_increment() {
    let mut series = waiting(GameId::SeaBattle, 1);
    act(&mut series, Seat::Host, json!({ "type": "ready" }), 1_000);
    series.begin(5_000);
    assert_eq!(series.deadline(), None);
    act(&mut series, Seat::Guest, json!({ "type": "ready" }), 9_000);
    assert_eq!(series.deadline(), Some((Seat::Host, 69_000)));

    let mut series = begun(GameId::BaghChal, 1);
    act(&mut series, Seat::Host, step("c3"), 7_000);
    let clock = series.clock(8_000).unwrap();
    assert_eq!((clock.ms, clock.running), (BySeat(55_000, 59_000), Some(Seat::Guest)));
}

#[test]
fn a_takeback_counts_as_a_turn_and_can_go_back_to_a_seat() {
    let mut series = begun(GameId::BaghChal, 1);
    let too_early = series.apply(&Input::Offer(Seat::Host, Offer::Takeback), 0);
    assert_eq!(too_early.unwrap_err().rule, "nothing_to_take_back");
    act(&mut series, Seat::Host, step("c3"), 0);
    act(&mut series, Seat::Guest, step("a1-a2"), 0);
    series.apply(&Input::TakeBack { to: Some(Seat::Host), keep_clocks: false }, 0).unwrap();
    assert_eq!((series.turn(), series.round().replay().len()), (3, 1));
}

#[test]
fn any_inputs_keep_a_match_whole_and_a_refused_one_changes_nothing() {
    for (seed, &game) in (0..40).zip(GameId::ALL.iter().cycle()) {
        let (mut series, mut rng) = (begun(game, 3), StdRng::seed_from_u64(seed));
        for now in 0..400 {
            let seat = *Seat::BOTH.choose(&mut rng).unwrap();
            let input = match rng.random_range(0..60) {
                0 => Input::Resign(seat),
                1..=3 => Input::TakeBack { to: Some(seat), keep_clocks: false },
                4..=6 => Input::Offer(seat, Offer::Draw),
                7..=9 => next_round(&series),
                _ if !series.awaits(seat) => Input::Decline,
                _ => Input::Act(
                    seat,
                    series
                        .round()
                        .bot_actions(seat, Level::Easy, &Aids::default(), &mut rng)
                        .remove(0),
                ),
            };
            let before = format!("{series:?}");
            if series.apply(&input, now).is_err() {
                assert_eq!(format!("{series:?}"), before);
            }
            let in_play = series.phase() == Phase::Playing;
            assert_eq!(series.results().len() + usize::from(in_play), series.round_number());
            assert_eq!(series.finished_round(series.round_number()).is_none(), in_play);
            assert!(series.deadline().is_none_or(|(seat, _)| series.awaits(seat)));
        }
    }
}
