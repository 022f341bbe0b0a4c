//! One step of a group: what must be stored, and what the group is once it has been.

use rand::CryptoRng;

use super::entry::{Entry, Row};
use super::{Group, GroupCommand, GroupSettings, Request, ResultRow};
use crate::protocol::{MemberId, Refusal};
use crate::room::{self, Moment, Room};
use crate::{Id, TokenHash};

/// A load replays at most this many rows.
pub(super) const ROWS_BETWEEN_CHECKPOINTS: u32 = 256;

/// Stored whole or not at all, so a challenge's room exists by the time it is listed, and a result
/// is in the table exactly when it has its row.
pub struct Change {
    pub group: Group,
    /// The journal's new row, which has the group's `seq`.
    pub entry: String,
    /// That row replaces all before it.
    pub is_checkpoint: bool,
    /// Those held a name or a title that the group no longer has.
    pub erases_text: bool,
    /// New rows, and those that a correction has changed.
    pub results: Vec<ResultRow>,
    /// The room of a new challenge.
    pub opened: Option<room::Change>,
    /// Those who may take that challenge.
    pub challenged: Vec<(MemberId, TokenHash)>,
    /// The listed rooms that must be brought in line with the group.
    pub outdated_rooms: Vec<Id>,
    /// The members whose earlier rooms must be too. `None` stands for every member.
    pub outdated_members: Vec<Option<MemberId>>,
    pub outdated_tournaments: Vec<Id>,
    /// It fell due by itself, so the request has yet to be decided.
    pub was_due: bool,
}

impl Change {
    fn new(group: Group, row: &Row) -> Change {
        Change {
            group,
            entry: serde_json::to_string(row).expect("a row has only keys that JSON can write"),
            is_checkpoint: matches!(row, Row::Checkpoint(_)),
            erases_text: false,
            results: Vec::new(),
            opened: None,
            challenged: Vec::new(),
            outdated_rooms: Vec::new(),
            outdated_members: Vec::new(),
            outdated_tournaments: Vec::new(),
            was_due: false,
        }
    }

    fn checkpoint(mut group: Group) -> Change {
        group.checkpoint = group.seq;
        Change::new(group.clone(), &Row::Checkpoint(Box::new(group)))
    }
}

impl Group {
    pub fn open(id: Id, settings: GroupSettings, founder: TokenHash) -> Change {
        Change::checkpoint(Group::new(id, settings, Some(founder)))
    }

    /// What has fallen due comes first, and then the request. `None` accepts the request, if there
    /// is one, with nothing to store.
    pub fn step(
        &self,
        request: Option<&Request>,
        moment: &Moment,
        rng: &mut impl CryptoRng,
    ) -> Result<Option<Change>, Refusal> {
        if let Some(change) = self.change(self.lapsed(moment))? {
            return Ok(Some(Change { was_due: true, ..change }));
        }
        match request {
            None => Ok(None),
            Some(Request::Report(report, stored)) => {
                let (entries, results) = self.decide_report(report, stored)?;
                Ok(self.change(entries)?.map(|change| Change { results, ..change }))
            }
            Some(Request::Command(caller, command)) => {
                let mut change = self.change(self.decide(caller, command, moment, rng)?)?;
                if let (Some(change), GroupCommand::Challenge(proposal)) = (&mut change, command) {
                    let settings = self.room_for(self.member_of(caller)?, proposal);
                    change.opened = Some(Room::open(proposal.room, settings, moment, rng)?);
                    change.challenged = self.addressees(caller, proposal);
                }
                Ok(change)
            }
        }
    }

    fn change(&self, entries: Vec<Entry>) -> Result<Option<Change>, Refusal> {
        if entries.is_empty() {
            return Ok(None);
        }
        let mut next = self.clone();
        next.apply_row(&entries)?;
        let (outdated_rooms, outdated_members) = self.outdated_by(&entries);
        let outdated_tournaments = self.tournaments_outdated_by(&entries);
        // A checkpoint is also how a name or a title leaves the journal.
        let erases_text = next.settings.title != self.settings.title
            || entries.iter().any(|it| self.drops_title(it))
            || entries.iter().any(|it| matches!(it, Entry::Rename(..) | Entry::Depart(..)));
        let change = match erases_text || next.seq - self.checkpoint >= ROWS_BETWEEN_CHECKPOINTS {
            true => Change { erases_text, ..Change::checkpoint(next) },
            false => Change::new(next, &Row::Entries(entries)),
        };
        Ok(Some(Change { outdated_rooms, outdated_members, outdated_tournaments, ..change }))
    }
}
