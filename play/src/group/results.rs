//! Counts each result once, and corrects the table when one changes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use chautari_engine::{BySeat, GameId, Seat};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;

use super::Group;
use super::entry::{Count, Entry};
use super::rooms::{ListedGame, Progress};
use super::standing::{Month, Rating, Standing};
use crate::Id;
use crate::protocol::{
    Code, GroupGame, GroupTournament, HeadToHead, MemberHistory, MemberId, Refusal, WinsAndLosses,
};

const MOST_POINTS: usize = 200;
/// A correction rewrites all later rows in one commit, which every move on the server waits for.
const MOST_ROWS_CORRECTED: u64 = 3000;
/// The part of a room's own row. Its rounds count from 1.
const THE_ROOM: usize = 0;

/// What a source of results, such as a room or a tournament, now says of some of its parts. Saying
/// it again changes nothing, and saying something else corrects it.
pub struct Report {
    pub source: Id,
    /// Each part's number, such as a round's, with its result. `None` withdraws one.
    pub(super) results: BTreeMap<usize, Option<GroupGame>>,
    pub(super) progress: Option<Progress>,
    /// From a tournament: how it is to be listed, or `None` if it is lost.
    pub(super) listing: Option<Option<GroupTournament>>,
    /// From a tournament: its games in play.
    pub(super) playing: Vec<ListedGame>,
}

impl Report {
    pub fn new(source: Id, results: Vec<(usize, Option<GroupGame>)>) -> Report {
        let results = results.into_iter().collect();
        Report { source, results, progress: None, listing: None, playing: Vec::new() }
    }

    /// The number of the first of these rows that the report corrects.
    pub fn first_corrected(&self, rows: &[ResultRow]) -> Option<u64> {
        rows.iter().filter(|row| self.game_for(row) != row.game()).map(|row| row.number).min()
    }

    /// What a stored row should say. A corrected result keeps its date.
    fn game_for(&self, row: &ResultRow) -> Option<GroupGame> {
        match self.results.get(&row.part).filter(|_| row.source == self.source) {
            Some(new) => new.map(|new| GroupGame { at: row.game().unwrap_or(new).at, ..new }),
            None => row.game(),
        }
    }
}

/// A part of a source, as it is stored beside the journal. Each room in which two members have sat
/// also has a row with no result, by which it is found again. This is a stored format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ResultRow {
    /// From 0, in the order in which the group heard of them, which is the order of rating.
    pub number: u64,
    pub source: Id,
    part: usize,
    pub members: BySeat<MemberId>,
    rated: Option<Rated>,
}

/// A result, with both members' ratings before it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Rated(GroupGame, BySeat<Rating>);

impl Rated {
    fn outcome(&self, seat: Seat) -> Outcomes {
        match self.0.winner {
            None => Outcomes::DRAW,
            Some(winner) if winner == self.0.members[seat] => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
        }
    }

    fn rating_after(&self, seat: Seat) -> Rating {
        self.1[seat].after([(self.1[seat.other()], self.outcome(seat))])
    }
}

impl ResultRow {
    /// `None` if it does not count.
    pub fn game(&self) -> Option<GroupGame> {
        self.rated.map(|rated| rated.0)
    }
}

/// What a group must be told of its rows to take a [`Report`].
pub struct StoredRows {
    /// [`Group::rows_version`], from before they were read.
    pub version: u64,
    /// In order: the source's rows, and all from [`Report::first_corrected`] on.
    pub rows: Vec<ResultRow>,
}

impl Group {
    pub fn rows_version(&self) -> u64 {
        self.rows_version
    }

    /// Ask this before a source changes a part, as its report is never refused. `rows` are the source's.
    pub fn check_correctable(&self, rows: &[ResultRow], part: usize) -> Result<(), Refusal> {
        if rows.iter().all(|row| row.part != part || self.rows <= row.number + MOST_ROWS_CORRECTED)
        {
            return Ok(());
        }
        let why = format!(
            "a result can be corrected until its group has had {MOST_ROWS_CORRECTED} more challenges and results"
        );
        Err(Code::NotNow.because(why).under("too_old"))
    }

