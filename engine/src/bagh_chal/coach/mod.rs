//! Judges each position of a finished round, and finds the moves that gave something away.

mod exercise;
mod reasons;
mod smoothing;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::analysis::Analysis;
use super::judge::FIRST_LOOK;
use super::line::frames_after;
use super::moves::Move;
use super::network::estimator::Estimator;
use super::network::weights;
use super::position::Side;
use super::review::{BaghChalReview, Mistake, MistakeKind, Standing};
use super::round::Round;
use super::search::{SURE, delayed, is_forced};
use super::tables::Tables;
use super::value::Value;
use super::{BaghChal, BaghChalRules, BaghChalView, bots};
use crate::{Aids, BySeat, Coach, Seat};

/// The positions of a round share these, so that a long round costs no more than a short one. Most
/// positions are in no doubt, and use few of theirs.
const NODES: u32 = 800_000;
const MOST_NODES_A_POSITION: u32 = 10_000;
/// How many suspect moves of a round get a deep analysis. Where a table has them it costs little.
const MOST_ANALYSES: usize = 40;
const MOMENTS: usize = 3;
const FEWEST_MOVES_FOR_ACCURACY: usize = 3;

/// The size of [`Standing::value`] from which a side should win. Only a proof reaches `CERTAIN`.
const WINNING: i32 = 75;
const CERTAIN: i32 = 100;

impl Coach for BaghChal {
    type Hint = Analysis;
    type Review = BaghChalReview;

    fn hint(_: BaghChalRules, view: &BaghChalView, _: Seat, aids: &Aids<Tables>) -> Analysis {
        Analysis::of(&view.round, aids)
    }

    fn review(&self, aids: &Aids<Tables>) -> BaghChalReview {
        let (tables, rounds) = (&aids.tables, self.history().collect::<Vec<_>>());
        let nodes = aids.effort.of(MOST_NODES_A_POSITION.min(NODES / rounds.len() as u32));

        // Going backwards, the coach knows how each played move turned out, which is more than a
        // search could tell it.
        let mut opinions: Vec<Opinion> = Vec::new();
        for (number, round) in rounds.iter().enumerate().rev() {
            let outcome = opinions.last().map(|after| delayed(-after.score, 1));
            let played = self.moves.get(number).copied().zip(outcome);
            opinions.push(Opinion::of(round, played, tables, nodes));
        }
        opinions.reverse();

        // A move is blamed only if its analysis agrees, so a hint is never blamed. Each analysis may
        // change the likeliest results, and so put another move under suspicion.
        let capture_offered = |(at, &played): (usize, &Move)| {
            reasons::capture_offered(&rounds[at], played, self.moves.get(at + 1).copied(), tables)
        };
        let captures: Vec<_> = self.moves.iter().enumerate().map(capture_offered).collect();
        let (mut analyses, mut deep_ones) = (BTreeMap::new(), 0);
        let values = loop {
            let values = smoothing::likeliest(&opinions);
            let is_exact = |at: usize| opinions[at].exact && opinions[at + 1].exact;
            let mut open = (0..self.moves.len()).filter(|&at| {
                !analyses.contains_key(&at) && (is_exact(at) || deep_ones < MOST_ANALYSES)
            });
            let turning = open.clone().find(|&at| values[at] != values[at + 1]);
            let Some(at) = turning.or_else(|| open.find(|&at| captures[at].is_some())) else {
                break values;
            };
            deep_ones += usize::from(!is_exact(at));
            let analysis = Analysis::of(&rounds[at], aids);
            opinions[at].analysed =
                analysis.value_of(self.moves[at]).map(|it| (analysis.value, it));
            analyses.insert(at, analysis);
        };

        let standings: Vec<_> =
            opinions.iter().zip(&values).map(|(it, &value)| it.standing(value)).collect();
        let mistake = |(&before, analysis): (&usize, &Analysis)| {
            let (round, played, frame) = (&rounds[before], self.moves[before], before + 1);
            let (side, better) = (round.position.to_move, analysis.moves[0].r#move);
            let kind =
                MistakeKind::between(values[before].sign_for(side), values[frame].sign_for(side))?;
            let is_confirmed = match kind {
                MistakeKind::Slip => {
                    captures[before].is_some()
                        && !analysis.sacrifice
                        && !bots::expert_might_play(round, played, aids)
                }
                // With no network, a guess is too poor to blame a move by itself.
                _ if weights::fitted().is_none()
                    && captures[before].is_none()
                    && !is_forced(opinions[frame].score) =>
                {
                    false
                }
                _ => analysis.value_of(played) != Some(analysis.value),
            };
            if !is_confirmed {
                return None;
            }
            // A slip is the loss of a goat, so its line shows that, whatever else the tigers have.
            let capture = captures[before].filter(|_| kind == MistakeKind::Slip);
            let line = reasons::line(round, [played].into_iter().chain(capture).collect(), tables);
            let better_line = reasons::line(round, vec![better], tables);
            let why = reasons::why(round.position, &line, &better_line);
            Some(Mistake {
                frame,
                seat: self.seat_of(side),
                side,
                played,
                better,
                kind,
                cost: standings[before].value.abs_diff(standings[frame].value),
                exact: standings[before].exact && standings[frame].exact,
                why,
                exercise: exercise::exercise(round, played, why, analysis, tables)
                    .filter(|_| kind != MistakeKind::Slip),
                line: frames_after(round.position, line.into_iter()).collect(),
                better_line: frames_after(round.position, better_line.into_iter()).collect(),
            })
        };
        let mistakes: Vec<_> = analyses.iter().filter_map(mistake).collect();
        let accuracy = BySeat::from_fn(|seat| {
            let movers = rounds.iter().map(|round| round.position.to_move).take(self.moves.len());
            let own = movers.enumerate().filter(|&(_, side)| self.seat_of(side) == seat);
            accuracy(own, &standings, &mistakes)
        });
        BaghChalReview {
            accuracy,
            standings,
            moments: moments(&mistakes, &Seat::BOTH),
            moments_by_seat: BySeat::from_fn(|seat| moments(&mistakes, &[seat])),
            mistakes,
        }
    }
}

/// The coach's estimate of one position, before `smoothing` fits it to its neighbours.
struct Opinion {
    mover: Side,
    /// For the side to move.
    score: i32,
    exact: bool,
    /// The values before and after the move that was played, if it has been analysed.
    analysed: Option<(Value, Value)>,
}

impl Opinion {
    /// `played` is the move that came next, if one did, with its score.
    fn of(round: &Round, played: Option<(Move, i32)>, tables: &Tables, nodes: u32) -> Opinion {
        let (mover, known) = (round.position.to_move, tables.score(round));
        let exact = tables.proof(round).is_some();
        // Once the goats are placed, a search may find that the repetition rule decides.
        if let Some(score) = known.filter(|_| exact || round.position.in_hand > 0) {
            return Opinion { mover, score, exact, analysed: None };
        }
        let mut others = round.legal_moves();
        others.retain(|other| played.is_none_or(|(played, _)| played != *other));
        let as_played = played.map_or(i32::MIN, |(_, score)| score);
        let forced = match others.is_empty() || as_played > 0 && is_forced(as_played) {
            true => Some(as_played),
            false => {
                tables.forced(round, others, nodes / FIRST_LOOK).map(|best| best.max(as_played))
            }
        };
        let score = match (forced, known) {
            (Some(score), _) if is_forced(score) => score,
            (_, Some(_)) => 0,
            _ => forced.unwrap_or_else(|| Estimator::new(tables).score(round.position, nodes)),
        };
        Opinion { mover, score, exact, analysed: None }
    }

