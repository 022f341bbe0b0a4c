//! How many positions are won, drawn and lost.

use std::{fmt, iter};

use super::index::{BLOCK, HALF_BLOCK, INDEX};
use super::verdict_of;
use chautari_engine::bagh_chal::{CAPTURES_TO_WIN, Side, Verdict};

#[derive(Default)]
pub(crate) struct Counts {
    /// Wins, draws and losses, by goats captured and side to move. Symmetric positions count once.
    pub results: [[[u32; 3]; 2]; CAPTURES_TO_WIN as usize],
    pub longest_win: u8,
}

impl Counts {
    pub(crate) fn of(entries: &[u8]) -> Counts {
        let mut counts = Counts::default();
        for (arrangement, block) in iter::zip(&INDEX.arrangements, entries.chunks(BLOCK)) {
            // A symmetry that leaves the tigers in place gives a position a twin in its own block.
            let mut twinning = INDEX.symmetries[1..].to_vec();
            twinning.retain(|symmetry| symmetry.apply(arrangement.tigers) == arrangement.tigers);
            for (side, half) in iter::zip(Side::BOTH, block.chunks(HALF_BLOCK)) {
                for (position, &entry) in arrangement.positions(side).zip(half) {
                    let empty = position.empty();
                    if twinning.iter().all(|symmetry| empty <= symmetry.apply(empty)) {
                        counts.add(position.captured, side, verdict_of(entry));
                    }
                }
            }
        }
        counts
    }

    fn add(&mut self, captured: u8, to_move: Side, verdict: Verdict) {
        let [wins, draws, losses] = &mut self.results[usize::from(captured)][to_move as usize];
        match verdict {
            Verdict::Win(moves) => {
                *wins += 1;
                self.longest_win = self.longest_win.max(moves);
            }
            Verdict::Draw(_) => *draws += 1,
            Verdict::Loss(_) => *losses += 1,
        }
    }
}

impl fmt::Display for Counts {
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
        let rows = iter::zip(0.., self.results).map(|(captured, [goats, tigers])| {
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
