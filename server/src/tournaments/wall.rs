//! The rooms that one projector shows.

use std::sync::Arc;

use chautari_play::Id;
use chautari_play::room::Room;
use chautari_play::tournament::Tournament;
use tokio::sync::watch;

use crate::live::Snapshot;
use crate::rooms::{LiveRoom, Rooms};

/// All the games of a large class.
const MOST_BOARDS: usize = 36;

/// It counts as a watcher in none of them, so that its coming and going tells their players nothing.
#[derive(Default)]
pub(crate) struct Wall {
    boards: Vec<Board>,
}

struct Board {
    room: Arc<LiveRoom>,
    snapshots: watch::Receiver<Snapshot<Room>>,
}

impl Wall {
    /// Puts up the tournament's current games. Returns their rooms if those are not the same as before.
    pub(crate) async fn arrange(
        &mut self,
        tournament: &Tournament,
        rooms: &Rooms,
    ) -> Option<Vec<Id>> {
        let (before, mut old) = (self.rooms(), std::mem::take(&mut self.boards));
        for id in tournament.wall(MOST_BOARDS) {
            if let Some(place) = old.iter().position(|board| board.room.id == id) {
                self.boards.push(old.swap_remove(place));
            } else if let Ok(room) = rooms.get(id).await {
                let mut snapshots = room.subscribe();
                snapshots.mark_changed();
                self.boards.push(Board { room, snapshots });
            }
        }
        Some(self.rooms()).filter(|now| *now != before)
    }

    /// The latest of each room that has changed since the last call.
    pub(crate) fn news(&mut self) -> impl Iterator<Item = (&LiveRoom, Snapshot<Room>)> {
        self.boards.iter_mut().filter_map(|Board { room, snapshots }| {
            let latest = snapshots.borrow_and_update();
            latest.has_changed().then(|| (&**room, latest.clone()))
        })
    }

    fn rooms(&self) -> Vec<Id> {
        self.boards.iter().map(|board| board.room.id).collect()
    }
}
