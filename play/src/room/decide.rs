//! Turns a request into the entry that would store it, or into the first refusal that applies.

use chautari_engine::{Input, Phase, Reason, Seat};
use rand::Rng;

use super::entry::Entry;
use super::{Moment, Origin, Player, Role, Room, Subscriber};
use crate::TokenHash;
use crate::protocol::{Code, Command, Name, Opponent, Permission, Refusal, SeatKind};

/// All that can be asked of a room, by its players or by the server.
#[derive(Clone, Copy)]
pub enum Request<'a> {
    Command {
        role: Role,
        command: &'a Command,
        /// A command that repeats one of its seat's recent keys changes nothing.
        key: Option<&'a str>,
        /// The milliseconds that a message takes to the sender and back, or that a bot was queued.
        lag: u64,
    },
    Join(&'a Player),
    /// `None` stops a seat's pushes.
    Subscribe(Seat, Option<&'a Subscriber>),
    /// Stops a seat's pushes if they still go to this endpoint.
    DropEndpoint(Seat, &'a str),
    /// From whoever runs a tournament. These three don't change a match that is over.
    CallOff,
    Forfeit(Seat, Reason),
    Adjudicate(Option<Seat>),
    /// The name and token that the seat's player now has in the tournament or group.
    Reseat(Seat, &'a str, TokenHash),
    /// What its group, or its tournament's, now allows.
    Regroup {
        chat: bool,
        rematch: bool,
    },
    /// From its group. It does not change a challenge that has been taken.
    Withdraw,
    /// Removes a seat's name. From the host of the site.
    Blank(Seat),
    /// Deletes the chat lines with these `seq`s.
    EraseLines(&'a [u32]),
}

/// `None` accepts a request that changes nothing.
pub(super) type Decision = Result<Option<Entry>, Refusal>;

impl Room {
    pub(super) fn decide(
        &self,
        request: &Request,
        moment: &Moment,
        rng: &mut impl Rng,
    ) -> Decision {
        if self.withdrawn {
            return Err(Refusal::no_such_room());
        }
        let if_allowed = |input| self.series.allows(&input).then_some(Entry::Play(input));
        match *request {
            Request::Command { role, command, key, .. } => {
                self.decide_command(role, command, key, moment, rng)
            }
            Request::Join(player) => self.decide_join(player),
            Request::Subscribe(seat, wanted) => {
                let entry = Entry::Subscribe(seat, wanted.cloned().map(Box::new));
                Ok((self.subscriber(seat) != wanted).then_some(entry))
            }
            Request::DropEndpoint(seat, endpoint) => {
                let in_use = self.subscriber(seat).is_some_and(|it| it.endpoint == endpoint);
                Ok(in_use.then_some(Entry::Subscribe(seat, None)))
            }
            Request::Blank(seat) => Ok(self.name(seat).map(|_| Entry::Blank(seat))),
            Request::EraseLines(seqs) => {
                Ok((!seqs.is_empty()).then(|| Entry::EraseLines(seqs.into())))
            }
            Request::CallOff => Ok(if_allowed(Input::CallOff)),
            Request::Forfeit(seat, reason) => Ok(if_allowed(Input::Forfeit(seat, reason))),
            Request::Adjudicate(winner) => Ok(if_allowed(Input::Adjudicate(winner))),
            Request::Reseat(seat, name, token) => Ok(self.decide_reseat(seat, name, token)),
            Request::Regroup { chat, rematch } => {
                let origin = match self.origin {
                    Origin::Group { id, to, .. } => Origin::Group { id, to, chat, rematch },
                    Origin::Tournament { id, .. } => Origin::Tournament { id, chat },
                    other => other,
                };
                Ok((origin != self.origin).then_some(Entry::Regroup(origin)))
            }
            Request::Withdraw => Ok((self.phase() == Phase::Waiting).then_some(Entry::Withdraw)),
        }
    }

    /// A name that the site's host has blanked stays away, and a lost device gets no more pushes.
    fn decide_reseat(&self, seat: Seat, name: &str, token: TokenHash) -> Option<Entry> {
        let before = self.seating.players[seat].as_ref()?;
        let name = before.name.as_ref().map(|_| name.to_owned());
        let subscriber = before.subscriber.clone().filter(|_| token == before.token);
        let is_new = (&name, token) != (&before.name, before.token);
        is_new.then_some(Entry::Reseat(seat, Player { name, token, subscriber, ..before.clone() }))
    }

    fn decide_join(&self, player: &Player) -> Decision {
        if self.role_of(player.token).is_some() {
            Ok(None)
        } else if self.kind(Seat::Guest) == SeatKind::Open {
            Ok(Some(Entry::Sit(player.clone())))
        } else {
            Err(Code::RoomFull.because("both seats are taken; you may watch"))
        }
    }

    fn decide_command(
        &self,
        role: Role,
        command: &Command,
        key: Option<&str>,
        moment: &Moment,
        rng: &mut impl Rng,
    ) -> Decision {
        if let Command::Offer { offer, .. } = *command {
            self.check_game_has(offer)?;
        }
        let Some(seat) = self.seat_of(role) else {
            return Err(Code::NotAPlayer.because("a spectator can only watch"));
        };
        if role.home_seat().zip(key).is_some_and(|(seat, key)| self.has_used_key(seat, key)) {
            return Ok(None);
        }
        let loser = |named: Option<Seat>| named.filter(|&it| role.holds(it)).unwrap_or(seat);
        let input = match *command {
            Command::Act { round, turn, seat: seen, ref action } => {
                let input = Input::Act(seat, self.series.round().roll(action.clone(), rng));
                self.check(&input, (round, Some(turn), seen), seat)?;
                if !self.series.awaits(seat) {
                    return Err(Code::NotYourTurn.because("the game is not waiting for you"));
                }
                input
            }
            Command::Resign { round, turn, seat: seen, loser: named } => {
                let input = Input::Resign(loser(named));
                self.check(&input, (round, turn, seen), seat)?;
                input
            }
            Command::Leave { loser: named } => {
                let input = Input::Leave(loser(named));
                self.check_phase(&input)?;
                input
            }
            Command::Offer { round, turn, seat: seen, offer, own } => {
                self.check(&Input::Offer(seat, offer), (round, turn, seen), seat)?;
                return self.decide_offer(seat, offer, own.unwrap_or_default(), rng);
            }
            Command::Decline { seq } => return self.decide_decline(seat, seq),
            Command::Claim { r#as } => self.decide_claim(seat, r#as, moment)?,
            Command::Chat { .. } if !self.has_chat() => {
                return Err(not_now("the organiser has turned chat off"));
            }
            Command::Chat { ref text } if !self.may_say(&text.0) => {
                return Err(not_now("strangers use the ready-made phrases until both allow more"));
            }
            Command::Allow { what, value } => return self.decide_allow(seat, what, value),
            Command::Chat { ref text } => return Ok(Some(Entry::Chat(seat, text.0.clone()))),
            Command::Name { ref name } => {
                if let Some(why) = self.why_no_renaming(seat) {
                    return Err(not_now(why));
                }
                let name = name.as_ref().and_then(Name::visible);
                return Ok(
                    (name.as_deref() != self.name(seat)).then_some(Entry::Rename(seat, name))
                );
            }
            Command::Dismiss {} if self.may_dismiss(seat) => {
                let shuffle = self.game().shuffle().map(|it| self.series.round().roll(it, rng));
                return Ok(Some(Entry::Dismiss(shuffle)));
            }
            Command::Dismiss {} => {
                return Err(not_now(
                    "only the host of an invite can dismiss its guest, before the guest's first move",
                ));
            }
            Command::Withdraw {} if self.phase() == Phase::Waiting => {
                return Ok(Some(Entry::Withdraw));
            }
            Command::Withdraw {} => {
                return Err(not_now("only an invite that nobody has joined can be withdrawn"));
            }
        };
        Ok(Some(Entry::Play(input)))
    }

    pub(super) fn has_chat(&self) -> bool {
        !matches!(
            self.origin,
            Origin::Tournament { chat: false, .. } | Origin::Group { chat: false, .. }
        )
    }

    pub(super) fn why_no_renaming(&self, seat: Seat) -> Option<&'static str> {
        if self.seating.opponent != Opponent::Friend
            || !matches!(self.origin, Origin::Invite | Origin::Strangers)
        {
            Some("a name can be changed only in a match between friends")
        } else if self.seating.players[seat].as_ref().is_some_and(|player| player.is_blanked) {
            Some("the host of the site has taken this seat's name away")
        } else if !self.allows(Permission::Chat) {
            Some("strangers keep their names until both allow chat")
        } else {
            None
        }
    }

    pub(super) fn may_dismiss(&self, seat: Seat) -> bool {
        seat == Seat::Host && self.without_guest.is_some() && self.phase() == Phase::Playing
    }

    fn check_phase(&self, input: &Input) -> Result<(), Refusal> {
        if self.series.allows(input) {
            return Ok(());
        }
        Err(not_now(match self.phase() {
            Phase::Waiting => "not while the room is waiting for its guest",
            Phase::Playing => "not while a round is being played",
            Phase::RoundOver => "not between rounds",
            Phase::Over => "the match is over",
        }))
    }

    /// `seen` is the round, turn and seat that the sender was looking at.
    fn check(
        &self,
        input: &Input,
        seen: (usize, Option<u32>, Option<Seat>),
        seat: Seat,
    ) -> Result<(), Refusal> {
        self.check_phase(input)?;
        let (round, turn) = (self.series.round_number(), self.turn());
        if seen.0 == round
            && seen.1.is_none_or(|it| it == turn)
            && seen.2.is_none_or(|it| it == seat)
        {
            return Ok(());
        }
        let seat = u8::from(seat);
        Err(Code::Stale
            .because(format!("it is now round {round}, turn {turn}, and you have seat {seat}")))
    }
}

pub(super) fn not_now(why: &str) -> Refusal {
    Code::NotNow.because(why)
}
