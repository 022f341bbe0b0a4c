//! Sea Battle players on their own, each against the same fleets.

use std::fmt;

use chautari_engine::sea_battle::SeaBattle;
use chautari_engine::{BySeat, Game, Illegal, Level, Seat};
use clap::ValueEnum;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::play::{Arena, Effort, MoveTime, Player};
use super::statistics::Estimate;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Layouts {
    /// Uniform over all legal layouts
    Uniform,
    /// As the expert lays out its own fleet
    Expert,
}

#[derive(Serialize)]
pub(super) struct Solo(Vec<Shooter>);

#[derive(Serialize)]
struct Shooter {
    player: Player,
    shots: Estimate,
    /// Its shots less those of the player before it, fleet by fleet.
    difference: Option<Estimate>,
    time: MoveTime,
}

pub(super) fn measure(
    arena: &Arena<SeaBattle>,
    players: &[Player],
    layouts: Layouts,
) -> Result<Solo, Illegal> {
    let hider = (layouts == Layouts::Expert).then_some(Level::Expert);
    let rounds: Vec<Vec<Effort>> = arena.each_game(|_, mut rng| {
        let mut game = SeaBattle::solo(arena.rules, &SeaBattle::deal(arena.rules, &mut rng))?;
        arena.prepare(&mut game, Seat::Guest, hider, &mut rng)?;
        // One seed for all, so that a player's figures don't depend on who else is measured.
        let seed = rng.random();
        let shoot = |&player| {
            let seats = BySeat(player, Player::Baseline);
            let (_, efforts) = arena.play_out(game.clone(), seats, &mut StdRng::from_seed(seed))?;
            Ok(efforts[Seat::Host])
        };
        players.iter().map(shoot).collect()
    })?;

    let shots = |index: usize| rounds.iter().map(move |round| f64::from(round[index].moves));
    let shooter = |(index, &player): (usize, &Player)| Shooter {
        player,
        shots: Estimate::of_mean(shots(index)),
        difference: index.checked_sub(1).map(|before| {
            Estimate::of_mean(shots(index).zip(shots(before)).map(|(own, other)| own - other))
        }),
        time: rounds.iter().map(|round| round[index]).collect(),
    };
    Ok(Solo(players.iter().enumerate().map(shooter).collect()))
}

impl fmt::Display for Solo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{:8}{:>15}{:>20}{}",
            "",
            "mean shots",
            "less the row above",
            MoveTime::HEADING
        )?;
        for Shooter { player, shots, difference, time } in &self.0 {
            let difference = difference.map(|estimate| estimate.to_string()).unwrap_or_default();
            writeln!(f, "{player:8}{shots:>15}{difference:>20}{time}")?;
        }
        Ok(())
    }
}
