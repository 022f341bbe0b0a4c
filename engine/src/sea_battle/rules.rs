//! The settings of a round.

use serde::{Deserialize, Serialize};

use super::cells::Cells;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SeaBattleRules {
    #[cfg_attr(feature = "ts-rs", ts(inline))]
    pub fleet: FleetKind,
    #[cfg_attr(feature = "ts-rs", ts(inline))]
    pub after_hit: AfterHit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FleetKind {
    /// Ten ships, no two of which touch.
    #[default]
    Notebook,
    /// Five ships, which may touch.
    Box,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AfterHit {
    #[default]
    ShootAgain,
    Pass,
}

impl FleetKind {
    /// Largest first.
    pub(super) fn sizes(self) -> &'static [u8] {
        match self {
            FleetKind::Notebook => &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
            FleetKind::Box => &[5, 4, 3, 3, 2],
        }
    }

    /// Where no other ship may be, given ships on `hulls`.
    pub(super) fn berth(self, hulls: Cells) -> Cells {
        match self {
            FleetKind::Notebook => hulls.grown(),
            FleetKind::Box => hulls,
        }
    }
}
