//! Fits the engine's network to exact values, by Adam on the cross-entropy of its two outputs.

use std::iter::zip;

use chautari_engine::bagh_chal::internals::{
    FEATURES, FIRST, Network, WEIGHTS, add_scaled, chance, features, firing,
};
use chautari_engine::bagh_chal::{Position, Side, Value};
use chautari_tables::Solution;
use rand::rngs::StdRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::games::{self, value};

const GAMES: usize = 400_000;
const EPOCHS: usize = 5;
const BATCH: usize = 2_048;
const RATE: f32 = 0.004;
const DECAY: f32 = 0.02;

/// The tigers are to move.
type Sample = (Position, Value);

pub(crate) fn fit(solution: &Solution) -> Network {
    let (mut samples, rng) = (samples(solution), &mut StdRng::seed_from_u64(1));
    eprintln!("{} samples", samples.len());
    let weights = (0..WEIGHTS).map(|at| if at < FEATURES * FIRST { 0.08 } else { 0.18 });
    let mut network = Network { weights: weights.map(|it| rng.random_range(-it..it)).collect() };
    let (mut slopes, mut moments) = (vec![0.0; WEIGHTS], vec![(0.0, 0.0); WEIGHTS]);
    let (mut step, steps) = (0.0, (EPOCHS * samples.len().div_ceil(BATCH)) as f32);
    for epoch in 1..=EPOCHS {
        samples.shuffle(rng);
        let mut right = 0;
        for batch in samples.chunks(BATCH) {
            right += batch.iter().filter(|&&sample| learn(&network, sample, &mut slopes)).count();
            step += 1.0;
            let rate = RATE * f32::min(step / 500.0, 1.0 - step / steps);
            for ((weight, slope), (mean, square)) in
                zip(&mut network.weights, &mut slopes).zip(&mut moments)
            {
                // The small constants keep idle weights' moments from becoming subnormal and slow.
                *mean += 0.1 * (*slope + 1e-12 - *mean);
                *square += 0.002 * (*slope * *slope + 1e-4 - *square);
                *weight -= rate * (*mean / f32::sqrt(*square) + DECAY * *weight);
                *slope = 0.0;
            }
        }
        eprintln!("epoch {epoch}: {:.2}% right", 100.0 * right as f64 / samples.len() as f64);
    }
    network
}

/// What the goats could have made of each position in some games, and of one that the tigers could
/// have given them. Most are taken where their choice mattered.
fn samples(solution: &Solution) -> Vec<Sample> {
    let mut samples = Vec::new();
    games::play(solution, GAMES, 1, |position, rng| {
        let other = || position.successors().choose(&mut *rng).map(|(_, next)| next);
        let choice = Some(position).filter(|it| it.to_move == Side::Goats).or_else(other);
        let Some(choice) = choice.filter(|_| position.in_hand > 0 || rng.random_bool(0.15)) else {
            return;
        };
        let open = choice.successors().filter(|(_, next)| !next.is_over());
        let mut options: Vec<Sample> = open.map(|(_, it)| (it, value(solution, it))).collect();
        let matters = options.iter().any(|option| option.1 != options[0].1);
        let wanted = if matters { 4 } else { rng.random_range(0..2) };
        samples.extend_from_slice(options.partial_shuffle(rng, wanted).0);
    });
    samples
}

/// Adds the sample's gradient to `slopes`, and tells whether the network had it right.
fn learn(network: &Network, (position, value): Sample, slopes: &mut [f32]) -> bool {
    let features = features(position);
    let pass = network.pass(&features, position.in_hand);
    let truth = [value >= Value::Draw, value == Value::Goats];
    let errors = [0, 1].map(|output| chance(pass.outputs[output]) - f32::from(truth[output]));
    // Most samples soon have nothing left to teach.
    if errors.iter().any(|error| error.abs() > 0.002) {
        let [second, third, last] = Network::layers(position.in_hand);
        let blame = back(&pass.third, &errors, &network.weights[last..], &mut slopes[last..]);
        let blame = back(&pass.second, &blame, &network.weights[third..], &mut slopes[third..]);
        let blame = back(&pass.first, &blame, &network.weights[second..], &mut slopes[second..]);
        let (rows, _) = slopes.as_chunks_mut();
        features.iter().for_each(|&it| add_scaled(&mut rows[usize::from(it)], &blame, 1.0));
    }
    errors.iter().all(|error| error.abs() < 0.5)
}

/// Passes the blame for a dense layer's outputs back to its inputs.
fn back<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    blame: &[f32; OUT],
    weights: &[f32],
    slopes: &mut [f32],
) -> [f32; IN] {
    let ((rows, _), (slopes, _)) = (weights.as_chunks::<OUT>(), slopes.as_chunks_mut::<OUT>());
    add_scaled(&mut slopes[IN], blame, 1.0);
    let mut earlier = [0.0; IN];
    for input in firing(inputs) {
        add_scaled(&mut slopes[input], blame, inputs[input]);
        earlier[input] = dot(&rows[input], blame);
    }
    earlier
}

/// In lanes, as the compiler may not reorder one long sum to use vectors.
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in zip(one.chunks(lanes.len()), other.chunks(lanes.len())) {
        zip(&mut lanes, zip(one, other)).for_each(|(lane, (one, other))| *lane += one * other);
    }
    lanes.iter().sum()
}
