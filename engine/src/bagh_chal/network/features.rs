//! What the network is shown of a position.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use crate::bagh_chal::board::{DIRECTIONS, POINTS, Points, Symmetry};
use crate::bagh_chal::position::{CAPTURES_TO_WIN, GOATS, Position};

/// The runs of three points along a line: every place where a tiger could jump.
const TRIPLES: usize = 40;
/// Each point is empty or has a goat or a tiger. Three empty points are not worth a feature.
const FILLINGS: usize = 3 * 3 * 3 - 1;
const MARKS: usize = 3;
const TALLIES: usize = (GOATS as usize + 1) * CAPTURES_TO_WIN as usize;

pub const FEATURES: usize = TRIPLES * FILLINGS + MARKS * POINTS + TALLIES;

/// The numbers of the features that a position has.
pub type Features = ArrayVec<u16, { TRIPLES + POINTS + 1 }>;

static RUNS: LazyLock<Vec<[usize; 3]>> = LazyLock::new(|| {
    let (_, onwards) = DIRECTIONS.split_at(DIRECTIONS.len() / 2);
    let runs = Points::ALL.iter().flat_map(|first| {
        onwards.iter().filter_map(move |way| {
            let second = way.step(first.into()).iter().next()?;
            let third = way.step(second.into()).iter().next()?;
            Some([first, second, third].map(|point| point.index()))
        })
    });
    runs.collect()
});

static SYMMETRIES: LazyLock<[Symmetry; 8]> = LazyLock::new(Symmetry::all);

/// The board is first turned to a standard form, so the network need not learn its symmetries.
pub fn features(position: Position) -> Features {
    let turn = SYMMETRIES.iter().min_by_key(|it| it.apply(position.tigers));
    let turn = turn.expect("there are symmetries");
    let (tigers, goats) = (turn.apply(position.tigers), turn.apply(position.goats));
    let position = Position { tigers, goats, ..position };

    let mut features = Features::new();
    let mut add = |feature: usize| features.push(feature as u16);
    let piece = |point: usize| ((goats.0 >> point & 1) + 2 * (tigers.0 >> point & 1)) as usize;
    let pieces: [usize; POINTS] = std::array::from_fn(piece);
    for (run, &[first, second, third]) in RUNS.iter().enumerate() {
        let filling = 9 * pieces[first] + 3 * pieces[second] + pieces[third];
        if filling > 0 {
            add(run * FILLINGS + filling - 1);
        }
    }

    let (range, empty) = (position.range(), position.empty());
    let (fenced, landings) = (empty & !range, range.behind(goats));
    let marks: [_; MARKS] = [position.trapped_tigers(), fenced & landings, fenced & !landings];
    for (mark, points) in marks.into_iter().enumerate() {
        points.iter().for_each(|point| add(TRIPLES * FILLINGS + mark * POINTS + point.index()));
    }
    add(FEATURES - TALLIES + usize::from(position.in_hand * CAPTURES_TO_WIN + position.captured));
    features
}
