//! Where a position stands in the table.
//!
//! The table has a block for each arrangement of the tigers, up to symmetry. Within a block a
//! position is known by its one to five empty points, first with the goats to move, then the tigers.

use std::sync::LazyLock;

use chautari_engine::bagh_chal::board::{POINTS, Points, Symmetry};
use chautari_engine::bagh_chal::{CAPTURES_TO_WIN, Position, Side};

const TIGERS: usize = 4;
pub(crate) const SLOTS: usize = POINTS - TIGERS;
/// One point is empty when all goats are placed, and each capture empties another.
const MOST_EMPTY: usize = CAPTURES_TO_WIN as usize;

/// `CHOOSE[k][n]` is the number of ways to choose `k` of `n` things.
const CHOOSE: [[u16; POINTS + 1]; MOST_EMPTY + 1] = {
    let mut choose = [[0; POINTS + 1]; MOST_EMPTY + 1];
    choose[0] = [1; POINTS + 1];
    let mut pair = 0;
    while pair < MOST_EMPTY * POINTS {
        let (k, n) = (pair / POINTS, pair % POINTS);
        choose[k + 1][n + 1] = choose[k + 1][n] + choose[k][n];
        pair += 1;
    }
    choose
};

/// `UP_TO[k]` is the number of ways to leave one to `k` points empty.
const UP_TO: [usize; MOST_EMPTY + 1] = {
    let mut up_to = [0; MOST_EMPTY + 1];
    let mut k = 1;
    while k <= MOST_EMPTY {
        up_to[k] = up_to[k - 1] + CHOOSE[k][SLOTS] as usize;
        k += 1;
    }
    up_to
};

pub(crate) const HALF_BLOCK: usize = UP_TO[MOST_EMPTY];
pub(crate) const BLOCK: usize = 2 * HALF_BLOCK;

pub(crate) static INDEX: LazyLock<Index> = LazyLock::new(Index::new);

pub(crate) struct Index {
    pub symmetries: [Symmetry; 8],
    pub arrangements: Vec<Arrangement>,
    /// For any four tigers, by their rank: their arrangement, and the symmetry that leads to it.
    canonical: Vec<(u16, u8)>,
}

impl Index {
    fn new() -> Index {
        let symmetries = Symmetry::all();
        let mut arrangements: Vec<Arrangement> = Vec::new();
        let mut canonical = Vec::new();
        for tigers in subsets(POINTS, TIGERS) {
            let images = symmetries.iter().map(|symmetry| symmetry.apply(tigers));
            let (least, symmetry) = images.zip(0..).min().expect("there are symmetries");
            if least == tigers {
                arrangements.push(Arrangement::new(tigers));
            }
            let block = arrangements.partition_point(|known| known.tigers < least);
            canonical.push((block as u16, symmetry));
        }
        Index { symmetries, arrangements, canonical }
    }

    /// The block of these tigers, and the symmetry that puts them as it has them.
    pub(crate) fn canonical(&self, tigers: Points) -> (usize, &Symmetry) {
        let (_, rank) = rank(tigers.iter().map(|point| point.index()));
        let (block, symmetry) = self.canonical[rank];
        (usize::from(block), &self.symmetries[usize::from(symmetry)])
    }

    /// The entry of a position with no goat in hand and at most four captured.
    pub(crate) fn entry(&self, position: Position) -> usize {
        let (block, entry) = self.place(position);
        block * BLOCK + entry
    }

    /// The same, as a block and an entry within it.
    pub(crate) fn place(&self, position: Position) -> (usize, usize) {
        let (block, symmetry) = self.canonical(position.tigers);
        let empty = symmetry.apply(position.empty());
        (block, self.arrangements[block].entry(empty, position.to_move))
    }
}

pub(crate) struct Arrangement {
    pub tigers: Points,
    /// Each point's number among those without a tiger.
    slots: [u8; POINTS],
}

impl Arrangement {
    fn new(tigers: Points) -> Arrangement {
        let mut slots = [0; POINTS];
        for (point, slot) in (!tigers).iter().zip(0..) {
            slots[point.index()] = slot;
        }
        Arrangement { tigers, slots }
    }

    /// The entry within this arrangement's block.
    #[inline]
    pub(crate) fn entry(&self, empty: Points, to_move: Side) -> usize {
        let (size, rank) = rank(empty.iter().map(|point| usize::from(self.slots[point.index()])));
        to_move as usize * HALF_BLOCK + UP_TO[size - 1] + rank
    }

    /// The positions of one half of the block, in the order of their entries.
    pub(crate) fn positions(&self, to_move: Side) -> impl Iterator<Item = Position> {
        let tigers = self.tigers;
        (0..CAPTURES_TO_WIN).flat_map(move |captured| {
            subsets(SLOTS, usize::from(captured) + 1).map(move |slots| {
                // Adding the bits from a tiger's point upwards to themselves opens a gap there.
                let open = |bits: u32, at: u8| bits + (bits >> at << at);
                let empty = Points(tigers.iter().fold(slots.0, |bits, tiger| open(bits, tiger.0)));
                Position { tigers, goats: !(tigers | empty), in_hand: 0, captured, to_move }
            })
        })
    }
}

/// The size of a set of ascending numbers, and its place among the [`subsets`] of that size.
#[inline]
fn rank(members: impl Iterator<Item = usize>) -> (usize, usize) {
    members.fold((0, 0), |(size, rank), member| {
        (size + 1, rank + usize::from(CHOOSE[size + 1][member]))
    })
}

/// Every choice of `size` of the first `among` points, in ascending order, by Gosper's method.
fn subsets(among: usize, size: usize) -> impl Iterator<Item = Points> {
    let next = move |&Points(bits): &Points| {
        let carried = bits + (1 << bits.trailing_zeros());
        let next = carried | (bits ^ carried) >> (bits.trailing_zeros() + 2);
        (next < 1 << among).then_some(Points(next))
    };
    std::iter::successors(Some(Points((1 << size) - 1)), next)
}
