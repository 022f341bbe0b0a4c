//! One step of a room: what must be stored, and what the room is once it has been.

use chautari_engine::{Illegal, Input, Seat};
use rand::Rng;

use super::entry::{Entry, Note, Stamped};
use super::{Effect, Moment, Request, Room};
use crate::protocol::{Opponent, Refusal};

/// The wall time is noted only once the play time would give it this many milliseconds wrong.
const WALL_DRIFT: u64 = 30_000;

/// What one step adds to the journal, and the room after it. It is stored whole or not at all.
pub struct Change {
    pub room: Room,
    /// The room's new entries, the last of which has its `seq`.
    pub entries: Vec<String>,
    /// The room of a rematch.
    pub opened: Option<Box<Change>>,
    pub effects: Vec<Effect>,
    pub extra: Option<(Seat, Extra)>,
    /// The change is something that had fallen due, such as a timeout. The caller stores it and
    /// then calls `step` again with the same request.
    pub was_due: bool,
}

/// An entry that a seat can add without the game moving on. The server limits how many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Chat,
    Layout,
    Offer,
}

impl Change {
    /// `room` already has the entry in it.
    pub(super) fn new(room: Room, entry: &Stamped) -> Change {
        Change {
            room,
            entries: vec![write(entry)],
            opened: None,
            effects: Vec::new(),
            extra: None,
            was_due: false,
        }
    }

    pub(super) fn add(&mut self, entry: &Stamped) -> Result<(), Illegal> {
        self.room.apply(entry)?;
        self.entries.push(write(entry));
        Ok(())
    }
}

fn write(entry: &Stamped) -> String {
    serde_json::to_string(entry).expect("an entry has only string keys")
}

impl Room {
    /// Gives the next change to store: first whatever has fallen due, and then the request's own.
    /// `None` means that the request is accepted and changes nothing.
    pub fn step(
        &self,
        request: Option<&Request>,
        moment: &Moment,
        rng: &mut impl Rng,
    ) -> Result<Option<Change>, Refusal> {
        if let Some(entry) = self.due(moment, rng) {
            let change = self.change(entry, Note::default(), None, moment, rng)?;
            return Ok(Some(Change { was_due: true, ..change }));
        }
        let Some(request) = request else { return Ok(None) };
        let Some(entry) = self.decide(request, moment, rng)? else { return Ok(None) };
        let Request::Command { role, key, lag, .. } = *request else {
            return self.change(entry, Note::default(), None, moment, rng).map(Some);
        };
        let (entry, by) = (self.unless_bot_is_late(entry, lag, moment.now), role.home_seat());
        let note = Note {
            key: by.zip(key.map(String::from)),
            lag: self.lag_to_note(&entry, lag),
            wall: None,
        };
        self.change(entry, note, by, moment, rng).map(Some)
    }

    /// Tries an entry on a copy of the room. The rules refuse an illegal move here.
    fn change(
        &self,
        entry: Entry,
        mut note: Note,
        by: Option<Seat>,
        moment: &Moment,
        rng: &mut impl Rng,
    ) -> Result<Change, Refusal> {
        let expected = self.wall_at(moment.now);
        note.wall =
            expected.is_none_or(|it| it.abs_diff(moment.wall) > WALL_DRIFT).then_some(moment.wall);
        let (mut next, stamped) = (self.clone(), Stamped(moment.now, entry, note));
        let extra = next.apply(&stamped)?;
        let opened = match stamped.1 {
            Entry::Rematch(id) => Some(Box::new(self.open_rematch(id, moment, rng)?)),
            _ => None,
        };
        let effects = next.effects(Some((self, &stamped.1)), by, moment);
        Ok(Change { opened, effects, extra, ..Change::new(next, &stamped) })
    }

    /// Call this after the entry has been applied.
    pub(super) fn extra_of(&self, entry: &Entry) -> Option<(Seat, Extra)> {
        match *entry {
            Entry::Chat(seat, _) => Some((seat, Extra::Chat)),
            Entry::Play(Input::Offer(seat, _))
            | Entry::AskBack(seat)
            | Entry::Allow(seat, ..)
            | Entry::Rename(seat, _)
            | Entry::Subscribe(seat, Some(_)) => Some((seat, Extra::Offer)),
            Entry::Dismiss(_) => Some((Seat::Host, Extra::Offer)),
            // Where the host plays alone, a takeback needs no offer before it.
            Entry::Play(Input::TakeBack { .. }) if self.seating.opponent != Opponent::Friend => {
                Some((Seat::Host, Extra::Offer))
            }
            Entry::Play(Input::Act(seat, _)) if self.is_setting_up(seat) => {
                Some((seat, Extra::Layout))
            }
            _ => None,
        }
    }
}
