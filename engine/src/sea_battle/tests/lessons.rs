//! Works out the answers to the client's lessons from every fleet that fits, and checks their
//! figures. `UPDATE_LESSONS=1` writes the answers down.

use std::collections::BTreeMap;
use std::fs;

use serde::{Deserialize, Serialize};

use super::*;
use crate::sea_battle::SeaView;
use crate::sea_battle::cells::Cells;
use crate::sea_battle::fleet::Fleet;
use crate::sea_battle::sea::Sea;

const FOLDER: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../web-client/src/games/sea-battle/learn");

#[derive(Deserialize)]
struct Step {
    /// Rows of a view's cells, with `/` between them.
    sea: String,
    /// The sunk ones.
    #[serde(default)]
    ships: Vec<Ship>,
    afloat: Vec<u8>,
    #[serde(flatten)]
    aim: Aim,
    /// The numbers that the step's words give.
    #[serde(default)]
    figures: BTreeMap<String, usize>,
}

/// Which open cells are right.
#[derive(Clone, Copy, Deserialize)]
#[serde(tag = "aim", rename_all = "snake_case")]
enum Aim {
    Any,
    /// Those that every fleet covers.
    Ship,
    /// Those that no fleet covers.
    Water,
    /// Those beside a hit that some fleet covers.
    Rest,
    /// Those that the most fleets cover.
    Most,
    /// Those that the fewest cover.
    Fewest,
    /// Those on the same diagonals as the misses, which are `gap` cells apart.
    Pattern {
        gap: u8,
    },
    /// The only set of so many `shots` that is sure to find the ship.
    Net {
        shots: usize,
    },
    /// The bows from which the ship, once sunk, would dot the fewest cells.
    Berth {
        dir: Dir,
    },
}

#[derive(Default, Serialize)]
struct Answer {
    right: Vec<Cell>,
    /// What the board shows against a wrong cell.
    fleets: Vec<Vec<Ship>>,
    /// For each bow, the sea once the ship there is sunk.
    berths: BTreeMap<Cell, SeaView>,
}

type Figures = BTreeMap<&'static str, usize>;

fn hulls(fleet: &[Ship]) -> Cells {
    fleet.iter().map(|ship| ship.cells()).collect()
}

impl Step {
    fn chart(&self) -> Chart {
        let size = SeaSize::new(self.sea.split('/').count() as u8);
        let plan = Plan::from(SeaBattleRules { size, ..SeaBattleRules::default() });
        let marked = |mark| {
            let cells = plan.sea().iter().zip(self.sea.chars().filter(|&it| it != '/'));
            cells.filter(|&(_, it)| it == mark).map(|(cell, _)| cell).collect()
        };
        let afloat = self.afloat.iter().copied().collect();
        Chart { plan, open: marked('.'), misses: marked('o'), hits: marked('x'), afloat }
    }

    fn answer(&self) -> (Answer, Figures) {
        let chart = self.chart();
        let fleets = every_fleet(&chart);
        let covered: Vec<Cells> = fleets.iter().map(|fleet| hulls(fleet)).collect();
        let count = |cell| covered.iter().filter(|cells| cells.contains(cell)).count();
        let mut counts: BTreeMap<Cell, usize> =
            chart.open.iter().map(|it| (it, count(it))).collect();
        let mut answer = Answer::default();
        if let Aim::Berth { dir } = self.aim {
            answer.berths = self.berths(&chart, dir);
            let dots = |sea: &SeaView| (sea.cells.dotted & chart.open).len() as usize;
            counts = answer.berths.iter().map(|(&bow, sea)| (bow, dots(sea))).collect();
        }
        let (&fewest, &most) = counts.values().min().zip(counts.values().max()).unwrap();
        let counted = |wanted| counts.iter().filter(|it| *it.1 == wanted).map(|it| *it.0).collect();
        let right: Cells = match self.aim {
            Aim::Any => chart.open,
            Aim::Ship => counted(fleets.len()),
            Aim::Water => counted(0),
            Aim::Rest => (chart.hits.sides() & chart.open) - counted(0),
            Aim::Most => counted(most),
            Aim::Fewest | Aim::Berth { .. } => counted(fewest),
            Aim::Pattern { gap } => pattern(&chart, gap) & chart.open,
            Aim::Net { shots } => only_net(&covered, shots),
        };

        let against = |cell: Cell| match self.aim {
            Aim::Net { shots } => apart(&fleets, cell.into(), shots),
            Aim::Water => fleets.iter().find(|it| hulls(it).contains(cell)).cloned(),
            _ => fleets.iter().find(|it| !hulls(it).contains(cell)).cloned(),
        };
        match self.aim {
            Aim::Most | Aim::Fewest => answer.fleets.clone_from(&fleets),
            Aim::Any | Aim::Pattern { .. } | Aim::Berth { .. } => {}
            Aim::Ship | Aim::Water | Aim::Rest | Aim::Net { .. } => {
                for cell in (chart.open - right).iter() {
                    let proof = against(cell).unwrap_or_else(|| panic!("nothing refutes {cell}"));
                    if !answer.fleets.contains(&proof) {
                        answer.fleets.push(proof);
                    }
                }
            }
        }
        answer.right = right.iter().collect();
        let sizes =
            [("cells", chart.plan.sea()), ("open", chart.open), ("pattern", right | chart.misses)];
        let mut figures =
            Figures::from([("ways", fleets.len()), ("fewest", fewest), ("most", most)]);
        figures.extend(sizes.map(|(name, cells)| (name, cells.len() as usize)));
        (answer, figures)
    }

