//! How each entry changes a tournament.

use std::sync::{Arc, OnceLock};

use chautari_engine::{Illegal, Seat};

use super::entry::{Entry, Format, Pairing, Seats, Verdict};
use super::pairing::{knockout, schedule};
use super::state::{Game, Gone, Player, Tournament};
use crate::protocol::{GameNumber, PlayerId, TournamentStatus as Status, essence};
use crate::roster::blank_name;

impl Tournament {
    /// Fails only on an entry that this tournament did not make.
    pub(super) fn apply(&mut self, entry: &Entry, at: u64) -> Result<(), Illegal> {
        self.amendments += u32::from(self.is_amendment(entry));
        self.enact(entry, at)?;
        if !self.has_old_rules && !self.is_over() && self.nobody_came() {
            self.void_round();
        }
        self.standings = OnceLock::new();
        if self.has_old_rules
            && matches!(entry, Entry::Pair(_) | Entry::Result { .. })
            && self.ended_in_format_2(at)
        {
            self.status = Status::Over;
        }
        self.is_regathering |= self.status == Status::Playing && self.lacks_players();
        self.seq += 1;
        Ok(())
    }

    /// Whether it is one of the entries of which an organiser could otherwise add any number.
    pub(super) fn is_amendment(&self, entry: &Entry) -> bool {
        match *entry {
            Entry::Ruling(game, _) => !self.in_play.contains(&game),
            Entry::Rename(..)
            | Entry::Reissue(..)
            | Entry::Remove(_)
            | Entry::Admit(_)
            | Entry::Appoint(_)
            | Entry::Amend { .. }
            | Entry::Finish(_)
            | Entry::Again(_) => true,
            _ => false,
        }
    }

    fn enact(&mut self, entry: &Entry, at: u64) -> Result<(), Illegal> {
        let comes =
            matches!(entry, Entry::Join { .. } | Entry::Rejoin(..) | Entry::Pause(_, false));
        if comes && self.is_regathering {
            // Others may be on their way back too.
            self.resting_since = at;
        }
        match *entry {
            Entry::Open(_) => return Err(misfit()),
            Entry::Upgrade => self.has_old_rules = false,
            Entry::Join { ref name, token, lot, member } => self.players.push(Player {
                name: name.as_str().into(),
                essence: essence(name).into(),
                token,
                member,
                lot,
                paused: false,
                pauses: 0,
                gone: None,
                was_paired: false,
                finished_at: None,
            }),
            Entry::Rejoin(player, ref name) => {
                let player = self.rename(player, name)?;
                (player.gone, player.paused) = (None, false);
            }
            Entry::Rename(player, ref name) => _ = self.rename(player, name)?,
            Entry::Reissue(player, token) => self.player_mut(player)?.token = token,
            Entry::Remove(player) => self.see_off(player, Gone::Removed, at)?,
            Entry::Leave(player) => {
                self.player_mut(player)?.pauses += 1;
                self.see_off(player, Gone::Left, at)?;
            }
            Entry::Pause(player, paused) => {
                let player = self.player_mut(player)?;
                player.paused = paused;
                player.pauses += u32::from(paused);
            }
            Entry::Admit(open) => self.entry_open = open,
            Entry::Appoint(token) => self.organisers.push(token),
            Entry::Dismiss => self.organisers.truncate(1),
            Entry::Organisers(ref tokens) => self.organisers.clone_from(tokens),
            Entry::Mute(is_muted) => self.is_muted = is_muted,
            Entry::Amend { ref title, format, rest } => {
                if rest != self.settings.rest {
                    self.resting_since = at;
                }
                self.retitle(title.clone());
                let settings = Arc::make_mut(&mut self.settings);
                (settings.format, settings.rest) = (format, rest);
            }
            Entry::Untitle => self.retitle(None),
            Entry::Hold => self.held = true,
            Entry::Pair(ref pairings) => {
                if self.status == Status::Open {
                    self.field = self.field_now().into();
                    (self.status, self.started_at) = (Status::Playing, at);
                }
                (self.resting_since, self.is_regathering, self.held) = (at, false, false);
                pairings.iter().try_for_each(|&pairing| self.seat(pairing))?;
            }
            Entry::Result { room, verdict, lot, unplayed } => {
                let game = self.game_in_room(room).ok_or_else(misfit)?;
                self.settle(game, verdict, at);
                (self.games[game].lot, self.games[game].unplayed) = (lot, unplayed);
            }
            Entry::Ruling(game, verdict) => self.rule(game, verdict, at)?,
            Entry::Finish(finishing) => self.finishing = finishing,
            Entry::End { early } => {
                (self.status, self.ended_early) = (Status::Over, early);
                self.settle_tables(at, |_| Some(Verdict::Unfinished));
            }
            Entry::Again(id) => self.again = Some(id),
        }
        Ok(())
    }

