//! What each player has done so far, and the order in which that puts them.

use std::cmp::Reverse;

use chautari_engine::Seat;

use super::entry::{Format, Seats, Verdict};
use super::state::Tournament;
use crate::protocol::PlayerId;

#[derive(Clone, Default)]
pub(super) struct Record {
    pub(super) wins: u32,
    pub(super) draws: u32,
    pub(super) losses: u32,
    pub(super) byes: u32,
    /// Their seat and opponent in each game, including one in play.
    pub(super) games: Vec<(Seat, PlayerId)>,
    /// The sum of their opponents' half points, over the games that have a result.
    pub(super) buchholz: u32,
    /// The last round of a knockout from which they went on.
    survived: u32,
}

impl Record {
    pub(super) fn half_points(&self) -> u32 {
        2 * (self.wins + self.byes) + self.draws
    }

    pub(super) fn rounds(&self) -> u32 {
        self.games.len() as u32 + self.byes
    }
}

pub(super) struct Standing {
    pub(super) player: PlayerId,
    pub(super) rank: usize,
    pub(super) record: Record,
}

impl Tournament {
    /// By player.
    pub(super) fn records(&self) -> Vec<Record> {
        let mut records = vec![Record::default(); self.players.len()];
        let mut decided = Vec::new();
        for game in &self.games {
            if let Some(survivor) = game.survivor() {
                records[survivor].survived = game.pairing.round;
            }
            let players = match game.pairing.seats {
                Seats::Room(_, players) => players,
                Seats::Bye(player) => {
                    records[player].byes += 1;
                    continue;
                }
            };
            for seat in Seat::BOTH {
                let (record, opponent) = (&mut records[players[seat]], players[seat.other()]);
                record.games.push((seat, opponent));
                match game.verdict {
                    None | Some(Verdict::Unfinished) => continue,
                    Some(Verdict::Drawn) => record.draws += 1,
                    Some(verdict) if verdict.winner() == Some(seat) => record.wins += 1,
                    Some(_) => record.losses += 1,
                }
                decided.push((players[seat], opponent));
            }
        }
        for (player, opponent) in decided {
            records[player].buchholz += records[opponent].half_points();
        }
        records
    }

    /// Best first. Whoever was removed comes last, or not at all if they were never paired.
    pub(super) fn standings(&self) -> Vec<Standing> {
        let merit = |Standing { player, record, .. }: &Standing| {
            let in_knockout = self.settings().format == Format::Knockout;
            let tie_break = if in_knockout { 0 } else { record.buchholz };
            (!self.players[*player].removed, record.survived, record.half_points(), tie_break)
        };
        let mut standings: Vec<_> = (self.records().into_iter().enumerate())
            .filter(|(player, record)| !self.players[*player].removed || record.rounds() > 0)
            .map(|(player, record)| Standing { player, rank: 1, record })
            .collect();
        standings.sort_by_key(|standing| Reverse(merit(standing)));
        for place in 1..standings.len() {
            let level = merit(&standings[place]) == merit(&standings[place - 1]);
            standings[place].rank = if level { standings[place - 1].rank } else { place + 1 };
        }
        standings
    }
}
