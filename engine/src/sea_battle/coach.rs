//! Suggests a shot, and judges each shot of a round, by what its shooter knew.

use std::collections::HashSet;

use rand::SeedableRng;

use super::cell::{AREA, Cell};
use super::cells::Cells;
use super::census::Census;
use super::chart::{Chart, ROUNDING};
use super::odds::Odds;
use super::review::{NoShip, Pick, SeaBattleHint, SeaBattleReview, ShooterSummary, ShotNote};
use super::round::SeaBattle;
use super::ship::Dir;
use super::{SeaBattleRules, SeaBattleView};
use crate::{Aids, BySeat, Coach, Effort, QuickRng, Seat};

const FLEETS: usize = 3_000;
/// A smaller gap between two sampled chances may be noise.
const NOISE: f64 = 0.01;
const MOMENTS: usize = 3;

impl Coach for SeaBattle {
    type Hint = SeaBattleHint;
    type Review = SeaBattleReview;

    fn hint(
        rules: SeaBattleRules,
        view: &SeaBattleView,
        seat: Seat,
        aids: &Aids<()>,
    ) -> Self::Hint {
        let chart = Chart::new(rules.into(), &view.seas[seat.other()]);
        let (heat, exact) = heat_map(&chart, aids.effort);
        let mut cells: Vec<Cell> = chart.open.iter().collect();
        cells.sort_by(|a, b| heat[b.index()].total_cmp(&heat[a.index()]));
        cells.truncate(view.shots.unwrap_or(1).into());
        let chances = cells.iter().map(|cell| percent(heat[cell.index()])).collect();
        SeaBattleHint { cells, chances, exact }
    }

    fn review(&self, aids: &Aids<()>) -> SeaBattleReview {
        review(self, aids.effort)
    }
}

/// Each cell's chance of a hit, and whether it is exact. A sample always has the same seed, so a
/// review sees the very chances that a hint saw.
fn heat_map(chart: &Chart, effort: Effort) -> ([f64; AREA], bool) {
    let fleets = effort.of(FLEETS as u32) as usize;
    let census = Census::take(chart, None, fleets, &mut QuickRng::seed_from_u64(0));
    (Odds::new(chart, &census).heat(chart), census.is_exact)
}

fn review(round: &SeaBattle, effort: Effort) -> SeaBattleReview {
    let rng = &mut QuickRng::seed_from_u64(0);
    let (plan, is_salvo) = (round.plan, round.salvo_size().is_some());
    let mut players = BySeat::<ShooterSummary>::default();
    let mut shots = vec![None];
    for (seat, cells, before) in round.history() {
        let sea = &before.seas[seat.other()];
        let chart = Chart::new(plan, &sea.view(&plan, false));
        let (heat, exact) = heat_map(&chart, effort);

        let chance = |cell: Cell| heat[cell.index()];
        let margin = if exact { ROUNDING } else { NOISE };
        let judge = |(&cell, best)| Pick {
            cell,
            hit: sea.fleet().ships().iter().any(|ship| ship.cells().contains(cell)),
            chance: chance(cell) as f32,
            best,
            best_chance: chance(best) as f32,
            // A salvo may have more shots than there are cells worth one.
            no_ship: (chance(cell) == 0.0 && best != cell)
                .then(|| why_empty(&chart, cell, rng))
                .flatten(),
        };
        let bests = better_cells(cells, chart.open, chance, margin);
        let picks: Vec<Pick> = cells.iter().zip(bests).map(judge).collect();
        let blind = heat.iter().sum::<f64>() / f64::from(chart.open.len());
        picks.iter().for_each(|pick| players[seat].count(pick, blind as f32));

        let loss = |pick: &Pick| pick.best_chance - pick.chance;
        let worst = picks.iter().copied().max_by(|a, b| loss(a).total_cmp(&loss(b)));
        shots.push(worst.map(|Pick { cell, hit, chance, best, best_chance, no_ship }| ShotNote {
            seat,
            cell,
            hit,
            heat: plan.sea().iter().map(|cell| percent(heat[cell.index()])).collect(),
            chance,
            best,
            best_chance,
            exact,
            no_ship,
            salvo: is_salvo.then_some(picks),
        }));
    }
    let moments_by_seat = BySeat::from_fn(|seat| moments(&shots, &[seat]));
    SeaBattleReview { moments: moments(&shots, &Seat::BOTH), moments_by_seat, shots, players }
}

