//! Whom a match is waiting for and since when, and what the other player may do about it.

use chautari_engine::{BySeat, Input, Phase, Reason, Seat, Status};

use super::decide::not_now;
use super::entry::Entry;
use super::{Attendance, Moment, Room};
use crate::protocol::{Claim, ClaimKind, Opponent, Refusal, SeatKind};

const DAY: u64 = 24 * 3600 * 1000;
/// The absence after which a win can be claimed with no clock, where nobody promised to be quick.
const WIN_WITHOUT_CLOCK: u64 = 3 * DAY;
/// Once a match with no clock has had this many turns, it takes a day's absence to call it off.
/// Otherwise whoever is losing could void it while the other answers the door.
const WELL_UNDER_WAY: u32 = 10;
/// The most network delay, in milliseconds, that is given back for one move.
const MOST_LAG: u64 = 500;
/// A smaller delay is not worth its bytes in the journal.
const LEAST_LAG: u64 = 10;
/// The most delay that is given back to a seat in one round.
const LAG_ALLOWANCE: u64 = 15_000;
/// A bot is not charged for its wait for a thread, so its timeout is held back for this long.
const BOTS_GRACE: u64 = 30_000;

/// The play times from which deadlines and claims are counted.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Waits {
    pub(super) opened_at: u64,
    /// The two have been looking together, or the clock has no need to wait for that.
    pub(super) met: bool,
    /// In a tournament, whether each seat has come to its game.
    pub(super) shown: BySeat<bool>,
    /// Whether each seat has made a move.
    pub(super) moved: BySeat<bool>,
    /// Since when the match has been waiting for each seat.
    pub(super) since: BySeat<Option<u64>>,
    /// The seat that alone holds up Ready or Next round, and since when.
    pub(super) holdup: Option<(Seat, u64)>,
    /// Whether each seat has had its low-time reminder in this turn.
    pub(super) reminded: BySeat<bool>,
    /// The round, its phase, and whether it is being set up. A wait starts anew with these.
    stage: Option<(usize, Phase, bool)>,
    turn: u32,
    last_lag: BySeat<u64>,
    /// How much of each seat's allowance is spent in this round.
    lag_forgiven: BySeat<u64>,
}

impl Waits {
    pub(super) fn new(opened_at: u64) -> Waits {
        Waits { opened_at, ..Waits::default() }
    }

    pub(super) fn meet(&mut self) {
        (self.met, self.holdup) = (true, None);
    }

    fn forgivable(&self, seat: Seat, lag: u64) -> u64 {
        lag.min(MOST_LAG).min(LAG_ALLOWANCE.saturating_sub(self.lag_forgiven[seat]))
    }
}

impl Room {
    pub fn has_live_clock(&self) -> bool {
        self.clock().is_some_and(|clock| !clock.is_slow())
    }

    /// In milliseconds, the time for each move of a slow clock.
    pub(super) fn slow_limit(&self) -> Option<u64> {
        self.clock().filter(|clock| clock.is_slow()).map(|clock| u64::from(clock.seconds) * 1000)
    }

    /// Whether two people are in the middle of a match in which each expects the other to be there.
    pub fn expects_presence(&self) -> bool {
        self.seating.opponent == Opponent::Friend
            && self.slow_limit().is_none()
            && matches!(self.phase(), Phase::Playing | Phase::RoundOver)
    }

    /// Whether a claim could ever hang on how long a player has been away.
    pub fn has_claims(&self) -> bool {
        self.seating.opponent == Opponent::Friend
            && !self.is_in_tournament()
            && self.slow_limit().is_none()
            && self.phase() != Phase::Over
    }

    pub(super) fn attendance(&self, seat: Seat, moment: &Moment) -> Attendance {
        if self.kind(seat) == SeatKind::Bot { Attendance::Looking } else { moment.seats[seat] }
    }

    /// Whether the match is waiting for this seat's move, Ready or Next round.
    pub(super) fn waits_for(&self, seat: Seat) -> bool {
        match self.phase() {
            Phase::Playing => self.series.awaits(seat),
            Phase::RoundOver => self.offer_history.wants_next_round != Some(seat),
            Phase::Waiting | Phase::Over => false,
        }
    }

    /// Brings the waits up to date after an entry.
    pub(super) fn note_waits(&mut self, at: u64) {
        let setting_up = matches!(self.series.round().status(), Status::Setup(_));
        let (round, phase, turn) = (self.series.round_number(), self.phase(), self.turn());
        let waited = BySeat::from_fn(|seat| self.waits_for(seat));
        let waits = &mut self.waits;
        let before = waits.stage.replace((round, phase, setting_up));
        if before != waits.stage {
            (waits.since, waits.holdup) = Default::default();
        }
        if before != waits.stage || waits.turn != turn {
            (waits.reminded, waits.turn) = (BySeat::default(), turn);
        }
        if before.is_some_and(|(earlier, ..)| earlier != round) {
            waits.lag_forgiven = BySeat::default();
        }
        waits.since = BySeat::from_fn(|seat| waited[seat].then(|| waits.since[seat].unwrap_or(at)));
        let alone = Seat::BOTH.into_iter().find(|&seat| waited[seat] && !waited[seat.other()]);
        waits.holdup = alone
            .filter(|_| setting_up || phase == Phase::RoundOver)
            .map(|seat| waits.holdup.filter(|&(held_by, _)| held_by == seat).unwrap_or((seat, at)));
    }

