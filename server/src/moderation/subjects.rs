//! A room, a tournament or a group as the site's host sees it. No fleet and no token is among it.

use chautari_engine::{GameId, Seat};
use chautari_play::group::Group;
use chautari_play::protocol::{ChatLine, Code, Refusal};
use chautari_play::room::Room;
use chautari_play::tournament::{Scope, Tournament};
use chautari_play::{Id, Journal, ShortCode};
use serde::Serialize;
use ts_rs::TS;

use super::address_log::{self, ORGANISER, occupant_label, seat_label};
use super::orders::AdminOrder;
use crate::live::Journalled;
use crate::store::{Kind, Store};

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SubjectKind {
    Room,
    Tournament,
    Group,
}

impl SubjectKind {
    pub(crate) const ALL: &[SubjectKind] =
        &[SubjectKind::Room, SubjectKind::Tournament, SubjectKind::Group];

    fn stored_as(self) -> Kind {
        match self {
            SubjectKind::Room => Room::KIND,
            SubjectKind::Tournament => Tournament::KIND,
            SubjectKind::Group => Group::KIND,
        }
    }

    fn describe(self, id: Id, entries: &[String]) -> Result<Subject, Refusal> {
        let described = match self {
            SubjectKind::Room => Room::replay(id, entries).map(|it| of_room(&it, entries)),
            SubjectKind::Tournament => Tournament::replay(id, entries).map(|it| of_tournament(&it)),
            SubjectKind::Group => Group::replay(id, entries).map(|it| of_group(&it)),
        };
        described.map_err(|cause| Code::Unavailable.because(format!("can't read {id}: {cause}")))
    }