    /// From `-SURE`, won by the tigers, to `SURE`.
    fn lead(&self) -> i32 {
        self.score.clamp(-SURE, SURE) * self.mover.sign()
    }

    fn standing(&self, value: Value) -> Standing {
        let (lead, sign) = (self.lead() * 2 * WINNING / SURE, value.sign_for(Side::Goats));
        let lead = match value {
            _ if self.exact => sign * CERTAIN,
            Value::Draw => lead.clamp(1 - WINNING, WINNING - 1),
            _ => sign * (sign * lead).clamp(WINNING, CERTAIN - 1),
        };
        Standing { value: lead as i8, leader: value.winner(), exact: self.exact }
    }
}

impl MistakeKind {
    /// From the signs of the mover's results before and after a move.
    fn between(before: i32, after: i32) -> Option<MistakeKind> {
        match (before, after) {
            (1, 0) => Some(MistakeKind::WinToDraw),
            (1, -1) => Some(MistakeKind::WinToLoss),
            (0, -1) => Some(MistakeKind::DrawToLoss),
            _ => (before == after).then_some(MistakeKind::Slip),
        }
    }
}

/// `moves` are one player's, each with its number from 0.
fn accuracy(
    moves: impl Iterator<Item = (usize, Side)>,
    standings: &[Standing],
    mistakes: &[Mistake],
) -> Option<u8> {
    let (mut sound, mut wrong) = (0, 0);
    for (at, side) in moves {
        if mistakes.iter().any(|mistake| mistake.frame == at + 1) {
            wrong += 1;
        } else if standings[at].leader != Some(side.other()) {
            sound += 1;
        }
    }
    (sound + wrong >= FEWEST_MOVES_FOR_ACCURACY).then(|| (100 * sound / (sound + wrong)) as u8)
}

/// A move that changed the result matters more than any that did not.
fn moments(mistakes: &[Mistake], seats: &[Seat]) -> Vec<usize> {
    let mut mistakes: Vec<_> = mistakes.iter().filter(|it| seats.contains(&it.seat)).collect();
    mistakes.sort_by_key(|mistake| (mistake.kind == MistakeKind::Slip, Reverse(mistake.cost)));
    mistakes.iter().take(MOMENTS).map(|mistake| mistake.frame).collect()
}
