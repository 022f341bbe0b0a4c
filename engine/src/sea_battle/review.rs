//! The coach's notes on a round: numbers and fixed words, which a client puts into sentences.

use serde::Serialize;

use super::cell::Cell;
use crate::{BySeat, Seat};

/// Every chance here takes all fleets that fit what the shooter had seen as equally likely.
#[derive(Clone, Debug, PartialEq, Serialize, ts_rs::TS)]
pub struct SeaBattleReview {
    /// One for each frame of the replay, on the shot or salvo that made it. The first is null.
    pub shots: Vec<Option<ShotNote>>,
    /// How each seat shot.
    pub players: BySeat<ShooterSummary>,
    /// The frames, at most three and in order, whose shots gave away the most chance of a hit.
    pub moments: Vec<usize>,
    /// The same, among each seat's own shots.
    pub moments_by_seat: BySeat<Vec<usize>>,
}

/// A shot, judged by what its shooter knew just before it. For a salvo, it is the shot that
/// gave away the most chance of a hit.
#[derive(Clone, Debug, PartialEq, Serialize, ts_rs::TS)]
pub struct ShotNote {
    /// Who fired. The cells below are in the other seat's sea.
    pub seat: Seat,
    #[ts(type = "string")]
    pub cell: Cell,
    pub hit: bool,
    /// For each cell of the sea in reading order, the chance in percent that a shot there would
    /// hit. It is 0 for a cell already shot or dotted.
    pub heat: Vec<u8>,
    /// The chance, from 0 to 1, that this shot would hit.
    pub chance: f32,
    /// The likeliest cell. It is `cell` itself if no other was clearly likelier.
    #[ts(type = "string")]
    pub best: Cell,
    pub best_chance: f32,
    /// Whether every fleet was counted. If not, the chances are estimates from a sample.
    pub exact: bool,
    /// Why the shooter could have known that the cell was empty, if they could.
    pub no_ship: Option<NoShip>,
    /// Only in a salvo game: each of the salvo's shots, as they were picked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub salvo: Option<Vec<Pick>>,
}

/// One shot of a salvo, with the fields of a [`ShotNote`]. Its `best` is a cell that the salvo
/// left out, and no two shots have the same.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ts_rs::TS)]
#[ts(rename = "SalvoPick")]
pub struct Pick {
    #[ts(type = "string")]
    pub cell: Cell,
    pub hit: bool,
    pub chance: f32,
    #[ts(type = "string")]
    pub best: Cell,
    pub best_chance: f32,
    pub no_ship: Option<NoShip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum NoShip {
    /// A ship there would touch one that was already hit, which these rules forbid.
    TouchesHit,
    /// The gap around the cell was too small for every ship still afloat.
    NoRoom,
    /// A ship would fit there, but the rest of the fleet could then not be laid out to agree with
    /// the hits and misses.
    NoFleet,
}

/// One seat's shooting, counted in hits: `hits` = `blind` + `skill` + `luck`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, ts_rs::TS)]
pub struct ShooterSummary {
    pub shots: u8,
    pub hits: u8,
    /// The hits to expect had each shot gone to a random open cell.
    pub blind: f32,
    /// The further hits to expect from the cells that they chose. It may be negative.
    pub skill: f32,
    /// What `skill` would be had each shot gone to the likeliest cell.
    pub best_skill: f32,
    /// The hits that they got beyond those to expect. Negative is bad luck.
    pub luck: f32,
    /// The mean, from 0 to 1, of each shot's chance as a share of the best. Null with no shots.
    pub accuracy: Option<f32>,
    /// The shots at cells that could hold no ship.
    pub wasted: u8,
}

/// The likeliest cell to shoot at, or as many as a salvo needs, the likeliest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct SeaBattleHint {
    #[ts(as = "Vec<String>")]
    pub cells: Vec<Cell>,
    /// For each of them, the chance of a hit in percent.
    pub chances: Vec<u8>,
    /// False where the chances come from a sample of the fleets that fit.
    pub exact: bool,
}
