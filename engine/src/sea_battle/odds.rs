//! How likely a ship is in each place, given whole fleets that fit a chart.

use super::cell::AREA;
use super::cells::Cells;
use super::census::Census;
use super::chart::Chart;
use super::places::Places;
use super::ship::Ship;

const LARGEST: usize = 5;

/// By size, direction and bow.
pub(super) struct Odds([[[f64; AREA]; 2]; LARGEST]);

impl Odds {
    /// A ship that no hit pins down is spread over every place that the rest of its fleet leaves
    /// it. That changes no chance, and takes most of the noise out of a sample.
    pub(super) fn new(chart: &Chart, census: &Census) -> Odds {
        let mut odds = Odds([[[0.0; AREA]; 2]; LARGEST]);
        let weight = 1.0 / census.fleets().len() as f64;
        for fleet in census.fleets() {
            let hulls: Cells = fleet.iter().map(|ship| ship.cells()).collect();
            for &ship in fleet {
                if ship.cells().meets(chart.hits) {
                    odds.add(ship, weight);
                } else {
                    let room = chart.open - chart.kind.berth(hulls - ship.cells());
                    let places = Places::within(room, ship.size);
                    let share = weight / f64::from(places.len());
                    places.iter().for_each(|place| odds.add(place, share));
                }
            }
        }
        odds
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
        let mut heat = [0.0; AREA];
        for (ship, chance) in self.places() {
            (ship.cells() & chart.open).iter().for_each(|cell| heat[cell.index()] += chance);
        }
        heat
    }
}
