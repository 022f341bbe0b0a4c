//! How likely a ship is in each place, given whole fleets that fit a chart.

use super::cell::AREA;
use super::cells::Cells;
use super::census::Census;
use super::chart::Chart;
use super::places::Places;
use super::ship::{Dir, Ship};
use super::sizes::LONGEST_SHIP;

const LARGEST: usize = LONGEST_SHIP as usize;
/// A ship's place counts this many times more for each hit that it would explain.
const PER_HIT: f64 = 50.0;

/// By size, direction and bow.
pub(super) struct Odds([[[f64; AREA]; 2]; LARGEST]);

impl Odds {
    /// A ship that no hit pins down is spread over every place that the rest of its fleet leaves
    /// it. That changes no chance, and takes most of the noise out of a sample.
    pub(super) fn new(chart: &Chart, census: &Census) -> Odds {
        let mut odds = Odds([[[0.0; AREA]; 2]; LARGEST]);
        if census.fleets().len() == 0 {
            chart.afloat.iter().for_each(|&size| odds.guess(chart, size));
        }
        let weight = 1.0 / census.fleets().len() as f64;
        for fleet in census.fleets() {
            let hulls: Cells = fleet.iter().map(|ship| ship.cells()).collect();
            for &ship in fleet {
                if ship.cells().meets(chart.hits) {
                    odds.add(ship, weight);
                } else {
                    let room = chart.open - chart.plan.berth(hulls - ship.cells());
                    let places = Places::within(room, ship.size);
                    let share = weight / f64::from(places.len());
                    odds.spread(places, share);
                }
            }
        }
        odds
    }

    /// Spreads one ship over its places as if it were the only one.
    fn guess(&mut self, chart: &Chart, size: u8) {
        let weighed =
            || chart.places(size).iter().map(|ship| (ship, weight_alone(chart, ship.cells())));
        let total: f64 = weighed().map(|(_, weight)| weight).sum();
        weighed().for_each(|(ship, weight)| self.add(ship, weight / total));
    }

    fn spread(&mut self, places: Places, each: f64) {
        for (chances, dir) in self.0[usize::from(places.size) - 1].iter_mut().zip(Dir::BOTH) {
            places.bows(dir).for_each(|bow| chances[bow.index()] += each);
        }
    }

    fn add(&mut self, Ship { bow, size, dir }: Ship, chance: f64) {
        self.0[usize::from(size) - 1][dir as usize][bow.index()] += chance;
    }

    /// Each place that has a chance, with that chance.
    pub(super) fn places(&self) -> impl Iterator<Item = (Ship, f64)> {
        let chance = |ship: Ship| {
            (ship, self.0[usize::from(ship.size) - 1][ship.dir as usize][ship.bow.index()])
        };
        let all = (1..=LARGEST as u8).flat_map(|size| Places::within(Cells::ALL, size).iter());
        all.map(chance).filter(|&(_, chance)| chance > 0.0)
    }

    /// For each cell, the chance that a shot there would hit.
    pub(super) fn heat(&self, chart: &Chart) -> [f64; AREA] {
        self.weighted_heat(chart, |_| 1.0)
    }

    /// The same, with each hull's chance multiplied by its `worth`.
    pub(super) fn weighted_heat(&self, chart: &Chart, worth: impl Fn(Cells) -> f64) -> [f64; AREA] {
        let mut heat = [0.0; AREA];
        for (ship, chance) in self.places() {
            let chance = chance * worth(ship.cells());
            (ship.cells() & chart.open).iter().for_each(|cell| heat[cell.index()] += chance);
        }
        // Only guesses can add up to more.
        let most = heat.into_iter().fold(1.0, f64::max);
        heat.map(|chance| chance / most)
    }
}

/// How much a place counts for a ship that is taken on its own.
pub(super) fn weight_alone(chart: &Chart, hull: Cells) -> f64 {
    (hull & chart.hits).iter().fold(1.0, |weight, _| weight * PER_HIT)
}
