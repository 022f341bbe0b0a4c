//! How well the coach does without the solution, on games that played no part in the fit.

use std::sync::Arc;

use chautari_engine::bagh_chal::{
    BaghChal, BaghChalAction, BaghChalRules, Mistake, MistakeKind, Position, Repetition, Round,
    Tables,
};
use chautari_engine::{Aids, Bots, Coach, Effort, Game, Seat, Status, Viewer};
use chautari_tables::{Solution, Tablebase};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::games::value;

/// Each of these strengths meets each, with both sides.
const PLAYERS: [u8; 4] = [2, 5, 7, 9];
/// The coach was tuned on the rounds of seed 2.
const SEED: u64 = 5;
/// A longer round is broken off, as if by agreement.
const MOST_MOVES: usize = 80;
const PLACING_MOVES: usize = 39;

/// Compares reviews with the solution, which is the truth under `draw`.
pub(crate) fn rates(solution: &Solution, tablebase: Tablebase) {
    let games = games(Repetition::Draw, 8);
    let deciding: Vec<_> = games.iter().map(|game| deciding(game, solution)).collect();
    println!("{} rounds\n", games.len());
    println!("| Table | Effort | Moves | Deciding | Found | Alarms | False |");
    println!("|---|---|---|--:|--:|--:|--:|");
    let tables = both(tablebase);
    for effort in [Effort::Full, Effort::Reduced] {
        for (name, tables) in &tables {
            let aids = Aids { tables: tables.clone(), effort };
            let alarms: Vec<_> = games.iter().map(|game| alarms(game, &aids)).collect();
            for (phase, is_placing) in [("Placing", true), ("Later", false)] {
                let counts =
                    count(&deciding, &alarms, |frame| (frame <= PLACING_MOVES) == is_placing);
                println!("| {name} | {effort:?} | {phase} | {} |", cells(counts));
            }
        }
    }
}

/// Under `forbid` no table is the truth, so this compares reviews with the expert.
pub(crate) fn blame(tablebase: Tablebase) {
    let (games, rng) = (games(Repetition::Forbid, 2), &mut StdRng::seed_from_u64(SEED));
    println!("{} rounds\n", games.len());
    println!("| Table | Alarms | The expert's | Slips | The expert's |");
    println!("|---|--:|--:|--:|--:|");
    for (name, tables) in both(tablebase) {
        let (aids, mut counts) = (Aids::new(tables), [[0; 2]; 2]);
        for game in &games {
            for Mistake { frame, played, kind, .. } in game.review(&aids).mistakes {
                let mut before = game.clone();
                (frame..game.history().count()).for_each(|_| _ = before.take_back());
                let choice = choose(&before, BaghChal::LADDER.expert, &aids, rng);
                let [blamed, experts] = &mut counts[usize::from(kind == MistakeKind::Slip)];
                *blamed += 1;
                *experts += usize::from(choice == played.into());
            }
        }
        let [[alarms, of_alarms], [slips, of_slips]] = counts;
        println!("| {name} | {alarms} | {of_alarms} | {slips} | {of_slips} |");
    }
}

fn both(tablebase: Tablebase) -> [(&'static str, Tables); 2] {
    [("Tablebase", Tables::new(Arc::new(tablebase))), ("None", Tables::NONE)]
}

fn games(repetition: Repetition, rounds_a_pair: usize) -> Vec<BaghChal> {
    let rng = &mut StdRng::seed_from_u64(SEED);
    let play = |players: [u8; 2]| {
        let rules = BaghChalRules { repetition, start: None };
        let mut game = BaghChal::start(rules, Seat::Host, &()).unwrap();
        for _ in 0..MOST_MOVES {
            let Status::Turn(seat) = game.status() else { break };
            let action = choose(&game, players[seat as usize], &Aids::default(), rng);
            game.apply(seat, &action).unwrap();
        }
        game
    };
    let pairs = PLAYERS.into_iter().flat_map(|goats| PLAYERS.map(|tigers| [goats, tigers]));
    pairs.flat_map(|pair| vec![pair; rounds_a_pair]).map(play).collect()
}

fn choose(game: &BaghChal, strength: u8, aids: &Aids<Tables>, rng: &mut StdRng) -> BaghChalAction {
    let &Round { repetition, position, .. } = game.round();
    let (rules, seat) = (BaghChalRules { repetition, start: None }, game.seat_of(position.to_move));
    BaghChal::choose(rules, &game.view(Viewer::Player(seat)), seat, strength, aids, rng)
}

/// The frames whose moves changed the result of best play.
fn deciding(game: &BaghChal, solution: &Solution) -> Vec<usize> {
    let positions: Vec<Position> = game.history().map(|round| round.position).collect();
    let value = |frame: usize| value(solution, positions[frame]);
    (1..positions.len()).filter(|&frame| value(frame - 1) != value(frame)).collect()
}

/// The frames whose moves the coach says changed the result.
fn alarms(game: &BaghChal, aids: &Aids<Tables>) -> Vec<usize> {
    let mistakes = game.review(aids).mistakes.into_iter();
    mistakes.filter(|it| it.kind != MistakeKind::Slip).map(|it| it.frame).collect()
}

/// Deciding moves, alarms, and those that are both.
fn count(
    deciding: &[Vec<usize>],
    alarms: &[Vec<usize>],
    counts: impl Fn(usize) -> bool,
) -> [usize; 3] {
    let mut sums = [0; 3];
    for (deciding, alarms) in deciding.iter().zip(alarms) {
        let both = alarms.iter().copied().filter(|frame| deciding.contains(frame)).collect();
        for (sum, frames) in sums.iter_mut().zip([deciding, alarms, &both]) {
            *sum += frames.iter().filter(|&&frame| counts(frame)).count();
        }
    }
    sums
}

fn cells([deciding, alarms, both]: [usize; 3]) -> String {
    let percent = |part, whole| 100.0 * part as f64 / whole as f64;
    let (found, wrong) = (percent(both, deciding), percent(alarms - both, alarms));
    format!("{deciding} | {found:.1}% | {alarms} | {wrong:.1}%")
}
