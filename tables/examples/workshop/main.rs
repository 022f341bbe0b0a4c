//! Makes what the project keeps of the solution, and measures the coach. See `docs/bots.md`.

mod fit;
mod games;
mod puzzles;
mod rates;

use std::error::Error;
use std::fs;

use chautari_tables::{Solution, Tablebase};

const USAGE: &str =
    "workshop SOLUTION (fit WEIGHTS | puzzles JSON | book BOOK <JSON | (rates|blame) TABLEBASE)";
/// Room for the two layers that games in step are reading.
const CACHE: usize = 2 << 30;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [solution, job, file] = &arguments[..] else { return Err(USAGE.into()) };
    let solution = Solution::open(solution.as_ref(), CACHE, |error| eprintln!("{error}"))?;
    match job.as_str() {
        "fit" => fs::write(file, fit::fit(&solution).to_bytes())?,
        "puzzles" => fs::write(file, puzzles::mine(&solution))?,
        "book" => fs::write(file, puzzles::book(&solution, std::io::stdin())?)?,
        "rates" => rates::rates(&solution, Tablebase::load(file.as_ref())?),
        "blame" => rates::blame(Tablebase::load(file.as_ref())?),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
