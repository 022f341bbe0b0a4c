//! What a group writes to its journal, and how each entry changes it. This is a stored format.

use std::collections::BTreeMap;

use chautari_engine::{GameId, Illegal};
use serde::{Deserialize, Serialize};

use super::challenges::Challenge;
use super::rooms::ListedGame;
use super::standing::Standing;
use super::state::{Group, GroupSettings, Member, Status};
use crate::player::Place;
use crate::protocol::{Assignment, GroupGame, GroupTournament, MemberId, Unanswered};
use crate::{Damaged, Id, Journal, TokenHash};

const RECENT_GAMES: usize = 10;
pub(super) const MOST_GAMES_LISTED: usize = 500;

/// One row of the journal, which is one whole change.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Row {
    /// It replaces all rows before it, so every journal begins with one.
    Checkpoint(Box<Group>),
    Entries(Vec<Entry>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entry {
    Join {
        name: String,
        token: TokenHash,
        is_program: bool,
    },
    /// A member who left comes back under this name.
    Rejoin(MemberId, String),
    Rename(MemberId, String),
    Reissue(MemberId, TokenHash),
    Depart(MemberId, Status),
    /// These two members have turned out to be one player.
    Merge(MemberId, MemberId),
    Amend(GroupSettings),
    /// Whether this member is an organiser too.
    Appoint(MemberId, bool),
    Challenge(Challenge),
    /// A challenge was declined or has lapsed, which its maker is told.
    Dismiss(MemberId, Unanswered),
    /// Its maker takes a challenge back.
    Withdraw(Id),
    /// A challenge has been taken, or a game is no longer in play.
    Unlist(Id),
    List(ListedGame),
    Count(Count),
    /// A tournament is new, or stands otherwise.
    ListTournament(GroupTournament),
    UnlistTournament(Id),
    Assign(Assignment),
    Unassign(u32),
    Delete,
}

/// What some results have changed. It holds the outcome, so that replaying it computes no rating.
#[derive(Serialize, Deserialize)]
pub(super) struct Count {
    pub(super) standings: Vec<(MemberId, GameId, Standing)>,
    /// The results that are new or corrected, by row. `None` is one that was withdrawn.
    pub(super) games: Vec<(u64, Option<GroupGame>)>,
    /// How many rows there are now.
    pub(super) rows: u64,
}

/// Erased text leaves with the rows that a checkpoint replaces, so nothing is redacted.
impl Journal for Group {
    fn replay(_: Id, rows: &[String]) -> Result<Group, Damaged> {
        let (first, rest) = rows.split_first().ok_or(Damaged::NoOpening)?;
        match serde_json::from_str(first)? {
            Row::Checkpoint(group) => group.followed_by(rest),
            Row::Entries(_) => Err(Damaged::NoOpening),
        }
    }

    fn followed_by(mut self, rows: &[String]) -> Result<Group, Damaged> {
        for row in rows {
            match serde_json::from_str(row)? {
                Row::Checkpoint(group) => self = *group,
                Row::Entries(entries) => self.apply_row(&entries)?,
            }
        }
        Ok(self)
    }

    fn seq(&self) -> u32 {
        self.seq
    }

    /// One for each token of an organiser or a member.
    fn places(&self) -> Vec<Place> {
        let members = self.present().map(|(_, member)| member.token);
        let tokens = members.filter(|&token| self.founder != Some(token));
        let place = |token| Place { token, is_open: true, rival: None, result: None };
        self.founder.into_iter().chain(tokens).map(place).collect()
    }

    fn is_gone(&self) -> bool {
        self.is_deleted
    }
}

impl Group {
    pub(super) fn apply_row(&mut self, entries: &[Entry]) -> Result<(), Illegal> {
        self.seq += 1;
        entries.iter().try_for_each(|entry| self.apply(entry))
    }

    fn apply(&mut self, entry: &Entry) -> Result<(), Illegal> {
        match *entry {
            Entry::Join { ref name, token, is_program } => self.members.push(Member {
                name: name.clone(),
                token,
                status: Status::Present,
                organises: false,
                is_program,
                same_as: self.members.len(),
                standings: BTreeMap::new(),
                unanswered: None,
            }),
            Entry::Rejoin(member, ref name) => {
                let member = self.member_mut(member)?;
                (member.name, member.status) = (name.clone(), Status::Present);
            }
            Entry::Rename(member, ref name) => self.member_mut(member)?.name.clone_from(name),
            Entry::Reissue(number, token) => {
                // With a token of their own, a merged member is a player of their own again.
                let member = self.member_mut(number)?;
                (member.token, member.same_as) = (token, number);
                let mut eldest = None;
                for (other, member) in self.members.iter_mut().enumerate() {
                    if other != number && member.same_as == number {
                        member.same_as = *eldest.get_or_insert(other);
                    }
                }
            }
            Entry::Depart(number, status) => {
                let member = self.member_mut(number)?;
                (member.name, member.status) = (String::new(), status);
                (member.organises, member.unanswered) = (false, None);
                self.challenges.retain(|challenge| !challenge.concerns(number));
            }
            Entry::Merge(one, other) => {
                let (kept, gone) = (self.member_mut(one)?.same_as, self.member_mut(other)?.same_as);
                let merged = self.members.iter_mut().filter(|member| member.same_as == gone);
                merged.for_each(|member| member.same_as = kept);
            }
            Entry::Amend(ref settings) => self.settings.clone_from(settings),
            Entry::Appoint(member, organises) => self.member_mut(member)?.organises = organises,
            Entry::Challenge(challenge) => {
                self.member_mut(challenge.from)?.unanswered = None;
                self.challenges.push(challenge);
            }
            Entry::Dismiss(member, unanswered) => {
                self.member_mut(member)?.unanswered = Some(unanswered);
                self.unlist(unanswered.room);
            }
            Entry::Withdraw(room) | Entry::Unlist(room) => self.unlist(room),
            Entry::List(game) => {
                self.playing.push(game);
                self.playing.drain(..self.playing.len().saturating_sub(MOST_GAMES_LISTED));
            }
            Entry::Count(ref count) => self.take_count(count)?,
            Entry::ListTournament(ref listing) => self.list_tournament(listing),
            Entry::UnlistTournament(id) => self.tournaments.retain(|it| it.tournament != id),
            Entry::Assign(ref assignment) => self.assignments.push(assignment.clone()),
            Entry::Unassign(number) => self.assignments.retain(|it| it.assignment != number),
            Entry::Delete => {
                let empty = Group::new(self.id, GroupSettings::default(), None);
                *self = Group { seq: self.seq, is_deleted: true, ..empty };
            }
        }
        Ok(())
    }

    pub(super) fn new(id: Id, settings: GroupSettings, founder: Option<TokenHash>) -> Group {
        Group {
            id,
            seq: 1,
            checkpoint: 1,
            settings,
            founder,
            members: Vec::new(),
            challenges: Vec::new(),
            playing: Vec::new(),
            tournaments: Vec::new(),
            assignments: Vec::new(),
            recent: BTreeMap::new(),
            rows: 0,
            rows_version: 0,
            is_deleted: false,
        }
    }

    fn take_count(&mut self, Count { standings, games, rows }: &Count) -> Result<(), Illegal> {
        for &(member, game, standing) in standings {
            self.member_mut(member)?.standings.insert(game, standing);
        }
        for &(row, game) in games {
            self.recent.remove(&row);
            self.recent.extend(game.map(|game| (row, game)));
        }
        while self.recent.len() > RECENT_GAMES {
            self.recent.pop_first();
        }
        (self.rows, self.rows_version) = (*rows, self.rows_version + 1);
        Ok(())
    }

    fn unlist(&mut self, room: Id) {
        self.challenges.retain(|challenge| challenge.room != room);
        self.playing.retain(|game| game.room != room);
    }

    fn member_mut(&mut self, number: MemberId) -> Result<&mut Member, Illegal> {
        let message = || format!("there is no member {number}");
        self.members
            .get_mut(number)
            .ok_or_else(|| Illegal { rule: "no_such_member", message: message() })
    }
}
