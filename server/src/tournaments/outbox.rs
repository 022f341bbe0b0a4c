//! What a tournament and its rooms tell each other, through the outbox. Neither minds hearing it twice.

use std::time::Duration;

use chautari_play::protocol::{Code, Refusal};
use chautari_play::room::GameResult;
use chautari_play::tournament::{Request, RoomUpdate};
use chautari_play::{Id, Journal};
use serde::{Deserialize, Serialize};

use super::Tournaments;
use crate::live::{Topic, deliver, retry_in};
use crate::rooms::{RESULTS, Rooms};
use crate::store::OutboxMessage;

/// The name is stored, and dates from when these only stopped a game.
pub(super) const ROOM_UPDATES: &str = "stop";

pub(crate) const GROUP_LINKS: &str = "group tournament";

/// Says only that a tournament or its group has changed. Both are read on delivery.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct GroupLink {
    pub(crate) group: Id,
    pub(crate) tournament: Id,
    /// Of the change. It tells a message from the one whose place it takes.
    pub(crate) seq: u32,
}

impl GroupLink {
    pub(crate) fn message(self) -> OutboxMessage {
        OutboxMessage::new(GROUP_LINKS, self.tournament.to_string(), &self)
    }
}

/// A round waits this long for a result that a node died with.
const LEASE: Duration = Duration::from_secs(3);

/// Runs until it is dropped.
pub(crate) async fn deliver_messages(tournaments: &Tournaments, rooms: &Rooms) {
    let (services, topic) = (&tournaments.services, |name| Topic { name, lease: LEASE });
    tokio::join!(
        deliver(services, topic(RESULTS), async |result, _| retry_in(
            count(tournaments, result).await,
            LEASE
        )),
        deliver(services, topic(ROOM_UPDATES), async |update, _| retry_in(
            update_room(tournaments, rooms, update).await,
            LEASE
        )),
    );
}

async fn count(tournaments: &Tournaments, result: GameResult) -> Result<(), Refusal> {
    let tournament = tournaments.get(result.tournament).await?;
    tournament.request(Request::Result(result)).await.map(drop)
}

pub(super) async fn update_room(
    tournaments: &Tournaments,
    rooms: &Rooms,
    RoomUpdate { tournament: id, room }: RoomUpdate,
) -> Result<(), Refusal> {
    let tournament = tournaments.get(id).await?;
    let room = match rooms.get(room).await {
        // A room that the host has deleted will give no result of its own.
        Err(Refusal { code: Code::NotFound, .. }) => {
            return count(tournaments, GameResult::lost_with_room(id, room)).await;
        }
        room => room?,
    };
    // Another update may be writing an older or a newer name. Each looks again after it has written.
    loop {
        let (state, seq) = (tournament.settled().await?, room.state().seq());
        for request in state.requests_for(room.id) {
            room.request(request).await?;
        }
        if room.state().seq() == seq {
            return Ok(());
        }
    }
}