    fn retitle(&mut self, title: Option<String>) {
        if self.title().is_some() && self.settings.title != title {
            self.erased_at = self.seq + 1;
        }
        Arc::make_mut(&mut self.settings).title = title;
    }

    fn rename(&mut self, player: PlayerId, name: &str) -> Result<&mut Player, Illegal> {
        if *self.player_mut(player)?.name != *name {
            self.erased_at = self.seq + 1;
        }
        let player = self.player_mut(player)?;
        (player.name, player.essence) = (name.into(), essence(name).into());
        Ok(player)
    }

    fn see_off(&mut self, player: PlayerId, gone: Gone, at: u64) -> Result<(), Illegal> {
        self.player_mut(player)?.gone = Some(gone);
        if gone == Gone::Removed || !self.players[player].is_listed() {
            self.rename(player, &blank_name(player))?;
        }
        self.settle_tables(at, |seats| seats.seat_of(player).map(Verdict::NoShow));
        Ok(())
    }

    fn seat(&mut self, Pairing { round, tie, seats }: Pairing) -> Result<(), Illegal> {
        for player in seats.players() {
            self.player_mut(player)?.was_paired = true;
        }
        let number = self.games.len();
        let verdict = matches!(seats, Seats::Bye(_)).then_some(Verdict::Won(Seat::Host));
        self.games.push(Game {
            number,
            round,
            tie,
            seats,
            table: matches!(seats, Seats::Table(_)).then(|| self.table_for(round, tie)),
            verdict,
            ended_at: 0,
            entered: false,
            unplayed: false,
            void: false,
            lot: None,
        });
        self.in_play.extend(verdict.is_none().then_some(number));
        self.round = self.round.max(round);
        Ok(())
    }

    /// Two players keep their table for all their games of a round.
    fn table_for(&self, round: u32, tie: Option<usize>) -> u32 {
        let games = self.games.iter().rev().take_while(|game| game.round == round);
        let own = games.clone().find(|game| game.tie == tie).and_then(|game| game.table);
        own.unwrap_or_else(|| games.filter_map(|game| game.table).max().unwrap_or(0) + 1)
    }

    fn settle(&mut self, number: GameNumber, verdict: Verdict, at: u64) {
        let game = &mut self.games[number];
        (game.verdict, game.ended_at) = (Some(verdict), at);
        for (id, seat) in game.seats.players().zip(Seat::BOTH) {
            self.players[id].finished_at = Some(at);
            self.players[id].paused |= verdict.missed_by(seat);
        }
        self.in_play.retain(|&other| other != number);
        self.resting_since = at;
    }

    /// Settles games that are played in person. A game with a room gets its result from there.
    fn settle_tables(&mut self, at: u64, verdict: impl Fn(Seats) -> Option<Verdict>) {
        for number in self.in_play.clone() {
            if let seats @ Seats::Table(_) = self.games[number].seats
                && let Some(verdict) = verdict(seats)
            {
                self.settle(number, verdict, at);
            }
        }
    }

    fn rule(&mut self, number: GameNumber, verdict: Verdict, at: u64) -> Result<(), Illegal> {
        if self.in_play.contains(&number) {
            self.settle(number, verdict, at);
        }
        let game = self.games.get_mut(number).ok_or_else(misfit)?;
        (game.verdict, game.entered, game.lot) = (Some(verdict), true, None);
        if self.is_knockout() {
            // A correction can make a replay needless, or call for one after the final.
            for needless in self.needless_games() {
                self.settle(needless, Verdict::Unfinished, at);
            }
            if self.is_over() && !self.ended_early && !self.is_played_out(at) {
                (self.status, self.has_old_rules) = (Status::Playing, false);
            }
        }
        Ok(())
    }

    /// The round waits for all its players, even one who had the bye or sat at an untouched board.
    fn void_round(&mut self) {
        let round = self.round;
        for game in self.games.iter_mut().filter(|game| game.round == round && !game.void) {
            game.void = true;
            game.seats.players().for_each(|player| self.players[player].paused = true);
        }
        self.round -= 1;
    }

    /// Format 2 stored no entry for the end after the last game.
    fn ended_in_format_2(&self, at: u64) -> bool {
        self.in_play.is_empty()
            && match self.settings.format {
                Format::Swiss { rounds } => {
                    let field = self.count(Player::is_ready) as u32;
                    // A small odd field went round only once.
                    let went_round = field % 2 == 1 && field <= self.round;
                    rounds <= self.round || (went_round && schedule::fits_swiss(self))
                }
                Format::Knockout => {
                    self.round == knockout::rounds(self) && self.is_round_complete()
                }
                Format::Arena { .. } | Format::RoundRobin => self.is_played_out(at),
            }
    }

    fn player_mut(&mut self, player: PlayerId) -> Result<&mut Player, Illegal> {
        self.players.get_mut(player).ok_or_else(misfit)
    }
}

fn misfit() -> Illegal {
    Illegal { rule: "out_of_turn", message: "it does not fit this tournament".into() }
}
