//! Turns a request into the entries that would store it, or into the first refusal that applies.

use rand::{Rng, RngExt};

use super::entry::{Entry, Format};
use super::group::Roster;
use super::state::{Gone, Player, Tournament};
use crate::protocol::{
    Code, MemberId, PlayerId, Refusal, Ruling, SettingsChange, TournamentStatus as Status,
};
use crate::room::GameResult;
use crate::roster::{
    self, MOST_PEOPLE, Newcomer, blank_name, entry_closed, only_the_founder, only_the_organiser,
};
use crate::{Id, TokenHash};

const MOST_IN_A_ROUND_ROBIN: usize = 20;
// These three keep a tournament's journal short enough to load at once.
const MOST_EVER_ENTERED: usize = 3000;
const PAUSES_PER_PLAYER: u32 = 100;
const AMENDMENTS: u32 = 2000;

pub enum Request {
    Command(TokenHash, TournamentCommand),
    /// From a game's room.
    Result(GameResult),
    /// A member of its group joins.
    Enter(MemberId, Newcomer),
    /// Its group's names, tokens, organisers and chat, as they are now.
    Follow(Roster),
    /// These three are from the host of the site.
    End,
    BlankTitle,
    BlankName(PlayerId),
}

/// What the holder of a token asks. All but the first three are for organisers.
#[derive(Clone)]
pub enum TournamentCommand {
    Join(String),
    Pause(bool),
    Leave,
    /// Starts this round.
    Start(u32),
    /// Whether to end once the current round's games are over.
    Finish(bool),
    End,
    Settings(SettingsChange),
    Result(Ruling),
    Admit(bool),
    /// All of them, or none.
    Add(Vec<Newcomer>),
    AddMembers(Vec<(MemberId, Newcomer)>),
    Rename(PlayerId, String),
    PauseOther(PlayerId, bool),
    /// Replaces a token that was lost with its device.
    Reissue(PlayerId, TokenHash),
    Remove(PlayerId),
    /// Makes this token an organiser's too.
    Appoint(TokenHash),
    /// From the first organiser: the others' tokens stop working.
    Dismiss,
    /// Tells the players of the new tournament in which they have been entered.
    Again(Id),
}

impl Newcomer {
    pub(super) fn entry(&self, member: Option<MemberId>, rng: &mut impl Rng) -> Entry {
        Entry::Join { name: self.name.trim().into(), token: self.token, lot: rng.random(), member }
    }
}

/// `None` accepts a request that changes nothing, so that each may safely be sent twice.
type Decision = Result<Option<Entry>, Refusal>;

impl Tournament {
    pub(super) fn decide(
        &self,
        request: &Request,
        now: u64,
        rng: &mut impl Rng,
    ) -> Result<Vec<Entry>, Refusal> {
        use TournamentCommand::{Add, AddMembers, Join, Leave, Pause};
        if let Request::Command(_, command) = request {
            self.check_is_not_the_groups(command)?;
        }
        let entry = match *request {
            Request::Follow(ref roster) => return Ok(self.follow(roster)),
            Request::Enter(member, ref newcomer) => {
                self.decide_join(newcomer, Some(member), rng)?
            }
            Request::Result(result) => self.decide_result(result),
            Request::End => self.decide_end(),
            Request::BlankTitle => self.title().map(|_| Entry::Untitle),
            Request::BlankName(player) => {
                let blank = blank_name(player);
                (*self.player(player)?.name != *blank).then_some(Entry::Rename(player, blank))
            }
            Request::Command(token, Join(ref name)) => {
                self.decide_join(&Newcomer { name: name.clone(), token }, None, rng)?
            }
            Request::Command(token, Pause(paused)) => {
                self.decide_pause(self.bearer_of(token)?, paused)?
            }
            Request::Command(token, Leave) => {
                let player = self.bearer_of(token)?;
                (self.players[player].is_present() && !self.is_over())
                    .then_some(Entry::Leave(player))
            }
            Request::Command(token, _) if !self.is_organiser(token) => {
                return Err(only_the_organiser());
            }
            Request::Command(_, Add(ref newcomers)) => {
                self.check_room_for(newcomers.len())?;
                self.check_names(newcomers.iter().map(|it| &*it.name), None)?;
                return Ok(newcomers.iter().map(|it| it.entry(None, rng)).collect());
            }
            Request::Command(_, AddMembers(ref members)) => {
                return self.decide_members(members, rng);
            }
            Request::Command(token, ref command) => {
                let entry = self.decide_for_organiser(token, command, now, rng)?;
                if self.amendments >= AMENDMENTS && entry.iter().any(|it| self.is_amendment(it)) {
                    let why = format!("organisers may make {AMENDMENTS} changes to one tournament");
                    return Err(Code::RateLimited.because(why));
                }
                entry
            }
        };
        Ok(entry.into_iter().collect())
    }

