//! A tournament as its journal's entries have left it.

use std::collections::HashSet;
use std::sync::Arc;

use chautari_engine::{GameId, Seat};

use super::entry::{Entry, Format, Opening, Pairing, Seats, Settings, Verdict};
use crate::protocol::{PlayerId, TournamentStatus as Status};
use crate::stored::rewrite;
use crate::{Damaged, Id, TokenHash};

#[derive(Clone)]
pub struct Tournament {
    pub(super) id: Id,
    /// The number of entries.
    pub(super) seq: u32,
    pub(super) opening: Arc<Opening>,
    pub(super) status: Status,
    pub(super) entry_open: bool,
    pub(super) ended_early: bool,
    pub(super) players: Vec<Player>,
    pub(super) games: Vec<Game>,
    /// The highest so far, and 0 before the start.
    pub(super) round: u32,
    pub(super) started_at: u64,
    /// When the rest before the next round began.
    pub(super) resting_since: u64,
    /// How many entries the organiser has added without the tournament moving on.
    pub(super) amendments: u32,
    /// Games are due that the server has no space for.
    pub(super) held: bool,
    pub(super) erased_at: u32,
    /// Kept, since in an arena it takes a look at every pair who wait.
    pub(super) due_at: Option<u64>,
}

#[derive(Clone)]
pub(super) struct Player {
    pub(super) name: Arc<str>,
    /// Of the name. No two players have the same.
    pub(super) essence: Arc<str>,
    pub(super) token: TokenHash,
    pub(super) lot: u32,
    pub(super) paused: bool,
    pub(super) pauses: u32,
    pub(super) beaten: bool,
    pub(super) removed: bool,
    pub(super) seated: Option<Seated>,
    /// When their last game ended.
    pub(super) finished_at: Option<u64>,
}

/// A player's place in a game in play.
#[derive(Clone, Copy)]
pub(super) struct Seated {
    pub(super) room: Id,
    pub(super) seat: Seat,
    /// The room knows no token that was reissued since it opened.
    pub(super) token: TokenHash,
}

impl Player {
    pub(super) fn is_ready(&self) -> bool {
        !self.paused && !self.removed
    }
}

#[derive(Clone, Copy)]
pub(super) struct Game {
    pub(super) pairing: Pairing,
    /// A bye is won from the start.
    pub(super) verdict: Option<Verdict>,
    pub(super) lot: Option<Seat>,
}

impl Game {
    fn player_at(&self, seat: Seat) -> PlayerId {
        match self.pairing.seats {
            Seats::Bye(player) => player,
            Seats::Room(_, players) => players[seat],
        }
    }

    pub(super) fn winner(&self) -> Option<PlayerId> {
        Some(self.player_at(self.verdict?.winner()?))
    }

    /// Who goes on to the next round of a knockout, if this game settled that.
    pub(super) fn survivor(&self) -> Option<PlayerId> {
        self.pairing.tie?;
        self.winner().or(self.lot.map(|seat| self.player_at(seat)))
    }
}

impl Tournament {
    pub(super) fn new(id: Id, opening: Opening) -> Tournament {
        Tournament {
            id,
            seq: 1,
            opening: Arc::new(opening),
            status: Status::Open,
            entry_open: true,
            ended_early: false,
            players: Vec::new(),
            games: Vec::new(),
            round: 0,
            started_at: 0,
            resting_since: 0,
            amendments: 0,
            held: false,
            erased_at: 0,
            due_at: None,
        }
    }

    /// Rebuilds a tournament from all of its stored entries.
    pub fn replay(id: Id, entries: &[String]) -> Result<Tournament, Damaged> {
        let (first, rest) = entries.split_first().ok_or(Damaged::NoOpening)?;
        let (_, Entry::Open(opening)): (u64, _) = serde_json::from_str(first)? else {
            return Err(Damaged::NoOpening);
        };
        Tournament::new(id, *opening).followed_by(rest)
    }

    pub fn followed_by(mut self, entries: &[String]) -> Result<Tournament, Damaged> {
        for entry in entries {
            let (at, entry) = serde_json::from_str(entry)?;
            self.apply(&entry, at)?;
        }
        self.due_at = self.next_due();
        Ok(self)
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn game(&self) -> GameId {
        self.settings().rules.game()
    }

    pub fn title(&self) -> Option<&str> {
        self.settings().title.as_deref()
    }

    /// What changes when the tournament starts, begins a round or ends. An arena's rounds don't count.
    pub fn stage(&self) -> (Status, Option<u32>) {
        (self.status, self.is_in_rounds().then_some(self.round))
    }

    /// The play time at which it next does something by itself, unless another entry comes first.
    pub fn due_at(&self) -> Option<u64> {
        self.due_at
    }

    /// Whether its next games wait until the server has space for them.
    pub fn is_held(&self) -> bool {
        self.held && self.status == Status::Playing
    }

    /// The `seq` of the last entry that took text away, or 0.
    pub fn erased_at(&self) -> u32 {
        self.erased_at
    }

    /// Those of its entries, by `seq`, that hold a name or a title which it no longer has, written
    /// again without it.
    pub fn redact(&self, entries: &[String]) -> Result<Vec<(u32, String)>, Damaged> {
        let names: HashSet<&str> = self.players.iter().map(|player| &*player.name).collect();
        rewrite(entries, |_, (_, entry): &mut (u64, Entry)| match entry {
            Entry::Open(opening) => opening
                .settings
                .title
                .take_if(|title| self.title() != Some(title.as_str()))
                .is_some(),
            Entry::Join { name, .. } | Entry::Rename(_, name) => {
                !names.contains(name.as_str()) && !std::mem::take(name).is_empty()
            }
            _ => false,
        })
    }

    pub fn has_place_open(&self) -> bool {
        self.takes_entries() && self.check_room_for_one_more().is_ok()
    }

    pub fn player_with(&self, token: TokenHash) -> Option<PlayerId> {
        self.players.iter().position(|player| player.token == token)
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.opening.settings
    }

    pub(super) fn is_in_rounds(&self) -> bool {
        !matches!(self.settings().format, Format::Arena { .. })
    }

    /// Whether someone new may join, were there room for them.
    pub(super) fn takes_entries(&self) -> bool {
        let drawn = self.settings().format == Format::Knockout && self.status != Status::Open;
        self.entry_open && self.status != Status::Over && !drawn
    }

    pub(super) fn game_in_play(&self, room: Id) -> Option<usize> {
        let in_play =
            |game: &Game| game.pairing.seats.room() == Some(room) && game.verdict.is_none();
        self.games.iter().rposition(in_play)
    }

    pub(super) fn has_games_in_play(&self) -> bool {
        self.players.iter().any(|player| player.seated.is_some())
    }

    /// Those who wish to be paired, in the order of the draw.
    pub(super) fn ready(&self) -> Vec<PlayerId> {
        let mut ready: Vec<_> = (0..self.players.len()).collect();
        ready.retain(|&player| self.players[player].is_ready());
        ready.sort_by_key(|&player| self.players[player].lot);
        ready
    }

    pub(super) fn lacks_players(&self) -> bool {
        self.players.iter().filter(|player| player.is_ready()).nth(1).is_none()
    }

    pub(super) fn pause_ms(&self) -> u64 {
        u64::from(self.settings().pause_seconds) * 1000
    }
}
