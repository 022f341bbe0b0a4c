//! A room as its journal's entries have left it.

use std::collections::VecDeque;
use std::sync::Arc;

use anyhow::{bail, ensure};
use chautari_engine::{BySeat, Illegal, Input, Phase, Seat, Series, Status};

use super::entry::{Entry, Opening, RULES_VERSION, Seating, Stamped};
use super::presence::Role;
use crate::ids::{RoomId, TokenHash};
use crate::limits::Extra;
use crate::protocol::{ChatLine, Opponent, SeatKind};

/// As many as a player gets after `hello`.
const CHAT_LINES: usize = 50;

#[derive(Clone)]
pub(crate) struct RoomState {
    /// The number of entries.
    pub(crate) seq: u32,
    pub(crate) series: Series,
    pub(super) seating: Arc<Seating>,
    pub(super) chat: Arc<VecDeque<Arc<ChatLine>>>,
    /// The `seq` of the newest line that no longer fits in `chat`.
    pub(super) chat_dropped: u32,
    pub(super) next_room: Option<RoomId>,
    /// How many entries of each seat were an [`Extra`].
    pub(super) extras: BySeat<u32>,
}

impl RoomState {
    pub(super) fn open(opening: &Opening, at: u64) -> Result<RoomState, Illegal> {
        let mut state = RoomState {
            seq: 1,
            series: Series::new(opening.terms, &opening.deal)?,
            seating: Arc::new(opening.seating.clone()),
            chat: Arc::default(),
            chat_dropped: 0,
            next_room: None,
            extras: BySeat::default(),
        };
        if state.kind(Seat::Guest) != SeatKind::Open {
            state.series.begin(at);
        }
        Ok(state)
    }

    /// Rebuilds a room from all of its stored entries.
    pub(super) fn replay(entries: &[String]) -> anyhow::Result<RoomState> {
        let Some((first, rest)) = entries.split_first() else { bail!("it has no entries") };
        let Stamped(at, Entry::Open(opening)) = serde_json::from_str(first)? else {
            bail!("its first entry does not open a room");
        };
        ensure!(opening.rules_version <= RULES_VERSION, "it was made by a newer release");
        RoomState::open(&opening, at)?.followed_by(rest)
    }

    pub(super) fn followed_by(mut self, entries: &[String]) -> anyhow::Result<RoomState> {
        for entry in entries {
            let Stamped(at, entry) = serde_json::from_str(entry)?;
            self.apply(&entry, at)?;
        }
        Ok(self)
    }

    /// Returns whose extra the entry was, if it was one.
    pub(super) fn apply(
        &mut self,
        entry: &Entry,
        at: u64,
    ) -> Result<Option<(Seat, Extra)>, Illegal> {
        match entry {
            Entry::Open(_) => {
                return Err(Illegal {
                    rule: "out_of_turn",
                    message: "the room is already open".into(),
                });
            }
            Entry::Join(player) => {
                Arc::make_mut(&mut self.seating).players[Seat::Guest] = Some(player.clone());
                self.series.begin(at);
            }
            Entry::Play(input) => self.series.apply(input, at)?,
            Entry::Chat(seat, text) => self.hear(*seat, text.clone()),
            Entry::Rematch(room) => {
                self.series.apply(&Input::Decline, at)?;
                self.next_room = Some(*room);
            }
        }
        self.seq += 1;
        let extra = match *entry {
            Entry::Chat(seat, _) => Some((seat, Extra::Chat)),
            Entry::Play(Input::Offer(seat, _)) => Some((seat, Extra::Offer)),
            // Where the host plays alone, a takeback needs no offer before it.
            Entry::Play(Input::TakeBack { .. }) if self.seating.opponent != Opponent::Friend => {
                Some((Seat::Host, Extra::Offer))
            }
            Entry::Play(Input::Act(seat, _)) if self.is_setting_up(seat) => {
                Some((seat, Extra::Layout))
            }
            _ => None,
        };
        Ok(extra.inspect(|(seat, _)| self.extras[*seat] += 1))
    }

    fn hear(&mut self, seat: Seat, text: String) {
        let chat = Arc::make_mut(&mut self.chat);
        if chat.len() == CHAT_LINES {
            self.chat_dropped = chat.pop_front().map_or(0, |line| line.seq);
        }
        chat.push_back(Arc::new(ChatLine { seq: self.seq + 1, seat, text }));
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

    pub(crate) fn name(&self, seat: Seat) -> Option<&str> {
        self.seating.players[seat].as_ref()?.name.as_deref()
    }

    pub(crate) fn role_of(&self, token: TokenHash) -> Option<Role> {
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

    pub(super) fn is_waiting(&self) -> bool {
        self.series.phase() == Phase::Waiting
    }
}
