//! How each entry changes a tournament.

use chautari_engine::{Illegal, Seat};

use super::entry::{Entry, Pairing, Verdict};
use super::state::{Game, Player, Seated, Tournament};
use crate::Id;
use crate::protocol::{PlayerId, TournamentStatus as Status, essence};

impl Tournament {
    /// Fails only on an entry that this tournament did not make.
    pub(super) fn apply(&mut self, entry: &Entry, at: u64) -> Result<(), Illegal> {
        if matches!(entry, Entry::Join { .. } | Entry::Pause(_, false)) && self.lacks_players() {
            // Others may be on their way back too.
            self.resting_since = at;
        }
        match *entry {
            Entry::Open(_) => return Err(misfit()),
            Entry::Join { ref name, token, lot } => self.players.push(Player {
                name: name.as_str().into(),
                essence: essence(name).into(),
                token,
                lot,
                paused: false,
                pauses: 0,
                beaten: false,
                removed: false,
                seated: None,
                finished_at: None,
            }),
            Entry::Rename(player, ref name) => {
                let player = self.player_mut(player)?;
                (player.name, player.essence) = (name.as_str().into(), essence(name).into());
            }
            Entry::Reissue(player, token) => self.player_mut(player)?.token = token,
            Entry::Remove(player) => self.player_mut(player)?.removed = true,
            Entry::Pause(player, paused) => {
                let player = self.player_mut(player)?;
                player.paused = paused;
                player.pauses += u32::from(paused);
            }
            Entry::Untitle => std::sync::Arc::make_mut(&mut self.opening).settings.title = None,
            Entry::Admit(open) => self.entry_open = open,
            Entry::Hold => self.held = true,
            Entry::Pair(ref pairings) => {
                self.held = false;
                pairings.iter().try_for_each(|&pairing| self.seat(pairing, at))?;
            }
            Entry::Result { room, verdict, lot } => self.settle(room, verdict, lot, at)?,
            Entry::End { early } => (self.status, self.ended_early) = (Status::Over, early),
        }
        if matches!(entry, Entry::Pair(_) | Entry::Result { .. }) && self.is_played_out(at) {
            self.status = Status::Over;
        }
        let amends = matches!(
            entry,
            Entry::Rename(..) | Entry::Reissue(..) | Entry::Remove(_) | Entry::Admit(_)
        );
        self.amendments += u32::from(amends);
        self.seq += 1;
        if matches!(entry, Entry::Rename(..) | Entry::Untitle) {
            self.erased_at = self.seq;
        }
        Ok(())
    }

    fn seat(&mut self, pairing: Pairing, at: u64) -> Result<(), Illegal> {
        if self.status == Status::Open {
            (self.status, self.started_at) = (Status::Playing, at);
            if pairing.tie.is_some() {
                // Whoever is paused at a knockout's draw has no place in its bracket.
                self.players.iter_mut().for_each(|player| player.beaten = player.paused);
            }
        }
        for (player, seat) in pairing.seats.players().zip(Seat::BOTH) {
            let player = self.player_mut(player)?;
            player.seated =
                pairing.seats.room().map(|room| Seated { room, seat, token: player.token });
        }
        let verdict = pairing.seats.room().is_none().then_some(Verdict::Won(Seat::Host));
        self.games.push(Game { pairing, verdict, lot: None });
        self.round = self.round.max(pairing.round);
        Ok(())
    }

    fn settle(
        &mut self,
        room: Id,
        verdict: Verdict,
        lot: Option<Seat>,
        at: u64,
    ) -> Result<(), Illegal> {
        let index = self.game_in_play(room).ok_or_else(misfit)?;
        let game = &mut self.games[index];
        (game.verdict, game.lot) = (Some(verdict), lot);
        for (id, seat) in game.pairing.seats.players().zip(Seat::BOTH) {
            let player = &mut self.players[id];
            (player.seated, player.finished_at) = (None, Some(at));
            player.paused |= verdict.missed_by(seat);
            player.beaten = game.survivor().is_some_and(|survivor| survivor != id);
        }
        self.resting_since = at;
        Ok(())
    }

    fn player_mut(&mut self, player: PlayerId) -> Result<&mut Player, Illegal> {
        self.players.get_mut(player).ok_or_else(misfit)
    }
}

fn misfit() -> Illegal {
    Illegal { rule: "out_of_turn", message: "it does not fit this tournament".into() }
}
