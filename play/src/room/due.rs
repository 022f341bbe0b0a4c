//! What happens in a room with nobody asking for it, and when.

use chautari_engine::{Aids, BySeat, Input, Level, Phase, Reason, Seat};
use rand::Rng;

use super::entry::Entry;
use super::{Attendance, Moment, Room};
use crate::protocol::Opponent;

/// A reminder comes with this fraction of a slow move's time left.
const REMINDER_SHARE: u64 = 8;

/// Something that falls due. Of two at the same time, the one listed first is dealt with first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Alarm {
    NoShow,
    OutOfTime(Seat),
    /// This seat has not pressed Ready or Next round in time.
    Late(Seat),
    Reminder(Seat),
}

impl Room {
    /// The play time at which something next falls due, whoever comes or goes.
    pub fn due_at(&self, absence: u64) -> Option<u64> {
        self.next_alarm(absence).map(|(_, at)| at)
    }

    pub fn has_due(&self, moment: &Moment) -> bool {
        self.arrival(moment).is_some()
            || self.due_at(moment.absence).is_some_and(|at| at <= moment.now)
    }

    pub(super) fn due(&self, moment: &Moment, rng: &mut impl Rng) -> Option<Entry> {
        if let Some(arrival) = self.arrival(moment) {
            return Some(arrival);
        }
        let (alarm, _) = self.next_alarm(moment.absence).filter(|&(_, at)| at <= moment.now)?;
        let is_late =
            |seat| self.ready_deadline(seat, moment.absence).is_some_and(|at| at <= moment.now);
        let missing = BySeat::from_fn(|seat| self.has_no_shows() && !self.waits.shown[seat]);
        let (is_slow, between_rounds) =
            (self.slow_limit().is_some(), self.phase() == Phase::RoundOver);
        Some(Entry::Play(match alarm {
            Alarm::NoShow | Alarm::OutOfTime(_) if missing == BySeat(true, true) => Input::CallOff,
            Alarm::NoShow => {
                Input::Forfeit(if missing.0 { Seat::Host } else { Seat::Guest }, Reason::Abandoned)
            }
            Alarm::OutOfTime(seat) => Input::Timeout(seat),
            Alarm::Late(seat) if is_slow && between_rounds => Input::Forfeit(seat, Reason::Timeout),
            Alarm::Late(seat) if is_slow && is_late(seat.other()) => Input::CallOff,
            Alarm::Late(seat) if is_slow => Input::Timeout(seat),
            Alarm::Late(_) if between_rounds => return Some(self.next_round(rng)),
            // The easy bot presses Ready without moving a ship.
            Alarm::Late(seat) => Input::Act(
                seat,
                self.series.round().bot_actions(seat, Level::Easy, &Aids::default(), rng).pop()?,
            ),
            Alarm::Reminder(seat) => return Some(Entry::Remind(seat)),
        }))
    }

    /// With a slow clock nobody is expected at once, so only the clock decides.
    fn has_no_shows(&self) -> bool {
        self.is_in_tournament() && self.has_live_clock()
    }

    /// The entry, if one is needed, that records that players have come to the board.
    fn arrival(&self, moment: &Moment) -> Option<Entry> {
        if matches!(self.phase(), Phase::Waiting | Phase::Over) {
            return None;
        }
        let looks = |seat| self.attendance(seat, moment) == Attendance::Looking;
        if self.is_in_tournament() {
            // A program may play on a socket that says it is not looking.
            let has_acted = |seat| self.last.is_some_and(|last| last.seat == Some(seat));
            let is_new = |&seat: &Seat| !self.waits.shown[seat] && (looks(seat) || has_acted(seat));
            return Seat::BOTH.into_iter().find(is_new).map(Entry::Show);
        }
        (!self.waits.met && Seat::BOTH.into_iter().all(looks)).then_some(Entry::Meet)
    }

    fn next_alarm(&self, absence: u64) -> Option<(Alarm, u64)> {
        // Every alarm needs a clock, and most rooms have none.
        self.clock()?;
        let someone_is_missing = self.has_no_shows()
            && self.phase() == Phase::Playing
            && self.waits.shown != BySeat(true, true);
        let no_show = someone_is_missing.then(|| (Alarm::NoShow, self.waits.opened_at + absence));
        let out_of_time = self
            .series
            .deadline()
            .map(|(seat, at)| (Alarm::OutOfTime(seat), at + self.grace(seat)));
        let late =
            Seat::BOTH.map(|seat| Some((Alarm::Late(seat), self.ready_deadline(seat, absence)?)));
        let reminders =
            Seat::BOTH.map(|seat| Some((Alarm::Reminder(seat), self.reminder_at(seat)?)));
        [[no_show, out_of_time], late, reminders]
            .into_iter()
            .flatten()
            .flatten()
            .min_by_key(|&(_, at)| at)
    }

    /// By when a seat must press Ready or Next round.
    pub(super) fn ready_deadline(&self, seat: Seat, absence: u64) -> Option<u64> {
        let placing_since = self.waits.since[seat].filter(|_| self.is_setting_up(seat));
        let holding_up_since = self.waits.holdup.filter(|it| it.0 == seat).map(|it| it.1);
        match self.slow_limit() {
            _ if self.seating.opponent == Opponent::Local => None,
            _ if self.has_no_shows() => Some(placing_since? + absence),
            Some(limit) => Some(placing_since.or(holding_up_since)? + limit),
            None if self.has_live_clock()
                && self.waits.met
                && self.seating.opponent == Opponent::Friend =>
            {
                Some(holding_up_since? + 2 * absence)
            }
            None => None,
        }
    }

    /// A room does not know whether a player's devices take pushes, so every seat is reminded.
    fn reminder_at(&self, seat: Seat) -> Option<u64> {
        let is_wanted = self.seating.opponent == Opponent::Friend && !self.waits.reminded[seat];
        let limit = self.slow_limit().filter(|_| is_wanted)?;
        let to_move = self.series.deadline().filter(|it| it.0 == seat).map(|it| it.1);
        Some(to_move.or(self.ready_deadline(seat, 0))?.saturating_sub(limit / REMINDER_SHARE))
    }
}
