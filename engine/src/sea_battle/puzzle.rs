//! Puzzles that ask which open cell must hold a ship, or which one can hold none.

use rand::{Rng, RngExt, SeedableRng};
use serde::Serialize;

use super::cell::Cell;
use super::cells::Cells;
use super::census::Census;
use super::chart::Chart;
use super::dealer;
use super::plan::Plan;
use super::rules::SeaBattleRules;
use super::sea::Sea;
use super::ship::Ship;
use super::view::SeaView;
use crate::QuickRng;

/// A sea that more fleets fit is too open to be reasoned about.
const MOST_FLEETS: usize = 3_000;
/// With fewer open cells, guessing is quicker than thinking.
const FEWEST_OPEN: u32 = 9;

/// A sea with just one open cell that every fleet which fits the shots covers, or that none does.
#[derive(Clone, Debug, Serialize)]
pub struct Puzzle {
    /// As its shooter knows it.
    #[serde(flatten)]
    pub sea: SeaView,
    pub answer: Cell,
    pub theme: Theme,
    /// From 1 to 3.
    pub difficulty: u8,
    /// Ways in which the ships afloat could lie. One of them disproves each wrong cell.
    pub fleets: Vec<Vec<Ship>>,
}

/// What proves the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// The ways in which a ship that was hit can go on.
    Wounded,
    /// The places that the largest ship has left.
    Largest,
    /// The room that the ships leave each other.
    Crowded,
    /// No ship can reach the cell.
    Empty,
}

/// What is certain of the cell that a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sought {
    Ship,
    Water,
}

impl Sought {
    /// The open cells that are as sought, if the ships lie so.
    fn cells(self, chart: &Chart, fleet: &[Ship]) -> Cells {
        match self {
            Sought::Ship => chart.open & hulls(fleet),
            Sought::Water => chart.open - hulls(fleet),
        }
    }
}

impl Puzzle {
    /// Deals a fleet and shoots at it blindly, until the sea is a puzzle. It may never be.
    pub fn find(rules: SeaBattleRules, sought: Sought, rng: &mut impl Rng) -> Option<Puzzle> {
        let (plan, rng) = (Plan::from(rules), &mut QuickRng::from_rng(rng));
        dealer::check(&plan).ok()?;
        let mut sea = Sea::new(dealer::deal(&plan, rng)?);
        while !sea.is_defeated() && sea.open(&plan).len() > FEWEST_OPEN {
            sea.shoot(&plan, &[next_shot(&plan, &sea, rng)?]).ok()?;
            if let Some(puzzle) = Puzzle::of(plan, sea.view(&plan, false), sought, rng) {
                return Some(puzzle);
            }
        }
        None
    }

    fn of(plan: Plan, sea: SeaView, sought: Sought, rng: &mut QuickRng) -> Option<Puzzle> {
        let chart = Chart::new(plan, &sea);
        let census = Census::take(&chart, None, MOST_FLEETS, rng);
        let certain =
            census.fleets().fold(chart.open, |cells, fleet| cells & sought.cells(&chart, fleet));
        if !census.is_exact || certain.len() != 1 || chart.open.len() < FEWEST_OPEN {
            return None;
        }
        let answer = certain.first()?;
        let (theme, difficulty) = match sought {
            Sought::Ship => grade(&chart, answer)?,
            Sought::Water => (Theme::Empty, grade_water(&chart, answer)),
        };
        let fleets =
            refutations(&census, chart.open - certain, |fleet| sought.cells(&chart, fleet));
        Some(Puzzle { sea: SeaView { last: None, ..sea }, answer, theme, difficulty, fleets })
    }
}

/// Two shots in three go to the water, as a sea of misses leaves the most to work out.
fn next_shot(plan: &Plan, sea: &Sea, rng: &mut QuickRng) -> Option<Cell> {
    let (open, ships) = (sea.open(plan), hulls(sea.fleet().ships()));
    let shot = open.random(rng)?;
    let is_spared = ships.contains(shot) && rng.random_ratio(2, 3);
    if is_spared { (open - ships).random(rng) } else { Some(shot) }
}

fn hulls(fleet: &[Ship]) -> Cells {
    fleet.iter().map(|ship| ship.cells()).collect()
}

/// None for a puzzle of no one theme.
fn grade(chart: &Chart, answer: Cell) -> Option<(Theme, u8)> {
    let covers_answer = |ship: Ship| ship.cells().contains(answer);
    let open = chart.open.len();
    if !chart.hits.is_empty() {
        // Beside another hit, the ship's direction is known.
        let is_plain = |hit: Cell| {
            let beside = Cells::from(hit).sides();
            beside.meets(chart.hits) || (beside & chart.open).len() == 1
        };
        let follows_from = |hit: &Cell| {
            let mut places = chart.afloat.iter().map(|&size| chart.places(size).covering(*hit));
            places.all(|places| places.iter().all(covers_answer))
        };
        let proofs = chart.hits.iter().filter(follows_from);
        let easiest = proofs.map(|hit| if is_plain(hit) { 1 } else { 2 }).min();
        let difficulty = easiest.or(chart.hits.sides().contains(answer).then_some(3))?;
        return Some((Theme::Wounded, difficulty));
    }
    if chart.places(*chart.afloat.first()?).iter().all(covers_answer) {
        return Some((Theme::Largest, 1 + u8::from(open > 17) + u8::from(open > 24)));
    }
    Some((Theme::Crowded, 1 + u8::from(open > 13) + u8::from(open > 18)))
}

/// It is easiest where no ship fits even on its own.
fn grade_water(chart: &Chart, answer: Cell) -> u8 {
    let fits = chart.afloat.iter().any(|&size| chart.places(size).covering(answer).len() > 0);
    if fits { 2 + u8::from(chart.open.len() > 16) } else { 1 }
}

/// A few fleets, such that each of the `wrong` cells is not `as_sought` in one of them.
fn refutations(
    census: &Census,
    mut wrong: Cells,
    as_sought: impl Fn(&[Ship]) -> Cells,
) -> Vec<Vec<Ship>> {
    let mut fleets = Vec::new();
    while !wrong.is_empty()
        && let Some(fleet) = census.fleets().min_by_key(|fleet| (as_sought(fleet) & wrong).len())
    {
        wrong = wrong & as_sought(fleet);
        fleets.push(fleet.to_vec());
    }
    fleets
}
