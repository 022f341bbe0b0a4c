//! A tournament as its journal's entries have left it.

use std::sync::{Arc, OnceLock};

use chautari_engine::{GameId, Seat};

use super::entry::{Format, Opening, RULES_VERSION, Seats, TournamentSettings, Verdict};
use super::standings::Standings;
use crate::protocol::{GameNumber, MemberId, PlayerId, TournamentStatus as Status};
use crate::{Id, Token, TokenHash, roster};

#[derive(Clone)]
pub struct Tournament {
    pub(super) id: Id,
    /// The number of entries.
    pub(super) seq: u32,
    pub(super) settings: Arc<TournamentSettings>,
    /// It was made in format 2, and has not gone on since. It keeps that format's scoring.
    pub(super) has_old_rules: bool,
    /// The first of them made it.
    pub(super) organisers: Vec<TokenHash>,
    pub(super) status: Status,
    pub(super) entry_open: bool,
    /// Its group has turned chat off.
    pub(super) is_muted: bool,
    pub(super) finishing: bool,
    pub(super) ended_early: bool,
    pub(super) players: Vec<Player>,
    /// Those who have a place in a knockout's bracket or a round robin's schedule, in the order of
    /// the draw. It is empty before the start.
    pub(super) field: Arc<[PlayerId]>,
    /// By number.
    pub(super) games: Vec<Game>,
    /// The games that have no result, in order.
    pub(super) in_play: Vec<GameNumber>,
    /// The highest that counts, and 0 before the start.
    pub(super) round: u32,
    pub(super) started_at: u64,
    /// When the rest before the next round began.
    pub(super) resting_since: u64,
    /// Too few were ready for a round, and no round has begun since.
    pub(super) is_regathering: bool,
    /// How many entries the organisers have added without the tournament moving on.
    pub(super) amendments: u32,
    /// Games are due that the server has no space for.
    pub(super) held: bool,
    pub(super) erased_at: u32,
    /// The latest tournament in which its players were entered again.
    pub(super) again: Option<Id>,
    /// Cached, since in an arena it takes a look at every pair who wait.
    pub(super) due_at: Option<u64>,
    /// Cached, since each of hundreds of sockets asks.
    pub(super) standings: OnceLock<Arc<Standings>>,
}

#[derive(Clone)]
pub(super) struct Player {
    pub(super) name: Arc<str>,
    /// Of the name. No two players who are listed have the same.
    pub(super) essence: Arc<str>,
    pub(super) token: TokenHash,
    pub(super) member: Option<MemberId>,
    pub(super) lot: u32,
    pub(super) paused: bool,
    /// How often they have paused or left.
    pub(super) pauses: u32,
    pub(super) gone: Option<Gone>,
    pub(super) was_paired: bool,
    /// When their last game ended.
    pub(super) finished_at: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gone {
    Left,
    Removed,
}

impl Player {
    pub(super) fn is_present(&self) -> bool {
        self.gone.is_none()
    }

    pub(super) fn is_ready(&self) -> bool {
        self.is_present() && !self.paused
    }

    /// Whoever goes before their first game leaves no trace.
    pub(super) fn is_listed(&self) -> bool {
        self.is_present() || self.was_paired
    }
}

#[derive(Clone, Copy)]
pub(super) struct Game {
    pub(super) number: GameNumber,
    pub(super) round: u32,
    pub(super) tie: Option<usize>,
    pub(super) seats: Seats,
    /// Where it is played in person, from 1.
    pub(super) table: Option<u32>,
    /// A bye is won from the start.
    pub(super) verdict: Option<Verdict>,
    pub(super) ended_at: u64,
    /// The verdict is the organiser's.
    pub(super) entered: bool,
    /// Its room ended before anybody had moved.
    pub(super) unplayed: bool,
    /// Nobody came to its round, which is therefore played again.
    pub(super) void: bool,
    /// As format 2 stored it.
    pub(super) lot: Option<Seat>,
}

impl Game {
    pub(super) fn winner(&self) -> Option<PlayerId> {
        let seat = self.verdict?.winner().filter(|_| !self.void)?;
        self.seats.players().nth(u8::from(seat).into())
    }
}

impl Tournament {
    pub(super) fn new(id: Id, opening: Opening) -> Tournament {
        Tournament {
            id,
            seq: 1,
            settings: Arc::new(opening.settings),
            has_old_rules: opening.rules_version < RULES_VERSION,
            organisers: vec![opening.organiser],
            status: Status::Open,
            entry_open: true,
            is_muted: false,
            finishing: false,
            ended_early: false,
            players: Vec::new(),
            field: Arc::default(),
            games: Vec::new(),
            in_play: Vec::new(),
            round: 0,
            started_at: 0,
            resting_since: 0,
            is_regathering: false,
            amendments: 0,
            held: false,
            erased_at: 0,
            again: None,
            due_at: None,
            standings: OnceLock::new(),
        }
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn game(&self) -> GameId {
        self.settings.rules.game()
    }

    pub fn title(&self) -> Option<&str> {
        self.settings.title.as_deref()
    }

    pub fn is_over(&self) -> bool {
        self.status == Status::Over
    }

    /// The play time at which it next does something by itself, unless another entry comes first.
    pub fn due_at(&self) -> Option<u64> {
        self.due_at
    }

    /// Whether its next games wait until the server has space for them.
    pub fn is_held(&self) -> bool {
        self.held && self.next_games_at().is_some()
    }

    pub fn is_organiser(&self, token: TokenHash) -> bool {
        self.organisers.contains(&token)
    }

    /// The latest, since a member whose name was erased may join the group anew with the same token.
    pub fn player_with(&self, token: TokenHash) -> Option<PlayerId> {
        self.players.iter().rposition(|player| player.token == token)
    }

    /// The token with which the holder of this plain token plays.
    pub fn playing_token(&self, token: &Token) -> Token {
        match self.player_with(token.hash()) {
            Some(_) => token.clone(),
            None => roster::playing_token(token, &self.organisers),
        }
    }

    pub(super) fn has_chat(&self) -> bool {
        self.settings.chat && !self.is_muted
    }

    pub(super) fn is_arena(&self) -> bool {
        matches!(self.settings.format, Format::Arena { .. })
    }

    pub(super) fn is_knockout(&self) -> bool {
        self.settings.format == Format::Knockout
    }

    pub(super) fn games_in_play(&self) -> impl Iterator<Item = &Game> {
        self.in_play.iter().map(|&number| &self.games[number])
    }

    pub(super) fn game_of(&self, player: PlayerId) -> Option<&Game> {
        self.games_in_play().find(|game| game.seats.seat_of(player).is_some())
    }

    /// The players who pass a test, in the order of the draw.
    pub(super) fn drawn(&self, wanted: fn(&Player) -> bool) -> Vec<PlayerId> {
        let mut drawn: Vec<_> = (0..self.players.len()).collect();
        drawn.retain(|&player| wanted(&self.players[player]));
        drawn.sort_by_key(|&player| self.players[player].lot);
        drawn
    }

    pub(super) fn count(&self, wanted: fn(&Player) -> bool) -> usize {
        self.players.iter().filter(|player| wanted(player)).count()
    }
}
