//! The values of all placements of goats around one arrangement of the tigers, worked on 64 positions at a time.

use std::array;
use std::ops::RangeInclusive;

use super::layout::{PARTS, Run, WORD_SLOTS, WORDS};
use crate::tablebase::index::SLOTS;

/// Where the goats at least draw, and where they win. The goats choose by OR and the tigers by
/// AND. Positions outside the layer are zero, so a fifth capture reads as the tigers' win.
pub(super) type Word = [u64; 2];

/// The bits of a word whose positions have a goat in each of its slots.
const HAS: [u64; WORD_SLOTS] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

/// A tile is as many words as a word has bits, so it has room for whatever slots trade places.
const TILE_SLOTS: usize = 2 * WORD_SLOTS;
const TILE_WORDS: usize = 1 << WORD_SLOTS;
type Tile = [Word; TILE_WORDS];

pub(super) struct Cube(Box<[Word; WORDS]>);

/// A tiger's move, as what it does to an index.
pub(super) struct Leap {
    /// For each slot after the move, the slot before it. The point left stands for the point reached.
    pub origins: [usize; SLOTS],
    pub to: usize,
    pub over: Option<usize>,
}

impl Cube {
    pub(super) fn new() -> Cube {
        Cube(vec![[0; 2]; WORDS].try_into().expect("it has that many words"))
    }

    /// Won by the goats wherever so many goats are on the board, as if the tigers had no move.
    pub(super) fn trapped(on_board: &RangeInclusive<u32>) -> Cube {
        let fitting: [u64; SLOTS] = array::from_fn(|above| {
            let fits = |bit: &u32| on_board.contains(&(above as u32 + bit.count_ones()));
            (0..u64::BITS).filter(fits).map(|bit| 1 << bit).sum()
        });
        let mut cube = Cube::new();
        for (number, word) in cube.0.iter_mut().enumerate() {
            *word = [fitting[number.count_ones() as usize]; 2];
        }
        cube
    }

    pub(super) fn set(&mut self, index: usize, planes: [bool; 2]) {
        for (bits, plane) in self.0[index >> WORD_SLOTS].iter_mut().zip(planes) {
            *bits |= u64::from(plane) << (index % 64);
        }
    }

    /// The number of bits in each plane.
    pub(super) fn count(&self) -> [u64; 2] {
        self.0
            .iter()
            .fold([0; 2], |sum, word| both(sum, *word, |n, bits| n + u64::from(bits.count_ones())))
    }

    /// Becomes the goats' choice of where to place, given what follows each placing.
    pub(super) fn place(&mut self, later: &Cube, in_hand: u8) {
        self.0.fill([0; 2]);
        for part in 0..PARTS {
            for number in Run::new(in_hand, part).words() {
                let mut best = [0; 2];
                for (slot, has) in HAS.into_iter().enumerate() {
                    best = both(best, later.word(number), |best, bits| {
                        best | (bits & has) >> (1 << slot)
                    });
                }
                let mut free = !number % WORDS;
                while free != 0 {
                    let slot = free & free.wrapping_neg();
                    best = both(best, later.word(number | slot), |best, bits| best | bits);
                    free ^= slot;
                }
                self.0[number] = best;
            }
        }
    }

