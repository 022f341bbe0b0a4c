//! A tie is all the games that two players have against each other in one round: one or two, and in
//! a knockout as many again if they are level.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use chautari_engine::{BySeat, Seat};

use super::entry::{Pairing, Seats, Verdict};
use super::state::{Game, Tournament};
use crate::protocol::{GameNumber, PlayerId};

pub(super) enum Progress {
    InPlay,
    /// Its next game can open at this play time.
    Owed(Pairing, u64),
    Settled(Settlement),
}

#[derive(Clone, Copy)]
pub(super) struct Settlement {
    /// The game that settled it.
    pub(super) game: GameNumber,
    /// Who goes on in a knockout.
    pub(super) survivor: Option<PlayerId>,
    pub(super) by_lot: bool,
}

impl Tournament {
    /// The games of the latest round, the newest first. An arena has no such round.
    pub(super) fn latest_round(&self) -> impl Iterator<Item = &Game> + Clone {
        let is_latest = |game: &&Game| !self.is_arena() && game.round == self.round && !game.void;
        self.games.iter().rev().take_while(is_latest)
    }

    pub(super) fn latest_ties(&self) -> Vec<Vec<&Game>> {
        ties_among(self.latest_round())
    }

    /// The games that the latest round still lacks, each with the play time at which it opens.
    pub(super) fn owed_games(&self) -> impl Iterator<Item = (Pairing, u64)> {
        self.latest_ties().into_iter().filter_map(|tie| match self.progress(&tie) {
            Progress::Owed(pairing, at) => Some((pairing, at)),
            _ => None,
        })
    }

    pub(super) fn is_round_complete(&self) -> bool {
        self.in_play.is_empty() && self.owed_games().next().is_none()
    }

    /// The games in play whose ties have been settled without them.
    pub(super) fn needless_games(&self) -> Vec<GameNumber> {
        let ties = self.latest_ties().into_iter();
        let settled = ties.filter(|tie| self.settlement(tie).is_some());
        settled.flatten().filter(|game| game.verdict.is_none()).map(|game| game.number).collect()
    }

    pub(super) fn settlement(&self, tie: &[&Game]) -> Option<Settlement> {
        match self.progress(tie) {
            Progress::Settled(settlement) => Some(settlement),
            _ => None,
        }
    }

    fn progress(&self, tie: &[&Game]) -> Progress {
        let size = self.settings.games_per_pairing();
        let settled = |game: &Game, survivor, by_lot| {
            Progress::Settled(Settlement { game: game.number, survivor, by_lot })
        };
        let (mut last, mut players) = (tie[0], BySeat(0, 0));
        for (replays, set) in tie.chunks(size).enumerate() {
            last = set[set.len() - 1];
            if set.iter().any(|game| game.verdict.is_none()) {
                return Progress::InPlay;
            }
            let Some(pair) = last.seats.pair() else { return settled(last, last.winner(), false) };
            players = pair;
            let is = |verdict| move |game: &&Game| game.verdict == Some(verdict);
            if set.len() < size {
                break;
            } else if let Some(seat) = last.lot {
                return settled(last, Some(players[seat]), true);
            } else if !self.is_knockout() || set.iter().all(is(Verdict::NoShows)) {
                return settled(last, None, false);
            } else if set.iter().any(is(Verdict::Unfinished)) {
                continue;
            } else if let Some(leader) = leader(set, players) {
                return settled(last, Some(leader), false);
            } else if replays > 0 {
                return settled(last, Some(self.draw_lot(players)), true);
            }
        }
        match self.seats_for(Some(players.1), Some(players.0)) {
            Some(seats) => Progress::Owed(
                Pairing { round: last.round, tie: last.tie, seats },
                last.ended_at + self.settings.rest_ms(),
            ),
            None => settled(last, None, false),
        }
    }

    /// Whoever would meet nobody, or a player who has gone, has a bye.
    pub(super) fn seats_for(
        &self,
        first: Option<PlayerId>,
        second: Option<PlayerId>,
    ) -> Option<Seats> {
        let is_present = |player: &PlayerId| self.players[*player].is_present();
        match (first.filter(is_present), second.filter(is_present)) {
            (Some(first), Some(second)) => Some(Seats::Table(BySeat(first, second))),
            (one, other) => one.or(other).map(Seats::Bye),
        }
    }

    /// The lowest bits of the players' lots, which their places in the bracket don't give away.
    fn draw_lot(&self, players: BySeat<PlayerId>) -> PlayerId {
        let coin = (self.players[players.0].lot ^ self.players[players.1].lot) & 1;
        players[Seat::BOTH[coin as usize]]
    }
}

/// In the order of rounds and then of places, each with its games in the order of play.
pub(super) fn ties_among<'a>(games: impl Iterator<Item = &'a Game>) -> Vec<Vec<&'a Game>> {
    let mut ties = BTreeMap::<_, Vec<_>>::new();
    for game in games.filter(|game| game.tie.is_some()) {
        ties.entry((game.round, game.tie)).or_default().push(game);
    }
    ties.values_mut().for_each(|tie| tie.sort_by_key(|game| game.number));
    ties.into_values().collect()
}

fn leader(games: &[&Game], BySeat(one, other): BySeat<PlayerId>) -> Option<PlayerId> {
    let wins = |player| games.iter().filter(|game| game.winner() == Some(player)).count();
    match wins(one).cmp(&wins(other)) {
        Ordering::Greater => Some(one),
        Ordering::Less => Some(other),
        Ordering::Equal => None,
    }
}
