//! Mines the client's Sea Battle puzzles:
//!
//! ```sh
//! cargo run -p chautari-engine --example sea_puzzles > web-client/src/games/sea-battle/puzzles.json
//! ```
//!
//! Links and players' progress know a puzzle by its place, so a released file may only grow.

use std::collections::BTreeMap;

use chautari_engine::sea_battle::{Puzzle, SeaBattleRules, SeaSize, ShipSizes};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// Small enough for a finger to hit a cell, and for a person to try every place.
const SEAS: [(u8, &[u8]); 5] =
    [(6, &[3, 2, 2]), (6, &[4, 3, 2]), (6, &[4, 3, 2, 1]), (7, &[4, 3, 3, 2]), (7, &[5, 4, 3, 2])];
/// Three themes, each at three difficulties.
const KINDS: usize = 9;
const OF_EACH_KIND: usize = 20;

fn main() -> serde_json::Result<()> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut kinds = BTreeMap::<_, Vec<Puzzle>>::new();
    for (side, ships) in SEAS.into_iter().cycle() {
        let (size, ships) = (SeaSize::new(side), ShipSizes::new(ships));
        let rules = SeaBattleRules { size, ships, ..SeaBattleRules::default() };
        let Some(puzzle) = Puzzle::find(rules, rng) else { continue };
        let kind = kinds.entry((puzzle.difficulty, puzzle.theme)).or_default();
        if kind.len() < OF_EACH_KIND {
            kind.push(puzzle);
        }
        if kinds.values().map(Vec::len).sum::<usize>() == KINDS * OF_EACH_KIND {
            break;
        }
    }
    // One of each kind in turn, so that the next puzzle is unlike the last.
    let mixed = (0..OF_EACH_KIND).flat_map(|index| kinds.values().map(move |kind| &kind[index]));
    let lines = mixed.map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    println!("[\n{}\n]", lines.join(",\n"));
    Ok(())
}
