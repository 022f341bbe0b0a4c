//! Two who don't know each other: their room, and what each must allow before the other may do it.

use chautari_engine::{BySeat, GameId, Level, Phase, Seat};
use rand::{Rng, RngExt};

use super::decide::{Decision, not_now};
use super::entry::Entry;
use super::{Origin, Player, Room, Seating, Settings};
use crate::protocol::{ClockSetting, Liberty, Opponent, Refusal, Strangers, read_rules};

/// A page shows each in its reader's language.
const PHRASES: [&str; 5] = ["Hello!", "Good luck!", "Nice one!", "Oops!", "Good game!"];

impl Settings {
    /// The one standard game, so that whoever comes next has nothing to agree to.
    pub fn for_strangers(
        game: GameId,
        host: Player,
        rng: &mut impl Rng,
    ) -> Result<Settings, Refusal> {
        let players = BySeat(Some(host), None);
        Ok(Settings {
            rules: read_rules(game, None)?,
            rounds: 1,
            first: Seat::BOTH[usize::from(rng.random::<bool>())],
            clock: Some(ClockSetting::STANDARD),
            seating: Seating { opponent: Opponent::Friend, level: Level::default(), players },
            origin: Origin::Strangers,
        })
    }
}

/// Whether a seat allows each [`Liberty`].
pub(super) type Consent = [bool; Liberty::ALL.len()];

impl Room {
    pub fn seeks_stranger(&self) -> bool {
        self.origin == Origin::Strangers && self.phase() == Phase::Waiting
    }

    pub(super) fn allows(&self, liberty: Liberty) -> bool {
        self.origin != Origin::Strangers || self.consent_to(liberty) == BySeat(true, true)
    }

    pub(super) fn may_say(&self, text: &str) -> bool {
        self.allows(Liberty::Chat) || PHRASES.contains(&text)
    }

    pub(super) fn decide_allow(&self, seat: Seat, liberty: Liberty, value: bool) -> Decision {
        if self.origin != Origin::Strangers {
            return Err(not_now("only strangers have anything to allow"));
        }
        Ok((self.consent_to(liberty)[seat] != value).then_some(Entry::Allow(seat, liberty, value)))
    }

    /// The entries that carry what has been allowed over to a rematch.
    pub(super) fn consent_given(&self) -> impl Iterator<Item = Entry> {
        let all =
            Seat::BOTH.into_iter().flat_map(|seat| Liberty::ALL.map(|liberty| (seat, liberty)));
        all.filter(|&(seat, liberty)| self.consent_to(liberty)[seat])
            .map(|(seat, liberty)| Entry::Allow(seat, liberty, true))
    }

    pub(super) fn strangers_view(&self) -> Option<Strangers> {
        (self.origin == Origin::Strangers).then(|| Strangers {
            phrases: &PHRASES,
            chat: self.consent_to(Liberty::Chat),
            takeback: self.consent_to(Liberty::Takeback),
        })
    }

    fn consent_to(&self, liberty: Liberty) -> BySeat<bool> {
        BySeat::from_fn(|seat| self.consent[seat][liberty as usize])
    }
}
