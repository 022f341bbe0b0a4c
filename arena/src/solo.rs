//! Sea Battle players on their own, each against the same fleets.

use std::fmt;

use chautari_engine::sea_battle::{Salvo, SeaBattle};
use chautari_engine::{BySeat, Game, Level, Seat};
use clap::ValueEnum;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::play::Arena;
use super::player::Player;
use super::statistics::{Estimate, MoveTime, Timing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Layouts {
    /// Uniform over all legal layouts
    Uniform,
    /// As the expert lays out its own fleet
    Expert,
}

#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct Solo {
    shooters: Vec<Shooter>,
    /// A salvo counts as one.
    #[serde(skip)]
    counted: &'static str,
}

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
) -> anyhow::Result<Solo> {
    let hider = (layouts == Layouts::Expert).then_some(Level::Expert.into());
    let target = Player::baseline();
    let rounds: Vec<Vec<Timing>> = arena.each_game(|number, mut rng| {
        let mut game = SeaBattle::solo(arena.rules, &SeaBattle::deal(arena.rules, &mut rng))?;
        arena.prepare(&mut game, Seat::Guest, hider, &mut rng)?;
        // One seed for all, so that a player's figures don't depend on who else is measured.
        let seed = rng.random();
        let shoot = |player| {
            let (seats, rng) = (BySeat(player, &target), &mut StdRng::from_seed(seed));
            let (_, timings) = arena.play_out(number, &mut game.clone(), seats, rng)?;
            Ok(timings[Seat::Host])
        };
        players.iter().map(shoot).collect()
    })?;

    let shots = |index: usize| rounds.iter().map(move |round| f64::from(round[index].moves));
    let shooter = |(index, player): (usize, &Player)| Shooter {
        player: player.clone(),
        shots: Estimate::of_mean(shots(index)),
        difference: index.checked_sub(1).map(|before| {
            Estimate::of_mean(shots(index).zip(shots(before)).map(|(own, other)| own - other))
        }),
        time: rounds.iter().map(|round| round[index]).collect(),
    };
    let is_salvo = arena.rules.salvo.unwrap_or_default() != Salvo::Off;
    let counted = if is_salvo { "mean salvos" } else { "mean shots" };
    Ok(Solo { shooters: players.iter().enumerate().map(shooter).collect(), counted })
}

impl fmt::Display for Solo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = Player::column(self.shooters.iter().map(|shooter| &shooter.player), 8);
        writeln!(
            f,
            "{:width$}{:>15}{:>20}{}",
            "",
            self.counted,
            "less the row above",
            MoveTime::HEADING
        )?;
        for Shooter { player, shots, difference, time } in &self.shooters {
            let difference = difference.map(|estimate| estimate.to_string()).unwrap_or_default();
            writeln!(f, "{player:width$}{shots:>15}{difference:>20}{time}")?;
        }
        Ok(())
    }
}
