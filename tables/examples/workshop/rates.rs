//! How well the coach does without the solution, on games that played no part in the fit.

use std::sync::Arc;

use chautari_engine::bagh_chal::{
    BaghChal, BaghChalAction, BaghChalRules, MistakeKind, Position, Repetition, Tables,
};
use chautari_engine::{Aids, Bots, Coach, Effort, Game, Level, Seat, Status, Viewer};
use chautari_tables::{Solution, Tablebase};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::games::value;

/// The baseline, and three levels. Each pair plays this many rounds.
const PLAYERS: [Option<Level>; 4] =
    [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard)];
const ROUNDS: usize = 12;
/// The coach's thresholds were chosen on the rounds of seed 2.
const SEED: u64 = 4;
/// A longer round is broken off, as if by agreement.
const MOST_MOVES: usize = 120;
const PLACING_MOVES: usize = 39;

struct Played {
    game: BaghChal,
    /// The frames whose moves changed the result of best play.
    deciding: Vec<usize>,
}

pub(crate) fn report(solution: &Solution, tablebase: Tablebase) {
    let rng = &mut StdRng::seed_from_u64(SEED);
    let pairs = PLAYERS.into_iter().flat_map(|goats| PLAYERS.map(|tigers| [goats, tigers]));
    let games: Vec<_> =
        pairs.flat_map(|pair| [pair; ROUNDS]).map(|it| play(it, solution, rng)).collect();
    println!("{} rounds\n", games.len());
    println!("| Table | Effort | Moves | Deciding | Found | Alarms | False |");
    println!("|---|---|---|--:|--:|--:|--:|");
    for (name, tables) in [("Tablebase", Tables::new(Arc::new(tablebase))), ("None", Tables::NONE)]
    {
        for effort in [Effort::Full, Effort::Reduced] {
            let aids = Aids { tables: tables.clone(), effort };
            let alarms: Vec<_> = games.iter().map(|it| alarms(&it.game, &aids)).collect();
            for (phase, is_placing) in [("Placing", true), ("Later", false)] {
                let counts = count(&games, &alarms, |frame| (frame <= PLACING_MOVES) == is_placing);
                println!("| {name} | {effort:?} | {phase} | {} |", cells(counts));
            }
        }
    }
}

fn play(players: [Option<Level>; 2], solution: &Solution, rng: &mut StdRng) -> Played {
    let rules = BaghChalRules { repetition: Repetition::Draw, start: None };
    let mut game = BaghChal::start(rules, Seat::Host, &()).unwrap();
    let (mut position, mut deciding) = (Position::START, Vec::new());
    for frame in 1..=MOST_MOVES {
        let Status::Turn(seat) = game.status() else { break };
        let view = game.view(Viewer::Player(seat));
        let action = match players[seat as usize] {
            Some(level) => BaghChal::choose(rules, &view, seat, level, &Aids::default(), rng),
            None => BaghChal::baseline(rules, &view, seat, rng),
        };
        game.apply(seat, &action).unwrap();
        let is_played = |&(played, _): &_| BaghChalAction::from(played) == action;
        let (_, next) = position.successors().find(is_played).unwrap();
        deciding.extend((value(solution, position) != value(solution, next)).then_some(frame));
        position = next;
    }
    Played { game, deciding }
}

/// The frames whose moves the coach says changed the result.
fn alarms(game: &BaghChal, aids: &Aids<Tables>) -> Vec<usize> {
    let mistakes = game.review(aids).mistakes.into_iter();
    mistakes.filter(|it| it.kind != MistakeKind::Slip).map(|it| it.frame).collect()
}

/// Deciding moves, alarms, and those that are both.
fn count(games: &[Played], alarms: &[Vec<usize>], counts: impl Fn(usize) -> bool) -> [usize; 3] {
    let mut sums = [0; 3];
    for (Played { deciding, .. }, alarms) in games.iter().zip(alarms) {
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
