//! A room, a tournament or a group as the site's host sees it. No fleet and no token is among it.
//!
//! Another kind of journal needs an [`impl Moderated`](Moderated), a [`SubjectKind`], and its
//! [`AdminOrder`]s. The page and the commands then list, show, blank and delete it.

use chautari_engine::{GameId, Seat};
use chautari_play::group::Group;
use chautari_play::protocol::{ChatLine, Code, Refusal};
use chautari_play::room::Room;
use chautari_play::tournament::{Scope, Tournament};
use chautari_play::{Id, Journal};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::address_log::{self, ORGANISER, seat_label};
use super::orders::AdminOrder;
use crate::live::Journalled;
use crate::store::Store;

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SubjectKind {
    Room,
    Tournament,
    Group,
}

impl SubjectKind {
    pub(crate) const ALL: &[SubjectKind] =
        &[SubjectKind::Room, SubjectKind::Tournament, SubjectKind::Group];

    async fn load(self, store: &Store, id: Id) -> Result<Option<Subject>, Refusal> {
        match self {
            SubjectKind::Room => load::<Room>(store, id).await,
            SubjectKind::Tournament => load::<Tournament>(store, id).await,
            SubjectKind::Group => load::<Group>(store, id).await,
        }
    }

    /// Those that changed last, each with the milliseconds since 1970 at which it did. One that
    /// can't be read is an error for itself alone.
    pub(crate) async fn newest(
        self,
        store: &Store,
        most: u32,
    ) -> Result<Vec<(u64, Result<Subject, Refusal>)>, Refusal> {
        let kind = match self {
            SubjectKind::Room => Room::KIND,
            SubjectKind::Tournament => Tournament::KIND,
            SubjectKind::Group => Group::KIND,
        };
        let mut found = Vec::new();
        for (id, changed_at) in store.newest(kind, most).await? {
            found.extend(self.load(store, id).await.transpose().map(|it| (changed_at, it)));
        }
        Ok(found)
    }
}

#[derive(Serialize, TS)]
pub(crate) struct Subject {
    pub(crate) id: Id,
    pub(crate) kind: SubjectKind,
    pub(crate) game: Option<GameId>,
    /// Its settings and status, in the protocol's words.
    #[serde(skip)]
    pub(crate) facts: Vec<String>,
    pub(crate) names: Vec<SubjectName>,
    pub(crate) chat: Vec<SubjectLine>,
    /// What came of it or what it belongs to, each with what that is.
    #[serde(skip)]
    pub(crate) rooms: Vec<(String, Id)>,
    #[serde(skip)]
    pub(crate) deletion: AdminOrder,
}

/// A name or a title that a visitor chose.
#[derive(Serialize, TS)]
pub(crate) struct SubjectName {
    /// `host`, `guest`, `title`, or a player's number.
    pub(crate) who: String,
    pub(crate) name: Option<String>,
    /// From which its owner came, as far as they are still kept.
    pub(crate) addresses: Vec<String>,
    #[serde(skip)]
    blanking: AdminOrder,
}

#[derive(Serialize, TS)]
pub(crate) struct SubjectLine {
    pub(crate) who: &'static str,
    pub(crate) text: String,
    /// The players no longer see it, as after a dismissal.
    pub(crate) is_cleared: bool,
}

pub(crate) const TITLE: &str = "title";

impl SubjectName {
    fn new(who: impl ToString, name: Option<&str>, blanking: AdminOrder) -> SubjectName {
        let (who, name) = (who.to_string(), name.map(String::from));
        SubjectName { who, name, addresses: Vec::new(), blanking }
    }

    pub(super) fn of_seat(room: Id, seat: Seat, name: Option<&str>) -> SubjectName {
        SubjectName::new(seat_label(seat), name, AdminOrder::BlankSeat(room, seat))
    }
}

impl Subject {
    pub(crate) async fn find(store: &Store, id: Id) -> Result<Subject, Refusal> {
        for kind in SubjectKind::ALL {
            if let Some(subject) = kind.load(store, id).await? {
                return subject.with_addresses(store).await;
            }
        }
        Err(Code::NotFound.because(format!("there is nothing with the id {id} in this database")))
    }

    pub(super) async fn with_addresses(mut self, store: &Store) -> Result<Subject, Refusal> {
        for (who, address) in address_log::addresses_in(store, self.id).await? {
            let who = if who == ORGANISER { TITLE } else { &who };
            if let Some(name) = self.names.iter_mut().find(|name| name.who == who) {
                name.addresses.push(address);
            }
        }
        Ok(self)
    }

