//! Works out the layers, from no goat in hand to all of them.
//!
//! While goats are in hand no position can recur, so each layer follows from the one before it.

use std::num::NonZeroUsize;
use std::{array, io, iter};

use super::cube::{Cube, Leap};
use super::layout::{LAYOUTS, Layout, PARTS, Run, goats_on_board};
use super::{BlockId, Blocks, planes};
use crate::map_in_parallel;
use crate::tablebase::index::{BLOCK, HALF_BLOCK, INDEX, SLOTS};
use crate::tablebase::solver::{TigerMove, tiger_moves};
use crate::tablebase::{Tablebase, verdict_of};
use chautari_engine::bagh_chal::Side;

/// With the goats to move and then the tigers: how many positions the tigers win, are drawn, and
/// the goats win. Symmetric ones count apart.
pub type LayerCounts = [[u64; 3]; 2];

/// Takes each block as it is finished, in no fixed order and on any thread.
pub(crate) type Save<'a> = &'a (dyn Fn(BlockId, &[u8]) -> io::Result<()> + Sync);

/// The working memory for one layer after another: 874 MB.
pub(crate) struct Solver {
    threads: NonZeroUsize,
    goats_to_move: Vec<Cube>,
}

impl Solver {
    pub(crate) fn new(threads: NonZeroUsize) -> Solver {
        Solver { threads, goats_to_move: LAYOUTS.iter().map(|_| Cube::new()).collect() }
    }

    /// The layer with no goat in hand is the tablebase, a block for each arrangement.
    pub(crate) fn first_layer(tablebase: &Tablebase, save: Save) -> io::Result<LayerCounts> {
        let mut counts = LayerCounts::default();
        for (number, block) in tablebase.entries().chunks(BLOCK).enumerate() {
            save(BlockId { in_hand: 0, number }, block)?;
            for (side, half) in iter::zip(Side::BOTH, block.chunks(HALF_BLOCK)) {
                for &entry in half {
                    let value = verdict_of(entry).value(side);
                    counts[side as usize][value as usize] += LAYOUTS[number].images;
                }
            }
        }
        Ok(counts)
    }

    /// Any other layer, from the one with a goat fewer in hand.
    pub(crate) fn layer(
        &mut self,
        in_hand: u8,
        earlier: &dyn Blocks,
        save: Save,
    ) -> io::Result<LayerCounts> {
        let cubes = self.goats_to_move.iter_mut().enumerate();
        let goats = count_in_parallel(self.threads, cubes, |(arrangement, cube)| {
            cube.place(&read(earlier, in_hand - 1, arrangement)?, in_hand);
            Ok(cube.count().map(|count| count * LAYOUTS[arrangement].images))
        })?;
        let layouts = LAYOUTS.iter().enumerate();
        let tigers = count_in_parallel(self.threads, layouts, |(arrangement, layout)| {
            let cube = self.tigers_to_move(layout, in_hand);
            for part in 0..PARTS {
                let id = BlockId { in_hand, number: arrangement * PARTS + part };
                save(id, &cube.pack(&Run::new(in_hand, part)))?;
            }
            Ok(cube.count().map(|count| count * layout.images))
        })?;
        let [placements, _] = Cube::trapped(&goats_on_board(in_hand)).count();
        let all = placements * LAYOUTS.iter().map(|layout| layout.images).sum::<u64>();
        Ok([goats, tigers].map(|[held, won]| [all - held, held - won, won]))
    }

    fn tigers_to_move(&self, here: &Layout, in_hand: u8) -> Cube {
        let on_board = goats_on_board(in_hand);
        let mut cube = Cube::trapped(&on_board);
        let mut moves: Vec<TigerMove> = tiger_moves(here.tigers).collect();
        // Captures win the most, and what the tigers have won is not looked at again.
        moves.sort_by_key(|candidate| candidate.over.is_empty());
        for TigerMove { from, over, to } in moves {
            let (arrangement, turn) = INDEX.canonical(here.tigers ^ from ^ to);
            let mut origins = [0; SLOTS];
            for point in (!here.tigers).iter().map(Into::into) {
                let afterwards = turn.apply(if point == to { from } else { point });
                origins[LAYOUTS[arrangement].slot(afterwards)] = here.slot(point);
            }
            let over = (!over.is_empty()).then(|| here.slot(over));
            let leap = Leap { origins, to: here.slot(to), over };
            cube.offer(&leap, &self.goats_to_move[arrangement], &on_board);
        }
        cube
    }
}

/// The values with the tigers to move.
fn read(blocks: &dyn Blocks, in_hand: u8, arrangement: usize) -> io::Result<Cube> {
    let mut cube = Cube::new();
    if in_hand == 0 {
        let block = blocks.read(BlockId { in_hand, number: arrangement })?;
        let positions = INDEX.arrangements[arrangement].positions(Side::Tigers);
        for (position, &entry) in positions.zip(block.iter().skip(HALF_BLOCK)) {
            let value = verdict_of(entry).value(Side::Tigers);
            cube.set(LAYOUTS[arrangement].index(position.goats), planes(value));
        }
    } else {
        for part in 0..PARTS {
            let block = blocks.read(BlockId { in_hand, number: arrangement * PARTS + part })?;
            cube.unpack(&Run::new(in_hand, part), &block);
        }
    }
    Ok(cube)
}

fn count_in_parallel<Job>(
    threads: NonZeroUsize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> io::Result<[u64; 2]> + Sync,
) -> io::Result<[u64; 2]> {
    let counts = map_in_parallel(threads, jobs, work)?;
    Ok(array::from_fn(|plane| counts.iter().map(|count| count[plane]).sum()))
}
