use rand::RngExt;
use serde_json::json;

use super::bots::mean_shots;
use super::census::{late_position, worst_error};
use super::*;
use crate::Coach;
use crate::sea_battle::cells::Cells;
use crate::sea_battle::census::Census;
use crate::sea_battle::odds::Odds;
use crate::sea_battle::places::Places;

#[test]
fn settings_are_written_back_as_they_were_given() {
    let plain = json!({ "fleet": "box", "after_hit": "pass" });
    let house = json!({
        "fleet": "box", "after_hit": "pass",
        "size": 10, "ships": [2, 3, 1], "touching": true, "salvo": "off",
    });
    for (written, is_house) in [(plain, false), (house, true)] {
        let rules = read_rules(written.clone());
        assert_eq!((json!(rules), rules.has_house_rules()), (written, is_house));
    }
}

#[test]
fn a_setting_out_of_range_says_what_is_allowed() {
    for (rules, allowed) in [
        (json!({ "size": 5 }), "6 to 10"),
        (json!({ "size": 11 }), "6 to 10"),
        (json!({ "size": 262 }), "6 to 10"),
        (json!({ "size": "8" }), "6 to 10"),
        (json!({ "size": null }), "6 to 10"),
        (json!({ "ships": [] }), "1 to 15"),
        (json!({ "ships": vec![1; 16] }), "1 to 15"),
        (json!({ "ships": 3 }), "1 to 15"),
        (json!({ "ships": [0] }), "1 to 5"),
        (json!({ "ships": [2, 6] }), "1 to 5"),
        (json!({ "touching": "yes" }), "boolean"),
        (json!({ "salvo": "four" }), "ships_afloat"),
    ] {
        let error = serde_json::from_value::<SeaBattleRules>(rules).unwrap_err().to_string();
        assert!(error.contains(allowed), "{error}");
    }
}

#[test]
fn a_fleet_is_refused_if_it_does_not_fit_or_hardly_does() {
    for (rules, refusal) in [
        (json!({ "size": 8 }), None),
        (json!({ "size": 7 }), Some("fleet_too_tight")),
        (json!({ "size": 6 }), Some("fleet_too_big")),
        (json!({ "size": 6, "touching": true }), None),
        (json!({ "size": 6, "fleet": "box" }), None),
        (json!({ "size": 6, "fleet": "box", "ships": vec![5; 7] }), Some("fleet_too_tight")),
        (json!({ "size": 6, "fleet": "box", "ships": vec![5; 8] }), Some("fleet_too_big")),
        (json!({ "fleet": "box", "ships": vec![5; 15] }), Some("fleet_too_tight")),
        (json!({ "ships": vec![1; 15] }), None),
    ] {
        let verdict = SeaBattle::check(read_rules(rules.clone())).err();
        assert_eq!(verdict.map(|illegal| illegal.rule), refusal, "{rules}");
    }
}

#[test]
fn a_fleet_that_was_never_checked_is_refused_at_the_start() {
    let rules = read_rules(json!({ "size": 6 }));
    let deal = SeaBattle::deal(rules, &mut generator(1));
    assert_eq!(SeaBattle::start(rules, Seat::Host, &deal).unwrap_err().rule, "wrong_fleet");
}

#[test]
fn the_levels_keep_their_order() {
    for rules in [
        json!({ "size": 7, "ships": [3, 3, 2, 2] }),
        json!({ "size": 7, "ships": [4, 3, 2], "touching": true, "salvo": "three" }),
        json!({ "size": 8, "ships": [4, 3, 2, 2, 1], "salvo": "ships_afloat" }),
    ] {
        let games = |level| if level == Level::Expert { 150 } else { 1_000 };
        let means = LEVELS.map(|level| mean_shots(read_rules(rules.clone()), level, games(level)));
        assert!(means.is_sorted_by(|a, b| a > b), "{rules}: {means:?}");
    }
}

#[test]
fn with_no_fleet_to_go_by_the_odds_still_follow_a_hit() {
    let chart = chart(&after(FleetKind::Box, BOX, "A10 A9 J1"));
    let none = Census::take(&chart, Some(cell("J1")), 100, &mut generator(1));
    let heat = Odds::new(&chart, &none).heat(&chart);
    assert_eq!(chart.best(&heat, Cells::NONE, &mut generator(1)), Some(cell("B10")));
}

