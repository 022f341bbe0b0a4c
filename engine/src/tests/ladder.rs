//! The bots' order, and the rule by which "Play a bot" follows a player.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::BotRoundResult::{Drawn, Lost, Won};
use crate::{
    Aids, BotRound, BotRoundResult, BySeat, GameId, Input, LadderPlace, Level, Seat, Series,
    Status, Terms,
};

/// A game, the strength that moves first, the other strength, and a round's number among theirs.
type Pairing = (GameId, u8, u8, u8);

/// The result for the strength `own` in one of its rounds against `other`. The tests need many of
/// the same rounds, so each is played once.
fn result(game: GameId, own: u8, other: u8, moves_first: bool, number: u8) -> BotRoundResult {
    type Winner = Arc<OnceLock<Option<Seat>>>;
    static WINNERS: Mutex<BTreeMap<Pairing, Winner>> = Mutex::new(BTreeMap::new());
    let (pairing, seat) = match moves_first {
        true => ((game, own, other, number), Seat::Host),
        false => ((game, other, own, number), Seat::Guest),
    };
    let winner = WINNERS.lock().unwrap().entry(pairing).or_default().clone();
    winner.get_or_init(|| play(pairing)).map_or(Drawn, |it| if it == seat { Won } else { Lost })
}

/// The host moves first.
fn play((game, first, second, number): Pairing) -> Option<Seat> {
    let rng = &mut StdRng::seed_from_u64(u32::from_be_bytes([0, first, second, number]).into());
    let (rules, strengths) = (game.default_rules(), BySeat(first, second));
    let terms = Terms { rules, rounds: 1, first: Seat::Host, clock: None };
    let mut series = Series::new(terms, &rules.deal(rng)).unwrap();
    series.begin(0);
    while let Some(seat) = Seat::BOTH.into_iter().find(|&seat| series.awaits(seat)) {
        for action in series.round().bot_actions(seat, strengths[seat], &Aids::default(), rng) {
            series.apply(&Input::Act(seat, action), 0).unwrap();
        }
    }
    let Status::Over(outcome) = series.round().status() else { panic!("the round goes on") };
    outcome.winner
}

/// The steps above hard are too slow for a test. The arena measures them.
#[test]
fn each_step_up_to_hard_beats_the_one_below_but_not_always() {
    const ROUNDS: usize = 160;
    for &game in GameId::ALL {
        for step in 2..=game.ladder().hard {
            let (mut won, mut lost) = (0, 0);
            // So few rounds leave a score 8 points in doubt, on each side of 60 to 80%. It is
            // between 52 and 88% as soon as both have their share, whatever the other rounds bring.
            let is_between = (0..ROUNDS as u8).any(|round| {
                let points = match result(game, step, step - 1, round % 2 == 0, round / 2) {
                    Won => 100,
                    Drawn => 50,
                    Lost => 0,
                };
                (won, lost) = (won + points, lost + 100 - points);
                won >= 52 * ROUNDS && lost >= 12 * ROUNDS
            });
            assert!(is_between, "{game:?} {step}: {}%", won / ROUNDS);
        }
    }
}

#[test]
fn in_sea_battle_players_of_five_strengths_win_about_half_by_their_tenth_round() {
    follow_careers(GameId::SeaBattle, [1, 2, 3, 4, 5], true);
}

#[test]
fn as_goats_players_of_five_strengths_win_about_half_by_their_tenth_round() {
    follow_careers(GameId::BaghChal, [3, 4, 5, 7, 9], true);
}

#[test]
fn as_tigers_players_of_five_strengths_win_about_half_by_their_tenth_round() {
    follow_careers(GameId::BaghChal, [1, 3, 5, 7, 8], false);
}

/// A simulated player is a bot that stays on one side. Each pairing is really played some times,
/// and many careers are then drawn from those results.
fn follow_careers(game: GameId, players: [u8; 5], moves_first: bool) {
    const SAMPLE: u8 = 24;
    const CAREERS: usize = 1_000;
    let (ladder, rng) = (game.ladder(), &mut StdRng::seed_from_u64(1));
    for player in players {
        let mut wins = 0;
        for _ in 0..CAREERS {
            let mut place = LadderPlace::default();
            for number in 1..=10 {
                let strength = place.strength;
                // The top bots are slow, and few careers reach them.
                let size = if strength > ladder.hard { SAMPLE / 6 } else { SAMPLE };
                let result = result(game, player, strength, moves_first, rng.random_range(0..size));
                place = ladder.follow(place, BotRound { strength, result, helped: false });
                wins += usize::from(number >= 9 && result == Won);
            }
        }
        let share = 100 * wins / (2 * CAREERS);
        println!("{game:?}, moving first: {moves_first}, strength {player}: {share}%");
        assert!((35..=65).contains(&share), "strength {player}: {share}%");
    }
}

#[test]
fn a_player_moves_only_after_a_result_that_their_place_did_not_predict() {
    let ladder = GameId::BaghChal.ladder();
    let next = |own, has_lost, strength, result, helped| {
        let place = LadderPlace { strength: own, has_lost };
        ladder.follow(place, BotRound { strength, result, helped }).strength
    };
    assert_eq!([Won, Drawn, Lost].map(|result| next(5, true, 5, result, false)), [6, 5, 4]);
    assert_eq!([Won, Drawn, Lost].map(|result| next(5, true, 5, result, true)), [5, 5, 4]);
    assert_eq!([Won, Lost].map(|result| next(5, true, 2, result, false)), [5, 4]);
    assert_eq!([Won, Lost].map(|result| next(5, true, 9, result, false)), [10, 5]);
    assert_eq!([1, 2, 3, 11].map(|step| next(step, false, step, Won, false)), [2, 3, 5, 12]);
    assert_eq!([next(0, true, 0, Lost, false), next(255, true, 255, Won, false)], [1, 12]);
}

#[test]
fn each_step_has_the_nearest_name() {
    let names = |game: GameId| {
        let steps = 1..=game.ladder().expert;
        steps.map(|step| game.ladder().level(step) as u8).collect::<Vec<_>>()
    };
    assert_eq!(names(GameId::SeaBattle), [0, 0, 0, 1, 2, 3]);
    assert_eq!(names(GameId::BaghChal), [0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3]);
    for game in GameId::ALL {
        assert_eq!(Level::ALL.map(|it| game.ladder().level(game.ladder().step(it))), Level::ALL);
    }
}