    /// Those that changed last, each with the milliseconds since 1970 at which it did. One that
    /// can't be read is an error for itself alone.
    pub(crate) async fn newest(
        self,
        store: &Store,
        most: u32,
    ) -> Result<Vec<(u64, Result<Subject, Refusal>)>, Refusal> {
        let mut found = Vec::new();
        for (id, changed_at) in store.newest(self.stored_as(), most).await? {
            if let Some(tail) = store.read(self.stored_as(), id, 0).await? {
                found.push((changed_at, self.describe(id, &tail.entries)));
            }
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
    /// A room's [`Room::dismissed_at`].
    #[serde(skip)]
    pub(super) dismissed_at: u32,
}

/// A name or a title that a visitor chose.
#[derive(Default, Serialize, TS)]
pub(crate) struct SubjectName {
    /// `host`, `guest`, `dismissed` for all earlier guests, `title`, or a player's number.
    pub(crate) who: String,
    pub(crate) name: Option<String>,
    /// From which its owner came, as far as they are still kept.
    pub(crate) addresses: Vec<String>,
    #[serde(skip)]
    blanking: Option<AdminOrder>,
}

#[derive(Serialize, TS)]
pub(crate) struct SubjectLine {
    pub(crate) who: &'static str,
    pub(crate) text: String,
    /// The players no longer see it, as after a dismissal.
    pub(crate) is_cleared: bool,
}

pub(crate) const TITLE: &str = "title";
pub(super) const DISMISSED: &str = "dismissed";

impl SubjectName {
    fn new(who: impl ToString, name: Option<&str>, blanking: AdminOrder) -> SubjectName {
        let (who, name) = (who.to_string(), name.map(String::from));
        SubjectName { who, name, addresses: Vec::new(), blanking: Some(blanking) }
    }

    pub(super) fn of_seat(room: Id, seat: Seat, name: Option<&str>) -> SubjectName {
        SubjectName::new(seat_label(seat), name, AdminOrder::BlankSeat(room, seat))
    }
}

impl Subject {
    pub(crate) async fn find(store: &Store, id: Id) -> Result<Subject, Refusal> {
        let (kind, entries) = read(store, id).await?;
        kind.describe(id, &entries)?.with_addresses(store).await
    }

    /// By an id, a code, or a link with either. The code need not let anyone in any more.
    pub(crate) async fn look_up(store: &Store, text: &str) -> Result<Subject, Refusal> {
        if let Ok(id) = id_in(text) {
            return Subject::find(store, id).await;
        }
        let path = text.split(['?', '#']).next().unwrap_or_default();
        let code = ShortCode::parse(path.rsplit_once("/j/").map_or(path, |(_, code)| code))
            .ok_or_else(|| Code::BadRequest.because("expected a link, an id or a code"))?;
        let unknown = || Code::NotFound.because(format!("nothing here has the code {code}"));
        let &(_, id) = store.with_code(code).await?.first().ok_or_else(unknown)?;
        Subject::find(store, id).await
    }

    pub(crate) async fn deletion(store: &Store, id: Id) -> Result<AdminOrder, Refusal> {
        // Only a room can be deleted without being read.
        let is_room = store.heads(&[id]).await?.values().any(|&(kind, _)| kind == Room::KIND);
        Ok(match if is_room { SubjectKind::Room } else { Subject::find(store, id).await?.kind } {
            SubjectKind::Room => AdminOrder::DeleteRoom(id),
            SubjectKind::Tournament => AdminOrder::DeleteTournament(id),
            SubjectKind::Group => AdminOrder::DeleteGroup(id),
        })
    }

    pub(super) async fn with_addresses(mut self, store: &Store) -> Result<Subject, Refusal> {
        let (guest, present_guest) =
            (seat_label(Seat::Guest), occupant_label(Seat::Guest, self.dismissed_at));
        for (who, address) in address_log::addresses_in(store, self.id).await? {
            let who = match &*who {
                ORGANISER => TITLE,
                who if who == present_guest => guest,
                who if who.starts_with(guest) => DISMISSED,
                who => who,
            };
            if let Some(name) = self.names.iter_mut().find(|name| name.who == who) {
                name.addresses.push(address);
            }
        }
        Ok(self)
    }

    /// Shows a name as it was when a report was made, with whoever bore it then.
    pub(super) fn show_reported(&mut self, seat: Seat, name: String, dismissed_at: Option<u32>) {
        let has_gone =
            seat == Seat::Guest && dismissed_at.is_some_and(|it| it != self.dismissed_at);
        let who = if has_gone { DISMISSED } else { seat_label(seat) };
        if let Some(named) = self.names.iter_mut().find(|it| it.who == who) {
            named.name = Some(name);
        }
    }

    pub(crate) fn blanking(&self, who: &str) -> Result<AdminOrder, Refusal> {
        let unknown = "name a room's `host` or `guest`, a `title`, or a player's or member's number from `show`";
        let name = self.names.iter().find(|name| name.who == who);
        name.and_then(|it| it.blanking).ok_or_else(|| Code::BadRequest.because(unknown))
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
async fn read(store: &Store, id: Id) -> Result<(SubjectKind, Vec<String>), Refusal> {
    for &kind in SubjectKind::ALL {
        if let Some(tail) = store.read(kind.stored_as(), id, 0).await? {
            return Ok((kind, tail.entries));
        }
    }
    Err(Code::NotFound.because(format!("there is nothing with the id {id} in this database")))
}

fn of_room(room: &Room, entries: &[String]) -> Subject {
    let id = room.id();
    let status = if room.is_gone() { "withdrawn".into() } else { word(room.phase()) };
    let line = |line: &ChatLine, is_cleared| SubjectLine {
        who: match line.seat {
            Seat::Guest if line.seq < room.dismissed_at() => DISMISSED,
            seat => seat_label(seat),
        },
        text: line.text.clone(),
        is_cleared,
    };
    let mut chat = Vec::from_iter(room.cleared_chat(entries).iter().map(|it| line(it, true)));
    chat.extend(room.chat_among(0, entries).iter().map(|it| line(it, false)));
    let mut names =
        Vec::from(Seat::BOTH.map(|seat| SubjectName::of_seat(id, seat, room.name(seat))));
    if room.dismissed_at() > 0 {
        names.push(SubjectName { who: DISMISSED.into(), ..SubjectName::default() });
    }
    Subject {
        id,
        kind: SubjectKind::Room,
        game: Some(room.game()),
        facts: vec![word(room.game()), word(room.seating().opponent), status],
        names,
        dismissed_at: room.dismissed_at(),
        chat,
        rooms: [("rematch", room.next_room()), ("group", room.group())]
            .into_iter()
            .filter_map(|(what, id)| Some((what.into(), id?)))
            .collect(),
    }
}

fn of_tournament(tournament: &Tournament) -> Subject {
    let (id, view) = (tournament.id(), tournament.view(Scope::All, 0));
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
        game: Some(tournament.game()),
        facts: vec![word(tournament.game()), word(view.format), word(view.status)],
        names,
        dismissed_at: 0,
        chat: Vec::new(),
        rooms: tournament.group().map(|id| ("group".into(), id)).into_iter().chain(rooms).collect(),
    }
}

fn of_group(group: &Group) -> Subject {
    let (id, view) = (group.id(), group.view(false, 0, |_| false));
    let mut names =
        vec![SubjectName::new(TITLE, Some(group.title()), AdminOrder::BlankGroupTitle(id))];
    names.extend(view.members.iter().map(|it| {
        SubjectName::new(it.member, Some(it.name), AdminOrder::BlankMember(id, it.member))
    }));
    let tournaments = group.tournaments().map(|it| ("tournament".into(), it.tournament));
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
        dismissed_at: 0,
        chat: Vec::new(),
        rooms: tournaments.chain(rooms).collect(),
    }
}
