use super::*;
use crate::sea_battle::cell::AREA;
use crate::sea_battle::cells::Cells;
use crate::sea_battle::census::Census;
use crate::sea_battle::odds::Odds;
use crate::sea_battle::places::Places;

/// Tries every place for every ship in turn, and lists the cells of each fleet that fits.
fn brute_force(chart: &Chart, placed: &mut Vec<Ship>, fleets: &mut Vec<Cells>) {
    let Some(&size) = chart.afloat.get(placed.len()) else {
        let fleet: Cells = placed.iter().map(|ship| ship.cells()).collect();
        return fleets.extend((chart.hits - fleet).is_empty().then_some(fleet));
    };
    for ship in Places::within(chart.open | chart.hits, size).iter() {
        let is_afloat = ship.cells().meets(chart.open);
        if is_afloat && !placed.iter().any(|other| clash(&chart.plan, &ship, other)) {
            placed.push(ship);
            brute_force(chart, placed, fleets);
            placed.pop();
        }
    }
}

/// The first position of some careless shooting in which brute force has few fleets to try.
pub(super) fn late_position(rules: SeaBattleRules, seed: u64) -> (SeaBattle, Vec<Cells>) {
    let rng = &mut generator(seed);
    let mut game = random_solo(rules, rng);
    loop {
        let chart = chart(&game);
        let places = |&size| f64::from(Places::within(chart.open | chart.hits, size).len());
        if chart.afloat.iter().map(places).product::<f64>() < 150_000.0 {
            let mut fleets = Vec::new();
            brute_force(&chart, &mut Vec::new(), &mut fleets);
            return (game, fleets);
        }
        let shot = aim(&game, Level::Easy, rng);
        fire(&mut game, shot);
    }
}

pub(super) fn worst_error(chart: &Chart, heat: &[f64; AREA], fleets: &[Cells]) -> f64 {
    let error = |cell: Cell| {
        let covering = fleets.iter().filter(|fleet| fleet.contains(cell)).count();
        (heat[cell.index()] - covering as f64 / fleets.len() as f64).abs()
    };
    chart.open.iter().map(error).fold(0.0, f64::max)
}

#[test]
fn a_full_census_agrees_with_brute_force() {
    for (seed, kind) in (0..40).zip(KINDS.into_iter().cycle()) {
        let (game, fleets) = late_position(rules(kind), seed);
        let (chart, rng) = (chart(&game), &mut generator(seed));
        let census = Census::take(&chart, None, 1 << 20, rng);
        assert!(census.is_exact);
        assert_eq!(census.fleets().len(), fleets.len(), "seed {seed}");
        assert!(worst_error(&chart, &Odds::new(&chart, &census).heat(&chart), &fleets) < 1e-9);

        let cell = chart.open.random(rng).unwrap();
        let through = fleets.iter().filter(|fleet| fleet.contains(cell)).count();
        assert_eq!(Census::take(&chart, Some(cell), 1 << 20, rng).fleets().len(), through);
    }
}

#[test]
fn samples_come_close_to_the_exact_chances_and_average_out_to_them() {
    let mut sampled = 0;
    for (seed, kind) in (0..56).zip(KINDS.into_iter().cycle()) {
        let (game, fleets) = late_position(rules(kind), seed);
        let (chart, rng) = (chart(&game), &mut generator(seed));
        let mut mean = [0.0; AREA];
        for _ in 0..25 {
            let census = Census::take(&chart, None, 500, rng);
            sampled += usize::from(!census.is_exact);
            let heat = Odds::new(&chart, &census).heat(&chart);
            assert!(worst_error(&chart, &heat, &fleets) < 0.08, "seed {seed}");
            mean.iter_mut().zip(heat).for_each(|(mean, chance)| *mean += chance / 25.0);
        }
        assert!(worst_error(&chart, &mean, &fleets) < 0.01, "seed {seed}");
    }
    assert!(sampled > 500, "only {sampled} of the censuses were samples");
}

#[test]
fn even_a_sample_of_one_finds_a_fleet_among_scattered_hits() {
    let chart = chart(&after(FleetKind::Box, BOX, "A1 C1 E1 J7 J10 D4 F4 E5 F5 A10"));
    for seed in 0..50 {
        let census = Census::take(&chart, None, 1, &mut generator(seed));
        let fleet: Cells = census.fleets().next().unwrap().iter().map(|s| s.cells()).collect();
        assert_eq!((fleet.len(), fleet & chart.hits), (17, chart.hits));
    }
}
