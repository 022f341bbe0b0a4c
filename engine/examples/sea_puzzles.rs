//! Mines the client's Sea Battle puzzles:
//!
//! ```sh
//! cargo run -p chautari-engine --example sea_puzzles > web-client/src/games/sea-battle/puzzles.json
//! ```
//!
//! Links and players' progress know a puzzle by its place, so a released file may only grow.

use std::collections::{BTreeMap, BTreeSet};

use chautari_engine::sea_battle::{Puzzle, SeaBattleRules, SeaSize, ShipSizes, Sought};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// Small enough for a finger to hit a cell, and for a person to try every place.
const SEAS: [(u8, &[u8]); 5] =
    [(6, &[3, 2, 2]), (6, &[4, 3, 2]), (6, &[4, 3, 2, 1]), (7, &[4, 3, 3, 2]), (7, &[5, 4, 3, 2])];
const OF_EACH_KIND: usize = 20;

fn main() -> serde_json::Result<()> {
    // Three themes ask for a ship and one for water, each at three difficulties.
    let mut puzzles = [mine(Sought::Ship, 9), mine(Sought::Water, 3)].concat();
    // One sea can be a puzzle of both sorts.
    let mut seen = BTreeSet::new();
    puzzles.retain(|puzzle| seen.insert(serde_json::json!(puzzle.sea)["cells"].to_string()));
    let lines = puzzles.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    println!("[\n{}\n]", lines.join(",\n"));
    Ok(())
}

/// A kind is a theme at a difficulty.
fn mine(sought: Sought, kinds_wanted: usize) -> Vec<Puzzle> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut kinds = BTreeMap::<_, Vec<Puzzle>>::new();
    for (side, ships) in SEAS.into_iter().cycle() {
        let (size, ships) = (SeaSize::new(side), ShipSizes::new(ships));
        let rules = SeaBattleRules { size, ships, ..SeaBattleRules::default() };
        let Some(puzzle) = Puzzle::find(rules, sought, rng) else { continue };
        let kind = kinds.entry((puzzle.difficulty, puzzle.theme)).or_default();
        if kind.len() < OF_EACH_KIND {
            kind.push(puzzle);
        }
        if kinds.values().map(Vec::len).sum::<usize>() == kinds_wanted * OF_EACH_KIND {
            break;
        }
    }
    // One of each kind in turn, so that the next puzzle is unlike the last.
    let mixed = (0..OF_EACH_KIND).flat_map(|index| kinds.values().map(move |kind| &kind[index]));
    mixed.cloned().collect()
}
