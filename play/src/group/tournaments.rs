//! What a group and its tournaments tell each other. Each reads the other's state, so a message
//! between them may come late, twice or in any order.

use super::entry::{Entry, MOST_GAMES_LISTED};
use super::rooms::ListedGame;
use super::state::{Member, Status};
use super::{Caller, Group, Report};
use crate::Id;
use crate::protocol::{Code, GroupGame, GroupTournament, Refusal, TournamentStatus};
use crate::room::Moment;
use crate::tournament::{Belonging, CountedGame, Roster, RosterMember, Tournament};

const MOST_UNFINISHED: usize = 20;
/// Keeps a checkpoint small enough to load at once.
const MOST_TOURNAMENTS: usize = 2000;
/// So that tournaments' games don't push the members' own off the list of games in play.
const MOST_OF_THEIR_GAMES_LISTED: usize = MOST_GAMES_LISTED / 2;
/// Of those that are over, the view has so many.
const LATEST_SHOWN: usize = 3;

impl Report {
    /// All that a tournament has to tell its group.
    pub fn of_tournament(tournament: &Tournament, moment: &Moment) -> Report {
        let (id, game, wall) = (tournament.id(), tournament.game(), moment.wall);
        let result = |CountedGame { room, members, winner }| GroupGame {
            room,
            round: 1,
            game,
            members,
            winner,
            at: wall,
        };
        let results = tournament.counted_games().map(|counted| counted.map(result));
        let listing = GroupTournament {
            tournament: id,
            title: tournament.title().map(String::from),
            game,
            status: tournament.status(),
            joinable: tournament.is_joinable(),
            winners: tournament.winners(),
            at: wall,
        };
        let clock = Some(tournament.clock());
        let until = ListedGame::listed_until(clock, moment);
        let listed = |(room, members)| ListedGame { room, source: id, game, members, clock, until };
        let playing = tournament.rooms_in_play().map(listed).collect();
        Report {
            listing: Some(Some(listing)),
            playing,
            ..Report::new(id, results.enumerate().collect())
        }
    }

    /// For one that has expired or was deleted.
    pub fn of_lost_tournament(id: Id) -> Report {
        Report { listing: Some(None), ..Report::new(id, Vec::new()) }
    }
}

impl Group {
    pub fn roster(&self) -> Roster {
        let member = |it: &Member| RosterMember {
            token: it.token,
            belonging: match it.status {
                Status::Present => Belonging::Present(it.name.clone()),
                Status::Left => Belonging::Left,
                Status::Erased => Belonging::Erased,
                Status::Removed => Belonging::Removed,
            },
        };
        let named = self.present().filter(|(_, it)| it.organises && self.founder != Some(it.token));
        Roster {
            organisers: self.founder.into_iter().chain(named.map(|(_, it)| it.token)).collect(),
            members: self.members.iter().map(member).collect(),
            chat: self.settings.has_chat(),
        }
    }

    /// The newest first.
    pub fn tournaments(&self) -> impl Iterator<Item = &GroupTournament> {
        self.tournaments.iter().rev()
    }

    pub fn unfinished_tournaments(&self) -> impl Iterator<Item = &GroupTournament> {
        self.tournaments().filter(|it| it.status != TournamentStatus::Over)
    }

    pub(super) fn past_tournaments(&self) -> impl Iterator<Item = &GroupTournament> {
        self.tournaments().filter(|it| it.status == TournamentStatus::Over)
    }

    pub(super) fn tournaments_shown(&self) -> Vec<&GroupTournament> {
        self.unfinished_tournaments().chain(self.past_tournaments().take(LATEST_SHOWN)).collect()
    }

    /// A pupil may run a tournament, but not settle the games on which the class's table rests.
    pub fn check_referee(&self, caller: &Caller) -> Result<(), Refusal> {
        if !self.settings.is_class || self.is_organiser(caller) {
            return Ok(());
        }
        let why = "in a class, only the group's organisers can change how a tournament stands";
        Err(Code::BadToken.because(why).under("class_referee"))
    }

    /// Whether the caller may add this new tournament to the group's.
    pub fn check_tournament(&self, caller: &Caller, new: &Tournament) -> Result<(), Refusal> {
        if new.is_in_person() {
            self.check_referee(caller)?;
        }
        if self.unfinished_tournaments().count() < MOST_UNFINISHED
            && self.tournaments.len() < MOST_TOURNAMENTS
        {
            return Ok(());
        }
        let why = format!(
            "a group may have {MOST_UNFINISHED} unfinished tournaments, and {MOST_TOURNAMENTS} in all"
        );
        Err(Code::RoomFull.because(why).under("too_many_tournaments"))
    }

    pub(super) fn listed_tournament(&self, id: Id) -> Option<&GroupTournament> {
        self.tournaments().find(|it| it.tournament == id)
    }

    /// The entry that makes the list agree with a tournament. The winners of a lost one are kept.
    pub(super) fn tournament_relisting(
        &self,
        id: Id,
        now: Option<&GroupTournament>,
    ) -> Option<Entry> {
        let before = self.listed_tournament(id);
        let Some(now) = now else {
            return before.filter(|it| it.winners.is_empty()).map(|_| Entry::UnlistTournament(id));
        };
        let now = GroupTournament { at: before.unwrap_or(now).at, ..now.clone() };
        (before != Some(&now)).then_some(Entry::ListTournament(now))
    }

    /// The entries that make the games in play agree with those of a tournament.
    pub(super) fn games_relisting(&self, id: Id, now: &[ListedGame]) -> Vec<Entry> {
        let lacks = |games: &[ListedGame], room| games.iter().all(|it| it.room != room);
        let ended = self.playing.iter().filter(|it| it.source == id && lacks(now, it.room));
        let mut entries = Vec::from_iter(ended.map(|it| Entry::Unlist(it.room)));
        let staying =
            self.playing.iter().filter(|it| it.is_in_tournament()).count() - entries.len();
        let begun = now.iter().filter(|it| lacks(&self.playing, it.room));
        let space = MOST_OF_THEIR_GAMES_LISTED.saturating_sub(staying);
        entries.extend(begun.take(space).map(|&game| Entry::List(game)));
        entries
    }

    pub(super) fn list_tournament(&mut self, listing: &GroupTournament) {
        match self.tournaments.iter_mut().rfind(|it| it.tournament == listing.tournament) {
            Some(listed) => listed.clone_from(listing),
            None => self.tournaments.push(listing.clone()),
        }
    }

    /// Whether the entry takes a tournament's title out of the list.
    pub(super) fn drops_title(&self, entry: &Entry) -> bool {
        let (id, title) = match entry {
            Entry::ListTournament(listing) => (listing.tournament, listing.title.as_ref()),
            Entry::UnlistTournament(id) => (*id, None),
            _ => return false,
        };
        self.listed_tournament(id)
            .and_then(|it| it.title.as_ref())
            .is_some_and(|before| Some(before) != title)
    }

    /// Those that these entries would put out of date.
    pub(super) fn tournaments_outdated_by(&self, entries: &[Entry]) -> Vec<Id> {
        use Entry::{Amend, Appoint, Delete, Depart, Reissue, Rejoin, Rename};
        let changes_roster = |entry: &Entry| match entry {
            Rejoin(..) | Rename(..) | Reissue(..) | Depart(..) => true,
            Appoint(..) | Delete => true,
            Amend(settings) => settings.has_chat() != self.settings.has_chat(),
            _ => false,
        };
        let are_outdated = entries.iter().any(changes_roster);
        self.tournaments().take_while(|_| are_outdated).map(|it| it.tournament).collect()
    }
}
