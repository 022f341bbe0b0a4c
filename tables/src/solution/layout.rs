//! Where a position stands in the solution.
//!
//! A *layer* has the positions with one number of goats in hand. Within it, each arrangement of
//! the tigers gives its 21 other points a *slot* each, and the slots that hold goats are the bits
//! of a position's index. The lowest six pick a bit in a word, and the highest three a block.

use std::ops::{Range, RangeInclusive};
use std::sync::LazyLock;

use crate::tablebase::index::{INDEX, SLOTS};
use chautari_engine::bagh_chal::board::{POINTS, Point, Points};
use chautari_engine::bagh_chal::{CAPTURES_TO_WIN, GOATS};

pub(super) const WORD_SLOTS: usize = 6;
pub(super) const WORDS: usize = 1 << (SLOTS - WORD_SLOTS);
pub(super) const BLOCK_WORDS: usize = 1 << 12;
pub(super) const PARTS: usize = WORDS / BLOCK_WORDS;

/// In the order of [`INDEX`]'s arrangements.
pub(super) static LAYOUTS: LazyLock<Vec<Layout>> =
    LazyLock::new(|| INDEX.arrangements.iter().map(|known| Layout::new(known.tigers)).collect());

pub(super) struct Layout {
    pub tigers: Points,
    /// How many arrangements this one stands for, as the board is turned and mirrored.
    pub images: u64,
    slots: [u8; POINTS],
}

impl Layout {
    fn new(tigers: Points) -> Layout {
        // The points that matter least vary fastest, which makes long runs that compress well.
        let weight = |point: &Point| {
            let beside = (point.neighbours() & tigers).len();
            (beside, tigers.behind(!tigers).contains(*point), point.neighbours().len())
        };
        let mut points: Vec<Point> = (!tigers).iter().collect();
        points.sort_by_key(weight);
        let mut slots = [0; POINTS];
        for (point, slot) in points.into_iter().zip(0..) {
            slots[point.index()] = slot;
        }
        let keeping = INDEX.symmetries.iter().filter(|turn| turn.apply(tigers) == tigers).count();
        Layout { tigers, images: (INDEX.symmetries.len() / keeping) as u64, slots }
    }

    /// The slot of a set of one point.
    pub(super) fn slot(&self, point: Points) -> usize {
        self.index(point).trailing_zeros() as usize
    }

    pub(super) fn index(&self, goats: Points) -> usize {
        goats.iter().map(|point| 1 << self.slots[point.index()]).sum()
    }
}

/// How many goats may be on the board.
pub(super) fn goats_on_board(in_hand: u8) -> RangeInclusive<u32> {
    let placed = u32::from(GOATS - in_hand);
    placed.saturating_sub(u32::from(CAPTURES_TO_WIN) - 1)..=placed
}

/// A block's words, by how many goats their numbers stand for. So the words that hold any position
/// of a layer are one run, and only that run is stored.
static BY_GOATS: LazyLock<WordOrder> = LazyLock::new(|| {
    let mut words: Vec<usize> = (0..BLOCK_WORDS).collect();
    words.sort_by_key(|word| word.count_ones());
    let mut places = vec![0; BLOCK_WORDS];
    words.iter().enumerate().for_each(|(place, &word)| places[word] = place);
    WordOrder { words, places }
});

struct WordOrder {
    words: Vec<usize>,
    places: Vec<usize>,
}

/// The words that one block stores.
pub(super) struct Run {
    first_word: usize,
    places: Range<usize>,
}

impl Run {
    pub(super) fn new(in_hand: u8, part: usize) -> Run {
        let (fewest, most) = goats_on_board(in_hand).into_inner();
        let goats = |word: &usize| word.count_ones() + part.count_ones();
        let start =
            BY_GOATS.words.partition_point(|word| goats(word) + (WORD_SLOTS as u32) < fewest);
        let end = BY_GOATS.words.partition_point(|word| goats(word) <= most);
        Run { first_word: part * BLOCK_WORDS, places: start..end }
    }

    pub(super) fn words(&self) -> impl ExactSizeIterator<Item = usize> {
        BY_GOATS.words[self.places.clone()].iter().map(|word| self.first_word + word)
    }

    pub(super) fn place(&self, word: usize) -> usize {
        BY_GOATS.places[word % BLOCK_WORDS] - self.places.start
    }
}