    /// How long after a seat's time has run out its move may still be on its way.
    pub(super) fn grace(&self, seat: Seat) -> u64 {
        match self.kind(seat) {
            SeatKind::Bot => BOTS_GRACE,
            _ => self.waits.forgivable(seat, self.waits.last_lag[seat]),
        }
    }

    /// A bot has a long grace, so whether it was in time is known only when its move comes.
    pub(super) fn unless_bot_is_late(&self, entry: Entry, lag: u64, now: u64) -> Entry {
        match (&entry, self.late_bot(now.saturating_sub(lag))) {
            (Entry::Play(Input::Act(..)), Some(bot)) => Entry::Play(Input::Timeout(bot)),
            _ => entry,
        }
    }

    /// The bot whose time has run out before this play time.
    pub(super) fn late_bot(&self, now: u64) -> Option<Seat> {
        let (seat, at) = self.series.deadline()?;
        (self.kind(seat) == SeatKind::Bot && at < now).then_some(seat)
    }

    pub(super) fn lag_to_note(&self, entry: &Entry, lag: u64) -> u64 {
        match *entry {
            _ if lag < LEAST_LAG || !self.has_live_clock() => 0,
            Entry::Play(Input::Act(seat, _)) if self.kind(seat) == SeatKind::Bot => lag,
            Entry::Play(Input::Act(..)) => lag.min(MOST_LAG),
            _ => 0,
        }
    }

    pub(super) fn forgive_lag(&mut self, seat: Seat, lag: u64, at: u64) {
        let is_bot = self.kind(seat) == SeatKind::Bot;
        let forgivable = if is_bot { lag } else { self.waits.forgivable(seat, lag) };
        let forgiven = self.series.forgive(seat, forgivable, at);
        self.waits.lag_forgiven[seat] += forgiven;
        self.waits.last_lag[seat] = lag;
    }

    /// What this seat can claim of an absent opponent: the kinds that are open, or else those that
    /// open first.
    pub(super) fn claim(&self, seat: Seat, moment: &Moment) -> Option<Claim> {
        let Attendance::Away(left_at) = moment.seats[seat.other()] else { return None };
        let waiting_since = self.waits.since[seat.other()].filter(|_| self.has_claims())?;
        let waited = moment.now.saturating_sub(left_at.max(waiting_since));
        let score = self.series.score();
        let (unfinished, win) = self.claim_waits(moment.absence);
        let unfinished = (score[seat] >= score[seat.other()]).then_some(unfinished);
        let opens_in = [(ClaimKind::Unfinished, unfinished), (ClaimKind::Win, win)]
            .map(|(kind, after)| (kind, after.map(|after| after.saturating_sub(waited))));
        let in_ms = opens_in.iter().filter_map(|&(_, ms)| ms).min()?;
        let soonest = opens_in.iter().filter(|&&(_, ms)| ms == Some(in_ms));
        let kinds: Vec<_> = soonest.map(|&(kind, _)| kind).collect();
        let falls_short =
            self.score_short_of_a_win(seat).filter(|_| kinds.contains(&ClaimKind::Win));
        Some(Claim { r#as: kinds, in_ms, falls_short })
    }

    /// For how long a seat must be missed before the match can be called off, and before it can be won.
    fn claim_waits(&self, absence: u64) -> (u64, Option<u64>) {
        let win_without_clock = WIN_WITHOUT_CLOCK.max(absence);
        if self.clock().is_some() && self.waits.met {
            (absence, Some(absence))
        } else if self.series.total_turns() >= WELL_UNDER_WAY {
            // Two who never look at the same moment play with no clock, whichever they chose.
            (DAY.max(absence), Some(win_without_clock))
        } else {
            (absence, self.clock().is_none().then_some(win_without_clock))
        }
    }

    /// The score if a seat were given all rounds that remain, unless it would then win the match.
    fn score_short_of_a_win(&self, seat: Seat) -> Option<BySeat<usize>> {
        let mut series = self.series.clone();
        series.apply(&Input::Forfeit(seat.other(), Reason::Abandoned), 0).ok()?;
        (series.winner() != Some(seat)).then(|| series.score())
    }

    pub(super) fn decide_claim(
        &self,
        seat: Seat,
        kind: ClaimKind,
        moment: &Moment,
    ) -> Result<Input, Refusal> {
        match self.claim(seat, moment) {
            None => Err(not_now(
                "there is nothing to claim: the match is not waiting for someone who is away",
            )),
            Some(claim) if !claim.r#as.contains(&kind) => {
                Err(not_now("that kind of claim is not open to you"))
            }
            Some(Claim { in_ms: wait @ 1.., .. }) => {
                Err(not_now(&format!("the claim opens in {wait} ms")))
            }
            Some(_) => Ok(match kind {
                ClaimKind::Unfinished => Input::CallOff,
                ClaimKind::Win => Input::Forfeit(seat.other(), Reason::Abandoned),
            }),
        }
    }
}
