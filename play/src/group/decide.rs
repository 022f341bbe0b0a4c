//! Turns a command into the entries that would store it, or into the first refusal that applies.

use chautari_engine::BySeat;
use rand::CryptoRng;

use super::entry::Entry;
use super::state::{Status, checked_title, no_member, no_such_member};
use super::{Caller, Group, GroupSettings, Proposal, Report, StoredRows};
use crate::protocol::{Code, MemberId, NewAssignment, Refusal, Title, essence};
use crate::room::Moment;
use crate::roster::{self, MOST_PEOPLE, Newcomer, only_the_founder, only_the_organiser};
use crate::{Id, Token, TokenHash};

/// Keeps a checkpoint small enough to load at once.
const MOST_EVER_JOINED: usize = 5000;

pub enum Request<'a> {
    Command(&'a Caller, &'a GroupCommand),
    /// Refused as `stale` if the rows have changed since they were read.
    Report(&'a Report, &'a StoredRows),
}

/// All but the first five are for organisers.
pub enum GroupCommand {
    Join {
        name: String,
        is_program: bool,
    },
    Challenge(Box<Proposal>),
    /// Declines a challenge to the caller, or withdraws their own.
    Decline(Id),
    Leave {
        erases_name: bool,
    },
    /// The caller's tokens have turned out to be one player's.
    Merge,
    /// All of them, or none. A pasted list makes the group a class.
    Add {
        newcomers: Vec<Newcomer>,
        is_list: bool,
    },
    Rename(MemberId, String),
    /// Replaces a token that was lost with its device, or those of members who get their first class card.
    Reissue(Vec<(MemberId, TokenHash)>),
    /// From the site's host: puts the member's number in place of their name.
    Blank(MemberId),
    Remove(MemberId),
    Assign(NewAssignment),
    Unassign(u32),
    Amend(Amendment),
    Appoint(MemberId),
    /// From the founder.
    Dismiss(MemberId),
    Delete,
}

/// What is `None` stays as it is.
#[derive(Default)]
pub struct Amendment {
    pub title: Option<Title>,
    pub open: Option<bool>,
    pub class: Option<bool>,
    pub chat: Option<bool>,
    pub hide_ratings: Option<bool>,
}

/// No entry accepts a command that changes nothing, so that it may safely be sent twice.
pub(super) type Decision = Result<Vec<Entry>, Refusal>;

impl Group {
    pub(super) fn decide(
        &self,
        caller: &Caller,
        command: &GroupCommand,
        moment: &Moment,
        rng: &mut impl CryptoRng,
    ) -> Decision {
        use GroupCommand as Command;
        match *command {
            Command::Join { ref name, is_program } => self.decide_join(caller, name, is_program),
            Command::Challenge(ref proposal) => self.decide_challenge(caller, proposal, moment),
            Command::Decline(room) => self.decide_decline(caller, room, moment),
            Command::Leave { erases_name } => self.decide_leave(caller, erases_name),
            Command::Merge => Ok(self.decide_merge(caller)),
            _ if !self.is_organiser(caller) => Err(only_the_organiser()),
            Command::Add { ref newcomers, is_list } => {
                self.check_room_for(newcomers.len())?;
                self.check_names(newcomers.iter().map(|it| &*it.name), None)?;
                let joined = newcomers.iter().map(|it| Entry::Join {
                    name: it.name.trim().into(),
                    token: it.token,
                    is_program: false,
                });
                let class = Amendment { class: is_list.then_some(true), ..Amendment::default() };
                Ok(joined.chain(self.decide_amendment(&class)?).collect())
            }
            Command::Rename(member, ref name) => {
                let (name, before) = (name.trim(), &self.member(member)?.name);
                self.check_names([name], Some(member))?;
                Ok(Vec::from_iter((name != before).then(|| Entry::Rename(member, name.into()))))
            }
            Command::Reissue(ref tokens) => {
                let entry = |&(member, token): &(MemberId, TokenHash)| {
                    self.check_reissue(caller, member).map(|()| Entry::Reissue(member, token))
                };
                tokens.iter().map(entry).collect()
            }
            Command::Blank(member)
                if self.members.get(member).is_some_and(|it| it.status == Status::Left) =>
            {
                Ok(vec![Entry::Depart(member, Status::Erased)])
            }
            Command::Blank(member) => {
                let blank = roster::blank_name(member);
                let is_named = self.member(member).is_ok_and(|it| it.name != blank);
                Ok(Vec::from_iter(is_named.then_some(Entry::Rename(member, blank))))
            }
            Command::Assign(ref wanted) => self.decide_assignment(wanted, moment.wall),
            Command::Unassign(number) => Ok(self.decide_unassignment(number)),
            Command::Remove(member) => self.decide_removal(caller, member, rng),
            Command::Amend(ref wanted) => self.decide_amendment(wanted),
            Command::Appoint(member) => self.decide_appointment(member, true),
            Command::Dismiss(_) if !self.is_founder(caller) => Err(only_the_founder()),
            Command::Dismiss(member) => self.decide_appointment(member, false),
            Command::Delete => Ok(vec![Entry::Delete]),
        }
    }

