//! Who can play in the arena.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use chautari_engine::{Level, Strength};
use serde::{Serialize, Serializer};

use super::program::Program;

#[derive(Clone, Debug)]
pub(super) struct Player {
    name: String,
    pub(super) kind: Kind,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    /// A plain player that never changes: random shots, or a search of two plies.
    Baseline,
    Bot(Strength),
    Outside(Arc<Program>),
}

impl Player {
    pub(super) fn baseline() -> Player {
        Player { name: "baseline".into(), kind: Kind::Baseline }
    }

    pub(super) fn strength(&self) -> Option<Strength> {
        match self.kind {
            Kind::Bot(strength) => Some(strength),
            _ => None,
        }
    }

    /// The width of a table's first column, which is `least` unless a name needs more.
    pub(super) fn column<'a>(players: impl Iterator<Item = &'a Player>, least: usize) -> usize {
        players.map(|player| player.name.chars().count()).fold(least, usize::max)
    }
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Player, Self::Err> {
        let kind = if let Some(command) = name.strip_prefix("exec:") {
            Kind::Outside(Arc::new(command.parse()?))
        } else if let Ok(level) = super::word::<Level>(name) {
            Kind::Bot(level.into())
        } else if let Ok(step) = name.parse::<u8>() {
            Kind::Bot(step.into())
        } else if name == "baseline" {
            Kind::Baseline
        } else {
            return Err(
                "a player is a strength such as 3, baseline, easy, medium, hard, expert or exec:COMMAND",
            );
        };
        Ok(Player { name: name.into(), kind })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name)
    }
}
