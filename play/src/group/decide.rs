//! Turns a command into the entries that would store it, or into the first refusal that applies.

use rand::CryptoRng;

use super::entry::Entry;
use super::state::{Status, checked_title, no_member};
use super::{Caller, Group, GroupSettings, Person, Proposal, Report, StoredRows};
use crate::protocol::{Code, MemberId, NewAssignment, Refusal, Title, essence};
use crate::room::Moment;
use crate::roster::{self, MOST_PEOPLE, Newcomer, only_the_founder, only_the_organiser};
use crate::{Id, Token, TokenHash};

// These two keep a checkpoint small enough to load at once.
const MOST_EVER_JOINED: usize = 5000;
const MOST_ORGANISERS: usize = 50;

pub enum Request<'a> {
    Command(&'a Caller, &'a GroupCommand),
    /// Refused as `stale` if the rows have changed since they were read.
    Report(&'a Report, &'a StoredRows),
}

/// All but the first four are for organisers.
pub enum GroupCommand {
    Join(String),
    Challenge(Box<Proposal>),
    /// Declines a challenge to the caller, or withdraws their own.
    Decline(Id),
    Leave {
        erases_name: bool,
    },
    /// All of them, or none. A pasted list makes the group a class.
    Add {
        newcomers: Vec<Newcomer>,
        is_list: bool,
    },
    Rename(MemberId, String),
    /// Replaces a token that was lost with its device.
    Reissue(MemberId, TokenHash),
    /// The same for those who get their first class card.
    ReissueAll(Vec<(MemberId, TokenHash)>),
    /// From the site's host: puts the member's number in place of their name.
    Blank(MemberId),
    Remove(Person),
    Assign(NewAssignment),
    Unassign(u32),
    Amend(Amendment),
    AppointMember(MemberId),
    AppointToken(TokenHash),
    /// From the founder. `None` dismisses all other organisers.
    Dismiss(Option<Person>),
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
            Command::Join(ref name) => self.decide_join(caller, name),
            Command::Challenge(ref proposal) => self.decide_challenge(caller, proposal, moment),
            Command::Decline(room) => self.decide_decline(caller, room, moment),
            Command::Leave { erases_name } => self.decide_leave(caller, erases_name),
            _ if !self.is_organiser(caller) => Err(only_the_organiser()),
            Command::Add { ref newcomers, is_list } => {
                self.check_room_for(newcomers.len())?;
                self.check_names(newcomers.iter().map(|it| &*it.name), None)?;
                let joined =
                    newcomers.iter().map(|it| Entry::Join(it.name.trim().into(), it.token));
                let class = Amendment { class: is_list.then_some(true), ..Amendment::default() };
                Ok(joined.chain(self.decide_amendment(&class)?).collect())
            }
            Command::Rename(member, ref name) => {
                let (name, before) = (name.trim(), &self.member(member)?.name);
                self.check_names([name], Some(member))?;
                Ok(Vec::from_iter((name != before).then(|| Entry::Rename(member, name.into()))))
            }
            Command::Reissue(member, token) => {
                self.member(member).map(|_| vec![Entry::Reissue(member, token)])
            }
            Command::ReissueAll(ref tokens) => {
                let entry = |&(member, token): &(MemberId, TokenHash)| {
                    self.member(member).map(|_| Entry::Reissue(member, token))
                };
                tokens.iter().map(entry).collect()
            }
            Command::Blank(member) => {
                let blank = format!("#{}", member + 1);
                let is_named = self.member(member).is_ok_and(|it| it.name != blank);
                Ok(Vec::from_iter(is_named.then_some(Entry::Rename(member, blank))))
            }
            Command::Assign(ref wanted) => self.decide_assignment(wanted, moment.wall),
            Command::Unassign(number) => Ok(self.decide_unassignment(number)),
            Command::Remove(ref person) if self.organises(person) && !self.is_founder(caller) => {
                Err(only_the_founder())
            }
            Command::Remove(ref person) => self.decide_removal(person, rng),
            Command::Amend(ref wanted) => self.decide_amendment(wanted),
            Command::AppointMember(member) => {
                let is_new = !self.member(member)?.organises;
                Ok(Vec::from_iter(is_new.then_some(Entry::Appoint(member, true))))
            }
            Command::AppointToken(_) if self.organisers.len() >= MOST_ORGANISERS => {
                let why = format!("a group takes {MOST_ORGANISERS} organisers' tokens");
                Err(Code::RoomFull.because(why).under("too_many_organisers"))
            }
            Command::AppointToken(token) => {
                Ok(vec![Entry::Organisers([&self.organisers[..], &[token]].concat())])
            }
            Command::Dismiss(_) if !self.is_founder(caller) => Err(only_the_founder()),
            Command::Dismiss(ref one) => Ok(self.dismissals(one.as_ref())),
            Command::Delete => Ok(vec![Entry::Delete]),
        }
    }

    fn decide_join(&self, caller: &Caller, name: &str) -> Decision {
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
            None => Entry::Join(name, caller.token),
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

    /// Their seats go to a token that nobody has.
    fn decide_removal(&self, person: &Person, rng: &mut impl CryptoRng) -> Decision {
        let member = person.member;
        match self.members.get(member).map(|it| it.status) {
            None => self.member(member).map(|_| Vec::new()),
            Some(Status::Removed) => Ok(Vec::new()),
            Some(_) => Ok(vec![
                Entry::Reissue(member, Token::random(rng).hash()),
                Entry::Depart(member, Status::Removed),
                Entry::Organisers(self.organisers_after_dismissing(Some(person))),
            ]),
        }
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

    fn dismissals(&self, one: Option<&Person>) -> Vec<Entry> {
        let named = self
            .present()
            .filter(|&(member, it)| it.organises && one.is_none_or(|one| one.member == member));
        let staying = self.organisers_after_dismissing(one);
        let tokens = (staying != self.organisers).then_some(Entry::Organisers(staying));
        named.map(|(member, _)| Entry::Appoint(member, false)).chain(tokens).collect()
    }

    fn organises(&self, person: &Person) -> bool {
        self.member(person.member).is_ok_and(|it| it.organises)
            || self.organisers.iter().any(|token| person.holders.contains(&token.holder()))
    }

    /// The founder's token always stays.
    fn organisers_after_dismissing(&self, one: Option<&Person>) -> Vec<TokenHash> {
        let stays = |&(place, token): &(usize, TokenHash)| {
            place == 0 || one.is_some_and(|person| !person.holders.contains(&token.holder()))
        };
        self.organisers.iter().copied().enumerate().filter(stays).map(|(_, token)| token).collect()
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
