//! Erasing a player.

use std::time::Duration;

use chautari_engine::{Phase, Seat};
use chautari_play::group::{Group, GroupCommand};
use chautari_play::protocol::{Command, Refusal};
use chautari_play::room::{Origin, Request, Room};
use chautari_play::tournament::{self, Tournament, TournamentCommand};
use chautari_play::{Id, Journal, TokenHash};
use uuid::Uuid;

use super::places::if_there;
use super::{Player, own_player, sign_out};
use crate::groups::Registries;
use crate::live::{Journalled, Topic, deliver};
use crate::store::sql::{Statement, params};
use crate::store::{Kind, OutboxMessage};

/// A message lists the holders whose places are still to be cleared.
const ERASURES: Topic = Topic { name: "erase player", lease: Duration::from_secs(30) };
const PLACES_AT_A_TIME: i64 = 20;

impl Registries<'_> {
    /// Runs until it is dropped.
    pub(crate) async fn clear_erased(self) {
        deliver(&self.rooms.services, ERASURES, async |holders: Vec<Id>, _| {
            match self.clear_some(&holders).await {
                Ok(has_more) => has_more.then_some(Duration::ZERO),
                Err(refusal) => Some(refusal.retry_after.unwrap_or(ERASURES.lease)),
            }
        })
        .await;
    }

    /// Tells whether there may be more.
    async fn clear_some(self, holders: &[Id]) -> Result<bool, Refusal> {
        let store = &self.rooms.services.store;
        let sql = "SELECT kind, id, holder FROM places WHERE holder IN (IDS) LIMIT $1";
        let rows: Vec<(i64, Uuid, Uuid)> =
            store.select_among(sql, || params![PLACES_AT_A_TIME], holders).await?;
        for &(kind, id, holder) in &rows {
            match Kind(kind) {
                Room::KIND => self.clear_room(Id(id), Id(holder)).await?,
                Tournament::KIND => self.clear_tournament(Id(id), Id(holder), holders).await?,
                Group::KIND => self.clear_group(Id(id), Id(holder)).await?,
                _ => {}
            }
            let sql = "DELETE FROM places WHERE id = $1 AND holder = $2";
            store.execute::<()>(sql, params![id, holder]).await?;
        }
        Ok(!rows.is_empty())
    }

    /// The opponent keeps the game, with its moves and their own lines.
    async fn clear_room(self, id: Id, holder: Id) -> Result<(), Refusal> {
        let Some(room) = if_there(self.rooms.current(id).await)? else { return Ok(()) };
        let state = room.state();
        if state.origin() == Origin::Device {
            for seat in Seat::BOTH {
                room.request(Request::Blank(seat)).await?;
            }
            return Ok(());
        }
        let Some(role) = token_of(holder, &*state).and_then(|token| state.role_of(token)) else {
            return Ok(());
        };
        let command = &match state.phase() {
            Phase::Waiting => Command::Withdraw {},
            // A rematch that is on offer would be against nobody.
            Phase::Over => Command::Decline { seq: None },
            Phase::Playing | Phase::RoundOver => Command::Leave { loser: None },
        };
        if room.request(Request::Command { role, command, key: None, lag: 0 }).await?.is_gone() {
            // That has erased all of the room's text.
            return Ok(());
        }
        for seat in Seat::BOTH.into_iter().filter(|&seat| role.holds(seat)) {
            room.request(Request::Blank(seat)).await?;
            room.request(Request::Subscribe(seat, None)).await?;
        }
        let entries = room.entries().await?;
        room.request(Request::EraseLines(&room.state().lines_by(role, &entries))).await.map(drop)
    }

    /// A group that the player made goes on for its members.
    async fn clear_group(self, id: Id, holder: Id) -> Result<(), Refusal> {
        let Some(group) = if_there(self.groups.current(id).await)? else { return Ok(()) };
        let Some(token) = token_of(holder, &*group.state()) else { return Ok(()) };
        let (caller, leave) = (token.into(), GroupCommand::Leave { erases_name: true });
        // It is refused for an organiser who is no member.
        if_there(self.carry_out(id, &caller, &leave).await).map(drop)
    }

    /// A tournament that the player organised goes on if it can without them, and otherwise ends.
    async fn clear_tournament(self, id: Id, holder: Id, erased: &[Id]) -> Result<(), Refusal> {
        let Some(live) = if_there(self.tournaments.current(id).await)? else { return Ok(()) };
        let state = live.state();
        let [other_organiser, _] = state.tokens_among(|token| !erased.contains(&token.holder()));
        if other_organiser.is_none() && state.needs_organiser() {
            live.request(tournament::Request::End).await?;
        }
        let Some(token) = token_of(holder, &*state) else { return Ok(()) };
        let Some(entrant) = state.player_with(token) else { return Ok(()) };
        live.request(tournament::Request::BlankName(entrant)).await?;
        // It is refused once the player has left and joined too often.
        if_there(live.request(tournament::Request::Command(token, TournamentCommand::Leave)).await)
            .map(drop)
    }
}

fn token_of(holder: Id, thing: &impl Journalled) -> Option<TokenHash> {
    thing.places().into_iter().map(|place| place.token).find(|token| token.holder() == holder)
}

impl Player {
    /// Stops every key and pass at once, and leaves the clearing of the player's places to the outbox.
    pub(crate) async fn erase(&self) -> Result<(), Refusal> {
        let store = &self.services.store;
        self.store().await?;
        // A friend's private link may have been opened here, and their seat must stay as it is.
        let sql = "SELECT holder FROM holdings WHERE player = $1 AND (is_own = 1 OR NOT EXISTS (
            SELECT 1 FROM holdings AS other WHERE other.holder = holdings.holder AND other.player <> $1))";
        let rows: Vec<(Uuid,)> = store.select(sql, params![self.token.to_hex()]).await?;
        let holders = Vec::from_iter(rows.into_iter().map(|(holder,)| Id(holder)));
        let devices = self.devices().await?;

        let deletions = [
            concat!(
                "DELETE FROM notes WHERE owner IN (SELECT holder FROM holdings WHERE is_own = 1 AND player = ",
                own_player!(),
                ")"
            ),
            // A class card is then refused as one that has stopped, and not as a slip in typing.
            concat!(
                "UPDATE passes SET player = NULL WHERE kind = 'class' AND player = ",
                own_player!()
            ),
            concat!("DELETE FROM passes WHERE player = ", own_player!()),
            concat!("DELETE FROM holdings WHERE player = ", own_player!()),
            sign_out!("player = ", own_player!()),
        ];
        // A second erasure at the same moment finds no holders, so it must not take this one's place.
        let key = Id::random(&mut rand::rng()).to_string();
        let message = OutboxMessage::new(ERASURES.name, key, &holders);
        let deletions = deletions.map(|sql| -> Statement { (sql, params![self.device().0]) });
        store.transact_alone(deletions.into_iter().chain([message.statement()]).collect()).await?;
        self.services.hint(devices.iter().map(|device| device.id));
        store.empty_log();
        Ok(())
    }
}
