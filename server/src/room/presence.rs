//! Who has a socket open. This is not journalled.

use std::sync::Arc;

use chautari_engine::Seat;
use tokio::sync::watch;

use super::{Room, Snapshot};
use crate::journal::Presence;
use crate::limits::{SOCKETS_PER_SEAT, WATCHERS_PER_ROOM};
use crate::protocol::{Code, Refusal};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Player(Seat),
    /// Two on one device.
    BothSeats,
    Spectator,
}

impl Role {
    /// What one socket in this role adds to a room.
    fn presence(self) -> Presence {
        let mut presence =
            Presence { watchers: (self == Role::Spectator).into(), ..Presence::default() };
        for seat in Seat::BOTH {
            presence.players[seat] = (self == Role::Player(seat) || self == Role::BothSeats).into();
        }
        presence
    }
}

/// One socket's place in a room, given up when this is dropped.
pub(crate) struct Visit {
    room: Arc<Room>,
    pub(crate) role: Role,
    /// Holds only the latest snapshot, so a stalled reader costs nothing.
    pub(crate) snapshots: watch::Receiver<Snapshot>,
}

impl Room {
    pub(crate) fn enter(self: &Arc<Self>, role: Role) -> Result<Visit, Refusal> {
        let admitted = self.snapshot.send_if_modified(|snapshot| {
            let with_one_more = snapshot.here + role.presence();
            let fits = with_one_more.watchers <= WATCHERS_PER_ROOM
                && Seat::BOTH.iter().all(|&seat| with_one_more.players[seat] <= SOCKETS_PER_SEAT);
            if fits {
                snapshot.here = with_one_more;
                self.services.journal.announce(self.id, snapshot.here);
            }
            fits
        });
        if !admitted {
            return Err(Code::RateLimited.because(format!(
                "a room takes {WATCHERS_PER_ROOM} spectators, and {SOCKETS_PER_SEAT} sockets for each seat"
            )));
        }
        self.wake_bots();
        Ok(Visit { room: self.clone(), role, snapshots: self.snapshot.subscribe() })
    }

    pub(super) fn announce_again(&self) {
        self.services.journal.announce(self.id, self.snapshot.borrow().here);
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.room.snapshot.send_modify(|snapshot| {
            snapshot.here = snapshot.here - self.role.presence();
            self.room.services.journal.announce(self.room.id, snapshot.here);
        });
    }
}