    /// Takes one of the tigers' moves into account, wherever it is legal. `later` has the values after it.
    ///
    /// The move permutes the slots. Those that pick a word are permuted by reading from the right
    /// place. Those inside a word are swapped into place, a tile at a time.
    pub(super) fn offer(&mut self, leap: &Leap, later: &Cube, on_board: &RangeInclusive<u32>) {
        let Leap { origins, to, over } = *leap;
        let is_fixed = |slot| slot == to || Some(slot) == over;
        let mut order: [usize; SLOTS] = array::from_fn(|slot| slot);
        order[WORD_SLOTS..]
            .sort_by_key(|&slot| (origins[slot] >= WORD_SLOTS, is_fixed(origins[slot])));

        // The goat that is jumped is gone afterwards, so its slot is read as empty.
        let read_step =
            |&slot: &usize| if Some(origins[slot]) == over { 0 } else { word_step(slot) };
        let jumped_in_word = origins[..WORD_SLOTS].iter().position(|&slot| Some(slot) == over);
        let shift = jumped_in_word.map_or(0, |slot| 1 << slot);
        let reads = sums(order[WORD_SLOTS..TILE_SLOTS].iter().map(read_step));

        let mut held: [usize; TILE_SLOTS] = array::from_fn(|bit| origins[order[bit]]);
        let mut swaps = Vec::new();
        for low in 0..WORD_SLOTS {
            if let Some(high) = (low + 1..TILE_SLOTS).find(|&bit| held[bit] == low) {
                held.swap(low, high);
                swaps.push((low, high));
            }
        }
        let writes = sums(held[WORD_SLOTS..].iter().copied().map(word_step));

        let outer = || order[TILE_SLOTS..].iter().filter(|&&slot| !is_fixed(origins[slot]));
        let jumped_outside = over.filter(|slot| !held.contains(slot)).map_or(0, word_step);
        let barred: [u64; TILE_WORDS] = array::from_fn(|at| {
            let number = jumped_outside | writes[at];
            has(to, number) | over.map_or(0, |over| !has(over, number))
        });
        let read_corners = sums(outer().map(read_step));
        let write_corners = sums(outer().map(|&slot| word_step(origins[slot])));
        for (read_corner, corner) in read_corners.into_iter().zip(write_corners) {
            let corner = corner | jumped_outside;
            let fewest = corner.count_ones();
            let in_layer =
                fewest <= *on_board.end() && fewest + TILE_SLOTS as u32 >= *on_board.start();
            if !in_layer || writes.iter().rev().all(|at| self.word(corner | at)[0] == 0) {
                continue;
            }
            let mut tile: Tile = [[0; 2]; TILE_WORDS];
            for (word, at) in tile.iter_mut().zip(&reads) {
                *word = later.word(read_corner | at).map(|bits| bits << shift);
            }
            swaps.iter().for_each(|&(low, high)| swap_slots(&mut tile, low, high));
            for ((after, at), barred) in tile.iter().zip(&writes).zip(&barred) {
                let word = &mut self.0[(corner | at) % WORDS];
                *word = both(*word, *after, |best, after| best & (after | barred));
            }
        }
    }

    /// One plane and then the other.
    pub(super) fn pack(&self, run: &Run) -> Vec<u8> {
        let mut words = Vec::with_capacity(2 * run.words().len());
        for plane in 0..2 {
            words.extend(run.words().map(|number| self.word(number)[plane].to_le_bytes()));
        }
        words.into_flattened()
    }

    pub(super) fn unpack(&mut self, run: &Run, block: &[u8]) {
        let (words, _) = block.as_chunks();
        let (held, won) = words.split_at(words.len() / 2);
        for ((number, &held), &won) in run.words().zip(held).zip(won) {
            self.0[number] = [held, won].map(u64::from_le_bytes);
        }
    }

    #[inline(always)]
    fn word(&self, number: usize) -> Word {
        self.0[number % WORDS]
    }
}

#[inline(always)]
fn both(one: Word, other: Word, join: impl Fn(u64, u64) -> u64) -> Word {
    [join(one[0], other[0]), join(one[1], other[1])]
}

/// What a goat in a slot outside the word adds to the word's number.
fn word_step(slot: usize) -> usize {
    1 << (slot - WORD_SLOTS)
}

/// The positions of a word that have a goat in a slot.
fn has(slot: usize, number: usize) -> u64 {
    match HAS.get(slot) {
        Some(&bits) => bits,
        None if number & word_step(slot) == 0 => 0,
        None => u64::MAX,
    }
}

/// The sum of each subset, in counting order.
fn sums(steps: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut sums = vec![0];
    for step in steps {
        let half = sums.len();
        sums.extend_from_within(..);
        sums[half..].iter_mut().for_each(|sum| *sum += step);
    }
    sums
}

/// Exchanges two bits of every position's index within a tile.
fn swap_slots(tile: &mut Tile, low: usize, high: usize) {
    if high < WORD_SLOTS {
        let (moving, distance) = (HAS[low] & !HAS[high], (1 << high) - (1 << low));
        for bits in tile.as_flattened_mut() {
            let change = (*bits >> distance ^ *bits) & moving;
            *bits ^= change | change << distance;
        }
    } else {
        let (moving, distance, stride) = (!HAS[low], 1 << low, word_step(high));
        for pair in 0..TILE_WORDS / 2 {
            let without = (pair + (pair & !(stride - 1))) % TILE_WORDS;
            let with = (without + stride) % TILE_WORDS;
            let (one, other) = (tile[without], tile[with]);
            let change = both(one, other, |one, other| (one >> distance ^ other) & moving);
            tile[without] = both(one, change, |bits, change| bits ^ change << distance);
            tile[with] = both(other, change, |bits, change| bits ^ change);
        }
    }
}
