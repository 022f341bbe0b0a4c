//! Two players against each other, taking turns to move first.

use std::fmt;

use chautari_engine::{Bots, BySeat, Seat};
use serde::Serialize;

use super::play::Arena;
use super::player::Player;
use super::statistics::{Estimate, MoveTime};

#[derive(Serialize)]
pub(super) struct Duel([Duellist; 2]);

#[derive(Serialize)]
struct Duellist {
    player: Player,
    overall: Score,
    /// In Bagh-Chal, as the goats.
    moving_first: Score,
    moving_second: Score,
    time: MoveTime,
}

#[derive(Serialize)]
struct Score {
    wins: usize,
    draws: usize,
    losses: usize,
    /// From 0 to 1. A draw counts half.
    score: Estimate,
}

pub(super) fn measure<G: Bots>(
    arena: &Arena<G>,
    [host, guest]: [&Player; 2],
) -> anyhow::Result<Duel> {
    let players = BySeat(host, guest);
    let rounds = arena.each_game(|number, mut rng| {
        let first = if number % 2 == 0 { Seat::Host } else { Seat::Guest };
        let mut game = G::start(arena.rules, first, &G::deal(arena.rules, &mut rng))?;
        for seat in Seat::BOTH {
            arena.prepare(&mut game, seat, players[seat].strength(), &mut rng)?;
        }
        let (outcome, timings) = arena.play_out(number, &mut game, players, &mut rng)?;
        arena.save(number, &game, first, outcome, players)?;
        Ok((first, outcome.winner, timings))
    })?;

    Ok(Duel(Seat::BOTH.map(|seat| {
        let score = |openers: &[Seat]| {
            let chosen = rounds.iter().filter(|(first, ..)| openers.contains(first));
            Score::new(seat, chosen.map(|&(_, winner, _)| winner))
        };
        Duellist {
            player: players[seat].clone(),
            overall: score(&Seat::BOTH),
            moving_first: score(&[seat]),
            moving_second: score(&[seat.other()]),
            time: rounds.iter().map(|(.., timings)| timings[seat]).collect(),
        }
    })))
}

impl Score {
    fn new(seat: Seat, winners: impl Iterator<Item = Option<Seat>> + Clone) -> Score {
        let [wins, draws, losses] = [Some(seat), None, Some(seat.other())]
            .map(|wanted| winners.clone().filter(|&winner| winner == wanted).count());
        let score = Estimate::of_share(wins as f64 + draws as f64 / 2.0, winners.count() as f64);
        Score { wins, draws, losses, score }
    }
}

impl fmt::Display for Duel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = Player::column(self.0.iter().map(|duellist| &duellist.player), 16);
        writeln!(
            f,
            "{:width$}   wins  draws losses   score     interval{}",
            "",
            MoveTime::HEADING
        )?;
        for Duellist { player, overall, moving_first, moving_second, time } in &self.0 {
            writeln!(f, "{player:width$}{overall}{time}")?;
            writeln!(f, "{:width$}{moving_first}", "  moving first")?;
            writeln!(f, "{:width$}{moving_second}", "  moving second")?;
        }
        Ok(())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Score { wins, draws, losses, score } = self;
        let interval = format!("{:.1}–{:.1}%", 100.0 * score.low, 100.0 * score.high);
        write!(f, "{wins:7}{draws:7}{losses:7}{:7.1}%{interval:>13}", 100.0 * score.mean)
    }
}