    pub(crate) fn blanking(&self, who: &str) -> Result<AdminOrder, Refusal> {
        let unknown = "name a room's `host` or `guest`, a `title`, or a player's or member's number from `show`";
        let name = self.names.iter().find(|name| name.who == who);
        Ok(name.ok_or_else(|| Code::BadRequest.because(unknown))?.blanking)
    }
}

/// Finds an id in a link, too.
pub(crate) fn id_in(text: &str) -> Result<Id, &'static str> {
    let mut words = text.split(|it: char| !it.is_ascii_alphanumeric());
    words.find_map(Id::parse).ok_or("expected a link, or the 32 letters and digits at its end")
}

/// As the protocol spells it.
pub(crate) fn word(value: impl Serialize) -> String {
    serde_json::json!(value).to_string().replace('"', "")
}

/// It reads the store and no registry, as a command runs in a process of its own.
async fn load<T: Moderated>(store: &Store, id: Id) -> Result<Option<Subject>, Refusal> {
    let Some(tail) = store.read(T::KIND, id, 0).await? else { return Ok(None) };
    let unreadable = |cause| Code::Unavailable.because(format!("can't read {id}: {cause}"));
    Ok(Some(T::replay(id, &tail.entries).map_err(unreadable)?.describe(&tail.entries)))
}

trait Moderated: Journalled {
    fn describe(&self, entries: &[String]) -> Subject;
}

impl Moderated for Room {
    fn describe(&self, entries: &[String]) -> Subject {
        let id = self.id();
        let status = if self.is_gone() { "withdrawn".into() } else { word(self.phase()) };
        let line = |line: &ChatLine, is_cleared| SubjectLine {
            who: seat_label(line.seat),
            text: line.text.clone(),
            is_cleared,
        };
        let mut chat = Vec::from_iter(self.cleared_chat(entries).iter().map(|it| line(it, true)));
        chat.extend(self.chat_among(0, entries).iter().map(|it| line(it, false)));
        Subject {
            id,
            kind: SubjectKind::Room,
            game: Some(self.game()),
            facts: vec![word(self.game()), word(self.seating().opponent), status],
            names: Seat::BOTH.map(|seat| SubjectName::of_seat(id, seat, self.name(seat))).into(),
            chat,
            rooms: [("rematch", self.next_room()), ("group", self.group())]
                .into_iter()
                .filter_map(|(what, id)| Some((what.into(), id?)))
                .collect(),
            deletion: AdminOrder::DeleteRoom(id),
        }
    }
}

impl Moderated for Tournament {
    fn describe(&self, _: &[String]) -> Subject {
        let (id, view) = (self.id(), self.view(Scope::All, 0));
        let mut names = vec![SubjectName::new(TITLE, view.title, AdminOrder::BlankTitle(id))];
        names.extend(view.players.iter().map(|it| {
            SubjectName::new(it.player, Some(it.name), AdminOrder::BlankPlayer(id, it.player))
        }));
        let rooms = view.games.iter().filter_map(|game| match (game.room, &game.players[..]) {
            (Some(room), [host, guest]) => {
                Some((format!("round {}, players {host} and {guest}", game.round), room))
            }
            _ => None,
        });
        Subject {
            id,
            kind: SubjectKind::Tournament,
            game: Some(self.game()),
            facts: vec![word(self.game()), word(view.format), word(view.status)],
            names,
            chat: Vec::new(),
            rooms: self.group().map(|id| ("group".into(), id)).into_iter().chain(rooms).collect(),
            deletion: AdminOrder::DeleteTournament(id),
        }
    }
}

impl Moderated for Group {
    fn describe(&self, _: &[String]) -> Subject {
        let (id, view) = (self.id(), self.view(false, 0, |_| false));
        let mut names =
            vec![SubjectName::new(TITLE, Some(self.title()), AdminOrder::BlankGroupTitle(id))];
        names.extend(view.members.iter().map(|it| {
            SubjectName::new(it.member, Some(it.name), AdminOrder::BlankMember(id, it.member))
        }));
        let tournaments = self.tournaments().map(|it| ("tournament".into(), it.tournament));
        let games = view.playing.iter().map(|it| (Some(it.room), it.members));
        let games = games.chain(view.recent.iter().map(|it| (it.room, it.members)));
        let rooms = games.filter_map(|(room, members)| {
            Some((format!("members {} and {}", members.0, members.1), room?))
        });
        Subject {
            id,
            kind: SubjectKind::Group,
            game: None,
            facts: vec![
                format!("{} members", view.outline.size),
                if view.outline.open { "open" } else { "closed" }.into(),
            ],
            names,
            chat: Vec::new(),
            rooms: tournaments.chain(rooms).collect(),
            deletion: AdminOrder::DeleteGroup(id),
        }
    }
}