/// The guest's fleet with one ship that no shot has touched moved to other such water.
fn with_a_ship_moved(game: &SeaBattle, rng: &mut QuickRng) -> Option<Vec<Ship>> {
    let (open, mut fleet) = (chart(game).open, game.seas.1.fleet().ships().to_vec());
    let unseen = fleet.iter().position(|ship| (ship.cells() - open).is_empty())?;
    let from = fleet.swap_remove(unseen);
    let room = open - game.plan.berth(fleet.iter().map(|ship| ship.cells()).collect());
    let places = Places::within(room, from.size);
    let to = places.filter(|ship| ship != from);
    fleet.push(to.nth(rng.random_range(0..to.len().max(1)))?);
    Some(fleet)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn views_and_bots_know_nothing_of_a_ship_that_was_not_hit(rules in any_rules(), seed: u64) {
        let rng = &mut generator(seed);
        let deal = SeaBattle::deal(rules, rng);
        let mut game = readied(SeaBattle::solo(rules, &deal).unwrap());
        let mut played = Vec::new();
        while let Some(moved) = with_a_ship_moved(&game, rng) {
            let mut twin = readied(SeaBattle::solo(rules, &BySeat(deal.0.clone(), moved)).unwrap());
            played.iter().for_each(|action| twin.apply(Seat::Host, action).unwrap());
            for viewer in [Viewer::Spectator, Viewer::Player(Seat::Host)] {
                prop_assert_eq!(json!(game.frames(viewer)), json!(twin.frames(viewer)));
            }
            prop_assert_ne!(game.view(Viewer::Hindsight), twin.view(Viewer::Hindsight));
            let level = LEVELS[played.len() % LEVELS.len()];
            let choose = |game| choice(game, Seat::Host, level, &mut generator(seed));
            let action = choose(&game);
            prop_assert_eq!(&action, &choose(&twin));
            game.apply(Seat::Host, &action).unwrap();
            played.push(action);
        }
    }

    #[test]
    fn every_level_plays_a_round_and_the_coach_reviews_it(rules in any_rules(), seed: u64) {
        let rng = &mut generator(seed);
        let mut game = SeaBattle::start(rules, Seat::Host, &SeaBattle::deal(rules, rng)).unwrap();
        game.apply(Seat::Host, &SeaBattle::prepare(rules, Level::Expert, rng).unwrap()).unwrap();
        let (mut game, mut levels) = (readied(game), LEVELS.into_iter().cycle());
        while let Status::Turn(seat) = game.status() {
            let level = if seat == Seat::Host { levels.next().unwrap() } else { Level::Easy };
            game.apply(seat, &choice(&game, seat, level, rng)).unwrap();
        }

        let review = game.review(&Aids::default());
        prop_assert_eq!(review.shots.len(), game.frames(Viewer::Hindsight).len());
        for note in review.shots.iter().flatten() {
            prop_assert_eq!(note.heat.len(), usize::from(game.plan.side).pow(2));
            prop_assert!(!note.hit || note.no_ship.is_none());
        }
        let Marks { misses, hits, sunk, .. } = marks(&game);
        let host = &review.players.0;
        prop_assert_eq!(u32::from(host.shots), (misses | hits | sunk).len());
        prop_assert_eq!(u32::from(host.hits), (hits | sunk).len());
        prop_assert!((host.blind + host.skill + host.luck - f32::from(host.hits)).abs() < 1e-2);
        prop_assert!((0.0..=1.0).contains(&host.accuracy.unwrap()));
    }

    #[test]
    fn a_full_census_agrees_with_brute_force(rules in any_rules(), seed: u64) {
        let (game, fleets) = late_position(SeaBattleRules { salvo: None, ..rules }, seed);
        let chart = chart(&game);
        let census = Census::take(&chart, None, 1 << 20, &mut generator(seed));
        prop_assert_eq!(census.fleets().len(), fleets.len());
        prop_assert!(worst_error(&chart, &Odds::new(&chart, &census).heat(&chart), &fleets) < 1e-9);
    }
}