/// For each cell of a turn, a clearly likelier one that was left out, or else the cell itself. The
/// least likely cell is matched with the likeliest, and so on.
fn better_cells(
    cells: &[Cell],
    open: Cells,
    chance: impl Fn(Cell) -> f64,
    margin: f64,
) -> Vec<Cell> {
    let mut left_out = open - cells.iter().copied().collect();
    let mut worst_first: Vec<_> = (0..cells.len()).collect();
    worst_first.sort_by(|&a, &b| chance(cells[a]).total_cmp(&chance(cells[b])));

    let mut better = cells.to_vec();
    for index in worst_first {
        let likelier =
            left_out.iter().filter(|&other| chance(other) > chance(cells[index]) + margin);
        if let Some(best) = likelier.max_by(|&a, &b| chance(a).total_cmp(&chance(b))) {
            better[index] = best;
            left_out = left_out - best.into();
        }
    }
    better
}

/// Keeps 0 and 100 for chances that are just that.
fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance > 0.0 && chance < 1.0 - ROUNDING { rounded.clamp(1, 99) } else { rounded }
}

/// Why no ship can be on a cell, if that can be proved. A sampled chance of 0 is no proof.
pub(super) fn why_empty(chart: &Chart, cell: Cell, rng: &mut QuickRng) -> Option<NoShip> {
    let corners = chart.hits.neighbours(Dir::Across).neighbours(Dir::Down);
    if !chart.plan.touching && corners.contains(cell) {
        Some(NoShip::TouchesHit)
    } else if chart.afloat.iter().all(|&size| chart.places(size).covering(cell).len() == 0) {
        Some(NoShip::NoRoom)
    } else {
        let census = Census::take(chart, Some(cell), FLEETS, rng);
        (census.is_exact && census.fleets().len() == 0).then_some(NoShip::NoFleet)
    }
}

/// A shooter who overlooks one cell for several shots has made one mistake, not several.
fn moments(shots: &[Option<ShotNote>], seats: &[Seat]) -> Vec<usize> {
    let loss = |note: &ShotNote| note.best_chance - note.chance;
    let notes = shots.iter().enumerate().filter_map(|(frame, note)| Some((frame, note.as_ref()?)));
    let mut ranked: Vec<_> = notes.filter(|(_, note)| note.best != note.cell).collect();
    ranked.retain(|(_, note)| seats.contains(&note.seat));
    ranked.sort_by(|(_, a), (_, b)| loss(b).total_cmp(&loss(a)));

    let mut overlooked = HashSet::new();
    ranked.retain(|(_, note)| overlooked.insert((note.seat, note.best)));
    let mut frames: Vec<_> = ranked.into_iter().take(MOMENTS).map(|(frame, _)| frame).collect();
    frames.sort();
    frames
}

impl ShooterSummary {
    fn count(&mut self, shot: &Pick, blind: f32) {
        let shares = self.accuracy.unwrap_or(0.0) * f32::from(self.shots);
        let share = if shot.best == shot.cell { 1.0 } else { shot.chance / shot.best_chance };
        self.shots += 1;
        self.accuracy = Some((shares + share) / f32::from(self.shots));
        self.hits += u8::from(shot.hit);
        self.wasted += u8::from(shot.no_ship.is_some());
        self.blind += blind;
        self.skill += shot.chance - blind;
        self.best_skill += shot.best_chance - blind;
        self.luck += f32::from(shot.hit) - shot.chance;
    }
}
