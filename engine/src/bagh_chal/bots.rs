//! The computer players: twelve strengths, and the baseline.
//!
//! The lower ones err as people do. They misjudge quiet positions, look too few moves ahead to see
//! a slow trap, and overlook some jumps. None ever plays a move at random.

use rand::Rng;
use rand::seq::SliceRandom;

use super::moves::Move;
use super::position::{Moves, Position, Side};
use super::round::Round;
use super::search::{Budget, Search};
use super::tables::Tables;
use super::{BaghChal, BaghChalAction, BaghChalRules, BaghChalView};
use crate::{Aids, Bots, Ladder, Seat, Strength};

#[derive(Clone, Copy)]
enum Method {
    /// One search, with the plain evaluation.
    Search(Budget),
    /// The ranking that the coach uses too, with this percentage of its work.
    Judge { percent: u32 },
}

/// From strength 1. Each scores 60 to 80% against the one before it: see `docs/bots.md`.
const STEPS: [Method; BaghChal::LADDER.expert as usize] = [
    search(1, 2_000, 1_500, 50),
    search(1, 2_000, 600, 25),
    search(2, 2_000, 350, 20),
    search(ANY_DEPTH, 250, 200, 13),
    search(ANY_DEPTH, 500, 150, 8),
    search(ANY_DEPTH, 1_000, 100, 4),
    search(ANY_DEPTH, 2_000, 70, 2),
    search(ANY_DEPTH, 4_000, 40, 1),
    search(ANY_DEPTH, 10_000, 20, 0),
    search(ANY_DEPTH, 25_000, 10, 0),
    Method::Judge { percent: 12 },
    Method::Judge { percent: 100 },
];

const ANY_DEPTH: i8 = Budget::plain(0).depth;

const fn search(depth: i8, nodes: u32, noise: u16, overlooks: u8) -> Method {
    Method::Search(Budget { depth, noise, overlooks, ..Budget::plain(nodes) })
}

impl Bots for BaghChal {
    const LADDER: Ladder = Ladder { easy: 2, medium: 5, hard: 9, expert: 12 };

    type Tables = Tables;

    fn choose(
        _rules: BaghChalRules,
        view: &BaghChalView,
        _seat: Seat,
        strength: impl Into<Strength>,
        aids: &Aids<Tables>,
        rng: &mut impl Rng,
    ) -> BaghChalAction {
        choose(&view.round, strength, aids, rng).into()
    }

    fn baseline(
        _rules: BaghChalRules,
        view: &BaghChalView,
        _seat: Seat,
        rng: &mut impl Rng,
    ) -> BaghChalAction {
        two_ply(&view.round, rng).into()
    }
}

pub(super) fn choose(
    round: &Round,
    strength: impl Into<Strength>,
    aids: &Aids<Tables>,
    rng: &mut impl Rng,
) -> Move {
    let mut moves = round.legal_moves();
    if let [forced] = moves[..] {
        return forced;
    }
    match STEPS[usize::from(BaghChal::LADDER.step(strength)) - 1] {
        Method::Search(budget) => {
            moves.shuffle(rng);
            let best = Search::new(round, &Tables::NONE, budget, rng.next_u64()).best_of(moves);
            best.expect("a round in play has a move").0
        }
        Method::Judge { percent } => {
            let percent = percent.min(aids.effort.of(100));
            judge(round, &aids.tables, percent, |moves| moves.shuffle(rng))
        }
    }
}

/// Whether the expert finds no move better than this one.
pub(super) fn expert_might_play(round: &Round, played: Move, aids: &Aids<Tables>) -> bool {
    let put_first = |moves: &mut Moves| moves.sort_by_key(|&it| it != played);
    judge(round, &aids.tables, aids.effort.of(100), put_first) == played
}

/// The best move. Where a table shows that no win can be forced, it prefers the moves that invite a
/// mistake. Of equal moves it plays the first in the `order`.
fn judge(round: &Round, tables: &Tables, percent: u32, mut order: impl FnMut(&mut Moves)) -> Move {
    let cannot_win = tables.proof(round).is_some_and(|it| it != round.position.to_move.into());
    let prefer = |moves| {
        let mut moves = if cannot_win { trickiest(round, moves, tables) } else { moves };
        order(&mut moves);
        moves
    };
    tables.ranked(round, percent, prefer)[0].played
}

/// The moves that leave the opponent the most ways to go wrong. A new position comes before one that
/// the opponent has already handled.
fn trickiest(round: &Round, moves: Moves, tables: &Tables) -> Moves {
    let promise = |&played: &Move| {
        let next = round.position.after(played);
        (round.times_seen(next) == 0, tables.pitfalls(next))
    };
    let promises: Vec<_> = moves.iter().map(promise).collect();
    let most = promises.iter().max();
    moves.into_iter().zip(&promises).filter(|it| Some(it.1) == most).map(|it| it.0).collect()
}

/// The baseline looks at each move and each reply, and counts captures and then the tigers' moves.
pub(super) fn two_ply(round: &Round, rng: &mut impl Rng) -> Move {
    let mut moves = round.legal_moves();
    moves.shuffle(rng);
    let best = moves.into_iter().max_by_key(|&candidate| -minimax(&round.after(candidate), 1));
    best.expect("a round in play has a move")
}

fn minimax(round: &Round, depth: u8) -> i32 {
    const WIN: i32 = 10_000;
    const CAPTURE: i32 = 100;
    let position = round.position;
    let for_mover = |side, score: i32| if side == position.to_move { score } else { -score };
    if let Some(ending) = round.ending() {
        return ending.winner.map_or(0, |winner| for_mover(winner, WIN));
    }
    if depth == 0 {
        let mobility = Position { to_move: Side::Tigers, ..position }.moves().len() as i32;
        return for_mover(Side::Tigers, CAPTURE * i32::from(position.captured) + mobility);
    }
    let replies = round.legal_moves().into_iter();
    replies.map(|reply| -minimax(&round.after(reply), depth - 1)).fold(-WIN, i32::max)
}
