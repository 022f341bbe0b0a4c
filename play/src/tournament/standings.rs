//! What each player has done so far, and the order in which that puts them.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use chautari_engine::Seat;

use super::entry::{Format, Verdict};
use super::state::{Game, Gone, Tournament};
use super::ties::{Settlement, ties_among};
use crate::protocol::{GameNumber, PlayerId, TieBreak};

/// What is worked out from the games, once for each state of a tournament.
pub(super) struct Standings {
    /// By player.
    pub(super) records: Vec<Record>,
    /// Best first.
    pub(super) places: Vec<Place>,
    /// A knockout's ties, by the game that settled each.
    pub(super) settlements: HashMap<GameNumber, Settlement>,
}

#[derive(Clone, Default)]
pub(super) struct Record {
    pub(super) wins: u32,
    pub(super) draws: u32,
    pub(super) losses: u32,
    pub(super) byes: u32,
    /// Their seat and opponent in each game, including those in play.
    pub(super) games: Vec<(Seat, PlayerId)>,
    /// In half points.
    pub(super) buchholz: u32,
    /// Byes and wins by no-show.
    pub(super) free_points: u32,
    /// The organiser has entered one of their results.
    pub(super) entered: bool,
    pub(super) is_playing: bool,
    /// Of a knockout.
    pub(super) is_out: bool,
    /// The last round of a knockout from which they went on.
    survived: u32,
    /// Games that both players came to.
    contested: u32,
    /// Games in which the opponent never moved, and those in which they themselves did not.
    idle_wins: u32,
    idle_losses: u32,
}

impl Record {
    pub(super) fn half_points(&self) -> u32 {
        2 * (self.wins + self.byes) + self.draws
    }

    /// Games and byes.
    pub(super) fn pairings(&self) -> u32 {
        self.games.len() as u32 + self.byes
    }

    /// With a slow clock the second player can win on time without ever coming, which shows only
    /// when they let their own clock run out too.
    pub(super) fn has_played(&self) -> bool {
        self.contested > 0 || (self.idle_wins > 0 && self.idle_losses == 0)
    }

    fn note(&mut self, verdict: Verdict, seat: Seat) {
        match (verdict, verdict.half_points(seat)) {
            (Verdict::Unfinished, _) => {}
            (_, 0) => self.losses += 1,
            (_, 1) => self.draws += 1,
            _ => self.wins += 1,
        }
        match verdict {
            Verdict::Won(_) | Verdict::Drawn => self.contested += 1,
            Verdict::Idle(loser) if loser == seat => self.idle_losses += 1,
            Verdict::Idle(_) => self.idle_wins += 1,
            Verdict::NoShow(loser) if loser != seat => self.free_points += 1,
            _ => {}
        }
    }
}

pub(super) struct Place {
    pub(super) player: PlayerId,
    pub(super) rank: usize,
    pub(super) tie: Option<TieBreak>,
}

impl Tournament {
    pub(super) fn standings(&self) -> &Standings {
        self.standings.get_or_init(|| {
            let mut records = self.count_games();
            self.add_buchholz(&mut records);
            let settlements = self.add_knockout(&mut records);
            Arc::new(Standings { places: self.rank(&records), records, settlements })
        })
    }

    pub(super) fn records(&self) -> &[Record] {
        &self.standings().records
    }

    fn count_games(&self) -> Vec<Record> {
        let mut records = vec![Record::default(); self.players.len()];
        for game in self.games.iter().filter(|game| !game.void) {
            for (player, seat) in game.seats.players().zip(Seat::BOTH) {
                let record = &mut records[player];
                let Some(players) = game.seats.pair() else {
                    record.byes += 1;
                    record.free_points += 1;
                    continue;
                };
                record.games.push((seat, players[seat.other()]));
                record.entered |= game.entered;
                match game.verdict {
                    Some(verdict) => record.note(verdict, seat),
                    None => record.is_playing = true,
                }
            }
        }
        records
    }

