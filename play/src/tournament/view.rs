//! What is shown of a tournament. It has no secrets but its tokens.

use std::collections::HashSet;

use super::entry::{Format, Seats, Verdict};
use super::standings::Place;
use super::state::{Game, Gone, Player, Tournament};
use crate::protocol::{
    Awaited, Entrant, GameEnding, PlayerId, PlayerStatus, Rest, TournamentFormat, TournamentGame,
    TournamentPlayer, TournamentStatus as Status, TournamentView,
};
use crate::{Id, TokenHash};

/// A field of up to this many is always shown whole.
const LARGEST_CLASS: usize = 40;
/// Of a larger field, a player sees the top, their neighbours, and some of those who are awaited.
const TOP: usize = 10;
const NEIGHBOURS: usize = 3;
const MOST_AWAITED: usize = 6;

/// How much of a tournament a view has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    All,
    /// Every player, with the current round's games, or all of a bracket or a cross table.
    Current,
    /// The part of a large field that matters to one player, or to a spectator.
    Around(Option<PlayerId>),
}

/// Changes when the tournament starts, begins or completes a round, or ends, and when what it waits
/// for or its settings change.
#[derive(PartialEq)]
pub struct Stage(Status, Option<u32>, Option<Awaited>, [bool; 2], Format, Rest);

impl Tournament {
    /// What someone is, who has this token and [plays with](Tournament::playing_token) that one.
    /// `None` for a token that is neither an organiser's nor a player's.
    pub fn entrant(&self, token: TokenHash, playing: TokenHash) -> Option<Entrant> {
        let (organiser, known) = (self.is_organiser(token), self.player_with(playing));
        let appointed = organiser && self.group().is_none() && token != self.organisers[0];
        let outsider = Entrant { organiser, appointed, group: self.group(), ..Entrant::default() };
        let Some(id) = known else { return organiser.then_some(outsider) };
        let player = &self.players[id];
        if !player.is_listed() && player.gone == Some(Gone::Left) {
            return Some(outsider);
        }
        let game = self.game_of(id).filter(|_| player.is_present());
        Some(Entrant {
            player: Some(id),
            status: Some(self.status_of(id)),
            room: game.and_then(|game| game.seats.room()),
            seat: game.and_then(|game| game.seats.seat_of(id)),
            again: self.again.filter(|_| player.is_present()),
            ..outsider
        })
    }

    /// What this entrant's socket is sent. Were all sent everything, the bytes would grow with the
    /// square of the field.
    pub fn scope_for(&self, entrant: &Entrant) -> Scope {
        if entrant.organiser || self.size() <= LARGEST_CLASS {
            Scope::Current
        } else {
            Scope::Around(entrant.player)
        }
    }

    /// The number of players in the standings.
    pub fn size(&self) -> usize {
        self.standings().places.len()
    }

    pub fn stage(&self) -> Stage {
        let (settings, round) = (&self.settings, (!self.is_arena()).then_some(self.round));
        Stage(
            self.status,
            round,
            self.awaited(),
            [self.finishing, self.held],
            settings.format,
            settings.rest,
        )
    }

