//! Judges each position of a finished round, and finds the moves that gave something away.

mod reasons;
mod story;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use rand::Rng;

use super::BaghChal;
use super::judge::{NEAR, plainest};
use super::moves::Move;
use super::position::Side;
use super::review::{BaghChalReview, Mistake, MistakeKind, Sequel, Standing};
use super::round::Round;
use super::search::score::{SURE, delayed, is_forced};
use super::tables::Tables;
use super::value::Value;
use crate::short_sort::ShortSort;
use crate::{Aids, BySeat, Coach, Seat};

/// The positions of a round share these, so that a long round costs no more than a short one.
const NODES: u32 = 400_000;
const MOST_NODES_A_POSITION: u32 = 8_000;
/// This fraction of them is enough to see that most moves had no better.
const FIRST_LOOK: u32 = 16;
const MOMENTS: usize = 3;

/// The size of [`Standing::value`] from which a side should win. Only a proof reaches `CERTAIN`.
const WINNING: i32 = 75;
const CERTAIN: i32 = 100;

impl Coach for BaghChal {
    type Review = BaghChalReview;

    fn review_with(&self, aids: &Aids, _rng: &mut impl Rng) -> BaghChalReview {
        let (tables, rounds) = (Tables::among(aids), self.history().collect::<Vec<_>>());
        let nodes = aids.effort().of(MOST_NODES_A_POSITION.min(NODES / rounds.len() as u32));

        // Going backwards, the coach knows what became of each move that was played, which is
        // more than a search could tell it.
        let mut opinions: Vec<Opinion> = Vec::new();
        for (number, round) in rounds.iter().enumerate().rev() {
            let outcome = opinions.last().map(|after| delayed(-after.score, 1));
            let played = self.moves.get(number).copied().zip(outcome);
            opinions.push(Opinion::of(round, played, tables, nodes));
        }
        opinions.reverse();

        let values = story::likeliest(&opinions);
        let standings: Vec<_> =
            opinions.iter().zip(&values).map(|(it, &value)| it.standing(value)).collect();
        let mistake = |(before, &played): (usize, &Move)| {
            let (round, frame) = (&rounds[before], before + 1);
            let side = round.position.to_move;
            let kind =
                MistakeKind::between(values[before].sign_for(side), values[frame].sign_for(side))?;
            let better = match kind {
                MistakeKind::Slip => reasons::saving_move(round, played, values[before], tables)?,
                _ => opinions[before].rival.or_else(|| best_other(round, played, tables))?,
            };
            let [line, better_line] = [played, better].map(|it| reasons::line(round, it, tables));
            Some(Mistake {
                frame,
                seat: self.seat_of(side),
                side,
                played,
                better,
                kind,
                cost: standings[before].value.abs_diff(standings[frame].value),
                exact: standings[before].exact && standings[frame].exact,
                why: reasons::why(round.position, &line, &better_line),
                line: Sequel::new(round.position, &line),
                better_line: Sequel::new(round.position, &better_line),
            })
        };
        let mistakes: Vec<_> = self.moves.iter().enumerate().filter_map(mistake).collect();
        BaghChalReview {
            standings,
            moments: moments(&mistakes, &Seat::BOTH),
            moments_by_seat: BySeat::from_fn(|seat| moments(&mistakes, &[seat])),
            mistakes,
        }
    }
}

/// What the coach makes of one position by itself.
struct Opinion {
    mover: Side,
    /// For the side to move.
    score: i32,
    exact: bool,
    /// The best move but for the one that was played, if it took a search to judge them.
    rival: Option<Move>,
}

impl Opinion {
    /// `played` is the move that came next, if one did, with its score.
    fn of(round: &Round, played: Option<(Move, i32)>, tables: Tables, nodes: u32) -> Opinion {
        let (mover, known) = (round.position.to_move, tables.score(round));
        let exact = round.ending().is_some() || tables.proof(round).is_some();
        // Once the goats are placed, a search may find that the repetition rule decides.
        if let Some(score) = known.filter(|_| exact || round.position.in_hand > 0) {
            return Opinion { mover, score, exact, rival: None };
        }
        let as_played = played.map_or(i32::MIN, |(_, score)| score);
        if as_played >= SURE - NEAR {
            return Opinion { mover, score: as_played, exact, rival: None };
        }
        let mut others = round.legal_moves();
        others.retain(|other| played.is_none_or(|(played, _)| played != *other));
        let mut best = tables.search(round, others.clone(), nodes / FIRST_LOOK);
        let is_clear = |score: i32| score.abs() <= NEAR || score.abs() >= SURE - NEAR;
        let acquits = |score| is_clear(score) && score - 2 * NEAR <= as_played;
        if known.is_some() || !best.is_none_or(|best| acquits(best.score)) {
            best = tables.search(round, others, nodes);
        }
        let score = best.map_or(as_played, |best| best.score.max(as_played));
        let score = if known == Some(0) && !is_forced(score) { 0 } else { score };
        Opinion { mover, score, exact, rival: best.map(|best| best.played) }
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

fn best_other(round: &Round, played: Move, tables: Tables) -> Option<Move> {
    let mut choices = tables.choices(round, 0);
    choices.retain(|choice| choice.played != played);
    plainest(round, &choices)
}

/// A move that changed the result matters more than any that did not.
fn moments(mistakes: &[Mistake], seats: &[Seat]) -> Vec<usize> {
    let mut mistakes: Vec<_> = mistakes.iter().filter(|it| seats.contains(&it.seat)).collect();
    mistakes
        .short_sort_by_key(|mistake| (mistake.kind == MistakeKind::Slip, Reverse(mistake.cost)));
    mistakes.iter().take(MOMENTS).map(|mistake| mistake.frame).collect()
}
