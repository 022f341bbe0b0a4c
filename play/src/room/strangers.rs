//! Two who don't know each other: their room, and what each must allow before the other may do it.

use chautari_engine::{BySeat, GameId, Phase, Seat, Strength, TimeControl};
use rand::{Rng, RngExt};

use super::decide::{Decision, not_now};
use super::entry::Entry;
use super::{Origin, Player, Room, RoomSettings, Seating};
use crate::protocol::{Opponent, Permission, Strangers};

/// A page shows each in its reader's language.
const PHRASES: [&str; 5] = ["Hello!", "Good luck!", "Nice one!", "Oops!", "Good game!"];

impl RoomSettings {
    /// The one standard game, so that whoever comes next has nothing to agree to.
    pub fn for_strangers(game: GameId, host: Player, rng: &mut impl Rng) -> RoomSettings {
        let players = BySeat(Some(host), None);
        RoomSettings {
            rules: game.default_rules(),
            rounds: 1,
            first: Seat::BOTH[usize::from(rng.random::<bool>())],
            clock: Some(TimeControl::STANDARD),
            seating: Seating { opponent: Opponent::Friend, strength: Strength::default(), players },
            origin: Origin::Strangers,
        }
    }
}

/// Whether a seat allows each [`Permission`].
pub(super) type Consent = [bool; Permission::ALL.len()];

impl Room {
    pub fn seeks_stranger(&self) -> bool {
        self.origin == Origin::Strangers && self.phase() == Phase::Waiting
    }

    pub(super) fn allows(&self, permission: Permission) -> bool {
        self.origin != Origin::Strangers || self.consent_to(permission) == BySeat(true, true)
    }

    pub(super) fn may_say(&self, text: &str) -> bool {
        self.allows(Permission::Chat) || PHRASES.contains(&text)
    }

    pub(super) fn decide_allow(&self, seat: Seat, permission: Permission, value: bool) -> Decision {
        if self.origin != Origin::Strangers {
            return Err(not_now("only strangers have anything to allow"));
        }
        Ok((self.consent_to(permission)[seat] != value)
            .then_some(Entry::Allow(seat, permission, value)))
    }

    /// The entries that carry what has been allowed over to a rematch.
    pub(super) fn consent_given(&self) -> impl Iterator<Item = Entry> {
        let all = Seat::BOTH
            .into_iter()
            .flat_map(|seat| Permission::ALL.map(|permission| (seat, permission)));
        all.filter(|&(seat, permission)| self.consent_to(permission)[seat])
            .map(|(seat, permission)| Entry::Allow(seat, permission, true))
    }

    pub(super) fn strangers_view(&self) -> Option<Strangers> {
        (self.origin == Origin::Strangers).then(|| Strangers {
            phrases: &PHRASES,
            chat: self.consent_to(Permission::Chat),
            takeback: self.consent_to(Permission::Takeback),
        })
    }

    fn consent_to(&self, permission: Permission) -> BySeat<bool> {
        BySeat::from_fn(|seat| self.consent[seat][permission as usize])
    }
}