    /// A correction takes back every result from the corrected one on, and rates them again.
    pub(super) fn decide_report(
        &self,
        report: &Report,
        StoredRows { version, rows: stored }: &StoredRows,
    ) -> Result<(Vec<Entry>, Vec<ResultRow>), Refusal> {
        if *version != self.rows_version {
            return Err(Code::Stale.because("another result has been counted since"));
        }
        let mut table = Table { group: self, changed: BTreeMap::new() };
        let (mut written, mut games, mut rows) = (Vec::new(), Vec::new(), self.rows);

        let first = report.first_corrected(stored).unwrap_or(u64::MAX);
        let later = &stored[stored.partition_point(|row| row.number < first)..];
        later.iter().rev().filter_map(|row| row.rated).for_each(|rated| table.take_back(rated));
        for row in later {
            let game = report.game_for(row);
            let members = game.map_or(row.members, |game| game.members);
            let anew = ResultRow { members, rated: game.map(|game| table.rate(game)), ..*row };
            games.extend((game != row.game()).then_some((row.number, game)));
            written.extend((anew != *row).then_some(anew));
        }

        let source = report.source;
        let own = stored.iter().filter(|row| row.source == source);
        let known: HashSet<_> = own.map(|row| row.part).collect();
        let is_new = !known.contains(&THE_ROOM);
        let seated = match report.progress.filter(|_| is_new) {
            Some(Progress::Playing(game)) => Some((THE_ROOM, game.members, None)),
            Some(Progress::Over(members)) => Some((THE_ROOM, members, None)),
            Some(Progress::Gone) | None => None,
        };
        let unknown = report.results.iter().filter(|(part, _)| !known.contains(part));
        let new = unknown.filter_map(|(&part, &game)| Some((part, game?.members, game)));
        let new = new.filter(|&(_, members, _)| !self.are_one_player(members));
        for (part, members, game) in seated.into_iter().chain(new) {
            let rated = game.map(|game| table.rate(game));
            written.push(ResultRow { number: rows, source, part, members, rated });
            games.extend(game.map(|game| (rows, Some(game))));
            rows += 1;
        }

        let mut entries =
            report.progress.map_or_else(Vec::new, |it| self.relisting(source, it, is_new));
        if let Some(listing) = &report.listing {
            entries.extend(self.tournament_relisting(source, listing.as_ref()));
            entries.extend(self.games_relisting(source, &report.playing));
        }
        if !written.is_empty() {
            let changed = table.changed.into_iter();
            let standings = changed.map(|((member, game), it)| (member, game, it)).collect();
            entries.push(Entry::Count(Count { standings, games, rows }));
        }
        Ok((entries, written))
    }
}

/// The group's standings, with those that a report has changed so far.
struct Table<'a> {
    group: &'a Group,
    changed: BTreeMap<(MemberId, GameId), Standing>,
}

impl Table<'_> {
    fn standing(&mut self, game: &GroupGame, seat: Seat) -> &mut Standing {
        let member = game.members[seat];
        let stored = || self.group.members.get(member)?.standings.get(&game.game).copied();
        self.changed.entry((member, game.game)).or_insert_with(|| stored().unwrap_or_default())
    }

    fn rate(&mut self, game: GroupGame) -> Rated {
        let rated = Rated(game, BySeat::from_fn(|seat| self.standing(&game, seat).rating));
        self.enter(rated, BySeat::from_fn(|seat| rated.rating_after(seat)), 1);
        rated
    }

    fn take_back(&mut self, rated: Rated) {
        self.enter(rated, rated.1, -1);
    }

    fn enter(&mut self, rated: Rated, ratings: BySeat<Rating>, rounds: i32) {
        let month = Month::at(rated.0.at, self.group.settings.utc_offset);
        for seat in Seat::BOTH {
            let standing = self.standing(&rated.0, seat);
            standing.rating = ratings[seat];
            standing.add(month, rated.outcome(seat), rounds);
        }
    }
}

/// From all of the member's rows, the oldest first.
pub fn history(member: MemberId, rows: &[ResultRow], shows_ratings: bool) -> MemberHistory {
    let mut scores = BTreeMap::<_, WinsAndLosses>::new();
    let mut rounds = BTreeMap::<_, Vec<_>>::new();
    for rated in rows.iter().filter_map(|row| row.rated.as_ref()) {
        let GroupGame { game, members, .. } = rated.0;
        let seat = if members.0 == member { Seat::Host } else { Seat::Guest };
        scores.entry((members[seat.other()], game)).or_default().add(rated.outcome(seat), 1);
        rounds.entry(game).or_default().push((rated, seat));
    }
    let points = |rounds: Vec<(&Rated, Seat)>| {
        // Counted from the latest, so that the line ends at today's rating.
        let thinned = rounds.iter().rev().step_by(rounds.len().div_ceil(MOST_POINTS)).rev();
        thinned.map(|&(rated, seat)| (rated.0.at, rated.rating_after(seat).rounded())).collect()
    };
    let shown = rounds.into_iter().filter(|_| shows_ratings);
    let ratings = shown.map(|(game, rounds)| (game, points(rounds))).collect();
    let head_to_head = |((member, game), score)| HeadToHead { member, game, score };
    let mut against = Vec::from_iter(scores.into_iter().map(head_to_head));
    against.sort_by_key(|it| Reverse(it.score.rounds()));
    MemberHistory { member, ratings, against }
}
