//! A guess at the result of best play, fitted to the solution by `solution/examples/workshop`.

pub(super) mod features;
pub(super) mod network;

use std::sync::LazyLock;

use super::position::Position;
use network::Network;

static FITTED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

/// With the tigers to move: the chance that the goats win, less the chance that the tigers do.
pub(super) fn lead(position: Position) -> f32 {
    let outputs = FITTED.pass(&features::features(position), position.in_hand).outputs;
    outputs.map(chance).iter().sum::<f32>() - 1.0
}

/// The logistic curve, near enough. `exp` itself differs between platforms, and a seed must not.
#[inline]
pub fn chance(log_odds: f32) -> f32 {
    let squarings = 8;
    let root = 1.0 + log_odds.abs().min(20.0) / (1 << squarings) as f32;
    let lesser = 1.0 / (1.0 + (0..squarings).fold(root, |odds, _| odds * odds));
    if log_odds < 0.0 { lesser } else { 1.0 - lesser }
}
