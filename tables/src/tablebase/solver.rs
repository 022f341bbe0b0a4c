//! Retrograde analysis: from the ends of the game backwards, one move at a time.
//!
//! A goat's move stays within a block. A tiger's move leaves it, so each block fetches what it
//! needs from a list of the positions that were just decided, and threads share nothing that changes.

use std::convert::Infallible;
use std::iter;
use std::num::NonZeroUsize;

use super::index::{Arrangement, BLOCK, HALF_BLOCK, INDEX};
use super::{UNDECIDED, verdict_of};
use crate::map_in_parallel;
use chautari_engine::bagh_chal::board::{DIRECTIONS, Points};
use chautari_engine::bagh_chal::{CAPTURES_TO_WIN, Position, Side, Verdict};

/// For each block, the empty points of its positions with the goats to move that end in a
/// certain number of moves.
type Frontier = Vec<Vec<Points>>;

pub(super) fn solve(entries: &mut [u8], threads: NonZeroUsize, progress: impl Fn(f32) + Sync) {
    // The number of passes is not known ahead, but the first few are most of the work.
    let passes_done = |passes: f32| progress(passes / (passes + 3.0));
    let trapped_goats = for_each_block(entries, threads, passes_done, |block| block.count_moves());
    // The goats' wins and the tigers' wins spread apart from each other, on alternate passes.
    let mut frontiers = [vec![Vec::new(); trapped_goats.len()], trapped_goats];
    for moves in 0..UNDECIDED - 1 {
        let frontier = &mut frontiers[usize::from(moves % 2)];
        let share_done = |share| passes_done(f32::from(moves + 1) + share);
        *frontier = for_each_block(entries, threads, share_done, |block| {
            let tigers_to_move = block.decide_tigers(moves, frontier);
            block.decide_goats(moves + 1, &tigers_to_move)
        });
        if frontiers.iter().flatten().all(Vec::is_empty) {
            break;
        }
    }
    progress(1.0);
}

fn for_each_block(
    entries: &mut [u8],
    threads: NonZeroUsize,
    progress: impl Fn(f32) + Sync,
    work: impl Fn(&mut Block) -> Vec<Points> + Sync,
) -> Frontier {
    const BLOCKS_PER_REPORT: usize = 64;
    let blocks = iter::zip(&INDEX.arrangements, entries.chunks_mut(BLOCK))
        .map(|(arrangement, entries)| Block { arrangement, entries });
    let jobs = blocks.enumerate().inspect(|&(number, _)| {
        if number % BLOCKS_PER_REPORT == 0 {
            progress(number as f32 / INDEX.arrangements.len() as f32);
        }
    });
    let Ok(found) = map_in_parallel(threads, jobs, |(_, mut block)| {
        let mut found = work(&mut block);
        found.shrink_to_fit();
        Ok::<_, Infallible>(found)
    });
    found
}

struct Block<'a> {
    arrangement: &'a Arrangement,
    entries: &'a mut [u8],
}

impl Block<'_> {
    /// Gives each entry its first value, and returns the positions in which no goat can move.
    fn count_moves(&mut self) -> Vec<Points> {
        let mut trapped_goats = Vec::new();
        for (side, half) in iter::zip(Side::BOTH, self.entries.chunks_mut(HALF_BLOCK)) {
            for (position, entry) in self.arrangement.positions(side).zip(half) {
                *entry = first_entry(position);
                if side == Side::Goats && *entry == 0 {
                    trapped_goats.push(position.empty());
                }
            }
        }
        trapped_goats
    }

    /// Finds the positions with the tigers to move that end in `moves`.
    fn decide_tigers(&mut self, moves: u8, one_move_later: &Frontier) -> Vec<Points> {
        let mut decided = Vec::new();
        if moves <= 1 {
            let known = self.arrangement.positions(Side::Tigers).zip(&self.entries[HALF_BLOCK..]);
            decided.extend(known.filter(|&(_, &entry)| entry == moves).map(|(at, _)| at.empty()));
        }
        let tigers = self.arrangement.tigers;
        for TigerMove { from, over, to } in tiger_moves(tigers) {
            let (block, there) = INDEX.canonical(tigers ^ from ^ to);
            let (vacated, back) = (there.apply(from | over), there.inverse());
            for &later in one_move_later[block].iter().filter(|&&later| later & vacated == vacated)
            {
                let empty = back.apply(later ^ vacated) | to;
                if self.learn(empty, Side::Tigers, moves) {
                    decided.push(empty);
                }
            }
        }
        decided
    }

    /// Finds the positions with the goats to move that end in `moves`.
    fn decide_goats(&mut self, moves: u8, one_move_later: &[Points]) -> Vec<Points> {
        let mut decided = Vec::new();
        for &later in one_move_later {
            let goats = !(self.arrangement.tigers | later);
            for from in later.iter() {
                for to in (from.neighbours() & goats).iter() {
                    let empty = later ^ from.into() ^ to.into();
                    if self.learn(empty, Side::Goats, moves) {
                        decided.push(empty);
                    }
                }
            }
        }
        decided
    }

    /// Notes that one move of a position ends the game in `moves`, and tells whether that decides
    /// the position: by being its first win, or its last move that was not known to lose.
    #[inline]
    fn learn(&mut self, empty: Points, to_move: Side, moves: u8) -> bool {
        let entry = &mut self.entries[self.arrangement.entry(empty, to_move)];
        if *entry < UNDECIDED {
            return false;
        }
        let decides = matches!(verdict_of(moves), Verdict::Win(_)) || *entry == UNDECIDED + 1;
        *entry = if decides { moves } else { *entry - 1 };
        decides
    }
}

fn first_entry(position: Position) -> u8 {
    let one_short = position.to_move == Side::Tigers && position.captured + 1 == CAPTURES_TO_WIN;
    if one_short && !position.landings().is_empty() {
        return 1;
    }
    match position.steps() as u8 + position.captures().count() as u8 {
        0 => 0,
        moves => UNDECIDED + moves,
    }
}

/// A step, which is over nothing, or a jump.
pub(crate) struct TigerMove {
    pub from: Points,
    pub over: Points,
    pub to: Points,
}

/// The moves that these tigers would have if the goats stood right for them.
pub(crate) fn tiger_moves(tigers: Points) -> impl Iterator<Item = TigerMove> {
    let from_each = tigers.iter().map(Points::from).flat_map(move |from| {
        DIRECTIONS.into_iter().flat_map(move |way| {
            let next = way.step(from) & !tigers;
            [
                TigerMove { from, over: Points::NONE, to: next },
                TigerMove { from, over: next, to: way.step(next) & !tigers },
            ]
        })
    });
    from_each.filter(|candidate| !candidate.to.is_empty())
}
