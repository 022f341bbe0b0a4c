//! The client's puzzles, checked by trying every layout, with none of the miner's code.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::*;

const FILE: &str = "/../web-client/src/games/sea-battle/puzzles.json";

type Square = (u8, u8);

#[derive(Debug, Deserialize)]
struct Written {
    cells: String,
    afloat: Vec<u8>,
    answer: Cell,
    theme: String,
    fleets: Vec<Vec<Ship>>,
}

impl Written {
    fn marked(&self, marks: &str) -> BTreeSet<Square> {
        let side = self.cells.len().isqrt();
        let marked = self.cells.char_indices().filter(|&(_, mark)| marks.contains(mark));
        marked.map(|(index, _)| ((index % side) as u8, (index / side) as u8)).collect()
    }

    /// Each as the squares that it covers.
    fn layouts(&self) -> Vec<BTreeSet<Square>> {
        let (room, hits) = (self.marked(".x"), self.marked("x"));
        let mut layouts = vec![BTreeSet::new()];
        for &size in &self.afloat {
            let ships = room.iter().flat_map(|&(column, row)| {
                let bow = cell(&format!("{}{}", char::from(b'A' + column), row + 1));
                Dir::BOTH.map(|dir| BTreeSet::from_iter(squares(&Ship { bow, size, dir })))
            });
            let ships: Vec<_> =
                ships.filter(|ship| ship.is_subset(&room) && !ship.is_subset(&hits)).collect();
            let extend = |layout: &BTreeSet<Square>| -> Vec<_> {
                let is_clear = |square: &Square| !layout.iter().any(|&it| are_near(it, *square, 1));
                let apart = ships.iter().filter(|ship| ship.iter().all(is_clear));
                apart.map(|ship| layout | ship).collect()
            };
            layouts = layouts.iter().flat_map(extend).collect();
        }
        layouts.retain(|layout| hits.is_subset(layout));
        layouts
    }

    /// The open squares that all the layouts cover, or that all leave empty, as the theme asks.
    fn certain(&self, layouts: &[BTreeSet<Square>]) -> Vec<Square> {
        let seeks_ship = self.theme != "empty";
        let is_certain =
            |square: &Square| layouts.iter().all(|layout| layout.contains(square) == seeks_ship);
        self.marked(".").into_iter().filter(is_certain).collect()
    }
}

#[test]
fn each_puzzle_has_one_answer_and_a_true_fleet_against_every_other_cell() {
    let text = std::fs::read_to_string(env!("CARGO_MANIFEST_DIR").to_owned() + FILE).unwrap();
    let puzzles: Vec<Written> = serde_json::from_str(&text).unwrap();
    assert_eq!(puzzles.iter().map(|puzzle| &puzzle.cells).collect::<BTreeSet<_>>().len(), 239);
    for puzzle in puzzles {
        let answer = [(puzzle.answer.column(), puzzle.answer.row())];
        let layouts = puzzle.layouts();
        assert_eq!(puzzle.certain(&layouts), answer, "{puzzle:?}");

        let cover = |fleet: &Vec<Ship>| fleet.iter().flat_map(squares).collect();
        let shown: Vec<_> = puzzle.fleets.iter().map(cover).collect();
        assert!(shown.iter().all(|fleet| layouts.contains(fleet)), "{puzzle:?}");
        assert_eq!(puzzle.certain(&shown), answer, "{puzzle:?}");
    }
}
