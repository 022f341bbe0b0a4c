//! A match of one or more rounds, with its score, offers and clocks.

mod clock;
mod input;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::clock::Clock;
pub use self::clock::{ClockView, TimeControl};
pub use self::input::{Input, Offer, Phase};
use crate::{
    BySeat, Deal, Frame, Illegal, Outcome, Reason, Round, Rules, Seat, Status, View, Viewer,
};

/// What the players agree on before a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(flatten)]
    pub rules: Rules,
    pub rounds: u8,
    /// Who moves first in round 1.
    pub first: Seat,
    pub clock: Option<TimeControl>,
}

impl Terms {
    /// Who moves first in a round, counted from 1.
    pub fn first_in(self, round: usize) -> Seat {
        if round % 2 == 1 { self.first } else { self.first.other() }
    }
}

/// A match. It is cheap to clone, so a caller can try a change on a copy.
#[derive(Clone, Debug)]
pub struct Series {
    terms: Terms,
    begun: bool,
    /// The rounds before `round`.
    earlier: Vec<Arc<Round>>,
    round: Round,
    turn: u32,
    earlier_turns: u32,
    results: Vec<Outcome>,
    offers: BySeat<Option<Offer>>,
    clock: Option<Clock>,
    called_off: bool,
}

impl Series {
    /// A match that waits for [`Series::begin`]. Meanwhile the host may set up.
    pub fn new(terms: Terms, deal: &Deal) -> Result<Series, Illegal> {
        Ok(Series {
            terms,
            begun: false,
            earlier: Vec::new(),
            round: Round::start(terms.rules, terms.first, deal)?,
            turn: 0,
            earlier_turns: 0,
            results: Vec::new(),
            offers: BySeat::default(),
            clock: terms.clock.map(Clock::new),
            called_off: false,
        })
    }

    /// While the clocks are held, moves cost no time and earn none.
    pub fn hold_clocks(&mut self, held: bool, now: u64) {
        self.clock.iter_mut().for_each(|clock| clock.held = held);
        self.switch_clock(now);
    }

    /// Leaves up to `ms` of this seat's running turn uncharged, and tells how much that was.
    pub fn forgive(&mut self, seat: Seat, ms: u64, now: u64) -> u64 {
        self.clock.as_mut().map_or(0, |clock| clock.forgive(seat, ms, now))
    }

    /// Starts the match, once both seats are taken.
    pub fn begin(&mut self, now: u64) {
        self.begun = true;
        self.note_ending();
        self.switch_clock(now);
    }

    /// Nothing changes if the input is refused. `now` is in milliseconds, from any fixed start.
    pub fn apply(&mut self, input: &Input, now: u64) -> Result<(), Illegal> {
        if !self.allows(input) {
            return Err(Illegal { rule: "out_of_turn", message: "that can't be done now".into() });
        }
        let mut offers = BySeat::default();
        match *input {
            Input::Act(seat, ref action) => {
                self.round.apply(seat, action)?;
                if !action.is_setup() {
                    self.turn += 1;
                    let may_rewind = self.round.game().is_negotiable();
                    self.clock.iter_mut().for_each(|clock| clock.moved(seat, may_rewind, now));
                }
                self.note_ending();
            }
            Input::Resign(seat) => self.results.push(lost_by(seat, Reason::Resignation)),
            Input::Timeout(seat) => self.results.push(lost_by(seat, Reason::Timeout)),
            Input::Leave(seat) => self.forfeit(seat, Reason::Resignation),
            Input::Forfeit(seat, reason) => self.forfeit(seat, reason),
            Input::CallOff => {
                let unfinished = Outcome { winner: None, reason: Reason::Unfinished };
                self.results.resize(self.round_number(), unfinished);
                self.called_off = true;
            }
            Input::Draw => self.results.push(Outcome { winner: None, reason: Reason::Agreement }),
            Input::Adjudicate(winner) => {
                self.results.push(Outcome { winner, reason: Reason::Adjudication });
            }
            Input::Offer(seat, offer) => {
                if offer == Offer::Takeback {
                    self.taken_back(None)?;
                }
                offers = self.offers;
                offers[seat] = Some(offer);
            }
            Input::Decline => {}
            Input::TakeBack { to, keep_clocks } => {
                let (round, moves) = self.taken_back(to)?;
                self.clock.iter_mut().for_each(|clock| clock.take_back(moves, !keep_clocks, now));
                self.round = round;
                self.turn += 1;
            }
            Input::NextRound(ref deal) => {
                let first = self.terms.first_in(self.round_number() + 1);
                let next = Round::start(self.terms.rules, first, deal)?;
                self.earlier.push(Arc::new(std::mem::replace(&mut self.round, next)));
                self.earlier_turns += std::mem::take(&mut self.turn);
                self.clock.iter_mut().for_each(Clock::reset);
                self.note_ending();
            }
        }
        self.offers = offers;
        self.switch_clock(now);
        Ok(())
    }

