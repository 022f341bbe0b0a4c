//! What is shown of a tournament. It has no secrets but its tokens.

use super::entry::{Format, Seats, Verdict};
use super::standings::Standing;
use super::state::{Game, Player, Tournament};
use crate::protocol::{
    Entrant, GameEnding, PlayerStatus, TournamentFormat, TournamentGame, TournamentPlayer,
    TournamentView,
};
use crate::{Id, ShortCode, TokenHash};

/// Which of them a view lists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Games {
    All,
    /// Those in play and the rest of their round, or a knockout's whole bracket.
    Current,
}

impl Tournament {
    /// `None` for a token that is neither the organiser's nor a player's.
    pub fn entrant(&self, token: TokenHash) -> Option<Entrant> {
        let organiser = token == self.opening.organiser;
        let Some(id) = self.player_with(token) else {
            return organiser.then_some(Entrant { organiser, ..Entrant::default() });
        };
        let player = &self.players[id];
        let seated = player.seated.filter(|seated| seated.token == token && !player.removed);
        let (room, seat) = seated.map(|seated| (seated.room, seated.seat)).unzip();
        Some(Entrant { organiser, player: Some(id), status: Some(status_of(player)), room, seat })
    }

    pub fn view(&self, games: Games, now: u64) -> TournamentView<'_> {
        let settings = self.settings();
        let (format, minutes) = match settings.format {
            Format::Swiss { .. } => (TournamentFormat::Swiss, None),
            Format::Arena { minutes } => (TournamentFormat::Arena, Some(minutes)),
            Format::Knockout => (TournamentFormat::Knockout, None),
        };
        let stalled = format == TournamentFormat::Swiss && self.lacks_players();
        let resting =
            self.is_in_rounds() && !stalled && !self.is_held() && !self.has_games_in_play();
        let lists_all = games == Games::All || format == TournamentFormat::Knockout;
        TournamentView {
            seq: self.seq,
            tournament: self.id,
            code: self.has_place_open().then(|| ShortCode::of(self.id).to_string()),
            title: self.title(),
            rules: settings.rules,
            time_control: settings.clock,
            format,
            minutes,
            pause_seconds: settings.pause_seconds,
            chat: settings.chat,
            status: self.status,
            entry_open: self.entry_open,
            round: self.round,
            rounds: self.rounds(),
            ends_in_ms: self.bell().map(|bell| bell.saturating_sub(now)),
            next_in_ms: self.due_at.filter(|_| resting).map(|at| at.saturating_sub(now)),
            storage_full: self.is_held(),
            players: self.standings().iter().map(|standing| self.player_view(standing)).collect(),
            games: self
                .games
                .iter()
                .filter(|game| lists_all || self.is_current(game))
                .map(game_view)
                .collect(),
        }
    }

    /// The rooms for a wall of boards. If all fit, a round's finished games keep their places.
    pub fn wall(&self, most: usize) -> Vec<Id> {
        let mut games: Vec<_> = self.games.iter().filter(|game| self.is_current(game)).collect();
        let room = |game: &&Game| game.pairing.seats.room();
        if games.iter().filter_map(room).count() > most {
            games.sort_by_key(|game| game.verdict.is_some());
        }
        games.iter().filter_map(room).take(most).collect()
    }

    fn is_current(&self, game: &Game) -> bool {
        game.verdict.is_none() || (self.is_in_rounds() && game.pairing.round == self.round)
    }

    fn player_view(
        &self,
        Standing { player: id, rank, record }: &Standing,
    ) -> TournamentPlayer<'_> {
        let player = &self.players[*id];
        TournamentPlayer {
            player: *id,
            name: &player.name,
            points: points(record.half_points()),
            rank: *rank,
            buchholz: points(record.buchholz),
            status: status_of(player),
        }
    }
}

fn status_of(player: &Player) -> PlayerStatus {
    match player {
        Player { removed: true, .. } => PlayerStatus::Removed,
        Player { seated: Some(_), .. } => PlayerStatus::Playing,
        Player { beaten: true, .. } => PlayerStatus::Out,
        Player { paused: true, .. } => PlayerStatus::Paused,
        _ => PlayerStatus::Ready,
    }
}

pub(super) fn points(half_points: u32) -> f64 {
    f64::from(half_points) / 2.0
}

pub(super) fn game_view(game: &Game) -> TournamentGame {
    let seats = game.pairing.seats;
    let ending = |verdict| match verdict {
        _ if matches!(seats, Seats::Bye(_)) => GameEnding::Bye,
        Verdict::Won(_) => GameEnding::Won,
        Verdict::Drawn => GameEnding::Drawn,
        Verdict::NoShow(_) | Verdict::NoShows => GameEnding::NoShow,
        Verdict::Unfinished => GameEnding::Unfinished,
    };
    TournamentGame {
        round: game.pairing.round,
        room: seats.room(),
        players: seats.players().collect(),
        over: game.verdict.is_some(),
        winner: game.winner(),
        ending: game.verdict.map(ending),
        tie: game.pairing.tie,
        survivor: game.survivor(),
    }
}