    /// The sum of the opponents' points. As in FIDE's rules of 2023, a round with no game played
    /// counts as an opponent with the player's own points. Format 2 counted no bye, and a no-show
    /// as the opponent who did not come.
    fn add_buchholz(&self, records: &mut [Record]) {
        let points: Vec<_> = records.iter().map(Record::half_points).collect();
        let mut paired_in = vec![(0, 0); records.len()];
        for game in self.games.iter().filter(|game| !game.void) {
            for (player, seat) in game.seats.players().zip(Seat::BOTH) {
                let (rounds, last) = &mut paired_in[player];
                (*rounds, *last) = (*rounds + u32::from(*last != game.round), game.round);
                records[player].buchholz += match (game.verdict, game.seats.pair()) {
                    (None | Some(Verdict::Unfinished), _) => 0,
                    (_, None) if self.has_old_rules => 0,
                    (Some(verdict), Some(players))
                        if self.has_old_rules || !verdict.is_no_show() =>
                    {
                        points[players[seat.other()]]
                    }
                    _ => points[player],
                };
            }
        }
        if matches!(self.settings.format, Format::Swiss { .. }) && !self.has_old_rules {
            // Missing a round that the others have not finished must put nobody ahead of them.
            let is_open = |game: &Game| matches!(game.verdict, None | Some(Verdict::Unfinished));
            let is_cut_short = self.latest_round().any(is_open);
            for ((record, (rounds, last)), own) in records.iter_mut().zip(paired_in).zip(points) {
                let excused = u32::from(is_cut_short && last != self.round);
                let missed = self.round.saturating_sub(rounds + excused);
                record.buchholz += missed * self.settings.games_per_pairing() as u32 * own;
            }
        }
    }

    fn add_knockout(&self, records: &mut [Record]) -> HashMap<GameNumber, Settlement> {
        let mut settlements = HashMap::new();
        if !self.is_knockout() || self.games.is_empty() {
            return settlements;
        }
        records.iter_mut().for_each(|record| record.is_out = record.pairings() == 0);
        for tie in ties_among(self.games.iter()) {
            let Some(settlement) = self.settlement(&tie) else { continue };
            for player in tie[0].seats.players() {
                if settlement.survivor == Some(player) {
                    records[player].survived = tie[0].round;
                } else {
                    records[player].is_out = true;
                }
            }
            settlements.insert(settlement.game, settlement);
        }
        settlements
    }

    /// Whoever was removed comes last. In a knockout, so does whoever has played no game and has
    /// none to come.
    fn rank(&self, records: &[Record]) -> Vec<Place> {
        let merit = |player: PlayerId| {
            let (record, gone) = (&records[player], self.players[player].gone);
            let is_still_in = !(record.is_out || gone.is_some() || self.is_over());
            let counts =
                !self.is_knockout() || self.has_old_rules || record.has_played() || is_still_in;
            let score =
                (gone != Some(Gone::Removed), counts, record.survived, record.half_points());
            (score, if self.is_knockout() { 0 } else { record.buchholz })
        };
        let mut order: Vec<_> = (0..records.len()).collect();
        order.retain(|&player| self.players[player].is_listed());
        order.sort_by_key(|&player| Reverse(merit(player)));
        let mut places = Vec::with_capacity(order.len());
        for level in order.chunk_by(|&one, &other| merit(one).0 == merit(other).0) {
            for equals in level.chunk_by(|&one, &other| merit(one) == merit(other)) {
                let tie = match equals {
                    _ if level.len() == 1 || self.games.is_empty() => None,
                    [_] => Some(TieBreak::Buchholz),
                    _ => Some(TieBreak::Shared),
                };
                let rank = places.len() + 1;
                places.extend(equals.iter().map(|&player| Place { player, rank, tie }));
            }
        }
        places
    }
}