    /// Whether this is the phase for such an input. The rules may still refuse it.
    pub fn allows(&self, input: &Input) -> bool {
        let phase = self.phase();
        match input {
            Input::Act(_, action) if phase == Phase::Waiting => action.is_setup(),
            Input::Leave(_) | Input::Forfeit(..) | Input::CallOff => {
                matches!(phase, Phase::Playing | Phase::RoundOver)
            }
            Input::Offer(_, offer) => phase == offer.phase(),
            Input::Decline => true,
            Input::NextRound(_) => phase == Phase::RoundOver,
            _ => phase == Phase::Playing,
        }
    }

    /// Records the round's result if it has one. From a chosen position, that can be before any move.
    fn note_ending(&mut self) {
        if let Status::Over(outcome) = self.round.status() {
            self.results.push(outcome);
        }
    }

    fn forfeit(&mut self, seat: Seat, reason: Reason) {
        self.results.resize(self.terms.rounds.into(), lost_by(seat, reason));
    }

    /// How many moves [`Input::TakeBack`] would undo.
    pub fn moves_back(&self, to: Option<Seat>) -> Result<usize, Illegal> {
        self.taken_back(to).map(|(_, moves)| moves)
    }

    fn taken_back(&self, to: Option<Seat>) -> Result<(Round, usize), Illegal> {
        let (mut round, mut moves) = (self.round.clone(), 0);
        while round.take_back() {
            moves += 1;
            if to.is_none_or(|seat| round.status().awaits(seat)) {
                return Ok((round, moves));
            }
        }
        Err(Illegal {
            rule: "nothing_to_take_back",
            message: "there is no move to take back".into(),
        })
    }

    fn switch_clock(&mut self, now: u64) {
        if self.clock.is_some() {
            let next = match (self.phase(), self.round.status()) {
                (Phase::Playing, Status::Turn(seat)) => Some(seat),
                _ => None,
            };
            self.clock.iter_mut().for_each(|clock| clock.switch(next, now));
        }
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn phase(&self) -> Phase {
        match self.results.len() {
            _ if !self.begun => Phase::Waiting,
            _ if self.called_off => Phase::Over,
            ended if ended < self.round_number() => Phase::Playing,
            ended if ended < self.terms.rounds.into() => Phase::RoundOver,
            _ => Phase::Over,
        }
    }

    /// The latest round that was dealt, in play or not.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The number of the latest round, counted from 1.
    pub fn round_number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// A round that was dealt and has ended, counted from 1.
    pub fn finished_round(&self, number: usize) -> Option<(&Round, Outcome)> {
        let index = number.checked_sub(1)?;
        let round = self.earlier.iter().map(Arc::as_ref).chain([&self.round]).nth(index)?;
        Some((round, *self.results.get(index)?))
    }

    /// The moves and takebacks of this round so far.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// The moves and takebacks of all rounds so far.
    pub fn total_turns(&self) -> u32 {
        self.earlier_turns + self.turn
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        match (self.phase(), self.round.status()) {
            (Phase::Playing, status) => status.awaits(seat),
            (Phase::Waiting, Status::Setup(preparing)) => seat == Seat::Host && preparing[seat],
            _ => false,
        }
    }

    pub fn results(&self) -> &[Outcome] {
        &self.results
    }

    pub fn score(&self) -> BySeat<usize> {
        BySeat::from_fn(|seat| self.results.iter().filter(|it| it.winner == Some(seat)).count())
    }

    /// Who won the match, once it is over. A match that was called off has a winner only if its
    /// unplayed rounds could not have changed that.
    pub fn winner(&self) -> Option<Seat> {
        let played_out = self.results.iter().filter(|it| it.reason != Reason::Unfinished).count();
        let (score, open) =
            (self.score(), usize::from(self.terms.rounds).saturating_sub(played_out));
        let is_safe = |&seat: &Seat| score[seat] > score[seat.other()] + open;
        Seat::BOTH.into_iter().find(is_safe).filter(|_| self.phase() == Phase::Over)
    }

    pub fn is_called_off(&self) -> bool {
        self.called_off
    }

    pub fn offers(&self) -> BySeat<Option<Offer>> {
        self.offers
    }

    pub fn clock(&self, now: u64) -> Option<ClockView> {
        self.clock.as_ref().map(|clock| clock.view(now))
    }

    /// Whose clock is running, and when it runs out.
    pub fn deadline(&self) -> Option<(Seat, u64)> {
        self.clock.as_ref()?.deadline()
    }

    /// The latest round as a player may see it, or with `None` a spectator.
    pub fn view(&self, player: Option<Seat>) -> View {
        self.round.view(match self.phase() {
            Phase::RoundOver | Phase::Over => Viewer::Hindsight,
            Phase::Waiting | Phase::Playing => player.map_or(Viewer::Spectator, Viewer::Player),
        })
    }

    /// Each position of the latest round so far, as a spectator saw it.
    pub fn frames(&self) -> Vec<Frame<View>> {
        self.round.frames(Viewer::Spectator)
    }
}

fn lost_by(seat: Seat, reason: Reason) -> Outcome {
    Outcome { winner: Some(seat.other()), reason }
}
