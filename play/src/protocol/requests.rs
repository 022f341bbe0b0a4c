//! The bodies of HTTP requests.

use chautari_engine::{Deal, GameId, Level, Rules, TimeControl};
use rand::Rng;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::{Name, Refusal, not_allowed, read_rules};
use crate::{Id, Token};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewRoom {
    pub game: GameId,
    #[ts(type = "object", optional)]
    pub rules: Option<Value>,
    /// Short for `rules.start`.
    #[ts(type = "object", optional)]
    pub start: Option<Value>,
    pub rounds: Option<u32>,
    pub opponent: Option<Opponent>,
    pub level: Option<Level>,
    /// In place of `level`, a step of the game's ladder.
    pub strength: Option<u32>,
    pub first: Option<First>,
    pub clock: Option<TimeControl>,
    #[ts(type = "string", optional)]
    pub name: Option<Name>,
    #[ts(type = "string", optional)]
    pub guest_name: Option<Name>,
    /// The host's own token or key. Without it the server makes a token.
    #[ts(type = "string", optional)]
    pub token: Option<NewToken>,
    /// A program plays the host's seat.
    pub bot: Option<bool>,
}

impl NewRoom {
    pub(crate) fn checked_rules(&self) -> Result<Rules, Refusal> {
        let mut rules = self.rules.clone().unwrap_or_else(|| json!({}));
        if let (Some(start), Some(fields)) = (&self.start, rules.as_object_mut()) {
            fields.insert("start".into(), start.clone());
        }
        read_rules(self.game, Some(&rules))
    }

    /// A deal under these rules, to show what they come to, or their refusal.
    pub fn sample_deal(&self, rng: &mut impl Rng) -> Result<Deal, Refusal> {
        Ok(self.checked_rules()?.deal(rng))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    #[default]
    Friend,
    Bot,
    /// Two people on one device.
    Local,
    /// Two bots, to be watched.
    Bots,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum First {
    Random,
    Host,
    Guest,
}

/// Refuses a clock that is outside the limits.
pub(crate) fn check_clock(clock: TimeControl) -> Result<TimeControl, Refusal> {
    const DAY: u32 = 86_400;
    let (seconds, increment) = if clock.per_move { (14 * DAY, 0) } else { (DAY, 3600) };
    if !(1..=seconds).contains(&clock.seconds) {
        let allowed = format!("a whole number from 1 to {seconds}");
        return Err(not_allowed("clock.seconds", clock.seconds, &allowed));
    }
    if clock.increment > increment {
        let allowed =
            if clock.per_move { "0 with per_move" } else { "a whole number from 0 to 3600" };
        return Err(not_allowed("clock.increment", clock.increment, allowed));
    }
    Ok(clock)
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JoinRequest {
    /// A program plays the seat.
    pub bot: Option<bool>,
    pub name: Option<Name>,
    pub token: Option<NewToken>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PairRequest {
    pub game: GameId,
    pub name: Option<Name>,
    pub token: Option<NewToken>,
    /// The rooms in which the asker has played strangers.
    pub played: Option<Vec<Id>>,
    /// The rooms whose other player the asker does not want to meet again.
    pub avoid: Option<Vec<Id>>,
}

/// A token that a client has chosen for itself, and that is long enough to be safe.
pub struct NewToken(pub Token);

impl<'de> Deserialize<'de> for NewToken {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<NewToken, D::Error> {
        let value = Value::deserialize(from)?;
        let token = Token::deserialize(&value).ok().filter(Token::is_well_formed);
        let malformed =
            || super::unreadable::Unreadable::found(&value, "32 to 64 letters and digits");
        token.map(NewToken).ok_or_else(|| D::Error::custom(malformed()))
    }
}
