//! What a change causes outside its room. Each is stored with the change and carried out later.

use chautari_engine::{BySeat, Offer, Outcome, Phase, Reason, Seat};
use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::{Attendance, Moment, Origin, Room, Subscriber};
use crate::protocol::{Happened, Opponent};
use crate::{Id, TokenHash};

pub enum Effect {
    Push(Push),
    Result(GameResult),
    /// The room has news for this group.
    Report(Id),
}

/// A push notification for a seat that is not looking.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Push {
    pub room: Id,
    pub seat: Seat,
    pub occasion: Occasion,
    /// For a challenge, whose seat is still free: the token of a member who may take it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenged: Option<TokenHash>,
}

impl Push {
    pub fn new(room: Id, seat: Seat, occasion: Occasion) -> Push {
        Push { room, seat, occasion, challenged: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    Joined,
    /// A member of a group challenges this one.
    Challenged,
    /// A member of a group challenges whoever comes first.
    OpenChallenge,
    /// A tournament has opened this game.
    NewGame,
    Turn,
    Offer(Offer),
    LowTime,
    RoundEnded,
    /// A rematch has begun, with the other seat to move.
    Rematched,
    /// A slow clock runs for Next round, and all rounds that remain hang on it.
    NextRoundDue,
    /// The same, with little time left.
    NextRoundLowTime,
}

/// How a tournament's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub tournament: Id,
    pub room: Id,
    pub winner: Option<Seat>,
    /// With no winner it is a draw, unless it was called off.
    pub called_off: bool,
    /// False for a seat that never came to the game.
    pub shown: BySeat<bool>,
    /// The loser ran out of time without a move, or it was called off before any.
    #[serde(default)]
    pub idle: bool,
    /// Nobody moved in it.
    #[serde(default)]
    pub unplayed: bool,
}

impl GameResult {
    /// For a game whose room has been deleted.
    pub fn lost_with_room(tournament: Id, room: Id) -> GameResult {
        let shown = BySeat(true, true);
        GameResult {
            tournament,
            room,
            winner: None,
            called_off: true,
            shown,
            idle: false,
            unplayed: true,
        }
    }
}

impl Room {
    pub fn subscriber(&self, seat: Seat) -> Option<&Subscriber> {
        self.seating.players[seat].as_ref()?.subscriber.as_deref()
    }

    /// The token of the player whom a push is for.
    pub fn recipient(&self, push: &Push) -> Option<TokenHash> {
        push.challenged.or_else(|| Some(self.seating.players[push.seat].as_ref()?.token))
    }

    /// Checks a queued push just before it is sent. It is dropped if the player is looking by then,
    /// or has already done what it asks.
    pub fn renew(&self, push: Push, moment: &Moment) -> Option<Push> {
        let seat = push.seat;
        if moment.seats[seat] == Attendance::Looking {
            return None;
        }
        let is_true = match push.occasion {
            Occasion::Challenged | Occasion::OpenChallenge => {
                return (self.phase() == Phase::Waiting).then_some(push);
            }
            Occasion::Turn | Occasion::LowTime => self.waits_for(seat),
            Occasion::NextRoundDue | Occasion::NextRoundLowTime => self.owes_next_round(seat),
            Occasion::Rematched => self.phase() == Phase::Playing,
            Occasion::Offer(offer) => self.series.offers()[seat.other()] == Some(offer),
            Occasion::Joined => self.phase() != Phase::Waiting,
            Occasion::NewGame => self.phase() == Phase::Playing,
            Occasion::RoundEnded => true,
        };
        // This push may have replaced a queued "your turn", which must then be sent after all.
        let is_to_act = self.phase() == Phase::Playing && self.series.awaits(seat);
        let occasion = is_true.then_some(push.occasion).or(is_to_act.then_some(Occasion::Turn))?;
        Some(Push { occasion, ..push })
    }

    /// `None` unless this is a tournament's game and it is over.
    pub fn result(&self) -> Option<GameResult> {
        let Origin::Tournament { id, .. } = self.origin else { return None };
        let &Outcome { winner, reason } = self.series.results().last()?;
        let (called_off, shown) = (self.series.is_called_off(), self.waits.shown);
        let idle = match winner {
            Some(seat) => reason == Reason::Timeout && !self.waits.moved[seat.other()],
            None => called_off && self.turn() == 0,
        };
        Some(GameResult {
            tournament: id,
            room: self.id,
            winner,
            called_off,
            shown,
            idle,
            unplayed: self.turn() == 0,
        })
    }

    /// `from` is the room before and the entry that led here, or `None` as the room opens.
    pub(super) fn effects(
        &self,
        from: Option<(&Room, &Entry)>,
        by: Option<Seat>,
        moment: &Moment,
    ) -> Vec<Effect> {
        let push = |seat: Seat| {
            let is_unaware = by != Some(seat) && moment.seats[seat] != Attendance::Looking;
            let is_told = is_unaware && self.seating.opponent == Opponent::Friend;
            let occasion = is_told.then(|| self.occasion(seat, from))??;
            Some(Effect::Push(Push::new(self.id, seat, occasion)))
        };
        let was_over = from.is_some_and(|(before, _)| before.phase() == Phase::Over);
        let result = self.result().filter(|_| !was_over).map(Effect::Result);
        let stage = |room: &Room| (room.phase(), room.series.results().len(), room.withdrawn);
        let has_news = match from {
            Some((before, _)) => stage(before) != stage(self),
            None => self.phase() != Phase::Waiting,
        };
        let report = self.group().filter(|_| has_news).map(Effect::Report);
        Seat::BOTH.into_iter().filter_map(push).chain(result).chain(report).collect()
    }

    /// Whether a slow clock is running for this seat's Next round.
    fn owes_next_round(&self, seat: Seat) -> bool {
        self.phase() == Phase::RoundOver
            && self.slow_limit().is_some()
            && self.ready_deadline(seat, 0).is_some()
    }

    fn occasion(&self, seat: Seat, from: Option<(&Room, &Entry)>) -> Option<Occasion> {
        if from.is_none() && self.is_in_tournament() {
            return Some(Occasion::NewGame);
        }
        let is_to_act = self.phase() == Phase::Playing && self.series.awaits(seat);
        let Some((before, entry)) = from else {
            return is_to_act.then_some(Occasion::Turn).or(self.tally.map(|_| Occasion::Rematched));
        };
        match self.last.filter(|last| last.seq == self.seq).map(|last| last.happened) {
            None if !matches!(*entry, Entry::Remind(it) if it == seat) => None,
            None if self.owes_next_round(seat) => Some(Occasion::NextRoundLowTime),
            None => Some(Occasion::LowTime),
            Some(Happened::Joined) => Some(Occasion::Joined),
            Some(Happened::Offer { .. }) if self.owes_next_round(seat) => {
                Some(Occasion::NextRoundDue)
            }
            Some(Happened::Offer { offer }) => Some(Occasion::Offer(offer)),
            Some(_) if self.series.results().len() > before.series.results().len() => {
                Some(Occasion::RoundEnded)
            }
            Some(_) => {
                let was_to_act = before.phase() == Phase::Playing && before.series.awaits(seat);
                (is_to_act && !was_to_act).then_some(Occasion::Turn)
            }
        }
    }
}
