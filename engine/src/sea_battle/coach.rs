//! Judges each shot of a round by what its shooter knew.

use std::collections::HashSet;

use rand::{Rng, SeedableRng};

use super::cell::Cell;
use super::census::Census;
use super::chart::{Chart, ROUNDING};
use super::odds::Odds;
use super::review::{NoShip, SeaBattleReview, ShooterSummary, ShotNote};
use super::round::SeaBattle;
use super::rules::FleetKind;
use super::ship::Dir;
use crate::bagh_chal::Tablebase;
use crate::{BySeat, Coach, QuickRng};

const FLEETS: usize = 3_000;
/// A smaller gap between two sampled chances may be noise.
const NOISE: f64 = 0.01;
const MOMENTS: usize = 3;

impl Coach for SeaBattle {
    type Review = SeaBattleReview;

    fn review(&self, _: Option<&Tablebase>, rng: &mut impl Rng) -> SeaBattleReview {
        review(self, &mut QuickRng::from_rng(rng))
    }
}

fn review(round: &SeaBattle, rng: &mut QuickRng) -> SeaBattleReview {
    let mut players = BySeat::<ShooterSummary>::default();
    let mut shots = vec![None];
    for (seat, cell, before) in round.history() {
        let sea = &before.seas[seat.other()];
        let chart = Chart::new(round.rules.fleet, &sea.view(false));
        let census = Census::take(&chart, None, FLEETS, rng);
        let heat = Odds::new(&chart, &census).heat(&chart);

        let chance = |cell: Cell| heat[cell.index()];
        let margin = if census.is_exact { ROUNDING } else { NOISE };
        let likelier = chart.open.iter().filter(|&other| chance(other) > chance(cell) + margin);
        let best = likelier.max_by(|&a, &b| chance(a).total_cmp(&chance(b))).unwrap_or(cell);
        let note = ShotNote {
            seat,
            cell,
            hit: sea.fleet().ships().iter().any(|ship| ship.cells().contains(cell)),
            heat: heat.map(percent).to_vec(),
            chance: chance(cell) as f32,
            best,
            best_chance: chance(best) as f32,
            exact: census.is_exact,
            no_ship: (chance(cell) == 0.0).then(|| why_empty(&chart, cell, rng)).flatten(),
        };
        let blind = heat.iter().sum::<f64>() / f64::from(chart.open.len());
        players[seat].count(&note, blind as f32);
        shots.push(Some(note));
    }
    SeaBattleReview { moments: moments(&shots), shots, players }
}

/// Keeps 0 and 100 for chances that are just that.
fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance > 0.0 && chance < 1.0 - ROUNDING { rounded.clamp(1, 99) } else { rounded }
}

/// A proof, since a sample can miss a rare fleet.
pub(super) fn why_empty(chart: &Chart, cell: Cell, rng: &mut QuickRng) -> Option<NoShip> {
    let corners = chart.hits.neighbours(Dir::Across).neighbours(Dir::Down);
    if chart.kind == FleetKind::Notebook && corners.contains(cell) {
        Some(NoShip::TouchesHit)
    } else if chart.afloat.iter().all(|&size| chart.places(size).covering(cell).len() == 0) {
        Some(NoShip::NoRoom)
    } else {
        let census = Census::take(chart, Some(cell), FLEETS, rng);
        (census.fleets().len() == 0).then_some(NoShip::NoFleet)
    }
}

/// A shooter who overlooks one cell for several shots has made one mistake, not several.
fn moments(shots: &[Option<ShotNote>]) -> Vec<usize> {
    let loss = |note: &ShotNote| note.best_chance - note.chance;
    let notes = shots.iter().enumerate().filter_map(|(frame, note)| Some((frame, note.as_ref()?)));
    let mut ranked: Vec<_> = notes.filter(|(_, note)| note.best != note.cell).collect();
    ranked.sort_by(|(_, a), (_, b)| loss(b).total_cmp(&loss(a)));

    let mut overlooked = HashSet::new();
    ranked.retain(|(_, note)| overlooked.insert((note.seat, note.best)));
    let mut frames: Vec<_> = ranked.into_iter().take(MOMENTS).map(|(frame, _)| frame).collect();
    frames.sort_unstable();
    frames
}

impl ShooterSummary {
    fn count(&mut self, note: &ShotNote, blind: f32) {
        let shares = self.accuracy.unwrap_or(0.0) * f32::from(self.shots);
        self.shots += 1;
        self.accuracy = Some((shares + note.chance / note.best_chance) / f32::from(self.shots));
        self.hits += u8::from(note.hit);
        self.wasted += u8::from(note.no_ship.is_some());
        self.blind += blind;
        self.skill += note.chance - blind;
        self.best_skill += note.best_chance - blind;
        self.luck += f32::from(note.hit) - note.chance;
    }
}
