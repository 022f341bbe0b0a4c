//! How each entry changes a room.

use std::sync::Arc;

use chautari_engine::{Illegal, Input, Offer, Reason, Seat};

use super::absence::Waits;
use super::entry::{Entry, Stamped};
use super::offers::OfferHistory;
use super::{Extra, Player, Room};
use crate::protocol::{Event, Happened};

/// How many idempotency keys are remembered for a seat. No client has so many commands in flight.
const KEYS_KEPT: usize = 64;

impl Room {
    /// If the entry is an [`Extra`], returns its kind and the seat that it counts against.
    pub(super) fn apply(
        &mut self,
        &Stamped(at, ref entry, ref note): &Stamped,
    ) -> Result<Option<(Seat, Extra)>, Illegal> {
        self.seq += 1;
        self.calendar = note.wall.map(|wall| (at, wall)).or(self.calendar);
        if let Some((seat, happened)) = self.enact(entry, at, note.lag)? {
            self.last = Some(Event { seq: self.seq, seat, happened });
            self.moved_at = (at, self.wall_at(at));
        }
        self.note_waits(at);
        if matches!(
            entry,
            Entry::Blank(_)
                | Entry::Reseat(..)
                | Entry::Rename(_, None)
                | Entry::EraseLines(_)
                | Entry::Subscribe(_, None)
                | Entry::Withdraw
        ) {
            self.erased_at = self.seq;
        }
        if let Some((seat, key)) = &note.key {
            let keys = Arc::make_mut(&mut self.keys[*seat]);
            keys.truncate(KEYS_KEPT - 1);
            keys.push_front(key.as_str().into());
        }
        Ok(self.extra_of(entry).inspect(|(seat, _)| self.extras[*seat] += 1))
    }

    fn enact(&mut self, entry: &Entry, at: u64, lag: u64) -> Result<News, Illegal> {
        match *entry {
            Entry::Open(_) => return Err(out_of_place("the room is already open")),
            Entry::Sit(ref player) => {
                *self.player_mut(Seat::Guest) = Some(player.clone());
                self.begin(self.has_live_clock(), at);
                return Ok(Some((Some(Seat::Guest), Happened::Joined)));
            }
            Entry::Dismiss(ref shuffle) => {
                let fresh =
                    self.without_guest.as_deref().ok_or(out_of_place("the guest has moved"))?;
                self.series = fresh.clone();
                if let Some(shuffle) = shuffle {
                    self.series.apply(&Input::Act(Seat::Guest, shuffle.clone()), at)?;
                }
                *self.player_mut(Seat::Guest) = None;
                self.chat.clear(self.seq);
                (self.keys[Seat::Guest], self.extras[Seat::Guest]) = Default::default();
                (self.waits, self.offer_history) = (Waits::new(at), OfferHistory::default());
                return Ok(Some((Some(Seat::Guest), Happened::Dismissed)));
            }
            Entry::Play(ref input) => return self.play(input, at, lag),
            Entry::AskBack(seat) => {
                let news = self.play(&Input::Offer(seat, Offer::Takeback), at, 0)?;
                self.offer_history.own_takeback[seat] = true;
                return Ok(news);
            }
            Entry::Decline(seat) => {
                let happened = self.offer_history.decline(seat, self.series.offers());
                self.series.apply(&Input::Decline, at)?;
                return Ok(happened.map(|happened| (Some(seat), happened)));
            }
            Entry::Rematch(room) => {
                self.series.apply(&Input::Decline, at)?;
                self.next_room = Some(room);
                return Ok(Some((None, Happened::Rematch)));
            }
            Entry::Rename(seat, ref name) => {
                self.player_mut(seat).iter_mut().for_each(|player| player.name.clone_from(name))
            }
            Entry::Reseat(seat, ref player) => {
                // The organiser has seen the new token, and must not read the chat with it.
                if self.role_of(player.token).is_none() {
                    self.chat.clear(self.seq);
                }
                *self.player_mut(seat) = Some(player.clone());
            }
            Entry::Blank(seat) => self
                .player_mut(seat)
                .iter_mut()
                .for_each(|it| (it.name, it.is_blanked) = (None, true)),
            Entry::Regroup(origin) => self.origin = origin,
            Entry::Withdraw => self.withdrawn = true,
            Entry::Meet => {
                self.series.hold_clocks(false, at);
                self.waits.meet();
            }
            Entry::Show(seat) => self.waits.shown[seat] = true,
            Entry::Allow(seat, permission, value) => {
                self.consent[seat][permission as usize] = value
            }
            Entry::Remind(seat) => self.waits.reminded[seat] = true,
            Entry::Chat(seat, ref text) => self.chat.hear(self.seq, seat, text, false),
            Entry::Recall(seat, ref text) => self.chat.hear(self.seq, seat, text, true),
            Entry::EraseLines(ref seqs) => self.chat.erase(seqs),
            Entry::Subscribe(seat, ref subscriber) => {
                let player =
                    self.player_mut(seat).as_mut().ok_or(out_of_place("nobody sits there"))?;
                player.subscriber.clone_from(subscriber);
            }
        }
        Ok(None)
    }