    fn berths(&self, chart: &Chart, dir: Dir) -> BTreeMap<Cell, SeaView> {
        let sunk = |ship: Ship| {
            let ships = [&self.ships[..], &[ship]].concat();
            let mut sea = Sea::new(Fleet::tidied(&ships));
            sea.shoot(&chart.plan, &hulls(&ships).iter().collect::<Vec<_>>()).unwrap();
            (ship.bow, SeaView { last: None, ..sea.view(&chart.plan, true) })
        };
        chart.places(self.afloat[0]).iter().filter(|ship| ship.dir == dir).map(sunk).collect()
    }
}

fn every_fleet(chart: &Chart) -> Vec<Vec<Ship>> {
    let mut fleets = vec![Vec::new()];
    for &size in &chart.afloat {
        let places = chart.places(size);
        let with_one_more = |fleet: Vec<Ship>| {
            let taken = chart.plan.berth(hulls(&fleet));
            let free = places.iter().filter(move |ship| !ship.cells().meets(taken));
            free.map(move |ship| [&fleet[..], &[ship]].concat())
        };
        fleets = fleets.into_iter().flat_map(with_one_more).collect();
    }
    fleets.retain(|fleet| (chart.hits - hulls(fleet)).is_empty());
    fleets
}

/// The one lattice that has all the misses. No ship of `gap` cells may slip through it.
fn pattern(chart: &Chart, gap: u8) -> Cells {
    let lattices = Cells::lattices(gap).filter(|&it| (chart.misses - it).is_empty());
    let lattices: Vec<_> = lattices.map(|it| it & chart.plan.sea()).collect();
    assert!(lattices.iter().all(|&it| it == lattices[0]), "the misses fit two patterns");
    assert!(chart.places(gap).iter().all(|ship| ship.cells().meets(lattices[0])));
    lattices[0]
}

fn only_net(places: &[Cells], shots: usize) -> Cells {
    let mut nets = vec![Cells::NONE];
    for _ in 0..shots {
        let with_one_more = |net: Cells| {
            let missed = places.iter().find(|place| !place.meets(net)).expect("fewer shots do");
            missed.iter().map(move |cell| net | cell.into())
        };
        nets = nets.into_iter().flat_map(with_one_more).collect();
    }
    nets.retain(|&net| places.iter().all(|place| place.meets(net)));
    assert!(nets.iter().all(|&net| net == nets[0]), "there are two nets");
    nets[0]
}

/// Places of the one ship that share no cell with each other or with `taken`, and so need a shot each.
fn apart(fleets: &[Vec<Ship>], taken: Cells, count: usize) -> Option<Vec<Ship>> {
    if count == 0 {
        return Some(Vec::new());
    }
    fleets.iter().filter(|fleet| !hulls(fleet).meets(taken)).find_map(|fleet| {
        Some([fleet.clone(), apart(fleets, taken | hulls(fleet), count - 1)?].concat())
    })
}

#[test]
fn each_lesson_has_the_right_answers_and_figures() {
    let read = |name| fs::read_to_string(format!("{FOLDER}/{name}.json")).unwrap();
    let lessons: BTreeMap<String, BTreeMap<String, Step>> =
        serde_json::from_str(&read("lessons")).unwrap();
    let mut rows = Vec::new();
    for (name, step) in lessons.values().flatten() {
        let (answer, figures) = step.answer();
        assert!(!answer.right.is_empty(), "{name} has no answer");
        for (figure, stated) in &step.figures {
            assert_eq!(figures.get(figure.as_str()), Some(stated), "{figure} of {name}");
        }
        rows.push(format!("\"{name}\":{}", serde_json::to_string(&answer).unwrap()));
    }
    let answers = format!("{{\n{}\n}}\n", rows.join(",\n"));
    if std::env::var_os("UPDATE_LESSONS").is_some() {
        fs::write(format!("{FOLDER}/answers.json"), &answers).unwrap();
    }
    assert!(answers == read("answers"), "the answers are stale: run this with UPDATE_LESSONS=1");
}
