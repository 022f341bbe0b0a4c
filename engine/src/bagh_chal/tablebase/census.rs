//! How many positions are won, drawn and lost.

use std::{fmt, iter};

use super::Verdict;
use super::index::{BLOCK, HALF_BLOCK, INDEX};
use crate::bagh_chal::position::{CAPTURES_TO_WIN, Side};

#[derive(Default)]
pub(super) struct Census {
    /// Wins, draws and losses, by goats captured and side to move. Symmetric positions count once.
    pub counts: [[[u32; 3]; 2]; CAPTURES_TO_WIN as usize],
    pub longest_win: u8,
}

impl Census {
    pub(super) fn of(entries: &[u8]) -> Census {
        let mut census = Census::default();
        for (arrangement, block) in iter::zip(&INDEX.arrangements, entries.chunks(BLOCK)) {
            // A symmetry that leaves the tigers in place gives a position a twin in its own block.
            let mut twinning = INDEX.symmetries[1..].to_vec();
            twinning.retain(|symmetry| symmetry.apply(arrangement.tigers) == arrangement.tigers);
            for (side, half) in iter::zip(Side::BOTH, block.chunks(HALF_BLOCK)) {
                for (position, &entry) in arrangement.positions(side).zip(half) {
                    let empty = position.empty();
                    if twinning.iter().all(|symmetry| empty <= symmetry.apply(empty)) {
                        census.add(position.captured, side, Verdict::of(entry));
                    }
                }
            }
        }
        census
    }

    fn add(&mut self, captured: u8, to_move: Side, verdict: Verdict) {
        let [wins, draws, losses] = &mut self.counts[usize::from(captured)][to_move as usize];
        match verdict {
            Verdict::Win(moves) => {
                *wins += 1;
                self.longest_win = self.longest_win.max(moves);
            }
            Verdict::Draw => *draws += 1,
            Verdict::Loss(_) => *losses += 1,
        }
    }
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const HEADINGS: [&str; 8] = [
            "Captured",
            "Positions",
            "Goats to move: win",
            "draw",
            "loss",
            "Tigers to move: win",
            "draw",
            "loss",
        ];
        let rows = iter::zip(0.., self.counts).map(|(captured, [goats, tigers])| {
            let cells = [captured, goats.iter().sum()].into_iter().chain(goats).chain(tigers);
            cells.map(with_commas).collect()
        });
        let head = [HEADINGS.map(String::from).to_vec(), vec!["---:".to_owned(); HEADINGS.len()]];
        for row in head.into_iter().chain(rows) {
            for (cell, heading) in iter::zip(row, HEADINGS) {
                write!(f, "| {cell:>0$} ", heading.len().max("99,999,999".len()))?;
            }
            writeln!(f, "|")?;
        }
        write!(f, "\nThe longest forced win takes {} moves.", self.longest_win)
    }
}

fn with_commas(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
