//! A tournament that belongs to a group. It takes its people from there, and its games count there.

use std::collections::BTreeSet;

use chautari_engine::{BySeat, TimeControl};
use rand::Rng;

use super::entry::{Entry, InGroup, TournamentSettings, Verdict};
use super::state::{Game, Gone, Tournament};
use super::{Change, TournamentCommand};
use crate::protocol::{Code, MemberId, PlayerId, Refusal, TournamentStatus};
use crate::roster::{Newcomer, blank_name, only_the_organiser};
use crate::{Id, ShortCode, TokenHash};

/// What a group tells its tournaments. That of a deleted group is empty.
#[derive(Default)]
pub struct Roster {
    pub organisers: Vec<TokenHash>,
    /// By number.
    pub members: Vec<RosterMember>,
    pub chat: bool,
}

pub struct RosterMember {
    pub token: TokenHash,
    pub belonging: Belonging,
}

pub enum Belonging {
    /// Under this name.
    Present(String),
    /// Their games keep their name.
    Left,
    /// Their name is taken off their games.
    Erased,
    /// The same, by an organiser.
    Removed,
}

/// A game that counts in the group's table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CountedGame {
    pub room: Option<Id>,
    pub members: BySeat<MemberId>,
    pub winner: Option<MemberId>,
}

impl Roster {
    /// Each once, by number.
    pub fn newcomers(&self, members: &[MemberId]) -> Result<Vec<(MemberId, Newcomer)>, Refusal> {
        let members = BTreeSet::from_iter(members.iter().copied());
        members.into_iter().map(|member| Ok((member, self.newcomer(member)?))).collect()
    }

    pub fn newcomer(&self, member: MemberId) -> Result<Newcomer, Refusal> {
        match self.members.get(member) {
            Some(&RosterMember { token, belonging: Belonging::Present(ref name) }) => {
                Ok(Newcomer { name: name.clone(), token })
            }
            _ => {
                let why = format!("members: the group has no member {member}");
                Err(Code::BadRequest.because(why).under("no_such_member"))
            }
        }
    }

    fn organisers_with(&self, maker: Option<MemberId>) -> Vec<TokenHash> {
        let own = maker.and_then(|member| self.newcomer(member).ok()).map(|it| it.token);
        let own = own.filter(|token| !self.organisers.contains(token));
        self.organisers.iter().copied().chain(own).collect()
    }
}

impl TournamentSettings {
    /// `by` is the member who makes it, if its maker is one.
    pub fn in_group(self, id: Id, by: Option<MemberId>) -> TournamentSettings {
        TournamentSettings { group: Some(InGroup { id, by }), ..self }
    }
}

impl Tournament {
    /// With settings that are [in a group](TournamentSettings::in_group), and these members entered.
    pub fn open_for(
        roster: &Roster,
        id: Id,
        settings: TournamentSettings,
        members: &[MemberId],
        now: u64,
        rng: &mut impl Rng,
    ) -> Result<Change, Refusal> {
        let organisers = roster.organisers_with(settings.group.and_then(|group| group.by));
        let &first = organisers.first().ok_or_else(only_the_organiser)?;
        let mut change = Tournament::open(id, settings, first, now);
        let mut entries = change.tournament.follow(roster);
        entries.extend(change.tournament.decide_members(&roster.newcomers(members)?, rng)?);
        entries.iter().try_for_each(|entry| change.add(entry, now))?;
        Ok(change)
    }

    pub fn group(&self) -> Option<Id> {
        self.settings.group.map(|group| group.id)
    }

    /// Whether someone new can join by themselves.
    pub fn is_joinable(&self) -> bool {
        self.check_entry_open().is_ok()
    }

    /// The code to say aloud, until the end. A group's tournament has none, since a code can be
    /// guessed, or read off a projector, and would lead to the members' names.
    pub fn code(&self) -> Option<ShortCode> {
        (self.group().is_none() && !self.is_over()).then(|| ShortCode::of(self.id))
    }

    pub fn status(&self) -> TournamentStatus {
        self.status
    }

    pub(crate) fn clock(&self) -> TimeControl {
        self.settings.clock
    }

    /// Whether the command would decide or undo a game, or change what stands of the tournament.
    pub fn is_overruled_by(&self, command: &TournamentCommand) -> bool {
        match *command {
            TournamentCommand::Result(_) => true,
            TournamentCommand::Remove(_) => !self.games.is_empty(),
            TournamentCommand::Settings(_) => self.is_over(),
            TournamentCommand::End => !self.in_play.is_empty(),
            _ => false,
        }
    }

    pub(crate) fn is_in_person(&self) -> bool {
        self.settings.in_person
    }

    pub fn member(&self, player: PlayerId) -> Option<MemberId> {
        self.players.get(player)?.member
    }

