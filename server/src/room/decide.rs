//! Turns a request into the entry that would store it, or into the first refusal that applies.

use chautari_engine::{BySeat, Input, Offer, Phase, Seat};

use super::entry::{Entry, Player};
use super::presence::Role;
use super::state::RoomState;
use crate::ids::RoomId;
use crate::protocol::{Code, Command, Opponent, Refusal, SeatKind, Seen};

/// `None` accepts a request that changes nothing.
pub(super) type Decision = Result<Option<Entry>, Refusal>;

impl RoomState {
    pub(super) fn decide_join(&self, player: &Player) -> Decision {
        if self.role_of(player.token).is_some() {
            Ok(None)
        } else if self.kind(Seat::Guest) == SeatKind::Open {
            Ok(Some(Entry::Join(player.clone())))
        } else {
            Err(Code::RoomFull.because("both seats are taken; you may watch"))
        }
    }

    pub(super) fn decide(&self, role: Role, command: &Command) -> Decision {
        let Some(seat) = self.seat_of(role) else {
            return Err(Code::NotAPlayer.because("a spectator can only watch"));
        };
        let (seen, input) = match command {
            Command::Chat(text) => return Ok(Some(Entry::Chat(seat, text.clone()))),
            Command::Act(seen, action) => (Some(seen), Input::Act(seat, action.clone())),
            Command::Resign(seen) => (Some(seen), Input::Resign(seat)),
            Command::Offer(seen, offer) => (Some(seen), Input::Offer(seat, *offer)),
            Command::Leave => (None, Input::Leave(seat)),
            Command::Decline => (None, Input::Decline),
        };
        if !self.series.allows(&input) {
            return Err(self.not_now());
        }
        seen.map_or(Ok(()), |seen| self.check_current(seen, seat))?;
        match input {
            Input::Act(..) if !self.series.awaits(seat) => {
                Err(Code::NotYourTurn.because("the game is not waiting for you"))
            }
            Input::Act(seat, action) => {
                let rolled = self.series.round().roll(action, &mut rand::rng());
                Ok(Some(Entry::Play(Input::Act(seat, rolled))))
            }
            Input::Offer(seat, offer) => self.decide_offer(seat, offer),
            Input::Decline if self.series.offers() == BySeat(None, None) => Ok(None),
            input => Ok(Some(Entry::Play(input))),
        }
    }

    fn not_now(&self) -> Refusal {
        Code::NotNow.because(match self.series.phase() {
            Phase::Waiting => "not while the room is waiting for its guest",
            Phase::Playing => "not while a round is being played",
            Phase::RoundOver => "not between rounds",
            Phase::Over => "the match is over",
        })
    }

    fn check_current(&self, seen: &Seen, seat: Seat) -> Result<(), Refusal> {
        let (round, turn) = (self.series.round_number(), self.series.turn());
        if seen.round == round
            && seen.turn.is_none_or(|seen| seen == turn)
            && seen.seat.is_none_or(|seen| seen == seat)
        {
            return Ok(());
        }
        let seat = u8::from(seat);
        Err(Code::Stale
            .because(format!("it is now round {round}, turn {turn}, and you have seat {seat}")))
    }

    fn decide_offer(&self, seat: Seat, offer: Offer) -> Decision {
        if self.next_room.is_some() {
            return Err(Code::Stale.because("the rematch is already agreed: see next_room"));
        }
        let offers = self.series.offers();
        let against_bot = self.kind(seat.other()) == SeatKind::Bot;
        let agreed = offers[seat.other()] == Some(offer)
            || self.seating.opponent == Opponent::Local
            || (against_bot && offer != Offer::Draw);
        let input = match offer {
            _ if !agreed && offers[seat] == Some(offer) => return Ok(None),
            _ if !agreed => Input::Offer(seat, offer),
            Offer::Rematch => return Ok(Some(Entry::Rematch(RoomId::random()))),
            Offer::NextRound => Input::NextRound(self.series.terms().rules.deal(&mut rand::rng())),
            Offer::Draw => Input::Draw,
            Offer::Takeback => Input::TakeBack { to: against_bot.then_some(seat) },
        };
        Ok(Some(Entry::Play(input)))
    }
}
