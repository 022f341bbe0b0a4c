//! A new room: its settings are checked, chance is settled, and its first entries are made.

use chautari_engine::{BySeat, Rules, Seat, Terms, TimeControl};
use rand::{Rng, RngExt};

use super::entry::{Entry, Note, Opening, Stamped};
use super::{Change, Moment, Origin, Player, Room, Seating};
use crate::protocol::{
    Code, First, Name, NewRoom, Opponent, Refusal, Tally, check_clock, not_allowed, one_of,
};
use crate::{Id, TokenHash};

/// All that a room is made from, already checked.
#[derive(Clone, Debug)]
pub struct RoomSettings {
    pub rules: Rules,
    pub rounds: u8,
    pub first: Seat,
    pub clock: Option<TimeControl>,
    pub seating: Seating,
    pub origin: Origin,
}

impl RoomSettings {
    pub(crate) fn terms(&self) -> Terms {
        Terms { rules: self.rules, rounds: self.rounds, first: self.first, clock: self.clock }
    }
}

impl NewRoom {
    /// Checks the request and draws who moves first. `token` will hold the host's seat, unless both
    /// seats go to bots.
    pub fn settle(self, token: TokenHash, rng: &mut impl Rng) -> Result<RoomSettings, Refusal> {
        let rules = self.checked_rules()?;
        let (wanted, allowed) = (self.rounds.unwrap_or(1), self.game.rounds());
        let rounds = allowed.iter().copied().find(|&rounds| u32::from(rounds) == wanted);
        let rounds = rounds.ok_or_else(|| not_allowed("rounds", wanted, &one_of(allowed)))?;
        let clock = self.clock.map(check_clock).transpose()?;
        let top = self.game.ladder().expert;
        let strength = match (self.level, self.strength) {
            (level, None) => level.unwrap_or_default().into(),
            (Some(_), Some(_)) => {
                return Err(Code::BadRequest.because("strength: give it or a level, not both"));
            }
            (None, Some(wanted)) => (1..=top)
                .find(|&step| u32::from(step) == wanted)
                .ok_or_else(|| {
                    not_allowed("strength", wanted, &format!("a number from 1 to {top}"))
                })?
                .into(),
        };
        let opponent = self.opponent.unwrap_or_default();
        let [name, guest_name] =
            [self.name, self.guest_name].map(|name| name.as_ref().and_then(Name::visible));
        if guest_name.is_some() && opponent != Opponent::Local {
            return Err(Code::BadRequest.because("guest_name: only for the opponent \"local\""));
        }
        let players = BySeat(
            (opponent != Opponent::Bots)
                .then(|| Player::new(name, token).played_by_program(self.bot == Some(true))),
            (opponent == Opponent::Local).then(|| Player::new(guest_name, token)),
        );
        Ok(RoomSettings {
            rules,
            rounds,
            first: match self.first {
                Some(First::Host) => Seat::Host,
                Some(First::Guest) => Seat::Guest,
                Some(First::Random) | None => Seat::BOTH[usize::from(rng.random::<bool>())],
            },
            // Bots rest while nobody watches, which a clock would count against them.
            clock: clock.filter(|_| opponent != Opponent::Bots),
            seating: Seating { opponent, strength, players },
            origin: Origin::Invite,
        })
    }
}

impl Room {
    pub fn open(
        id: Id,
        settings: RoomSettings,
        moment: &Moment,
        rng: &mut impl Rng,
    ) -> Result<Change, Refusal> {
        Room::open_after(None, id, settings, moment, rng)
    }

    fn open_after(
        tally: Option<Tally>,
        id: Id,
        settings: RoomSettings,
        moment: &Moment,
        rng: &mut impl Rng,
    ) -> Result<Change, Refusal> {
        let terms = settings.terms();
        let RoomSettings { rules, clock, seating, origin, .. } = settings;
        let is_live = clock.is_some_and(|clock| !clock.is_slow());
        let opening = Opening {
            rules_version: rules.version(),
            terms,
            seating,
            deal: rules.deal(rng),
            clock_waits: is_live && !matches!(origin, Origin::Tournament { .. }),
            origin,
            tally,
        };
        let note = Note { wall: Some(moment.wall), ..Note::default() };
        let room = Room::new(id, &opening, moment.now, &note)?;
        let effects = room.effects(None, None, moment);
        let first_entry = Stamped(moment.now, Entry::Open(Box::new(opening)), note);
        Ok(Change { effects, ..Change::new(room, &first_entry) })
    }

    /// The tally with this match counted, which must be over.
    pub(super) fn final_tally(&self) -> Tally {
        let mut tally = self.tally.unwrap_or_default();
        match self.series.winner() {
            Some(winner) => tally.won[winner] += 1,
            None => tally.drawn += u32::from(!self.series.is_called_off()),
        }
        tally
    }

    /// The same settings and seats, the other seat first, and the chat and the tally carried over.
    pub(super) fn open_rematch(
        &self,
        id: Id,
        moment: &Moment,
        rng: &mut impl Rng,
    ) -> Result<Change, Refusal> {
        let Terms { rules, rounds, first, clock } = self.series.terms();
        let settings = RoomSettings {
            rules,
            rounds,
            first: first.other(),
            clock,
            seating: Seating::clone(&self.seating),
            origin: self.origin,
        };
        let mut change = Room::open_after(Some(self.final_tally()), id, settings, moment, rng)?;
        for entry in self.consent_given() {
            change.add(&Stamped(moment.now, entry, Note::default()))?;
        }
        for line in self.chat.recent() {
            change.add(&Stamped(
                moment.now,
                Entry::Recall(line.seat, line.text.clone()),
                Note::default(),
            ))?;
        }
        Ok(change)
    }
}
