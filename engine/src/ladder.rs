//! The strengths of a game's bots, and the rule that finds a player's place among them.

use serde::{Deserialize, Serialize};

use crate::GameId;

/// The name of a step on a [`Ladder`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ts_rs::TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
}

/// A step of a [`Ladder`], by its name or by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Strength {
    Named(Level),
    Step(u8),
}

impl Default for Strength {
    fn default() -> Strength {
        Level::default().into()
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Strength {
        Strength::Named(level)
    }
}

impl From<u8> for Strength {
    fn from(step: u8) -> Strength {
        Strength::Step(step)
    }
}

/// A game's bots, numbered from 1 up to the expert. These are the steps that have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Ladder {
    pub easy: u8,
    pub medium: u8,
    pub hard: u8,
    pub expert: u8,
}

/// Where a player stands on a ladder. A newcomer has the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct LadderPlace {
    /// The bot to play next.
    pub strength: u8,
    pub has_lost: bool,
}

impl Default for LadderPlace {
    fn default() -> LadderPlace {
        LadderPlace { strength: 1, has_lost: false }
    }
}

/// A round that a player finished against a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ts_rs::TS)]
pub struct BotRound {
    pub strength: u8,
    #[ts(inline)]
    pub result: BotRoundResult,
    /// Whether the player took a hint or a move back.
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum BotRoundResult {
    Won,
    Drawn,
    Lost,
}

/// A player's rounds against the bots of one game, with one side, since they stood at `place`.
#[derive(Deserialize, ts_rs::TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct BotRounds {
    game: GameId,
    /// Left out for a newcomer.
    place: Option<LadderPlace>,
    rounds: Vec<BotRound>,
}

impl BotRounds {
    /// Where the player stands after them.
    pub fn follow(self) -> LadderPlace {
        let follow = |place, round| self.game.ladder().follow(place, round);
        self.rounds.iter().copied().fold(self.place.unwrap_or_default(), follow)
    }
}

/// A player who has never lost skips every other step from here, and so meets their match sooner.
const FIRST_STEP_TO_SKIP_FROM: u8 = 3;

impl Ladder {
    /// A number that is off the ladder counts as its nearest end.
    pub fn step(self, strength: impl Into<Strength>) -> u8 {
        match strength.into() {
            Strength::Step(step) => step.clamp(1, self.expert),
            Strength::Named(Level::Easy) => self.easy,
            Strength::Named(Level::Medium) => self.medium,
            Strength::Named(Level::Hard) => self.hard,
            Strength::Named(Level::Expert) => self.expert,
        }
    }

    /// The nearest name, or the lower of two that are as near.
    pub fn level(self, strength: impl Into<Strength>) -> Level {
        let step = self.step(strength);
        let nearest = Level::ALL.into_iter().min_by_key(|&it| self.step(it).abs_diff(step));
        nearest.unwrap_or_default()
    }

    /// A win moves a player up and a loss down, so they settle where they win about half.
    ///
    /// They may choose any bot. They stay where they are if they beat a weaker one, lose to a
    /// stronger one, or win with help.
    ///
    /// ```
    /// use chautari_engine::{BotRound, BotRoundResult, GameId, LadderPlace};
    ///
    /// let won = BotRound { strength: 1, result: BotRoundResult::Won, helped: false };
    /// assert_eq!(GameId::BaghChal.ladder().follow(LadderPlace::default(), won).strength, 2);
    /// ```
    pub fn follow(self, place: LadderPlace, round: BotRound) -> LadderPlace {
        let (own, played) = (self.step(place.strength), self.step(round.strength));
        let (strength, has_lost) = match round.result {
            BotRoundResult::Won if played >= own && !round.helped => {
                let skips = !place.has_lost && played >= FIRST_STEP_TO_SKIP_FROM;
                (played + 1 + u8::from(skips), place.has_lost)
            }
            BotRoundResult::Lost if played <= own => (own - 1, true),
            _ => (own, place.has_lost),
        };
        LadderPlace { strength: self.step(strength), has_lost }
    }
}
