//! A player's places: which they are, and how each is shown.
//!
//! A new kind of place implements [`Journal::places`], and gets an arm in each `match` on a kind
//! here, in `adopt.rs` and in `erase.rs`.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use chautari_engine::Phase;
use chautari_play::group::Group;
use chautari_play::player::{self, MatchResult, Notes, PastGame, Verdict};
use chautari_play::protocol::{
    self, Code, OpponentKind, Opponents, PastOpponent, PlaceDetails, PlaceView, Refusal,
    WrittenPlace,
};
use chautari_play::room::{Role, Room};
use chautari_play::tournament::Tournament;
use chautari_play::{Id, Journal, TokenHash};
use serde_json::{Value, json};
use uuid::Uuid;

use super::Player;
use crate::groups::Registries;
use crate::live::Journalled;
use crate::store::sql::{Params, params};
use crate::store::{Kind, Unavailable, now};

const PAGE: usize = 30;

/// Begins a query that has `held`, the holders of the player's tokens, from `$1` and `$2`.
macro_rules! with_held {
    ($query:literal) => {
        concat!("WITH held (holder) AS (SELECT holder FROM holdings WHERE player = $1 UNION SELECT $2) ", $query)
    };
}

const OPEN: &str = with_held!(
    "SELECT places.kind, places.id FROM held CROSS JOIN places CROSS JOIN rooms
    WHERE places.holder = held.holder AND is_open = 1 AND rooms.id = places.id
    ORDER BY touched_at DESC LIMIT 200"
);
/// The subquery keeps either store from reading more than ten rows of the index for each token.
const LAST_CLOSED: &str = with_held!(
    "SELECT kind, id FROM held CROSS JOIN places
    WHERE places.holder = held.holder AND is_open = 0 AND changed_at >= coalesce((
        SELECT changed_at FROM places AS tenth WHERE tenth.holder = held.holder AND tenth.is_open = 0
        ORDER BY changed_at DESC LIMIT 1 OFFSET 9), 0)
    ORDER BY changed_at DESC LIMIT 10"
);

impl Player {
    /// What the home page shows. It costs the same however long the player's past is.
    pub(super) async fn current_places(&self) -> Result<Vec<(Kind, Id)>, Unavailable> {
        let mut places = self.list(OPEN).await?;
        places.extend(self.list(LAST_CLOSED).await?);
        Ok(places)
    }

    /// The latest first.
    pub(crate) async fn all_places(&self) -> Result<Vec<(Kind, Id)>, Unavailable> {
        self.list(with_held!(
            "SELECT kind, id FROM held CROSS JOIN places WHERE places.holder = held.holder
            GROUP BY kind, id ORDER BY max(changed_at) DESC, id"
        ))
        .await
    }

    pub(super) async fn count_places(&self) -> Result<u32, Unavailable> {
        let sql = with_held!(
            "SELECT count(DISTINCT id) FROM places WHERE holder IN (SELECT holder FROM held)"
        );
        let mut rows: Vec<(i64,)> = self.services.store.select(sql, self.held()).await?;
        Ok(rows.pop().map_or(0, |(count,)| count as u32))
    }

    pub(super) async fn places_among(&self, ids: &[Id]) -> Result<Vec<(Kind, Id)>, Unavailable> {
        let sql = with_held!(
            "SELECT DISTINCT kind, id FROM places WHERE id IN (IDS) AND holder IN (SELECT holder FROM held)"
        );
        Ok(kinds_and_ids(self.services.store.select_among(sql, || self.held(), ids).await?))
    }

    /// For each journal of a kind, the holders that the player has there. Those from a private link may be a friend's, and are left out.
    pub(crate) async fn own_holders_in(
        &self,
        kind: Kind,
    ) -> Result<HashMap<Id, HashSet<Id>>, Unavailable> {
        let sql = "SELECT id, places.holder FROM holdings CROSS JOIN places
            WHERE player = $1 AND is_own = 1 AND places.holder = holdings.holder AND kind = $2";
        let rows: Vec<(Uuid, Uuid)> =
            self.services.store.select(sql, params![self.token.to_hex(), kind.0]).await?;
        let mut holders = HashMap::<_, HashSet<_>>::new();
        for (id, holder) in rows {
            holders.entry(Id(id)).or_default().insert(Id(holder));
        }
        Ok(holders)
    }

