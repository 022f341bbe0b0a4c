//! What the server relies on in any game, checked along random rounds.

use crate::bagh_chal::BaghChal;
use crate::sea_battle::SeaBattle;
use crate::{Aids, Bots, ForAnyGame, GameId, Level, Seat, Status, Viewer};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const ROUNDS: u64 = 12;
/// Far more than any round can last.
const MOST_ACTIONS: usize = 5_000;

struct PlayOut;

impl ForAnyGame for PlayOut {
    type Output = ();

    fn run<G: Bots>(self, _: Aids<G::Tables>) {
        (0..ROUNDS).for_each(|seed| play_out::<G>(&json!({}), ROUNDS + seed));
    }
}

#[test]
fn every_game_keeps_the_promises_under_its_default_rules() {
    for game in GameId::ALL {
        assert_eq!(json!(game), game.name());
        assert_eq!(game.read_rules(json!({})).unwrap(), Ok(game.default_rules()));
        assert!(game.rounds().contains(&1));
        game.run(PlayOut, &Aids::default());
    }
}

#[test]
fn sea_battle_keeps_the_promises_of_a_game() {
    for fleet in ["notebook", "box"] {
        for after_hit in ["shoot_again", "pass"] {
            let rules = json!({ "fleet": fleet, "after_hit": after_hit });
            (0..ROUNDS).for_each(|seed| play_out::<SeaBattle>(&rules, seed));
        }
    }
    for salvo in ["off", "three", "ships_afloat"] {
        let rules = json!({ "size": 7, "ships": [1, 4, 2, 2], "touching": true, "salvo": salvo });
        (0..ROUNDS).for_each(|seed| play_out::<SeaBattle>(&rules, seed));
    }
}

#[test]
fn bagh_chal_keeps_the_promises_of_a_game() {
    for repetition in ["forbid", "draw"] {
        let rules = json!({ "repetition": repetition });
        (0..ROUNDS).for_each(|seed| play_out::<BaghChal>(&rules, seed));
    }
}

fn play_out<G: Bots>(rules: &Value, seed: u64) {
    println!("rules {rules}, seed {seed}");
    let rng = &mut StdRng::seed_from_u64(seed);
    let rules: G::Rules = stored(rules);
    let (first, deal) = (Seat::BOTH[seed as usize % 2], G::deal(rules, rng));
    let mut game = G::start(rules, first, &deal).unwrap();
    let mut journal: Vec<(Seat, G::Action)> = Vec::new();
    let mut turns = Vec::new();

    while !matches!(game.status(), Status::Over(_)) {
        assert!(journal.len() < MOST_ACTIONS, "the round does not end");
        let awaited: Vec<_> = Seat::BOTH.into_iter().filter(|&s| game.status().awaits(s)).collect();
        let seat = *awaited.choose(rng).expect("a round in play waits for someone");
        // An earlier action is well-formed, and by now often illegal.
        let action = match journal.choose(rng) {
            Some((_, earlier)) if rng.random_bool(0.3) && is_legal(&game, seat, earlier) => {
                earlier.clone()
            }
            _ => G::choose(
                rules,
                &game.view(Viewer::Player(seat)),
                seat,
                Level::Easy,
                &Aids::default(),
                rng,
            ),
        };
        let action = game.roll(action, rng);
        assert_eq!(G::is_setup(&action), matches!(game.status(), Status::Setup(_)));
        if awaited.len() == 1 {
            assert!(!is_legal(&game, seat.other(), &action), "a move out of turn was played");
        }

        let before = game.clone();
        game.apply(seat, &action).unwrap();
        let mut undone = game.clone();
        assert_eq!(undone.take_back(), G::NEGOTIABLE);
        assert_eq!(&undone, if G::NEGOTIABLE { &before } else { &game });
        if !G::is_setup(&action) {
            turns.push((Some(seat), stored::<Value>(&game.view(Viewer::Hindsight))));
        }
        journal.push((seat, action));
    }

    assert_eq!(turns[0].0, Some(first));
    let frames =
        game.frames(Viewer::Hindsight).into_iter().map(|frame| (frame.seat, stored(&frame.view)));
    assert_eq!(frames.skip(1).collect::<Vec<_>>(), turns);
    assert_eq!(stored::<Value>(&game.view(Viewer::Spectator)), turns[turns.len() - 1].1);

    let mut rebuilt = G::start(rules, first, &stored(&deal)).unwrap();
    for (seat, action) in &journal {
        rebuilt.apply(*seat, &stored(action)).unwrap();
        assert!(!is_legal(&game, *seat, action), "a move was played after the end");
    }
    assert_eq!(rebuilt, game);
}

/// Also checks that a refusal changes nothing.
fn is_legal<G: Bots>(game: &G, seat: Seat, action: &G::Action) -> bool {
    let mut tried = game.clone();
    let is_legal = tried.apply(seat, action).is_ok();
    assert_eq!(tried != *game, is_legal);
    is_legal
}

/// The value as it comes back from JSON.
fn stored<T: DeserializeOwned>(value: &impl Serialize) -> T {
    serde_json::from_value(serde_json::to_value(value).unwrap()).unwrap()
}
