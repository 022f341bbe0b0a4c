//! The bots' order, and the rule by which "Play a bot" follows a player.

use std::collections::HashMap;

use chautari_engine::BotRoundResult::{Drawn, Lost, Won};
use chautari_engine::{
    Aids, BotRound, BotRoundResult, BySeat, GameId, Input, LadderPlace, Level, Rules, Seat, Series,
    Status, Terms,
};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

fn default_rules() -> [Rules; 2] {
    [Rules::SeaBattle(Default::default()), Rules::BaghChal(Default::default())]
}

/// The host's result.
fn play(rules: Rules, strengths: BySeat<u8>, first: Seat, rng: &mut StdRng) -> BotRoundResult {
    let terms = Terms { rules, rounds: 1, first, clock: None };
    let mut series = Series::new(terms, &rules.deal(rng)).unwrap();
    series.begin(0);
    while let Some(seat) = Seat::BOTH.into_iter().find(|&seat| series.awaits(seat)) {
        for action in series.round().bot_actions(seat, strengths[seat], &Aids::default(), rng) {
            series.apply(&Input::Act(seat, action), 0).unwrap();
        }
    }
    let Status::Over(outcome) = series.round().status() else { panic!("the round goes on") };
    outcome.winner.map_or(Drawn, |winner| if winner == Seat::Host { Won } else { Lost })
}

/// The steps above hard are too slow for a test. The arena measures them.
#[test]
fn each_step_up_to_hard_beats_the_one_below_but_not_always() {
    const ROUNDS: usize = 160;
    for rules in default_rules() {
        for step in 2..=rules.game().ladder().hard {
            let rng = &mut StdRng::seed_from_u64(step.into());
            let (mut won, mut lost) = (0, 0);
            // So few rounds leave a score 8 points in doubt, on each side of 60 to 80%. It is
            // between 52 and 88% as soon as both have their share, whatever the other rounds bring.
            let is_between = Seat::BOTH.into_iter().cycle().take(ROUNDS).any(|first| {
                let points = match play(rules, BySeat(step, step - 1), first, rng) {
                    Won => 100,
                    Drawn => 50,
                    Lost => 0,
                };
                (won, lost) = (won + points, lost + 100 - points);
                won >= 52 * ROUNDS && lost >= 12 * ROUNDS
            });
            assert!(is_between, "{:?} {step}: {}%", rules.game(), won / ROUNDS);
        }
    }
}

#[test]
fn in_sea_battle_players_of_five_strengths_win_about_half_by_their_tenth_round() {
    follow_careers(Rules::SeaBattle(Default::default()), [1, 2, 3, 4, 5], Seat::Host);
}

#[test]
fn as_goats_players_of_five_strengths_win_about_half_by_their_tenth_round() {
    follow_careers(Rules::BaghChal(Default::default()), [3, 4, 5, 7, 9], Seat::Host);
}

#[test]
fn as_tigers_players_of_five_strengths_win_about_half_by_their_tenth_round() {
    follow_careers(Rules::BaghChal(Default::default()), [1, 3, 5, 7, 8], Seat::Guest);
}

/// A simulated player is a bot that stays on one side. Each pairing is really played some times,
/// and many careers are then drawn from those results.
fn follow_careers(rules: Rules, players: [u8; 5], first: Seat) {
    const SAMPLE: usize = 24;
    const CAREERS: usize = 1_000;
    let (ladder, rng) = (rules.game().ladder(), &mut StdRng::seed_from_u64(1));
    for player in players {
        let mut samples: HashMap<u8, Vec<BotRoundResult>> = HashMap::new();
        let mut wins = 0;
        for _ in 0..CAREERS {
            let mut place = LadderPlace::default();
            for number in 1..=10 {
                let strength = place.strength;
                let sample = samples.entry(strength).or_insert_with(|| {
                    // The top bots are slow, and few careers reach them.
                    let size = if strength > ladder.hard { SAMPLE / 6 } else { SAMPLE };
                    let strengths = BySeat(player, strength);
                    (0..size).map(|_| play(rules, strengths, first, rng)).collect()
                });
                let result = *sample.choose(rng).unwrap();
                place = ladder.follow(place, BotRound { strength, result, helped: false });
                wins += usize::from(number >= 9 && result == Won);
            }
        }
        let share = 100 * wins / (2 * CAREERS);
        println!("{:?}, {first:?} first, strength {player}: {share}%", rules.game());
        assert!((35..=65).contains(&share), "{:?} {first:?} {player}: {share}%", rules.game());
    }
}

#[test]
fn only_news_moves_a_player() {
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
