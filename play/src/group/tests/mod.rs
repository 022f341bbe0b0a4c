//! Groups kept in memory, with a made-up time.

mod challenges;
mod results;

use chautari_engine::{BySeat, GameId};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use super::{Caller, Change, Group, GroupCommand, Report, Request, ResultRow, StoredRows};
use crate::protocol::{GroupGame, MemberId, NewGroup, Refusal, read};
use crate::room::{Moment, Room};
use crate::{Id, Journal, Newcomer, Token};

const DAY: u64 = 86_400_000;
/// 1 January 2027, in UTC.
const NEW_YEAR: u64 = 1_798_761_600_000;

/// Keeps a group as the server does: decide, store, show.
struct Club {
    group: Group,
    journal: Vec<String>,
    rows: Vec<ResultRow>,
    /// The latest that was opened.
    room: Option<Room>,
    moment: Moment,
    rng: StdRng,
    organiser: Caller,
    members: Vec<Caller>,
}

impl Club {
    fn of(size: usize, utc_offset: i64) -> Club {
        let mut rng = StdRng::seed_from_u64(1);
        let mut caller = || Caller::from(Token::random(&mut rng).hash());
        let (organiser, members) = (caller(), Vec::from_iter((0..size).map(|_| caller())));
        let wanted = json!({"title": "Club", "utc_offset": utc_offset}).to_string();
        let settings = read::<NewGroup>(wanted.as_bytes()).unwrap().settle().unwrap();
        let Change { group, entry, .. } =
            Group::open(Id::random(&mut rng), settings, organiser.token);
        let newcomer = |(number, it): (usize, &Caller)| Newcomer {
            name: format!("Member {number}"),
            token: it.token,
        };
        let newcomers = members.iter().enumerate().map(newcomer).collect();
        let moment = Moment { wall: NEW_YEAR, ..Moment::default() };
        let (journal, rows) = (vec![entry], Vec::new());
        let mut club = Club { group, journal, rows, room: None, moment, rng, organiser, members };
        club.order(&GroupCommand::Add { newcomers, is_list: false });
        club
    }

    /// Tells whether anything was stored.
    fn step(&mut self, request: Option<&Request>) -> Result<bool, Refusal> {
        let Some(change) = self.group.step(request, &self.moment, &mut self.rng)? else {
            return Ok(false);
        };
        if change.is_checkpoint {
            self.journal.clear();
        }
        self.journal.push(change.entry);
        for row in change.results {
            match self.rows.get_mut(row.number as usize) {
                Some(stored) => *stored = row,
                None => self.rows.push(row),
            }
        }
        self.room = change.opened.map(|opened| opened.room).or(self.room.take());
        self.group = change.group;
        if change.was_due { self.step(request).map(|_| true) } else { Ok(true) }
    }

    fn ask(&mut self, member: MemberId, command: &GroupCommand) -> Result<bool, Refusal> {
        self.step(Some(&Request::Command(&self.members[member].clone(), command)))
    }

    fn order(&mut self, command: &GroupCommand) {
        self.step(Some(&Request::Command(&self.organiser.clone(), command))).unwrap();
    }

    fn stored_for(&self, report: &Report) -> StoredRows {
        let first = report.first_corrected(&self.rows).unwrap_or(u64::MAX);
        let wanted = self.rows.iter().filter(|it| it.source == report.source || it.number >= first);
        StoredRows { version: self.group.rows_version(), rows: wanted.cloned().collect() }
    }

    fn report(&mut self, report: &Report) -> bool {
        self.step(Some(&Request::Report(report, &self.stored_for(report)))).unwrap()
    }

    /// A game of Bagh-Chal that ends now.
    fn game(&self, members: [MemberId; 2], winner: Option<MemberId>) -> GroupGame {
        let (game, members, at) =
            (GameId::BaghChal, BySeat(members[0], members[1]), self.moment.wall);
        GroupGame { room: None, round: 1, game, members, winner, at }
    }

    fn count(&mut self, game: GroupGame) -> Id {
        let source = Id::random(&mut self.rng);
        assert!(self.report(&Report::new(source, vec![(1, Some(game))])));
        source
    }

    fn wait(&mut self, ms: u64) {
        self.moment.now += ms;
        self.moment.wall += ms;
        self.step(None).unwrap();
    }

    /// It is the same after a restart.
    fn view(&self) -> Value {
        let view = |group: &Group| json!(group.view(true, self.moment.wall, |_| false));
        assert_eq!(
            view(&Group::replay(self.group.id(), &self.journal).unwrap()),
            view(&self.group)
        );
        view(&self.group)
    }
}

#[test]
fn a_name_or_a_title_that_is_gone_leaves_the_journal() {
    let mut club = Club::of(3, 0);
    let retitle = super::Amendment {
        title: Some(crate::protocol::Text("Team".into())),
        ..Default::default()
    };
    for (text, command) in [
        ("Member 0", GroupCommand::Rename(0, "Asha".into())),
        ("Member 1", GroupCommand::Remove(1)),
        ("Club", GroupCommand::Amend(retitle)),
        ("Member 2", GroupCommand::Delete),
    ] {
        assert!(club.journal.concat().contains(text));
        club.order(&command);
        assert!(!club.journal.concat().contains(text), "{text}");
    }
    assert!(Group::replay(club.group.id(), &club.journal).unwrap().is_gone());
}
