//! Lays a fleet out at random, and refuses a fleet for which that would take long.

use rand::{RngExt, SeedableRng};

use super::fleet::{Fleet, PerShip};
use super::places::Places;
use super::plan::Plan;
use crate::{Illegal, QuickRng};

/// A fleet is accepted if this many attempts give `TRIAL_DEALS` layouts.
const TRIAL_ATTEMPTS: usize = 32_000;
const TRIAL_DEALS: usize = 4;
/// An accepted fleet gets tens of layouts out of this many, at the very least.
const MOST_ATTEMPTS: usize = 5_000_000;

/// Uniform over all legal layouts. None only for a fleet that [`check`] refuses.
pub(super) fn deal(plan: &Plan, rng: &mut QuickRng) -> Option<Fleet> {
    layouts(plan, &most_places(plan)?, MOST_ATTEMPTS, rng).next()
}

/// The trial has a fixed seed, so a fleet gets the same answer every time and everywhere.
pub(super) fn check(plan: &Plan) -> Result<(), Illegal> {
    let refuse = |rule, verdict: &str| {
        let (sizes, side) = (plan.sizes(), plan.side);
        let (apart, or_touch) =
            if plan.touching { ("", "") } else { (" without touching", ", or let them touch") };
        let message = format!(
            "ships of the sizes {sizes:?} {verdict} in a sea of {side}×{side}{apart}: \
             take a larger sea, or fewer or smaller ships{or_touch}"
        );
        Err(Illegal { rule, message })
    };
    let Some(bounds) = most_places(plan) else {
        return refuse("fleet_too_big", "do not fit");
    };
    let needed: u32 = plan.sizes().iter().map(|&size| footprint(plan, size)).sum();
    let rng = &mut QuickRng::seed_from_u64(0);
    let mut trial = layouts(plan, &bounds, TRIAL_ATTEMPTS, rng);
    // A fleet that fills the sea has so few layouts that there is nothing to hunt for.
    if 4 * needed > 3 * area(plan) || trial.nth(TRIAL_DEALS - 1).is_none() {
        return refuse("fleet_too_tight", "hardly fit, if at all, and can't be dealt at random");
    }
    Ok(())
}

/// Each ship draws a number below a fixed bound and takes the free place with that number. If
/// there is none, the whole attempt fails. So every layout has the same chance, which it would
/// not if a ship drew only among the places that happen to be free.
fn layouts(
    plan: &Plan,
    bounds: &[u32],
    attempts: usize,
    rng: &mut QuickRng,
) -> impl Iterator<Item = Fleet> {
    let (sea, sizes) = (plan.sea(), plan.sizes());
    (0..attempts).filter_map(move |_| {
        let (mut ships, mut room) = (PerShip::new(), sea);
        for (&size, &bound) in sizes.iter().zip(bounds) {
            let ship = Places::within(room, size).nth(rng.random_range(0..bound))?;
            room = room - plan.berth(ship.cells());
            ships.push(ship);
        }
        Some(Fleet::tidied(&ships))
    })
}

/// Give each ship that may not touch another the water to its right and below it. The ships are
/// then blocks of 2 × (size + 1) cells that don't overlap, in a sea that is one cell larger.
fn footprint(plan: &Plan, size: u8) -> u32 {
    u32::from(if plan.touching { size } else { 2 * (size + 1) })
}

fn area(plan: &Plan) -> u32 {
    u32::from(plan.side + u8::from(!plan.touching)).pow(2)
}

/// For each ship, a bound on the places that the ships before it can leave free. None if the
/// ships need more than the whole sea.
///
/// Where ships may touch, no line has a larger share of bows among its free cells than an empty one.
/// Elsewhere, blocks on `n` bows that face one way cover at least (√n + √size)² cells, so `n` is at most
/// (√spare − √size)².
pub(super) fn most_places(plan: &Plan) -> Option<PerShip<u32>> {
    let mut spare = area(plan);
    let bound = |&size: &u8| {
        let before = spare;
        spare = spare.checked_sub(footprint(plan, size))?;
        let (size, side) = (u32::from(size), u32::from(plan.side));
        let bows_in_a_line = side - size + 1;
        let each_way = match plan.touching {
            true => before * bows_in_a_line / side,
            false => (before + size - (4 * before * size).isqrt()).min(side * bows_in_a_line),
        };
        Some(each_way * size.min(2))
    };
    plan.sizes().iter().map(bound).collect()
}
