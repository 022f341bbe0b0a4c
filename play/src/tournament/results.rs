//! How a game gets its result: from its room, or from the organiser.

use chautari_engine::BySeat;

use super::entry::{Entry, Verdict};
use super::state::Tournament;
use crate::Id;
use crate::protocol::{Code, GameNumber, Refusal, Ruling, not_allowed};
use crate::room::GameResult;

impl Tournament {
    /// `None` once the game has its result.
    pub(super) fn game_in_room(&self, room: Id) -> Option<GameNumber> {
        self.games_in_play().find(|game| game.seats.room() == Some(room)).map(|game| game.number)
    }

    /// Gives nothing for a game that has its result already, which is why each counts only once.
    pub(super) fn decide_result(&self, result: GameResult) -> Option<Entry> {
        let GameResult { room, winner, called_off, shown, idle, unplayed, .. } = result;
        self.game_in_room(room)?;
        let is_slow = self.settings.clock.is_slow();
        let nobody_came = if is_slow { idle } else { shown == BySeat(false, false) };
        let verdict = match winner {
            Some(seat) if !is_slow && !shown[seat.other()] => Verdict::NoShow(seat.other()),
            Some(seat) if idle => Verdict::Idle(seat.other()),
            Some(seat) => Verdict::Won(seat),
            None if !called_off => Verdict::Drawn,
            None if nobody_came && !self.ended_early => Verdict::NoShows,
            None => Verdict::Unfinished,
        };
        Some(Entry::Result { room, verdict, lot: None, unplayed })
    }

    pub(super) fn decide_ruling(&self, ruling: Ruling) -> Result<Option<Entry>, Refusal> {
        let Ruling { game: number, winner, no_show } = ruling;
        let bad_game = |why: &str| Code::BadRequest.because(format!("game: {number} {why}"));
        let game = self.games.get(number).ok_or_else(|| bad_game("is no game's number"))?;
        let BySeat(first, second) = game.seats.pair().ok_or_else(|| bad_game("is a bye"))?;
        let seat_of = |player| {
            let allowed = format!("{first} or {second}, who play that game, or null for a draw");
            game.seats.seat_of(player).ok_or_else(|| not_allowed("winner", player, &allowed))
        };
        let verdict = match (winner.map(seat_of).transpose()?, no_show) {
            (Some(seat), false) => Verdict::Won(seat),
            (None, false) => Verdict::Drawn,
            (Some(seat), true) => Verdict::NoShow(seat.other()),
            (None, true) => Verdict::NoShows,
        };
        if game.verdict == Some(verdict) {
            Ok(None)
        } else if game.void {
            Err(Code::NotNow
                .because("nobody came to that round, so it does not count")
                .under("void"))
        } else if self.is_knockout() && game.round < self.round {
            Err(Code::NotNow.because("the knockout has gone on from that game").under("played_on"))
        } else {
            Ok(Some(Entry::Ruling(number, verdict)))
        }
    }
}
