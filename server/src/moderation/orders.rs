//! What the host has ordered. It goes through the outbox, since only a server can tell the open pages.

use std::time::Duration;

use chautari_engine::Seat;
use chautari_play::Id;
use chautari_play::group::{Amendment, GroupCommand};
use chautari_play::protocol::{Code, MemberId, PlayerId, Refusal, Text};
use chautari_play::tournament::Scope;
use chautari_play::{room, tournament};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep};

use super::{erase, reports};
use crate::groups::Registries;
use crate::live::{Topic, deliver};
use crate::rooms::Rooms;
use crate::store::{OutboxMessage, Store, Unavailable};

const TOPIC: Topic = Topic { name: "admin", lease: Duration::from_secs(30) };
/// A server looks for orders twice a second.
const DELIVERY_TIMEOUT: Duration = Duration::from_secs(5);
/// A group can't be without a title.
const BLANK_TITLE: &str = "…";

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AdminOrder {
    DeleteRoom(Id),
    /// In the rematches that followed too.
    BlankSeat(Id, Seat),
    /// With its games.
    DeleteTournament(Id),
    BlankTitle(Id),
    /// In their games too.
    BlankPlayer(Id, PlayerId),
    /// As its founder would.
    DeleteGroup(Id),
    BlankGroupTitle(Id),
    /// In their games and tournaments too.
    BlankMember(Id, MemberId),
}

impl AdminOrder {
    /// Tells whether a server has carried it out. If not, it stays in the outbox until one does.
    pub(crate) async fn give(self, store: &Store) -> Result<bool, Unavailable> {
        let message = OutboxMessage::new(TOPIC.name, format!("{self:?}"), &self);
        store.post(&message).await?;
        let started = Instant::now();
        while store.is_undelivered(&message).await? {
            if started.elapsed() > DELIVERY_TIMEOUT {
                return Ok(false);
            }
            sleep(Duration::from_millis(50)).await;
        }
        Ok(true)
    }

    async fn carry_out(self, site: Registries<'_>) -> Result<(), Refusal> {
        let Registries { rooms, tournaments, .. } = site;
        // Returns the games that the tournament then has.
        let ask = |id, request| async move {
            let tournament = tournaments.get(id).await?.request(request).await?;
            Ok::<_, Refusal>(tournament.view(Scope::All, 0).games)
        };
        match self {
            AdminOrder::DeleteRoom(id) => erase::delete_room(rooms, id).await,
            AdminOrder::BlankSeat(id, seat) => {
                let room = rooms.current(id).await?.state();
                match site.entrant_in(&room, seat).await {
                    Some((tournament, player)) => {
                        blank_player(site, tournament.id(), player).await?
                    }
                    None => blank_member(site, room.group().zip(room.member(seat))).await?,
                }
                blank(rooms, id, seat).await
            }
            AdminOrder::DeleteTournament(id) => {
                ask(id, tournament::Request::BlankTitle).await?;
                let (games, tournament) =
                    (ask(id, tournament::Request::End).await?, tournaments.get(id).await?.state());
                // Its group keeps the results and the winners, without the title.
                site.hear_of(&tournament).await;
                erase::delete_rooms(
                    rooms,
                    &Vec::from_iter(games.iter().filter_map(|game| game.room)),
                )
                .await?;
                tournaments.delete(&[id]).await?;
                site.hear_of(&tournament).await;
                Ok(())
            }
            AdminOrder::BlankTitle(id) => ask(id, tournament::Request::BlankTitle).await.map(drop),
            AdminOrder::DeleteGroup(id) => command(site, id, GroupCommand::Delete).await,
            AdminOrder::BlankGroupTitle(id) => {
                let title = Some(Text(BLANK_TITLE.into()));
                command(site, id, GroupCommand::Amend(Amendment { title, ..Amendment::default() }))
                    .await
            }
            AdminOrder::BlankMember(id, member) => {
                command(site, id, GroupCommand::Blank(member)).await
            }
            AdminOrder::BlankPlayer(id, player) => blank_player(site, id, player).await,
        }
    }
}

/// Runs until it is dropped.
pub(crate) async fn obey(site: Registries<'_>) {
    let rooms = site.rooms;
    deliver(&rooms.services, TOPIC, async |order: AdminOrder, _| {
        let outcome = order.carry_out(site).await;
        if outcome.is_ok() {
            rooms.services.store.vacuum().await;
        }
        outcome.err()?.retry_after
    })
    .await
}

async fn command(site: Registries<'_>, id: Id, command: GroupCommand) -> Result<(), Refusal> {
    let Some(founder) = site.groups.current(id).await?.state().founder() else { return Ok(()) };
    site.carry_out(id, &founder, &command).await.map(drop)
}

async fn blank_player(site: Registries<'_>, id: Id, player: PlayerId) -> Result<(), Refusal> {
    let live = site.tournaments.current(id).await?;
    blank_member(site, live.state().group().zip(live.state().member(player))).await?;
    let tournament = live.request(tournament::Request::BlankName(player)).await?;
    for game in tournament.view(Scope::All, 0).games {
        let seat = game.players.iter().position(|&it| it == player);
        if let Some((room, seat)) = game.room.zip(seat) {
            blank(site.rooms, room, Seat::BOTH[seat]).await?;
        }
    }
    Ok(())
}

/// A group would otherwise keep the name, and give it back to its rooms and tournaments.
async fn blank_member(site: Registries<'_>, member: Option<(Id, MemberId)>) -> Result<(), Refusal> {
    let Some((group, member)) = member else { return Ok(()) };
    match command(site, group, GroupCommand::Blank(member)).await {
        Err(Refusal { code: Code::NotFound, .. }) => Ok(()),
        blanked => blanked,
    }
}

async fn blank(rooms: &Rooms, first: Id, seat: Seat) -> Result<(), Refusal> {
    for room in erase::with_rematches(rooms, first).await? {
        room.request(room::Request::Blank(seat)).await?;
        reports::edit(&rooms.services.store, room.id, |report| report.names[seat] = None).await?;
    }
    Ok(())
}
