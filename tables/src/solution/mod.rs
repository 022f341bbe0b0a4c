//! The result of best play in every position of the game.
//!
//! It ignores the repetition rule, as the tablebase does. It is far too large for memory, so it is made
//! and read in blocks, which a file holds.

mod cube;
pub(crate) mod file;
mod layout;
pub(crate) mod solver;
pub(crate) mod writer;

use std::io;
use std::sync::Arc;

use chautari_engine::bagh_chal::{GOATS, Position, Side, Table, Value, Verdict};

use crate::tablebase::index::INDEX;
use crate::tablebase::verdict_of;
use layout::{BLOCK_WORDS, LAYOUTS, PARTS, Run, WORD_SLOTS};

/// The name of at most [`BlockId::MOST_BYTES`] of the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BlockId {
    pub in_hand: u8,
    pub number: usize,
}

impl BlockId {
    /// There is a layer of blocks for each number of goats in hand.
    pub(crate) const LAYERS: u8 = GOATS + 1;
    pub(crate) const MOST_BYTES: usize = BLOCK_WORDS * size_of::<cube::Word>();

    pub(crate) fn count(in_hand: u8) -> usize {
        LAYOUTS.len() * if in_hand == 0 { 1 } else { PARTS }
    }
}

/// Gives back the blocks that a [`solver::Solver`] made, exactly as they were or not at all.
pub(crate) trait Blocks: Send + Sync {
    fn read(&self, id: BlockId) -> io::Result<Arc<[u8]>>;
}

/// All of Bagh-Chal, solved. Where a block can't be read, bots and coach do without it.
pub struct Solution(Box<dyn Blocks>);

impl Table for Solution {
    fn value(&self, position: Position) -> Option<Value> {
        if position.enough_captured() {
            return Some(Value::Tigers);
        }
        if position.in_hand == 0 {
            return Some(self.verdict(position)?.value(position.to_move));
        }
        match position.to_move {
            Side::Tigers => self.stored(position),
            Side::Goats => {
                let mut values = position.successors().map(|(_, next)| self.value(next));
                values.try_fold(Value::Tigers, |best, value| Some(best.max(value?)))
            }
        }
    }

    fn verdict(&self, position: Position) -> Option<Verdict> {
        let (number, entry) = INDEX.place(position);
        self.0.read(BlockId { in_hand: 0, number }).ok()?.get(entry).copied().map(verdict_of)
    }
}

impl Solution {
    pub(crate) fn new(blocks: impl Blocks + 'static) -> Solution {
        Solution(Box::new(blocks))
    }

    fn stored(&self, Position { tigers, goats, in_hand, .. }: Position) -> Option<Value> {
        let (arrangement, turn) = INDEX.canonical(tigers);
        let index = LAYOUTS[arrangement].index(turn.apply(goats));
        let word = index >> WORD_SLOTS;
        let part = word / BLOCK_WORDS;
        let block = self.0.read(BlockId { in_hand, number: arrangement * PARTS + part }).ok()?;
        let byte = Run::new(in_hand, part).place(word) * 8 + index % 64 / 8;
        let bit =
            |plane: usize| Some(block.get(plane * block.len() / 2 + byte)? >> (index % 8) & 1);
        Some(Value::ALL[usize::from(bit(0)? + bit(1)?)])
    }
}

fn planes(value: Value) -> [bool; 2] {
    [value >= Value::Draw, value == Value::Goats]
}