    /// The latest first. An opponent's tokens count as one if one player holds them.
    async fn past_games(&self) -> Result<Vec<PastGame>, Unavailable> {
        let sql = with_held!(
            "SELECT id, changed_at, result, rival, (SELECT min(player) FROM holdings WHERE holder = rival)
            FROM held CROSS JOIN places WHERE places.holder = held.holder AND result IS NOT NULL"
        );
        type Row = (Uuid, i64, String, Option<Uuid>, Option<String>);
        let game = |(room, ended_at, result, rival, player): Row| {
            let player = player.as_deref().and_then(TokenHash::from_hex);
            Some(PastGame {
                room: Id(room),
                rival: player.map(TokenHash::holder).or(rival.map(Id)),
                result: serde_json::from_str(&result).ok()?,
                ended_at: ended_at.cast_unsigned(),
            })
        };
        let rows = self.services.store.select(sql, self.held()).await?;
        let mut games = Vec::from_iter(rows.into_iter().filter_map(game));
        games.sort_by_key(|game| (Reverse(game.ended_at), game.room));
        // Two devices that played each other may since have become one player.
        games.dedup_by(|other_seat, game| {
            if other_seat.room == game.room {
                game.rival = None;
                game.result = MatchResult(OpponentKind::Local, Verdict::Uncounted);
            }
            other_seat.room == game.room
        });
        Ok(games)
    }

    async fn list(&self, sql: &str) -> Result<Vec<(Kind, Id)>, Unavailable> {
        Ok(kinds_and_ids(self.services.store.select(sql, self.held()).await?))
    }

    fn held(&self) -> Params {
        params![self.token.to_hex(), self.token.holder().0]
    }

    fn role_in(&self, room: &Room) -> Option<Role> {
        room.role_of(self.token_in(room))
    }
}

fn kinds_and_ids(rows: Vec<(i64, Uuid)>) -> Vec<(Kind, Id)> {
    rows.into_iter().map(|(kind, id)| (Kind(kind), Id(id))).collect()
}

impl Player {
    /// `None` if it is gone, or no longer the player's.
    pub(super) async fn view_place(
        &self,
        registries: Registries<'_>,
        (kind, id): (Kind, Id),
        notes: &Notes,
    ) -> Result<Option<WrittenPlace>, Refusal> {
        match kind {
            Room::KIND => {
                let Some(live) = if_there(registries.rooms.current(id).await)? else {
                    return Ok(None);
                };
                let (room, moment) = (live.state(), live.moment());
                Ok(self.role_in(&room).and_then(|role| {
                    let summary = Box::new(room.summary(role, &moment)?);
                    let state =
                        (room.phase() != Phase::Over).then(|| Box::new(room.view(role, &moment)));
                    Some(json!(PlaceView {
                        id,
                        notes,
                        details: PlaceDetails::Room { summary, state }
                    }))
                }))
            }
            Tournament::KIND => {
                // Hundreds may ask at once, and a node that lags will hint again once it has caught up.
                let Some(live) = if_there(registries.tournaments.get(id).await)? else {
                    return Ok(None);
                };
                let tournament = live.state();
                let [organising, playing] = self.own_tokens_for(&tournament);
                Ok(tournament
                    .place_details(organising, playing)
                    .map(|details| json!(PlaceView { id, notes, details })))
            }
            Group::KIND => {
                let Some(live) = if_there(registries.groups.get(id).await)? else {
                    return Ok(None);
                };
                let group = live.state();
                let details = group.place_of(&self.caller()).map(PlaceDetails::Group);
                Ok(details.map(|details| json!(PlaceView { id, notes, details })))
            }
            _ => Ok(None),
        }
    }

    pub(crate) async fn place(
        &self,
        registries: Registries<'_>,
        id: Id,
    ) -> Result<WrittenPlace, Refusal> {
        let mut page = self.page(registries, &self.places_among(&[id]).await?, 0).await?;
        page.places.pop().ok_or_else(|| Code::NotFound.because("the player has no place there"))
    }

