//! A tournament as one of a player's places.

use super::Tournament;
use crate::protocol::{PlaceDetails, Rest, TournamentStatus};
use crate::{Id, TokenHash};

impl Tournament {
    /// Of the tokens that someone `holds`, the one that organises here and the one that plays.
    pub fn tokens_among(&self, holds: impl Fn(TokenHash) -> bool) -> [Option<TokenHash>; 2] {
        let players = self.players.iter().filter(|player| holds(player.token));
        let playing = players.min_by_key(|player| !player.is_present()).map(|player| player.token);
        [self.organisers.iter().copied().find(|&token| holds(token)), playing]
    }

    /// The tokens are those of [`Tournament::entrant`].
    pub fn place_details(&self, token: TokenHash, playing: TokenHash) -> Option<PlaceDetails<'_>> {
        let you = self.entrant(token, playing)?;
        let rank =
            |player| Some(self.standings().places.iter().find(|it| it.player == player)?.rank);
        Some(PlaceDetails::Tournament {
            title: self.title(),
            game: self.game(),
            status: self.status,
            you,
            players: self.size(),
            rank: you.player.filter(|_| self.is_over()).and_then(rank),
        })
    }

    /// Whether it can't reach its end unless an organiser starts rounds or enters results.
    pub fn needs_organiser(&self) -> bool {
        let is_by_hand = self.settings.rest == Rest::Manual || self.settings.in_person;
        self.status == TournamentStatus::Open || (is_by_hand && !self.is_over())
    }

    /// The rooms of a player's games.
    pub fn rooms_of(&self, token: TokenHash) -> Vec<Id> {
        let Some(player) = self.player_with(token) else { return Vec::new() };
        let seats = self.games.iter().map(|game| game.seats);
        seats.filter(|it| it.seat_of(player).is_some()).filter_map(|it| it.room()).collect()
    }
}