    fn decide_join(&self, caller: &Caller, name: &str, is_program: bool) -> Decision {
        if self.member_of(caller).is_ok() {
            return Ok(Vec::new());
        }
        if !self.settings.entry_open && !self.is_organiser(caller) {
            return Err(roster::entry_closed("the organiser has closed the entry"));
        }
        self.check_room_for(1)?;
        self.check_names([name], None)?;
        let name = name.trim().into();
        Ok(vec![match self.former_member(caller) {
            Some(member) => Entry::Rejoin(member, name),
            None => Entry::Join { name, token: caller.token, is_program },
        }])
    }

    /// Whoever has left can still have their name taken off.
    fn decide_leave(&self, caller: &Caller, erases_name: bool) -> Decision {
        let mut own =
            self.members.iter().enumerate().filter(|it| caller.holds(it.1.token)).peekable();
        own.peek().ok_or_else(no_member)?;
        let wanted = if erases_name { Status::Erased } else { Status::Left };
        let going = own.filter(|(_, it)| it.status != wanted && it.status != Status::Erased);
        Ok(going.map(|(member, _)| Entry::Depart(member, wanted)).collect())
    }

    /// A member who has done nothing yet gives way to the other. If both have played, both stay, since
    /// their opponents' ratings rest on them, and games between the two no longer count.
    fn decide_merge(&self, caller: &Caller) -> Vec<Entry> {
        let mut own = Vec::from_iter(self.members_of(caller));
        own.sort_by_key(|&member| self.has_nothing_to_lose(member));
        let Some((&kept, others)) = own.split_first() else { return Vec::new() };
        let entry = |&other: &MemberId| match self.has_nothing_to_lose(other) {
            true => Some(Entry::Depart(other, Status::Erased)),
            false => {
                (!self.are_one_player(BySeat(kept, other))).then_some(Entry::Merge(kept, other))
            }
        };
        others.iter().filter_map(entry).collect()
    }

    /// A group does not know who has entered its tournaments, so any unfinished one counts.
    fn has_nothing_to_lose(&self, number: MemberId) -> bool {
        let member = &self.members[number];
        member.standings.is_empty()
            && !member.organises
            && !self.challenges.iter().any(|it| it.concerns(number))
            && !self.playing.iter().any(|it| it.members.0 == number || it.members.1 == number)
            && self.unfinished_tournaments().next().is_none()
    }

    /// Their seats go to a token that nobody has.
    fn decide_removal(
        &self,
        caller: &Caller,
        number: MemberId,
        rng: &mut impl CryptoRng,
    ) -> Decision {
        match self.members.get(number).ok_or_else(|| no_such_member(number))? {
            member if member.status == Status::Removed => Ok(Vec::new()),
            member if self.organises(member) && !self.is_founder(caller) => Err(only_the_founder()),
            _ => Ok(vec![
                Entry::Reissue(number, Token::random(rng).hash()),
                Entry::Depart(number, Status::Removed),
            ]),
        }
    }

    fn decide_appointment(&self, member: MemberId, organises: bool) -> Decision {
        let is_new = self.member(member)?.organises != organises;
        Ok(Vec::from_iter(is_new.then_some(Entry::Appoint(member, organises))))
    }

    fn decide_amendment(&self, wanted: &Amendment) -> Decision {
        let before = &self.settings;
        let title = wanted.title.as_ref().map(checked_title).transpose()?;
        let settings = GroupSettings {
            title: title.unwrap_or_else(|| before.title.clone()),
            entry_open: wanted.open.unwrap_or(before.entry_open),
            is_class: wanted.class.unwrap_or(before.is_class),
            chat: wanted.chat.or(before.chat),
            hides_ratings: wanted.hide_ratings.unwrap_or(before.hides_ratings),
            utc_offset: before.utc_offset,
        };
        Ok(Vec::from_iter((settings != *before).then_some(Entry::Amend(settings))))
    }

    fn check_room_for(&self, more: usize) -> Result<(), Refusal> {
        let why = if self.present().count() + more > MOST_PEOPLE {
            format!("a group holds up to {MOST_PEOPLE} members")
        } else if self.members.len() + more > MOST_EVER_JOINED {
            format!("a group takes {MOST_EVER_JOINED} members, with those who have gone")
        } else {
            return Ok(());
        };
        Err(Code::RoomFull.because(why).under("group_full"))
    }

    fn check_names<'a>(
        &self,
        names: impl IntoIterator<Item = &'a str>,
        bearer: Option<MemberId>,
    ) -> Result<(), Refusal> {
        let others = self.present().filter(|&(member, _)| Some(member) != bearer);
        roster::check_names(names, others.map(|(_, other)| essence(&other.name)))
    }
}