    /// Finished games, or only those against the opponent of one of them.
    pub(crate) async fn games(
        &self,
        registries: Registries<'_>,
        against: Option<Id>,
        offset: usize,
    ) -> Result<protocol::Places, Refusal> {
        let mut games = self.past_games().await?;
        if let Some(room) = against {
            let opponent = games.iter().find(|game| game.room == room).map(PastGame::opponent);
            games.retain(|game| Some(game.opponent()) == opponent);
        }
        self.page(
            registries,
            &Vec::from_iter(games.iter().map(|game| (Room::KIND, game.room))),
            offset,
        )
        .await
    }

    pub(crate) async fn places_of_kind(
        &self,
        registries: Registries<'_>,
        kind: Kind,
        offset: usize,
    ) -> Result<protocol::Places, Refusal> {
        let mut places = self.all_places().await?;
        places.retain(|place| place.0 == kind);
        self.page(registries, &places, offset).await
    }

    pub(crate) async fn opponents(
        &self,
        registries: Registries<'_>,
        offset: usize,
    ) -> Result<Opponents, Refusal> {
        let all = player::by_opponent(&self.past_games().await?);
        let (page, next) = page_of(&all, offset);
        let mut opponents = Vec::new();
        for &(PastGame { room, result, ended_at, .. }, score) in page {
            // A name is stored only in its room, so that erasing it there erases it everywhere.
            let mut name = None;
            if result.0 == OpponentKind::Person
                && let Some(live) = if_there(registries.rooms.current(room).await)?
            {
                let state = live.state();
                let seat = self.role_in(&state).and_then(Role::home_seat);
                name = seat.and_then(|seat| state.name(seat.other())).map(String::from);
            }
            opponents.push(PastOpponent { kind: result.0, name, room, played_at: ended_at, score });
        }
        Ok(Opponents { opponents, next })
    }

    async fn page(
        &self,
        registries: Registries<'_>,
        all: &[(Kind, Id)],
        offset: usize,
    ) -> Result<protocol::Places, Refusal> {
        let (page, next) = page_of(all, offset);
        let mut notes = self.notes_about(&Vec::from_iter(page.iter().map(|place| place.1))).await?;
        let mut places = Vec::new();
        for &place in page {
            let notes = notes.remove(&place.1).unwrap_or_default();
            places.extend(self.view_place(registries, place, &notes).await?);
        }
        Ok(protocol::Places { places, next })
    }

    /// All that a download has of one place. A room is not kept in memory for this.
    pub(crate) async fn export_place(
        &self,
        registries: Registries<'_>,
        place: (Kind, Id),
    ) -> Result<Option<Value>, Refusal> {
        let (kind, id) = place;
        let notes = self.notes_about(&[id]).await?.remove(&id).unwrap_or_default();
        if kind != Room::KIND {
            return self.view_place(registries, place, &notes).await;
        }
        let entries = self.services.store.read(kind, id, 0).await?.map(|tail| tail.entries);
        Ok(entries.and_then(|entries| {
            let room = Room::replay(id, &entries).ok()?;
            let (you, chat) = (self.role_in(&room)?.home_seat(), room.chat_among(0, &entries));
            let chat = Vec::from_iter(chat.iter().map(Arc::as_ref));
            Some(json!({"id": id, "kind": "room", "notes": notes, "you": you, "record": room.record(), "chat": chat}))
        }))
    }

    /// Remembers who uploaded a match, so that erasing the player takes the names out of it.
    pub(crate) async fn note_upload(&self, room: Id) -> Result<(), Unavailable> {
        let sql =
            "INSERT INTO places (id, holder, kind, is_open, changed_at) VALUES ($1, $2, $3, 2, $4)
            ON CONFLICT DO NOTHING";
        let params = params![room.0, self.token.holder().0, Room::KIND.0, now()];
        self.services.store.execute::<()>(sql, params).await.map(drop)
    }
}

fn page_of<T>(all: &[T], offset: usize) -> (&[T], Option<usize>) {
    let rest = all.get(offset..).unwrap_or_default();
    (&rest[..rest.len().min(PAGE)], (rest.len() > PAGE).then(|| offset + PAGE))
}

/// `None` for what is gone or damaged, which must not hide the player's other places.
pub(super) fn if_there<T>(loaded: Result<T, Refusal>) -> Result<Option<T>, Refusal> {
    match loaded {
        Err(refusal) if refusal.retry_after.is_none_or(|wait| wait > Duration::from_secs(60)) => {
            Ok(None)
        }
        loaded => loaded.map(Some),
    }
}
