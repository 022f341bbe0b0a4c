//! The settings of a round.

use serde::{Deserialize, Deserializer, Serialize};

use super::sizes::{SeaSize, ShipSizes};

/// The last four settings are house rules, which are written back only if they were given.
///
/// ```
/// use chautari_engine::Game;
/// use chautari_engine::sea_battle::{SeaBattle, SeaBattleRules, SeaSize, ShipSizes};
///
/// let mut rules = SeaBattleRules::default();
/// rules.size = SeaSize::new(6);
/// assert_eq!(SeaBattle::check(rules).unwrap_err().rule, "fleet_too_big");
/// rules.ships = ShipSizes::new(&[3, 2, 2]);
/// assert!(SeaBattle::check(rules).is_ok());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(default, deny_unknown_fields)]
pub struct SeaBattleRules {
    #[ts(inline)]
    pub fleet: FleetKind,
    #[ts(inline)]
    pub after_hit: AfterHit,
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    #[ts(optional, as = "Option<u8>")]
    pub size: Option<SeaSize>,
    /// In place of the fleet's own.
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    #[ts(optional, as = "Option<Vec<u8>>")]
    pub ships: Option<ShipSizes>,
    /// In place of the fleet's own.
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub touching: Option<bool>,
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    #[ts(optional, inline)]
    pub salvo: Option<Salvo>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum FleetKind {
    /// Ten ships, no two of which touch.
    #[default]
    Notebook,
    /// Five ships, which may touch.
    Box,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum AfterHit {
    #[default]
    ShootAgain,
    Pass,
}

/// How many cells a player fires at together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Salvo {
    #[default]
    Off,
    Three,
    /// One for each of their own ships afloat.
    ShipsAfloat,
}

impl SeaBattleRules {
    /// Whether any of the last four settings is given.
    pub(super) fn has_house_rules(self) -> bool {
        self != SeaBattleRules { fleet: self.fleet, after_hit: self.after_hit, ..Self::default() }
    }
}

/// A house rule is there or left out, and never null.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}
