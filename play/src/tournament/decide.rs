//! Turns a request into the entry that would store it, or into the first refusal that applies.

use chautari_engine::{BySeat, Seat};
use rand::{Rng, RngExt};

use super::entry::{Entry, Verdict};
use super::state::{Player, Tournament};
use crate::TokenHash;
use crate::protocol::{Code, PlayerId, Refusal, TournamentStatus as Status, essence, quote};
use crate::room::GameResult;

pub(super) const MOST_PLAYERS: usize = 500;
// These two keep a tournament's journal short enough to load at once.
const PAUSES_PER_PLAYER: u32 = 100;
const AMENDMENTS: u32 = 2000;

pub enum Request {
    Order(TokenHash, Order),
    /// From a game's room.
    Result(GameResult),
    /// These three are from the host of the site.
    End,
    BlankTitle,
    BlankName(PlayerId),
}

/// What the holder of a token asks. All but the first two are the organiser's.
#[derive(Clone)]
pub enum Order {
    Join(String),
    Pause(bool),
    Start,
    End,
    Admit(bool),
    Rename(PlayerId, String),
    /// Replaces a token that was lost with its device.
    Reissue(PlayerId, TokenHash),
    Remove(PlayerId),
}

/// `None` accepts a request that changes nothing, so that each may safely be sent twice.
type Decision = Result<Option<Entry>, Refusal>;

impl Tournament {
    pub(super) fn decide(&self, request: &Request, now: u64, rng: &mut impl Rng) -> Decision {
        let (token, order) = match *request {
            Request::Order(token, ref order) => (token, order),
            Request::Result(result) => return Ok(self.decide_result(result, rng)),
            Request::End => (self.opening.organiser, &Order::End),
            Request::BlankTitle => return Ok(self.title().map(|_| Entry::Untitle)),
            Request::BlankName(player) => {
                let blank = format!("#{}", player + 1);
                return Ok(
                    (*self.player(player)?.name != *blank).then_some(Entry::Rename(player, blank))
                );
            }
        };
        match *order {
            Order::Join(ref name) => self.decide_join(token, name.trim(), rng),
            Order::Pause(paused) => {
                let unknown = || Code::BadToken.because("that token is no player's here");
                self.decide_pause(self.player_with(token).ok_or_else(unknown)?, paused)
            }
            _ if token != self.opening.organiser => {
                Err(Code::BadToken.because("only the organiser's token can do that"))
            }
            Order::Start => self.decide_start(now, rng),
            Order::End => Ok((self.status != Status::Over).then_some(Entry::End { early: true })),
            _ if self.amendments >= AMENDMENTS => Err(Code::RateLimited
                .because(format!("an organiser may make {AMENDMENTS} changes to one tournament"))),
            Order::Admit(open) => Ok((open != self.entry_open).then_some(Entry::Admit(open))),
            Order::Rename(player, ref name) => {
                let (name, before) = (name.trim(), &*self.player(player)?.name);
                self.check_name(name, Some(player))?;
                Ok((name != before).then(|| Entry::Rename(player, name.into())))
            }
            Order::Reissue(player, token) => {
                self.player(player).map(|_| Some(Entry::Reissue(player, token)))
            }
            Order::Remove(player) => {
                Ok((!self.player(player)?.removed).then_some(Entry::Remove(player)))
            }
        }
    }

    /// Gives nothing for a game that has its result already, which is why each counts only once.
    fn decide_result(&self, result: GameResult, rng: &mut impl Rng) -> Option<Entry> {
        let GameResult { room, winner, called_off, shown, .. } = result;
        let verdict = match winner {
            Some(seat) if shown[seat.other()] => Verdict::Won(seat),
            Some(seat) => Verdict::NoShow(seat.other()),
            None if !called_off => Verdict::Drawn,
            None if shown == BySeat(false, false) && !self.ended_early => Verdict::NoShows,
            None => Verdict::Unfinished,
        };
        let index = self.game_in_play(room)?;
        let pairing = self.games[index].pairing;
        let is_replay = || {
            let mut earlier = self.games[..index].iter().map(|game| game.pairing);
            earlier.any(|earlier| (earlier.round, earlier.tie) == (pairing.round, pairing.tie))
        };
        let needs_lot = pairing.tie.is_some()
            && (verdict == Verdict::NoShows || (verdict == Verdict::Drawn && is_replay()));
        let lot = needs_lot.then(|| if rng.random() { Seat::Host } else { Seat::Guest });
        Some(Entry::Result { room, verdict, lot })
    }

    fn decide_join(&self, token: TokenHash, name: &str, rng: &mut impl Rng) -> Decision {
        if let Some(player) = self.player_with(token) {
            return self.decide_pause(player, false);
        }
        if !self.takes_entries() {
            let why = match self.status {
                Status::Over => "the tournament is over",
                _ if self.entry_open => "a knockout can't be joined once its bracket is drawn",
                _ => "the organiser has closed the entry; you may watch",
            };
            return Err(Code::RoomFull.because(why).under("entry_closed"));
        }
        self.check_room_for_one_more()?;
        self.check_name(name, None)?;
        Ok(Some(Entry::Join { name: name.into(), token, lot: rng.random() }))
    }

    fn decide_pause(&self, id: PlayerId, paused: bool) -> Decision {
        let player = &self.players[id];
        if player.removed {
            Err(Code::NotAPlayer.because("the organiser has removed you").under("removed"))
        } else if player.paused == paused || self.status == Status::Over {
            Ok(None)
        } else if paused && player.pauses >= PAUSES_PER_PLAYER {
            Err(Code::RateLimited.because(format!("a player may pause {PAUSES_PER_PLAYER} times")))
        } else {
            Ok(Some(Entry::Pause(id, paused)))
        }
    }

    fn decide_start(&self, now: u64, rng: &mut impl Rng) -> Decision {
        match self.status {
            Status::Playing => Ok(None),
            Status::Over => Err(Code::NotNow.because("the tournament is over")),
            Status::Open if self.lacks_players() => {
                Err(Code::NotNow.because("it takes two players to start").under("too_few"))
            }
            Status::Open => Ok(Some(Entry::Pair(self.pair(now, rng)))),
        }
    }

    pub(super) fn check_room_for_one_more(&self) -> Result<(), Refusal> {
        if self.players.iter().filter(|player| !player.removed).count() < MOST_PLAYERS {
            return Ok(());
        }
        let why = format!("a tournament holds up to {MOST_PLAYERS} players; you may watch");
        Err(Code::RoomFull.because(why).under("tournament_full"))
    }

    fn player(&self, player: PlayerId) -> Result<&Player, Refusal> {
        let unknown = || Code::BadRequest.because(format!("player: there is no player {player}"));
        self.players.get(player).ok_or_else(unknown)
    }

    fn check_name(&self, name: &str, bearer: Option<PlayerId>) -> Result<(), Refusal> {
        let wanted = essence(name);
        if wanted.is_empty() {
            let why = "name: it is missing or blank; expected something that others can read";
            return Err(Code::BadRequest.because(why).under("name_blank"));
        }
        let mut others = self.players.iter().enumerate().filter(|&(id, _)| Some(id) != bearer);
        if others.any(|(_, other)| !other.removed && *other.essence == wanted) {
            let why =
                format!("name: {} is taken; two players can't have the same name", quote(name));
            return Err(Code::BadRequest.because(why).under("name_taken"));
        }
        Ok(())
    }
}