    fn play(&mut self, input: &Input, at: u64, lag: u64) -> Result<News, Illegal> {
        let (turn, takeback_asker) = (self.series.turn(), self.offerer_of(Offer::Takeback));
        let undone = match *input {
            Input::TakeBack { to, .. } => self.series.moves_back(to)?,
            Input::Act(seat, _) => {
                self.forgive_lag(seat, lag, at);
                0
            }
            _ => 0,
        };
        self.series.apply(input, at)?;
        if let Input::Act(seat, action) = input {
            self.waits.moved[*seat] |= !action.is_setup();
        }
        self.rounds_moved_in |= u32::from(self.turn() > 0) << self.series.round_number();
        self.offer_history.follow(input, self.series.turn() != turn, self.seq);
        self.keep_dismissal_possible(input, at)?;
        Ok(Some(match *input {
            Input::Act(seat, _) if self.is_setting_up(seat) => return Ok(None),
            Input::Act(seat, ref action) if action.is_setup() => (Some(seat), Happened::Ready),
            Input::Act(seat, _) => (Some(seat), Happened::Move),
            Input::TakeBack { to, .. } => {
                (to.or(takeback_asker), Happened::Takeback { moves: undone })
            }
            Input::Offer(seat, offer) => (Some(seat), Happened::Offer { offer }),
            Input::Draw => (None, Happened::Drawn),
            Input::Resign(seat) => (Some(seat), Happened::Resigned),
            Input::Leave(seat) => (Some(seat), Happened::Left),
            Input::Timeout(seat) | Input::Forfeit(seat, Reason::Timeout) => {
                (Some(seat), Happened::Timeout)
            }
            Input::Forfeit(seat, Reason::Resignation) => (Some(seat), Happened::Left),
            Input::Forfeit(_, Reason::Removed) | Input::Adjudicate(_) => {
                (None, Happened::Adjudicated)
            }
            Input::Forfeit(seat, _) => (Some(seat), Happened::Abandoned),
            Input::CallOff => (None, Happened::CalledOff),
            Input::NextRound(_) => (None, Happened::NextRound),
            _ => return Ok(None),
        }))
    }

    /// The host keeps their layout through a dismissal, and the guest's first move ends the chance.
    fn keep_dismissal_possible(&mut self, input: &Input, at: u64) -> Result<(), Illegal> {
        let guest_moved = matches!(input, Input::Act(Seat::Guest, action) if !action.is_setup());
        let is_hosts_layout =
            matches!(input, Input::Act(Seat::Host, _)) && self.is_setting_up(Seat::Host);
        match &mut self.without_guest {
            Some(_) if guest_moved || !self.series.results().is_empty() => {
                self.without_guest = None
            }
            Some(series) if is_hosts_layout => Arc::make_mut(series).apply(input, at)?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn begin(&mut self, clock_waits: bool, at: u64) {
        self.waits.met = !clock_waits;
        self.series.hold_clocks(clock_waits, at);
        self.series.begin(at);
    }

    fn player_mut(&mut self, seat: Seat) -> &mut Option<Player> {
        &mut Arc::make_mut(&mut self.seating).players[seat]
    }
}

/// What the players are told of an entry, if anything: whom it concerns, and what happened.
type News = Option<(Option<Seat>, Happened)>;

fn out_of_place(message: &str) -> Illegal {
    Illegal { rule: "out_of_turn", message: message.into() }
}
