//! Looks ahead of the network, but only along the lines where the network is in doubt.
//!
//! It asks two questions, one at a time: whether the goats at least draw, and whether they win. An
//! answer stands once every line that bears on it ends where the network is confident. The
//! confidence that is demanded then rises, until the nodes are spent. Repetition is ignored.

use std::cmp::Reverse;
use std::collections::HashMap;

use arrayvec::ArrayVec;

use super::features::features;
use super::{Network, OUTPUTS, chance, weights};
use crate::bagh_chal::board::POINTS;
use crate::bagh_chal::position::{Position, Side};
use crate::bagh_chal::search::SURE;
use crate::bagh_chal::search::evaluation::evaluate;
use crate::bagh_chal::tables::Tables;
use crate::bagh_chal::value::Value;

/// The log-odds that the goats get what a question asks, in quarters.
type Odds = i16;

const UNIT: Odds = 4;
const PROVEN: Odds = Odds::MAX;
/// Each move of the goats lowers the demand by this, so that every line ends.
const EASING: Odds = UNIT / 4;
/// Each search demands this much more than the one before.
const RISE: Odds = UNIT / 2;
const HIGHEST_DEMAND: Odds = 11 * UNIT;
/// With more goats in hand, looking a position up in the tablebase takes longer than the search.
const MOST_IN_HAND_TO_LOOK_UP: u8 = 1;

pub(in crate::bagh_chal) struct Estimator<'a> {
    tables: &'a Tables,
    network: Option<&'static Network>,
    /// The network's outputs, which are only for positions with the tigers to move.
    guesses: HashMap<u64, [Odds; OUTPUTS]>,
    /// For a position and a question, the highest demand that was met, and the answer.
    answers: HashMap<(u64, usize), (Odds, bool)>,
    /// How often a goat did well on each point.
    history: [u32; POINTS],
    nodes_left: u32,
}

impl<'a> Estimator<'a> {
    pub(in crate::bagh_chal) fn new(tables: &'a Tables) -> Estimator<'a> {
        let (network, (guesses, answers, history)) = (weights::fitted(), Default::default());
        Estimator { tables, network, guesses, answers, history, nodes_left: 0 }
    }

    /// For the side to move, from about `-SURE` to `SURE`. The plain evaluation breaks ties.
    pub(in crate::bagh_chal) fn score(&mut self, position: Position, nodes: u32) -> i32 {
        // Halved, so that an answer that was barely reached counts for clearly less than a firm one.
        let halved =
            |question| f32::from(self.odds(position, question, nodes)) / f32::from(2 * UNIT);
        let lead = (0..OUTPUTS).map(halved).map(chance).sum::<f32>() - 1.0;
        ((lead * SURE as f32) as i32 - evaluate(position) / 32) * position.to_move.sign()
    }

    /// An answer gains confidence with each search that upholds it, and starts afresh if it falls.
    fn odds(&mut self, position: Position, question: usize, nodes: u32) -> Odds {
        let mut odds = self.glance(position, question, PROVEN);
        self.nodes_left = nodes;
        for demand in (odds.abs().saturating_add(RISE)..=HIGHEST_DEMAND).step_by(RISE as usize) {
            let Some(answer) = self.answer(position, question, demand) else { break };
            let upheld = if answer == (odds > 0) { odds } else { 0 };
            odds = upheld + if answer { RISE } else { -RISE };
        }
        odds
    }

    /// Whether the goats get what the question asks. `None` once the nodes are spent.
    fn answer(&mut self, position: Position, question: usize, demand: Odds) -> Option<bool> {
        let is_goats = position.to_move == Side::Goats;
        if !is_goats || position.is_over() {
            let odds = self.guess(position)[question];
            if odds.abs() >= demand {
                return Some(odds > 0);
            }
        }
        let key = (position.to_bits(), question);
        if let Some(&(_, answer)) = self.answers.get(&key).filter(|known| known.0 >= demand) {
            return Some(answer);
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;

        let onwards = if is_goats { demand - EASING } else { demand };
        let options = self.options(position, question, onwards.max(UNIT));
        // The mover needs one move that works, and the less promising get a shorter look.
        let mut answer = !is_goats;
        for (rank, (_, next)) in (0..).zip(options) {
            if self.answer(next, question, onwards - Odds::isqrt(UNIT * UNIT * rank))? == is_goats {
                answer = is_goats;
                break;
            }
        }
        self.answers.insert(key, (demand, answer));
        Some(answer)
    }

    /// The network judges only with the tigers to move, so for the goats this looks a move ahead.
    fn glance(&mut self, position: Position, question: usize, enough: Odds) -> Odds {
        if position.to_move == Side::Goats && !position.is_over() {
            return self.options(position, question, enough)[0].0;
        }
        self.guess(position)[question]
    }

    /// Where the moves lead, the mover's best first. The goats look no further than what is `enough`.
    fn options(
        &mut self,
        position: Position,
        question: usize,
        enough: Odds,
    ) -> ArrayVec<(Odds, Position), 56> {
        let (mut moves, mut options) = (position.moves(), ArrayVec::new());
        let is_goats = position.to_move == Side::Goats;
        if is_goats {
            moves.sort_by_cached_key(|&it| {
                (position.exposes_goat(it), Reverse(self.history[it.to.index()]))
            });
        }
        for played in moves {
            let next = position.after(played);
            let odds = self.glance(next, question, enough);
            options.push((odds, next));
            if is_goats && odds >= enough {
                self.history[played.to.index()] += 1;
                break;
            }
        }
        options.sort_by_key(|&(odds, _)| if is_goats { -odds } else { odds });
        options
    }

    fn guess(&mut self, position: Position) -> [Odds; OUTPUTS] {
        *self.guesses.entry(position.to_bits()).or_insert_with(|| {
            self.nodes_left = self.nodes_left.saturating_sub(1);
            let is_known = position.in_hand <= MOST_IN_HAND_TO_LOOK_UP || position.is_over();
            match (is_known.then(|| self.tables.value(position)).flatten(), self.network) {
                (Some(value), _) => {
                    [Value::Draw, Value::Goats].map(|it| if value >= it { PROVEN } else { -PROVEN })
                }
                _ if is_hopeless(position) => [-HIGHEST_DEMAND; OUTPUTS],
                (_, Some(network)) => {
                    let outputs = network.pass(&features(position), position.in_hand).outputs;
                    outputs.map(|it| (it * f32::from(UNIT)) as Odds)
                }
                _ => without_network(position),
            }
        })
    }
}

/// The network's training games seldom lost so many goats so early, so it misjudges these.
fn is_hopeless(Position { captured, in_hand, .. }: Position) -> bool {
    matches!((captured, in_hand), (3, 15..) | (4, 12..))
}

/// A far worse guess from the plain evaluation, for a browser that has yet to get the weights.
fn without_network(position: Position) -> [Odds; OUTPUTS] {
    const DRAWN_BETWEEN: [i32; OUTPUTS] = [300, -400];
    let taken = position.captures().map(|capture| position.after(capture));
    let for_tigers = taken.map(evaluate).fold(evaluate(position), i32::max);
    DRAWN_BETWEEN.map(|edge| ((edge - for_tigers) / 10) as Odds)
}