    pub fn view(&self, scope: Scope, now: u64) -> TournamentView<'_> {
        let settings = &*self.settings;
        let (format, minutes) = match settings.format {
            Format::Swiss { .. } => (TournamentFormat::Swiss, None),
            Format::Arena { minutes } => (TournamentFormat::Arena, Some(minutes)),
            Format::Knockout => (TournamentFormat::Knockout, None),
            Format::RoundRobin => (TournamentFormat::RoundRobin, None),
        };
        let (games, mut waiting_for) = (self.games_in(scope), self.waiting_for());
        let (awaited_count, mut places) =
            (waiting_for.len(), Vec::from_iter(&self.standings().places));
        if let Scope::Around(player) = scope {
            waiting_for.truncate(MOST_AWAITED);
            let opponents = games.iter().flat_map(|game| game.seats.players());
            let named: HashSet<_> = opponents.chain(waiting_for.iter().copied()).collect();
            let own = places.iter().position(|place| Some(place.player) == player);
            let is_near = |row: usize| own.is_some_and(|own| own.abs_diff(row) <= NEIGHBOURS);
            let is_shown = |(row, place): &(usize, &Place)| {
                *row < TOP || is_near(*row) || named.contains(&place.player)
            };
            places = places.into_iter().enumerate().filter(is_shown).map(|it| it.1).collect();
        }
        let (code, joinable) = (self.code().map(|code| code.to_string()), self.is_joinable());
        let resting = !self.is_arena() && self.in_play.is_empty() && !self.is_held();
        TournamentView {
            seq: self.seq,
            tournament: self.id,
            code: code.clone().filter(|_| joinable),
            watch_code: code,
            joinable,
            in_group: self.group().is_some(),
            title: self.title(),
            rules: settings.rules,
            time_control: settings.clock,
            format,
            minutes,
            pause_seconds: settings.rest,
            games_per_pairing: settings.games_per_pairing(),
            in_person: settings.in_person,
            chat: self.has_chat(),
            status: self.status,
            entry_open: self.entry_open,
            finishing: self.finishing,
            organisers: self.organisers.len(),
            round: self.round,
            rounds: self.rounds(),
            ends_in_ms: self.bell().map(|bell| bell.saturating_sub(now)),
            next_in_ms: resting
                .then(|| self.next_games_at())
                .flatten()
                .map(|at| at.saturating_sub(now)),
            storage_full: self.is_held(),
            awaited: self.awaited(),
            waiting_for,
            waiting_for_count: awaited_count,
            size: self.size(),
            in_play: self.in_play.len(),
            players: places.into_iter().map(|place| self.player_view(place)).collect(),
            games: games.into_iter().map(|game| self.game_view(game)).collect(),
        }
    }

    /// The rooms for a wall of boards. If all fit, a round's finished games keep their places.
    pub fn wall(&self, most: usize) -> Vec<Id> {
        let mut games: Vec<_> = self.games.iter().filter(|game| self.is_current(game)).collect();
        let room = |game: &&Game| game.seats.room();
        if games.iter().filter_map(room).count() > most {
            games.sort_by_key(|game| game.verdict.is_some());
        }
        games.iter().filter_map(room).take(most).collect()
    }

    fn is_current(&self, game: &Game) -> bool {
        game.verdict.is_none() || (!self.is_arena() && game.round == self.round && !game.void)
    }

    fn games_in(&self, scope: Scope) -> Vec<&Game> {
        let is_one_table = matches!(self.settings.format, Format::Knockout | Format::RoundRobin);
        let is_wanted = |game: &&Game| match scope {
            Scope::All => true,
            Scope::Current => is_one_table || self.is_current(game),
            Scope::Around(player) => {
                self.is_current(game) && player.and_then(|it| game.seats.seat_of(it)).is_some()
            }
        };
        self.games.iter().filter(is_wanted).collect()
    }

    /// `None` during a countdown, and once it is over.
    fn awaited(&self) -> Option<Awaited> {
        let is_by_hand = self.settings.rest == Rest::Manual;
        match self.status {
            Status::Over => None,
            Status::Open => Some(Awaited::Organiser),
            _ if self.is_arena() && is_by_hand => Some(Awaited::Organiser),
            _ if !self.in_play.is_empty() => (!self.is_arena()).then_some(Awaited::Games),
            _ if !self.is_round_complete() => None,
            _ if self.lacks_players() => Some(Awaited::Players),
            _ => is_by_hand.then_some(Awaited::Organiser),
        }
    }

    fn waiting_for(&self) -> Vec<PlayerId> {
        let (awaited, records) = (self.awaited(), self.records());
        let is_awaited = |&id: &PlayerId| match awaited {
            Some(Awaited::Games) => records[id].is_playing,
            Some(Awaited::Players) => self.status_of(id) == PlayerStatus::Paused,
            Some(Awaited::Organiser) | None => false,
        };
        (0..self.players.len()).filter(is_awaited).collect()
    }

    pub(super) fn player_view(&self, &Place { player, rank, tie }: &Place) -> TournamentPlayer<'_> {
        let (record, status) = (&self.records()[player], self.status_of(player));
        let has_merit = record.has_played() && (self.is_knockout() || record.half_points() > 0);
        TournamentPlayer {
            player,
            member: self.players[player].member,
            name: &self.players[player].name,
            points: points(record.half_points()),
            rank,
            buchholz: points(record.buchholz),
            status,
            tie,
            entered: record.entered,
            podium: self.is_over() && rank <= 3 && has_merit && status != PlayerStatus::Removed,
        }
    }

    fn status_of(&self, player: PlayerId) -> PlayerStatus {
        let record = &self.records()[player];
        match self.players[player] {
            Player { gone: Some(Gone::Removed), .. } => PlayerStatus::Removed,
            Player { gone: Some(Gone::Left), .. } => PlayerStatus::Left,
            _ if record.is_playing => PlayerStatus::Playing,
            _ if record.is_out => PlayerStatus::Out,
            Player { paused: true, .. } => PlayerStatus::Paused,
            _ => PlayerStatus::Ready,
        }
    }

    pub(super) fn game_view(&self, game: &Game) -> TournamentGame {
        let ending = |verdict| match verdict {
            Verdict::NoShow(_) | Verdict::NoShows => GameEnding::NoShow,
            _ if game.void => GameEnding::Unfinished,
            _ if matches!(game.seats, Seats::Bye(_)) => GameEnding::Bye,
            Verdict::Won(_) | Verdict::Idle(_) => GameEnding::Won,
            Verdict::Drawn => GameEnding::Drawn,
            Verdict::Unfinished => GameEnding::Unfinished,
        };
        let settlement = self.standings().settlements.get(&game.number);
        TournamentGame {
            game: game.number,
            round: game.round,
            room: game.seats.room(),
            players: game.seats.players().collect(),
            over: game.verdict.is_some(),
            winner: game.winner(),
            ending: game.verdict.map(ending),
            table: game.table,
            entered: game.entered,
            void: game.void,
            tie: game.tie.filter(|_| self.is_knockout()),
            survivor: settlement.and_then(|it| it.survivor),
            by_lot: settlement.is_some_and(|it| it.by_lot),
        }
    }
}

fn points(half_points: u32) -> f64 {
    f64::from(half_points) / 2.0
}
