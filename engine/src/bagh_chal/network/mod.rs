//! A small neural network that guesses the result of best play.
//!
//! It sums a row of weights for each of a position's features, and then has three dense layers.
//! `tables/examples/workshop` fits it to the solution.

pub(super) mod estimator;
pub(super) mod features;
pub mod weights;

use features::{FEATURES, Features};

/// An approximation of the logistic function. `exp` rounds differently on different platforms,
/// which would make a bot play differently in a browser.
#[inline]
pub fn chance(log_odds: f32) -> f32 {
    let squarings = 8;
    let root = 1.0 + log_odds.abs().min(20.0) / (1 << squarings) as f32;
    let lesser = 1.0 / (1.0 + (0..squarings).fold(root, |odds, _| odds * odds));
    if log_odds < 0.0 { lesser } else { 1.0 - lesser }
}

/// The widths of the three hidden layers.
pub const FIRST: usize = 128;
const SECOND: usize = 64;
const THIRD: usize = 48;
/// The log-odds that the goats at least draw, and that they win.
const OUTPUTS: usize = 2;

/// The most goats in hand for each phase but the opening. A phase has its own dense layers.
const PHASES: [u8; 2] = [2, 8];
/// A dense layer has a row for each input, and then its biases.
const DENSE: [usize; 3] = [(FIRST + 1) * SECOND, (SECOND + 1) * THIRD, (THIRD + 1) * OUTPUTS];
const A_PHASE: usize = DENSE[0] + DENSE[1] + DENSE[2];
pub const WEIGHTS: usize = FEATURES * FIRST + (PHASES.len() + 1) * A_PHASE;

/// Weights are stored a byte each, in groups that follow a byte for their scale.
const GROUP: usize = 32;
const STEP: f32 = 1.0 / (32.0 * i8::MAX as f32);

pub struct Network {
    pub weights: Vec<f32>,
}

/// Each layer's output, before its ReLU.
pub struct Pass {
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub third: [f32; THIRD],
    pub outputs: [f32; OUTPUTS],
}

impl Network {
    /// Where the weights of the dense layers start.
    pub fn layers(in_hand: u8) -> [usize; 3] {
        let start = FEATURES * FIRST + PHASES.partition_point(|&most| most < in_hand) * A_PHASE;
        [start, start + DENSE[0], start + DENSE[0] + DENSE[1]]
    }

    #[inline]
    pub fn pass(&self, features: &Features, in_hand: u8) -> Pass {
        let (rows, _) = self.weights.as_chunks::<FIRST>();
        let mut first = [0.0; FIRST];
        features.iter().for_each(|&it| add_scaled(&mut first, &rows[usize::from(it)], 1.0));
        let layers = Network::layers(in_hand).map(|start| &self.weights[start..]);
        let second = dense(&first, layers[0]);
        let third = dense(&second, layers[1]);
        Pass { first, second, third, outputs: dense(&third, layers[2]) }
    }

    fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let weights = bytes.chunks(GROUP + 1).flat_map(|group| {
            let step = f32::from(group[0]) * STEP;
            group[1..].iter().map(move |weight| f32::from(weight.cast_signed()) * step)
        });
        Some(Network { weights: weights.collect() }).filter(|it| it.weights.len() == WEIGHTS)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let groups = self.weights.chunks(GROUP).flat_map(|group| {
            let largest = group.iter().fold(STEP, |largest, weight| weight.abs().max(largest));
            let scale = (largest / f32::from(i8::MAX) / STEP).ceil() as u8;
            let byte = move |weight: &f32| (weight / STEP / f32::from(scale)).round() as i8 as u8;
            std::iter::once(scale).chain(group.iter().map(byte))
        });
        groups.collect()
    }
}

#[inline(always)]
fn dense<const IN: usize, const OUT: usize>(inputs: &[f32; IN], weights: &[f32]) -> [f32; OUT] {
    let rows = &weights.as_chunks::<OUT>().0[..=IN];
    let mut sums = rows[IN];
    firing(inputs).for_each(|input| add_scaled(&mut sums, &rows[input], inputs[input]));
    sums
}

/// The indices of the positive values. They are listed without a branch, which would be mispredicted.
#[inline(always)]
pub fn firing<const N: usize>(values: &[f32; N]) -> impl Iterator<Item = usize> {
    let (mut places, mut count) = ([0; N], 0);
    for (place, &value) in values.iter().enumerate() {
        places[count] = place as u8;
        count += usize::from(value > 0.0);
    }
    (0..count).map(move |at| usize::from(places[at]))
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += scale * weight);
}
