//! A room as its journal's entries have left it.

use std::collections::VecDeque;
use std::sync::Arc;

use chautari_engine::{BySeat, GameId, Illegal, Phase, Reason, Seat, Series, Status, TimeControl};

use super::absence::Waits;
use super::chat::Chat;
use super::entry::{Note, Opening};
use super::offers::OfferHistory;
use super::strangers::Consent;
use super::{Origin, Role, Seating};
use crate::protocol::{Event, MemberId, Opponent, SeatKind, Tally};
use crate::{Id, ShortCode, TokenHash};

/// A match, its two seats and its chat. It is cheap to clone, so that a change can be tried on a copy.
#[derive(Clone, Debug)]
pub struct Room {
    pub(super) id: Id,
    /// The number of entries.
    pub(super) seq: u32,
    pub(super) series: Series,
    pub(super) seating: Arc<Seating>,
    pub(super) origin: Origin,
    pub(super) tally: Option<Tally>,
    /// What the match goes back to if the host dismisses the guest. `None` once it is too late.
    pub(super) without_guest: Option<Arc<Series>>,
    pub(super) withdrawn: bool,
    /// A bit for each round, by number, in which someone has moved.
    pub(super) rounds_moved_in: u32,
    pub(super) erased_at: u32,
    pub(super) waits: Waits,
    pub(super) offer_history: OfferHistory,
    pub(super) chat: Chat,
    pub(super) consent: BySeat<Consent>,
    pub(super) last: Option<Event>,
    pub(super) next_room: Option<Id>,
    /// The idempotency keys of each seat's latest commands, the newest first.
    pub(super) keys: BySeat<Arc<VecDeque<Arc<str>>>>,
    pub(super) extras: BySeat<u32>,
    /// A play time and the Unix time at that moment, from which later dates are worked out.
    pub(super) calendar: Option<(u64, u64)>,
    /// The Unix time at which the room was opened, if its journal has that.
    pub(super) made_at: Option<u64>,
    /// The play time and the Unix time of `last`.
    pub(super) moved_at: (u64, Option<u64>),
}

impl Room {
    pub(super) fn new(id: Id, opening: &Opening, at: u64, note: &Note) -> Result<Room, Illegal> {
        let mut room = Room {
            id,
            seq: 1,
            series: Series::new(opening.terms, &opening.deal)?,
            seating: Arc::new(opening.seating.clone()),
            origin: opening.origin,
            tally: opening.tally,
            without_guest: None,
            withdrawn: false,
            rounds_moved_in: 0,
            erased_at: 0,
            waits: Waits::new(at),
            offer_history: OfferHistory::default(),
            chat: Chat::default(),
            consent: BySeat::default(),
            last: None,
            next_room: None,
            keys: BySeat::default(),
            extras: BySeat::default(),
            calendar: note.wall.map(|wall| (at, wall)),
            made_at: note.wall,
            moved_at: (at, note.wall),
        };
        if room.kind(Seat::Guest) != SeatKind::Open {
            room.begin(opening.clock_waits, at);
        } else if room.origin == Origin::Invite {
            room.without_guest = Some(Arc::new(room.series.clone()));
        }
        room.note_waits(at);
        Ok(room)
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn game(&self) -> GameId {
        self.series.round().game()
    }

    pub fn rounds(&self) -> u8 {
        self.series.terms().rounds
    }

    pub(crate) fn clock(&self) -> Option<TimeControl> {
        self.series.terms().clock
    }

    pub fn phase(&self) -> Phase {
        self.series.phase()
    }

    /// The moves and takebacks of this round so far.
    pub fn turn(&self) -> u32 {
        self.series.turn()
    }

    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The group whose challenge it is, or a rematch of one.
    pub fn group(&self) -> Option<Id> {
        if let Origin::Group { id, .. } = self.origin { Some(id) } else { None }
    }

    /// The one member of its group who may take the guest's seat.
    pub fn challenged(&self) -> Option<MemberId> {
        if let Origin::Group { to, .. } = self.origin { to } else { None }
    }

    /// The member of its group who has this seat.
    pub fn member(&self, seat: Seat) -> Option<MemberId> {
        self.seating.players[seat].as_ref()?.member
    }

    /// The number and the winner of each round that someone moved in, and that was not called off.
    pub fn played_rounds(&self) -> impl Iterator<Item = (usize, Option<Seat>)> {
        let ended = (1..).zip(self.series.results());
        ended
            .filter(|(round, it)| {
                self.rounds_moved_in >> round & 1 == 1 && it.reason != Reason::Unfinished
            })
            .map(|(round, outcome)| (round, outcome.winner))
    }

    /// The room of its rematch.
    pub fn next_room(&self) -> Option<Id> {
        self.next_room
    }

    /// The code to say aloud. Only an invite has one, and only while its seat is free.
    pub fn code(&self) -> Option<ShortCode> {
        (self.origin == Origin::Invite && self.phase() == Phase::Waiting)
            .then(|| ShortCode::of(self.id))
    }

    /// How many entries of a seat were an [`Extra`](super::Extra).
    pub fn extras(&self, seat: Seat) -> u32 {
        self.extras[seat]
    }

    pub fn name(&self, seat: Seat) -> Option<&str> {
        self.seating.players[seat].as_ref()?.name.as_deref()
    }

    pub fn role_of(&self, token: TokenHash) -> Option<Role> {
        let holds = |seat| self.seating.players[seat].as_ref().is_some_and(|it| it.token == token);
        match BySeat::from_fn(holds) {
            BySeat(true, true) => Some(Role::BothSeats),
            BySeat(true, false) => Some(Role::Player(Seat::Host)),
            BySeat(false, true) => Some(Role::Player(Seat::Guest)),
            BySeat(false, false) => None,
        }
    }

    /// The seat that a role acts for now.
    pub(super) fn seat_of(&self, role: Role) -> Option<Seat> {
        match role {
            Role::Player(seat) => Some(seat),
            Role::BothSeats => Some(self.awaiting().first().copied().unwrap_or(Seat::Host)),
            Role::Spectator => None,
        }
    }

    pub(super) fn awaiting(&self) -> &'static [Seat] {
        match BySeat::from_fn(|seat| self.series.awaits(seat)) {
            BySeat(true, true) => &Seat::BOTH,
            BySeat(true, false) => &[Seat::Host],
            BySeat(false, true) => &[Seat::Guest],
            BySeat(false, false) => &[],
        }
    }

    pub(super) fn is_setting_up(&self, seat: Seat) -> bool {
        self.series.awaits(seat) && matches!(self.series.round().status(), Status::Setup(_))
    }

    pub(super) fn kind(&self, seat: Seat) -> SeatKind {
        match (&self.seating.players[seat], self.seating.opponent) {
            (Some(_), _) => SeatKind::Human,
            (None, Opponent::Friend) => SeatKind::Open,
            (None, _) => SeatKind::Bot,
        }
    }

    pub(super) fn is_in_tournament(&self) -> bool {
        matches!(self.origin, Origin::Tournament { .. })
    }

    pub(super) fn has_used_key(&self, seat: Seat, key: &str) -> bool {
        self.keys[seat].iter().any(|used| **used == *key)
    }

    /// The Unix time at a play time. It is too early if an outage has come since `calendar`.
    pub(super) fn wall_at(&self, at: u64) -> Option<u64> {
        self.calendar.map(|(then, wall)| wall.saturating_add(at).saturating_sub(then))
    }
}
