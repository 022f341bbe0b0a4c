//! The solution's values along each puzzle's line, and one move off it.
//!
//! They are built in, so that an analysis agrees with a puzzle even where no table is on disk.

use std::collections::BTreeMap;
use std::iter::once;
use std::sync::LazyLock;

use super::position::Position;
use super::value::Value;

/// Each entry is a position, then a byte for its value and one for the value after each move.
static BOOK: LazyLock<BTreeMap<Position, Value>> = LazyLock::new(|| {
    let (mut rest, mut book) = (&include_bytes!("book.bin")[..], BTreeMap::new());
    while let Some((&packed, values)) = rest.split_first_chunk() {
        let mut values = values.iter();
        let positions = with_successors(Position::from_bits(u64::from_le_bytes(packed)));
        book.extend(positions.zip(values.by_ref().map(|&it| Value::ALL[usize::from(it)])));
        rest = values.as_slice();
    }
    book
});

pub(super) fn value(position: Position) -> Option<Value> {
    BOOK.get(&position).copied()
}

/// The bytes of `book.bin` for one position.
pub fn book_entry(position: Position, value: impl Fn(Position) -> Value) -> Vec<u8> {
    let values = with_successors(position).map(|it| value(it) as u8);
    position.to_bits().to_le_bytes().into_iter().chain(values).collect()
}

fn with_successors(position: Position) -> impl Iterator<Item = Position> {
    once(position).chain(position.successors().map(|(_, next)| next))
}
