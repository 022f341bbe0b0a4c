//! What the host has ordered. It goes through the outbox, since only a server can tell the open pages.

use std::time::Duration;

use chautari_engine::Seat;
use chautari_play::Id;
use chautari_play::protocol::{PlayerId, Refusal};
use chautari_play::tournament::Scope;
use chautari_play::{room, tournament};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep};

use super::{erase, reports};
use crate::live::{Topic, deliver};
use crate::rooms::Rooms;
use crate::store::{OutboxMessage, Store, Unavailable};
use crate::tournaments::Tournaments;

const TOPIC: Topic = Topic { name: "admin", lease: Duration::from_secs(30) };
/// A server looks for orders twice a second.
const DELIVERY_TIMEOUT: Duration = Duration::from_secs(5);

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

    async fn carry_out(self, rooms: &Rooms, tournaments: &Tournaments) -> Result<(), Refusal> {
        // Returns the games that the tournament then has.
        let ask = |id, request| async move {
            let tournament = tournaments.get(id).await?.request(request).await?;
            Ok::<_, Refusal>(tournament.view(Scope::All, 0).games)
        };
        match self {
            AdminOrder::DeleteRoom(id) => erase::delete_room(rooms, id).await,
            AdminOrder::BlankSeat(id, seat) => blank(rooms, id, seat).await,
            AdminOrder::DeleteTournament(id) => {
                let games = ask(id, tournament::Request::End).await?;
                erase::delete_rooms(
                    rooms,
                    &Vec::from_iter(games.iter().filter_map(|game| game.room)),
                )
                .await?;
                erase::delete(tournaments, &[id]).await
            }
            AdminOrder::BlankTitle(id) => ask(id, tournament::Request::BlankTitle).await.map(drop),
            AdminOrder::BlankPlayer(id, player) => {
                for game in ask(id, tournament::Request::BlankName(player)).await? {
                    let seat = game.players.iter().position(|&it| it == player);
                    if let Some((room, seat)) = game.room.zip(seat) {
                        blank(rooms, room, Seat::BOTH[seat]).await?;
                    }
                }
                Ok(())
            }
        }
    }
}

/// Runs until it is dropped.
pub(crate) async fn obey(rooms: &Rooms, tournaments: &Tournaments) {
    deliver(&rooms.services, TOPIC, async |order: AdminOrder, _| {
        let outcome = order.carry_out(rooms, tournaments).await;
        if outcome.is_ok() {
            rooms.services.store.vacuum().await;
        }
        outcome.err()?.retry_after
    })
    .await
}

async fn blank(rooms: &Rooms, first: Id, seat: Seat) -> Result<(), Refusal> {
    for room in erase::with_rematches(rooms, first).await? {
        room.request(room::Request::Blank(seat)).await?;
        reports::edit(&rooms.services.store, room.id, |report| report.names[seat] = None).await?;
    }
    Ok(())
}