    pub fn player_for(&self, member: MemberId) -> Option<PlayerId> {
        self.players.iter().position(|player| player.member == Some(member))
    }

    /// A member who is in already is passed over, and one who has gone comes back.
    pub(super) fn decide_members(
        &self,
        members: &[(MemberId, Newcomer)],
        rng: &mut impl Rng,
    ) -> Result<Vec<Entry>, Refusal> {
        let entry = |&(member, ref newcomer): &(MemberId, Newcomer)| match self.player_for(member) {
            Some(player) if self.players[player].is_present() => None,
            Some(player) => Some(Entry::Rejoin(player, newcomer.name.clone())),
            None => Some(newcomer.entry(Some(member), rng)),
        };
        let entries = Vec::from_iter(members.iter().filter_map(entry));
        self.check_room_for(entries.len()).map(|()| entries)
    }

    /// Whoever runs a tournament must not be able to take a member's seat, or speak in their name.
    pub(super) fn check_is_not_the_groups(
        &self,
        command: &TournamentCommand,
    ) -> Result<(), Refusal> {
        use TournamentCommand::{Add, Appoint, Dismiss, Join, Reissue, Rename};
        let is_the_groups =
            matches!(command, Join(_) | Add(_) | Rename(..) | Reissue(..) | Appoint(_) | Dismiss);
        if is_the_groups && self.group().is_some() {
            let why = "this tournament's names, tokens and organisers are changed in its group";
            return Err(Code::NotNow.because(why).under("in_group"));
        }
        Ok(())
    }

    /// The entries that bring it in line with its group.
    pub(super) fn follow(&self, roster: &Roster) -> Vec<Entry> {
        let Some(InGroup { by, .. }) = self.settings.group else { return Vec::new() };
        let (mut entries, organisers) = (Vec::new(), roster.organisers_with(by));
        if !organisers.is_empty() && organisers != self.organisers {
            entries.push(Entry::Organisers(organisers));
        }
        if self.settings.chat && self.has_chat() != roster.chat {
            entries.push(Entry::Mute(!roster.chat));
        }
        for (id, player) in self.players.iter().enumerate() {
            let member = player.member.and_then(|member| roster.members.get(member));
            let belonging = member.map_or(&Belonging::Erased, |it| &it.belonging);
            let is_named = player.is_listed() && player.gone != Some(Gone::Removed);
            let name = match belonging {
                Belonging::Present(name) if is_named => name.clone(),
                Belonging::Present(_) | Belonging::Left => player.name.to_string(),
                Belonging::Erased | Belonging::Removed => blank_name(id),
            };
            entries.extend((*player.name != *name).then_some(Entry::Rename(id, name)));
            let token = member.map(|it| it.token).filter(|&token| token != player.token);
            entries.extend(token.map(|token| Entry::Reissue(id, token)));
            let has_gone = member.is_some() && !matches!(belonging, Belonging::Present(_));
            if has_gone && player.is_present() && !self.is_over() {
                let is_removed = matches!(belonging, Belonging::Removed);
                entries.push(if is_removed { Entry::Remove(id) } else { Entry::Leave(id) });
            }
        }
        entries
    }

    /// Each with the members who play in it.
    pub(crate) fn rooms_in_play(&self) -> impl Iterator<Item = (Id, BySeat<MemberId>)> {
        self.games_in_play().filter_map(|game| game.seats.room().zip(self.members_in(game)))
    }

    fn members_in(&self, game: &Game) -> Option<BySeat<MemberId>> {
        let BySeat(first, second) = game.seats.pair()?;
        Some(BySeat(self.member(first)?, self.member(second)?))
    }

    /// By number: each game, if it counts as things stand.
    pub fn counted_games(&self) -> impl Iterator<Item = Option<CountedGame>> {
        self.games.iter().map(|game| self.counted(game))
    }

    fn counted(&self, game: &Game) -> Option<CountedGame> {
        let is_decided =
            matches!(game.verdict?, Verdict::Won(_) | Verdict::Idle(_) | Verdict::Drawn);
        // The organiser's word stands for a game that was played on another board.
        (is_decided && !game.void && (game.entered || !game.unplayed)).then_some(CountedGame {
            room: game.seats.room(),
            members: self.members_in(game)?,
            winner: game.winner().and_then(|player| self.member(player)),
        })
    }

    /// The members in first place, once it is over.
    pub fn winners(&self) -> Vec<MemberId> {
        if !self.is_over() {
            return Vec::new();
        }
        let firsts = self.standings().places.iter().filter(|place| place.rank == 1);
        firsts
            .map(|place| self.player_view(place))
            .filter(|it| it.podium)
            .filter_map(|it| it.member)
            .collect()
    }
}
