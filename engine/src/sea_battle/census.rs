//! The whole fleets that fit a chart: all of them if they are few, and else a fair sample.
//!
//! Fleets are built side by side, a ship at a time. Whenever there are too many ways to go on,
//! one in every so many is kept, and then stands for the others.

use rand::RngExt;

use super::cell::Cell;
use super::cells::Cells;
use super::chart::Chart;
use super::fleet::PerShip;
use super::places::Places;
use super::ship::{Dir, Ship};
use crate::QuickRng;

/// How many times larger than asked a sample may grow to get past dead ends.
const MOST_GROWTH: usize = 16;
/// The most drafts that one try may make, over all its ships. This bounds the work for any fleet.
const MOST_DRAFTS: usize = 240_000;

pub(super) struct Census {
    /// Of the ships afloat, all equally likely. Ships of one size count as different ships.
    fleets: Vec<Draft>,
    pub(super) is_exact: bool,
    /// The fewest drafts that a step left, once some had been dropped.
    narrowest: usize,
}

#[derive(Clone)]
struct Draft {
    /// Where the next ship may lie.
    room: Cells,
    ships: PerShip<Ship>,
    /// A bit for each ship of [`Chart::afloat`] that has no place yet.
    unplaced: u16,
}

impl Census {
    /// About `size` fleets, or only those with a ship on `through`. If it is empty
    /// and exact, none fits. If it is only empty, those that fit are too rare to find.
    pub(super) fn take(
        chart: &Chart,
        through: Option<Cell>,
        size: usize,
        rng: &mut QuickRng,
    ) -> Census {
        let builder = Builder::new(chart, through);
        let mut width = size;
        loop {
            // Scattered hits make most drafts dead ends, and the few that are left tell little.
            let census = builder.build(width, rng);
            let is_sound = census.narrowest >= size / 2 || width >= MOST_GROWTH * size;
            let is_spent = 4 * width * chart.afloat.len() > MOST_DRAFTS;
            if census.is_exact || is_spent || is_sound && !census.fleets.is_empty() {
                return census;
            }
            width *= 4;
        }
    }

    pub(super) fn fleets(&self) -> impl ExactSizeIterator<Item = &[Ship]> {
        self.fleets.iter().map(|draft| draft.ships.as_slice())
    }
}

struct Builder<'a> {
    chart: &'a Chart,
    /// For each size afloat: its ships, as bits of [`Draft::unplaced`], and where they could lie.
    sizes: PerShip<(u16, Places)>,
    through: Option<Cell>,
}

impl Builder<'_> {
    fn new(chart: &Chart, through: Option<Cell>) -> Builder<'_> {
        let mut before = 0;
        let size = |alike: &[u8]| {
            let ships = ((1 << alike.len()) - 1) << before;
            before += alike.len();
            (ships, chart.places(alike[0]))
        };
        Builder { chart, sizes: chart.afloat.chunk_by(|a, b| a == b).map(size).collect(), through }
    }

    fn build(&self, width: usize, rng: &mut QuickRng) -> Census {
        let Chart { open, hits, afloat, .. } = self.chart;
        let unplaced = (1 << afloat.len()) - 1;
        let empty = Draft { room: *open | *hits, ships: PerShip::new(), unplaced };
        let mut census = Census { fleets: vec![empty], is_exact: true, narrowest: usize::MAX };
        for _ in afloat {
            let (drafts, dropped_some) = self.add_ship(&census.fleets, width, rng);
            census.fleets = drafts;
            census.is_exact &= !dropped_some;
            if !census.is_exact {
                census.narrowest = census.narrowest.min(census.fleets.len());
            }
        }
        census
    }

    fn add_ship(&self, drafts: &[Draft], width: usize, rng: &mut QuickRng) -> (Vec<Draft>, bool) {
        let mut ways = Vec::with_capacity(drafts.len());
        let mut total = 0;
        for draft in drafts {
            for (ship, copies, places) in self.next_places(draft) {
                let (start, count) = (total, places.len());
                total += (copies * count) as usize;
                if count > 0 {
                    ways.push((start..total, draft, ship, places, count));
                }
            }
        }

        let stride = total.div_ceil(width).max(1);
        let strata = (0..total).step_by(stride);
        let mut picks = strata.map(|start| start + rng.random_range(0..stride)).peekable();
        let mut kept = Vec::with_capacity(total.min(width));
        for (span, draft, ship, places, count) in ways {
            while let Some(pick) = picks.next_if(|pick| span.contains(pick)) {
                let place = places.nth((pick - span.start) as u32 % count);
                kept.extend(place.and_then(|place| self.extended(draft, ship, place)));
            }
        }
        (kept, stride > 1)
    }

    /// Any ship on the first hit that has none, or else the largest ship anywhere. So each fleet
    /// is reached in exactly one way. Ships of one size are given once, with their number.
    fn next_places(&self, draft: &Draft) -> impl Iterator<Item = (usize, u32, Places)> {
        let through = self.through.filter(|_| draft.ships.is_empty());
        let target = through.or((draft.room & self.chart.hits).first());
        let left = self.sizes.iter().filter(|(ships, _)| draft.unplaced & ships != 0);
        left.take(if target.is_some() { usize::MAX } else { 1 }).map(move |&(ships, allowed)| {
            let unplaced = draft.unplaced & ships;
            let ship = unplaced.trailing_zeros() as usize;
            let places = Places::within(draft.room, self.chart.afloat[ship]).shared_with(allowed);
            match target {
                Some(cell) => (ship, unplaced.count_ones(), places.covering(cell)),
                None => (ship, 1, places),
            }
        })
    }

    fn extended(&self, draft: &Draft, ship: usize, place: Ship) -> Option<Draft> {
        let mut draft = draft.clone();
        draft.room = draft.room - self.chart.plan.berth(place.cells());
        draft.ships.push(place);
        draft.unplaced &= !(1 << ship);
        self.may_explain_hits(&draft).then_some(draft)
    }

    /// Counts hits of which no two can lie on one ship. Each needs one of the ships that are left.
    fn may_explain_hits(&self, draft: &Draft) -> bool {
        let mut hits = draft.room & self.chart.hits;
        let mut ships_left = self.chart.afloat.len() - draft.ships.len();
        while let Some(first) = hits.first().filter(|_| ships_left > 0) {
            ships_left -= 1;
            let longest = self.chart.afloat[draft.unplaced.trailing_zeros() as usize];
            for dir in Dir::BOTH {
                let further = |run: Cells, _| run | run.forward(dir) & draft.room;
                hits = hits - (1..longest).fold(first.into(), further);
            }
        }
        hits.is_empty()
    }
}
