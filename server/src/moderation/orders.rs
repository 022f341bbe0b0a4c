//! What `chautari admin` leaves in the outbox, since only a server can tell the open pages.

use std::time::Duration;

use chautari_engine::Seat;
use chautari_play::Id;
use chautari_play::protocol::{Code, Refusal};
use chautari_play::room::Request;
use serde::{Deserialize, Serialize};

use crate::journal::{Expiry, Letter};
use crate::live::{Kept, Topic, deliver};
use crate::rooms::Rooms;

const TOPIC: Topic = Topic { name: "admin", lease: Duration::from_secs(30) };

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Order {
    DeleteRoom(Id),
    /// In the rematches that followed too.
    BlankSeat(Id, Seat),
}

impl Order {
    pub(crate) fn letter(self) -> Letter {
        Letter::new(TOPIC.name, format!("{self:?}"), &self)
    }

    async fn carry_out(self, rooms: &Rooms) -> Result<(), Refusal> {
        match self {
            Order::DeleteRoom(id) => delete(rooms, id).await,
            Order::BlankSeat(id, seat) => {
                let mut next = Some(id);
                while let Some(id) = next {
                    next = rooms.get(id).await?.request(Request::Blank(seat)).await?.next_room();
                }
                Ok(())
            }
        }
    }
}

/// Runs until it is dropped.
pub(crate) async fn obey(rooms: &Rooms) {
    deliver(&rooms.services, TOPIC, async |order: Order, _| {
        let refusal = order.carry_out(rooms).await.err()?;
        (refusal.code != Code::NotFound).then_some(refusal.retry_after?)
    })
    .await
}

async fn delete(rooms: &Rooms, id: Id) -> Result<(), Refusal> {
    if let Ok(room) = rooms.get(id).await {
        // A tournament would otherwise wait for its result for ever.
        room.request(Request::CallOff).await?;
    }
    rooms
        .services
        .journal
        .delete(vec![id], Expiry { invites: i64::MAX, matches: i64::MAX })
        .await?;
    rooms.forget(id);
    Ok(())
}
