use super::census::late_position;
use super::*;
use crate::sea_battle::cell::AREA;
use crate::sea_battle::cells::Cells;
use crate::sea_battle::places::Places;

fn shots_to_win(mut game: SeaBattle, level: Level, rng: &mut QuickRng) -> f64 {
    while !is_over(&game) {
        game.apply(Seat::Host, &choice(&game, Seat::Host, level, rng)).unwrap();
    }
    game.history().count() as f64
}

/// In a salvo game, the mean of the salvos.
pub(super) fn mean_shots(rules: SeaBattleRules, level: Level, games: u32) -> f64 {
    let play = |seed: u32| {
        let rng = &mut generator(seed.into());
        shots_to_win(random_solo(rules, rng), level, rng)
    };
    (0..games).map(play).sum::<f64>() / f64::from(games)
}

#[test]
fn the_levels_rank_in_order() {
    let means =
        |kind| [Level::Easy, Level::Medium, Level::Hard].map(|l| mean_shots(rules(kind), l, 2_500));

    let [easy, medium, hard] = means(FleetKind::Box);
    assert!((60.0..85.0).contains(&easy), "{easy}");
    assert!((52.0..56.0).contains(&medium) && hard < 45.2, "{medium} {hard}");

    let [easy, medium, hard] = means(FleetKind::Notebook);
    assert!(easy > medium && medium > hard, "{easy} {medium} {hard}");
    assert!((59.5..63.0).contains(&medium) && hard < 58.0, "{medium} {hard}");
    // With the box fleet the expert's lead takes thousands of rounds to show: see the arena.
    let expert = mean_shots(rules(FleetKind::Notebook), Level::Expert, 100);
    assert!(expert < hard - 1.0, "{expert} {hard}");
}

#[test]
fn the_same_results_over_two_fleets_give_the_same_shot() {
    for (kind, layout, moved) in [
        (FleetKind::Notebook, NOTEBOOK, NOTEBOOK.replace("G7", "C7")),
        (FleetKind::Box, BOX, BOX.replace("J7v4", "G7v4")),
    ] {
        for shots in ["", "H5 E5", "H5 E5 B1"] {
            let games = [layout, &moved].map(|layout| after(kind, layout, shots));
            for (seed, level) in (0..20).zip(LEVELS.into_iter().cycle()) {
                let [one, other] = games.each_ref().map(|g| aim(g, level, &mut generator(seed)));
                assert_eq!(one, other);
            }
        }
    }
}

#[test]
fn after_sinking_one_of_two_touching_ships_a_bot_goes_on_to_the_other() {
    let game = after(FleetKind::Box, BOX, "D5 D4 E4 F4");
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        for seed in 0..20 {
            let shot = aim(&game, level, &mut generator(seed));
            assert!(["C5", "E5", "D6"].map(cell).contains(&shot), "{level:?} shot at {shot}");
        }
    }
}

#[test]
fn hard_fires_only_where_a_ship_fits_and_expert_only_where_a_fleet_does() {
    for (seed, kind) in (100..130).zip(KINDS.into_iter().cycle()) {
        let (mut game, mut fleets) = late_position(rules(kind), seed);
        let rng = &mut generator(seed);
        let sunk = |game: &SeaBattle| marks(game).sunk;
        let already_sunk = sunk(&game);
        while !is_over(&game) {
            let chart = chart(&game);
            let shot = aim(&game, Level::Hard, rng);
            let ships = chart.afloat.iter().map(|&size| Places::within(Cells::ALL, size));
            let mut hulls = ships.flat_map(Places::iter).map(Ship::cells);
            assert!(hulls.any(|hull| {
                let crowds_a_hit = (chart.plan.berth(hull) - hull).meets(chart.hits);
                hull.contains(shot) && (hull - chart.open - chart.hits).is_empty() && !crowds_a_hit
            }));

            let shot = aim(&game, Level::Expert, rng);
            assert!(fleets.iter().any(|fleet| fleet.contains(shot)), "seed {seed}: {shot}");
            fire(&mut game, shot);
            let marks = marks(&game);
            let found = (marks.hits | marks.sunk) - already_sunk;
            fleets.retain(|&fleet| (found - fleet).is_empty() && !fleet.meets(marks.misses));
        }
    }
}

#[test]
fn the_experts_fleet_is_harder_to_find_yet_may_be_anywhere() {
    const GAMES: u32 = 250;
    for kind in KINDS {
        let rng = &mut generator(1);
        let (mut shots, mut uses) = (0.0, [0; AREA]);
        for _ in 0..GAMES {
            let Some(SeaBattleAction::Arrange { ships }) =
                SeaBattle::prepare(rules(kind), Level::Expert, rng)
            else {
                panic!("the expert kept its deal");
            };
            ships.iter().flat_map(|ship| ship.cells().iter()).for_each(|c| uses[c.index()] += 1);
            let game = SeaBattle::solo(rules(kind), &BySeat(ships.clone(), ships)).unwrap();
            shots += shots_to_win(readied(game), Level::Hard, rng) / f64::from(GAMES);
        }
        assert!(shots > mean_shots(rules(kind), Level::Hard, 500) + 2.0, "{kind:?}: {shots}");
        assert!(uses.iter().all(|uses| (GAMES / 25..GAMES * 2 / 5).contains(uses)), "{uses:?}");
    }
}
