//! The rooms that are in memory. Any other comes back from the journal when it is asked for.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use chautari_engine::{BySeat, Seat, Terms};
use dashmap::DashMap;
use futures_util::{StreamExt, stream};

use super::entry::{Player, Seating};
use super::{Room, RoomState, open, unreadable};
use crate::ids::{RoomId, Token};
use crate::journal::{Append, Appended, Notice, Unavailable};
use crate::protocol::{NewRoom, Opponent, Refusal};
use crate::services::Services;

const CONCURRENT_REFRESHES: usize = 8;

pub(crate) struct Rooms {
    loaded: DashMap<RoomId, Arc<Room>>,
    services: Arc<Services>,
}

impl Rooms {
    pub(crate) fn new(services: Arc<Services>) -> Rooms {
        Rooms { loaded: DashMap::new(), services }
    }

    /// Returns the host's token too, unless both seats go to bots.
    pub(crate) async fn create(
        &self,
        request: NewRoom,
    ) -> Result<(RoomId, Option<Token>), Refusal> {
        let NewRoom { rules, rounds, opponent, level, first, clock, name, guest_name } = request;
        let first = first.unwrap_or_else(|| Seat::BOTH[rand::random_range(0..2)]);
        // Bots rest while nobody watches, which a clock would count against them.
        let clock = clock.filter(|_| opponent != Opponent::Bots);
        let token = (opponent != Opponent::Bots).then(Token::random);
        let player = |name| token.as_ref().map(|token| Player { name, token: token.hash() });
        let players =
            BySeat(player(name), player(guest_name).filter(|_| opponent == Opponent::Local));

        let (id, terms) = (RoomId::random(), Terms { rules, rounds, first, clock });
        let (state, entry) = open(id, terms, Seating { opponent, level, players }, &self.services)?;
        match self.services.append(Append { entry, rematch: None }).await? {
            Appended::Stored => self.keep(id, state).wake_bots(),
            Appended::Overtaken => return Err(Unavailable.into()),
        }
        self.services.metrics.rooms_made.inc();
        Ok((id, token))
    }

    /// The room as this node knows it, which may lag behind other nodes.
    pub(crate) async fn get(&self, id: RoomId) -> Result<Arc<Room>, Refusal> {
        if let Some(room) = self.if_loaded(id) {
            room.recently_used.store(true, Ordering::Relaxed);
            return Ok(room);
        }
        let tail = self.services.journal.read(id, 0).await?.ok_or_else(Refusal::no_such_room)?;
        Ok(self.keep(id, RoomState::replay(&tail.entries).map_err(|cause| unreadable(id, cause))?))
    }

    /// The room with all that any node has stored.
    pub(crate) async fn current(&self, id: RoomId) -> Result<Arc<Room>, Refusal> {
        let room = self.get(id).await?;
        room.refresh().await?;
        Ok(room)
    }

    fn if_loaded(&self, id: RoomId) -> Option<Arc<Room>> {
        self.loaded.get(&id).map(|room| room.clone())
    }

    /// If two requests loaded the room at once, both get the first one's.
    fn keep(&self, id: RoomId, state: RoomState) -> Arc<Room> {
        self.loaded.entry(id).or_insert_with(|| Room::new(id, state, self.services.clone())).clone()
    }

    pub(crate) fn count(&self) -> usize {
        self.loaded.len()
    }

    /// Drops the rooms that nothing holds and that nobody has asked for since the last call.
    pub(crate) fn evict_idle(&self) {
        self.loaded.retain(|_, room| {
            room.recently_used.swap(false, Ordering::Relaxed) || Arc::strong_count(room) > 1
        });
    }

    pub(crate) fn expire(&self, id: RoomId) {
        if let Some((_, room)) = self.loaded.remove(&id) {
            room.expire();
        }
    }

    /// Brings loaded rooms up to date with another node's news.
    pub(crate) async fn take_notice(&self, notice: Notice) {
        let rooms: Vec<_> = match notice {
            Notice::Changed(id) => self.if_loaded(id).into_iter().collect(),
            Notice::Resync => {
                let all = self.loaded.iter().map(|room| room.clone());
                all.inspect(|room| room.announce_again()).collect()
            }
        };
        let refresh = |room: Arc<Room>| async move {
            // The notice will not come again, so a failed read is retried for as long as it matters.
            while let Err(Refusal { retry_after: Some(wait), .. }) = room.refresh().await
                && room.snapshot.receiver_count() > 0
            {
                tokio::time::sleep(wait).await;
            }
        };
        stream::iter(rooms).for_each_concurrent(CONCURRENT_REFRESHES, refresh).await;
    }
}
