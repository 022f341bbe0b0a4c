//! Turns the opinions of a round's positions into one account of who should have won when.
//!
//! An estimate that wavers between two results would otherwise blame a move at every crossing.

use super::Opinion;
use crate::bagh_chal::position::Side;
use crate::bagh_chal::search::score::SURE;
use crate::bagh_chal::value::Value;

/// How much evidence it takes to say that a move changed the result.
const A_MISTAKE: i32 = SURE / 20;
/// No move betters its player's result, unless an estimate meets a proof.
const A_MIRACLE: i32 = 100 * SURE;
const AGAINST_PROOF: i32 = 10 * A_MIRACLE;

/// The values that stray least from the opinions and change least often, by Viterbi's method.
pub(super) fn likeliest(opinions: &[Opinion]) -> Vec<Value> {
    // For each position and value: the least cost from there on, and the next value on that way.
    let mut ways: Vec<[(i32, Value); 3]> = Vec::new();
    for opinion in opinions.iter().rev() {
        let way = |value: Value| {
            let onwards = Value::ALL.map(|next| {
                let change = match next.sign_for(opinion.mover) - value.sign_for(opinion.mover) {
                    0 => 0,
                    ..0 => A_MISTAKE,
                    _ => A_MIRACLE,
                };
                (change + ways.last().map_or(0, |later| later[next as usize].0), next)
            });
            let (cost, next) = onwards[0].min(onwards[1]).min(onwards[2]);
            let doubt = (opinion.lead() - SURE * value.sign_for(Side::Goats)).abs();
            (cost + if opinion.exact && doubt > 0 { AGAINST_PROOF } else { doubt }, next)
        };
        ways.push(Value::ALL.map(way));
    }
    let first =
        ways.last().and_then(|first| Value::ALL.into_iter().min_by_key(|&it| first[it as usize]));
    let follow = |value: &mut Value, way: &[(i32, Value); 3]| {
        Some(std::mem::replace(value, way[*value as usize].1))
    };
    ways.iter().rev().scan(first.unwrap_or(Value::Draw), follow).collect()
}
