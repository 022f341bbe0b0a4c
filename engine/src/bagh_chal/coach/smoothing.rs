//! Turns the opinions of a round's positions into one sequence of results that fits them all.
//!
//! An estimate that wavers between two results would otherwise blame a move at every crossing.

use super::Opinion;
use crate::bagh_chal::position::Side;
use crate::bagh_chal::search::SURE;
use crate::bagh_chal::value::Value;

/// How much evidence it takes to say that a move changed the result.
const MISTAKE_COST: i32 = SURE / 50;
/// What it costs to differ from the analysis of a move, which looks much deeper than an opinion.
const COST_AGAINST_ANALYSIS: i32 = 3 * SURE;
/// In best play no move improves its player's result, so only a proof can outweigh this.
const IMPROVEMENT_COST: i32 = 100 * SURE;
const COST_AGAINST_PROOF: i32 = 10 * IMPROVEMENT_COST;

/// The values that stray least from the opinions and change least often, by Viterbi's method.
pub(super) fn likeliest(opinions: &[Opinion]) -> Vec<Value> {
    // For each position and value: the least cost from there on, and the next value on that way.
    let mut ways: Vec<[(i32, Value); 3]> = Vec::new();
    for opinion in opinions.iter().rev() {
        let way = |value: Value| {
            let onwards = Value::ALL.map(|next| {
                let differs = opinion.analysed.is_some_and(|(before, after)| {
                    (before != after || value != next) && (before, after) != (value, next)
                });
                let change = match next.sign_for(opinion.mover) - value.sign_for(opinion.mover) {
                    0 => 0,
                    ..0 => MISTAKE_COST,
                    _ => IMPROVEMENT_COST,
                };
                let later = ways.last().map_or(0, |later| later[next as usize].0);
                (change + i32::from(differs) * COST_AGAINST_ANALYSIS + later, next)
            });
            let (cost, next) = onwards[0].min(onwards[1]).min(onwards[2]);
            let doubt = (opinion.lead() - SURE * value.sign_for(Side::Goats)).abs();
            (cost + if opinion.exact && doubt > 0 { COST_AGAINST_PROOF } else { doubt }, next)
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
