//! What a room's bots must do. They send the same commands as people, and so meet the same checks.

use chautari_engine::{Aids, Hint, Level, Offer, Phase, Seat};
use rand::Rng;

use super::Room;
use crate::protocol::{Code, Command, Opponent, Refusal, SeatKind};

/// Between rounds two bots wait this many times their usual pause, so a watcher sees the result.
const PAUSES_BETWEEN_ROUNDS: u64 = 6;
/// A pause never takes more than this fraction of what is left on the bot's clock.
const CLOCK_SHARE: u64 = 50;

/// What the match is waiting for a bot to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    Move(Seat),
    NextRound,
}

impl Duty {
    /// The seat from which its commands are sent.
    pub fn seat(self) -> Seat {
        match self {
            Duty::Move(seat) => seat,
            Duty::NextRound => Seat::Host,
        }
    }
}

impl Room {
    /// The step on the game's ladder, where a bot plays.
    pub fn bot_strength(&self) -> Option<u8> {
        matches!(self.seating.opponent, Opponent::Bot | Opponent::Bots)
            .then(|| self.game().ladder().step(self.seating.strength))
    }

    /// Only the steps that go by that name think long, or have a use for tables.
    pub fn has_expert(&self) -> bool {
        self.game().ladder().level(self.seating.strength) == Level::Expert
    }

    /// For a person whose turn it is against a bot. It may take long.
    pub fn hint(&self, aids: &Aids) -> Result<Hint, Refusal> {
        let is_allowed = self.seating.opponent == Opponent::Bot
            && self.phase() == Phase::Playing
            && self.bot_duty(true).is_none();
        let hint = is_allowed.then(|| self.series.round().hint(aids)).flatten();
        hint.ok_or_else(|| Code::NotNow.because("a hint is for a person's turn against a bot"))
    }

    /// Two bots play only while someone watches.
    pub fn bot_duty(&self, watched: bool) -> Option<Duty> {
        match (self.seating.opponent, self.phase()) {
            (Opponent::Bots, _) if !watched => None,
            (Opponent::Bots, Phase::RoundOver) => Some(Duty::NextRound),
            _ => self
                .awaiting()
                .iter()
                .copied()
                .find(|&it| self.kind(it) == SeatKind::Bot)
                .map(Duty::Move),
        }
    }

    /// Identifies the turn. A bot's move is thrown away if this has changed while it thought.
    pub fn turn_key(&self) -> (usize, u32, Phase, &'static [Seat]) {
        (self.series.round_number(), self.turn(), self.phase(), self.awaiting())
    }

    /// The milliseconds that a duty should take at least, so that people can follow.
    pub fn bot_pause(&self, duty: Duty, usual: u64, now: u64) -> u64 {
        match (duty, self.series.clock(now)) {
            (Duty::NextRound, _) => usual * PAUSES_BETWEEN_ROUNDS,
            (Duty::Move(seat), _) if self.is_setting_up(seat) => 0,
            (Duty::Move(seat), Some(clock)) => usual.min(clock.ms[seat] / CLOCK_SHARE),
            (Duty::Move(_), None) => usual,
        }
    }

    /// Chooses what the bot sends. This is the search, and may take long.
    pub fn bot_commands(&self, duty: Duty, aids: &Aids, rng: &mut impl Rng) -> Vec<Command> {
        let (round, turn) = (self.series.round_number(), self.turn());
        let Duty::Move(seat) = duty else {
            return vec![Command::Offer {
                round,
                turn: None,
                seat: None,
                offer: Offer::NextRound,
                own: None,
            }];
        };
        let actions = self.series.round().bot_actions(seat, self.seating.strength, aids, rng);
        actions.into_iter().map(|action| Command::Act { round, turn, seat: None, action }).collect()
    }
}