    fn decide_for_organiser(
        &self,
        token: TokenHash,
        command: &TournamentCommand,
        now: u64,
        rng: &mut impl Rng,
    ) -> Decision {
        use TournamentCommand as Command;
        Ok(match *command {
            Command::Start(round) => self.decide_start(round, now, rng)?,
            Command::Finish(_) if self.status == Status::Open => {
                return Err(Code::NotNow.because("the tournament has not started"));
            }
            Command::Finish(wanted) => {
                (wanted != self.finishing && !self.is_over()).then_some(Entry::Finish(wanted))
            }
            Command::End => self.decide_end(),
            Command::Settings(ref wanted) => self.decide_settings(wanted)?,
            Command::Result(ruling) => self.decide_ruling(ruling)?,
            Command::Admit(open) => (open != self.entry_open).then_some(Entry::Admit(open)),
            Command::Rename(player, ref name) => {
                let (name, before) = (name.trim(), &*self.player(player)?.name);
                self.check_names([name], Some(player))?;
                (name != before).then(|| Entry::Rename(player, name.into()))
            }
            Command::PauseOther(player, paused) => self.decide_pause(player, paused)?,
            Command::Reissue(player, token) => {
                self.player(player).map(|_| Some(Entry::Reissue(player, token)))?
            }
            Command::Remove(player) => {
                (self.player(player)?.gone != Some(Gone::Removed)).then_some(Entry::Remove(player))
            }
            Command::Appoint(other) => (!self.is_organiser(other)).then_some(Entry::Appoint(other)),
            Command::Dismiss if token != self.organisers[0] => return Err(only_the_founder()),
            Command::Dismiss => (self.organisers.len() > 1).then_some(Entry::Dismiss),
            Command::Again(id) => Some(Entry::Again(id)),
            Command::Join(_)
            | Command::Pause(_)
            | Command::Leave
            | Command::Add(_)
            | Command::AddMembers(_) => None,
        })
    }

    fn decide_end(&self) -> Option<Entry> {
        (!self.is_over()).then_some(Entry::End { early: true })
    }

    fn decide_start(&self, round: u32, now: u64, rng: &mut impl Rng) -> Decision {
        let not_now = |why: &str, rule| Err(Code::NotNow.because(why).under(rule));
        if round <= self.round {
            return Ok(None);
        }
        self.check_not_over()?;
        let (is_busy, field) = match self.is_arena() {
            true => (false, super::pairing::arena::free_players(self).len()),
            false => (!self.is_round_complete(), 2),
        };
        if round > self.round + 1 {
            not_now(&format!("the next round is {}", self.round + 1), "wrong_round")
        } else if self.status == Status::Playing && self.is_in_last_round(now) {
            not_now("no round follows this one", "wrong_round")
        } else if is_busy {
            not_now("the round before it has games with no result", "games_in_play")
        } else if field < 2 || self.lacks_players() {
            not_now("it takes two players who are ready", "too_few")
        } else {
            Ok(Some(self.next_round(rng)))
        }
    }

    fn decide_join(
        &self,
        newcomer: &Newcomer,
        member: Option<MemberId>,
        rng: &mut impl Rng,
    ) -> Decision {
        let known = member.map_or(self.player_with(newcomer.token), |it| self.player_for(it));
        let name = &*newcomer.name;
        if let Some(player) = known.filter(|&player| self.players[player].is_present()) {
            return self.decide_pause(player, false);
        }
        self.check_entry_open()?;
        self.check_names([name], known)?;
        Ok(Some(match known {
            Some(player) => {
                self.check_pauses(player)?;
                Entry::Rejoin(player, name.trim().into())
            }
            None => newcomer.entry(member, rng),
        }))
    }

    fn decide_pause(&self, id: PlayerId, paused: bool) -> Decision {
        let player = self.player(id)?;
        let refused = |why, rule| Err(Code::NotAPlayer.because(why).under(rule));
        match player.gone {
            Some(Gone::Removed) => refused("the organiser has removed that player", "removed"),
            Some(Gone::Left) => refused("that player has left the tournament", "left"),
            None if player.paused == paused || self.is_over() => Ok(None),
            None if paused => self.check_pauses(id).map(|()| Some(Entry::Pause(id, true))),
            None => Ok(Some(Entry::Pause(id, false))),
        }
    }

    fn check_pauses(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.players[player].pauses < PAUSES_PER_PLAYER {
            return Ok(());
        }
        let why = format!("a player may pause or leave {PAUSES_PER_PLAYER} times");
        Err(Code::RateLimited.because(why))
    }

    pub(super) fn check_not_over(&self) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Code::NotNow.because("the tournament is over").under("over"));
        }
        Ok(())
    }

    /// Whether someone new may join by themselves.
    pub(super) fn check_entry_open(&self) -> Result<(), Refusal> {
        if self.entry_open || self.is_over() {
            return self.check_room_for(1);
        }
        Err(entry_closed("the organiser has closed the entry; you may watch"))
    }

    pub(super) fn check_room_for(&self, more: usize) -> Result<(), Refusal> {
        let (kind, most) = match (self.status, self.settings.format) {
            (Status::Over, _) => return Err(entry_closed("the tournament is over")),
            (Status::Playing, Format::Knockout | Format::RoundRobin) => {
                return Err(entry_closed("this format can't be joined once it has started"));
            }
            (_, Format::RoundRobin) => ("round robin", MOST_IN_A_ROUND_ROBIN),
            _ => ("tournament", MOST_PEOPLE),
        };
        let why = if self.count(Player::is_present) + more > most {
            format!("a {kind} holds up to {most} players")
        } else if self.players.len() + more > MOST_EVER_ENTERED {
            format!("a tournament takes {MOST_EVER_ENTERED} entries, with those who have gone")
        } else {
            return Ok(());
        };
        Err(Code::RoomFull.because(why).under("tournament_full"))
    }

    /// No two of these and the other listed players' names may look the same. A group sees to that itself.
    fn check_names<'a>(
        &self,
        names: impl IntoIterator<Item = &'a str>,
        bearer: Option<PlayerId>,
    ) -> Result<(), Refusal> {
        if self.group().is_some() {
            return Ok(());
        }
        let others = self.players.iter().enumerate().filter(|&(id, _)| Some(id) != bearer);
        let listed = others.map(|(_, other)| other).filter(|other| other.is_listed());
        roster::check_names(names, listed.map(|other| other.essence.to_string()))
    }

    fn bearer_of(&self, token: TokenHash) -> Result<PlayerId, Refusal> {
        self.player_with(token)
            .ok_or_else(|| Code::BadToken.because("that token is no player's here"))
    }

    fn player(&self, player: PlayerId) -> Result<&Player, Refusal> {
        let unknown = || Code::BadRequest.because(format!("player: there is no player {player}"));
        self.players.get(player).ok_or_else(unknown)
    }
}
