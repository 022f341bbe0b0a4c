//! Who has a socket in a room, and who is looking. This is not journalled.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use chautari_engine::{BySeat, Seat};
use chautari_play::Id;
use chautari_play::protocol::{Code, Refusal};
use chautari_play::room::{Attendance, Moment, Role, Room};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::{Notify, watch};
use tokio::time::sleep;

use super::{Context, LiveRoom};
use crate::live::{PlayTime, Show, Snapshot};
use crate::store::{Departures, NEVER_CAME, Store, Tail};
use crate::system::os;

const MOST_WATCHERS: u32 = 500;
const MOST_SOCKETS_OF_A_SEAT: u32 = 32;
/// Telling each watcher of every other's arrival would take the square of their number in messages.
/// So with more watchers than this, a new count is shown only after a delay that grows with them.
const CROWD: u32 = 8;
const CROWD_DELAY: Duration = Duration::from_millis(20);
const LONGEST_CROWD_DELAY: Duration = Duration::from_secs(3);
/// Between commits of departures, so that a class that arrives together shares a few.
const DEPARTURES_GAP: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub(crate) struct Presence {
    here: Sockets,
    /// On other nodes.
    elsewhere: Sockets,
    /// The play time since which no socket of a seat has been looking.
    away_since: BySeat<Option<u64>>,
    /// The number of watchers has changed, and a task is waiting to show that.
    has_untold_crowd: bool,
}

impl Default for Presence {
    fn default() -> Presence {
        Presence::after(NEVER_CAME)
    }
}

impl Presence {
    pub(super) fn after([host, guest]: Departures) -> Presence {
        let nobody = Sockets::default();
        Presence {
            here: nobody,
            elsewhere: nobody,
            away_since: BySeat(host, guest),
            has_untold_crowd: false,
        }
    }

    pub(super) fn is_watched_here(&self) -> bool {
        self.here.watchers > 0
    }

    fn everywhere(&self) -> Sockets {
        self.here.plus(self.elsewhere)
    }
}

/// Counts of open sockets.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Sockets {
    players: BySeat<u32>,
    /// Those of `players` whose page is not hidden.
    looking: BySeat<u32>,
    watchers: u32,
}

impl Sockets {
    fn one(role: Role, attention: Attention) -> Sockets {
        let count = |counts: bool| BySeat::from_fn(|seat| u32::from(counts && role.holds(seat)));
        Sockets {
            players: count(attention != Attention::Silent),
            looking: count(attention == Attention::Looking),
            watchers: (role == Role::Spectator).into(),
        }
    }

    fn plus(self, other: Sockets) -> Sockets {
        self.combine(other, u32::saturating_add)
    }

    fn combine(self, other: Sockets, counts: fn(u32, u32) -> u32) -> Sockets {
        Sockets {
            players: BySeat::from_fn(|seat| counts(self.players[seat], other.players[seat])),
            looking: BySeat::from_fn(|seat| counts(self.looking[seat], other.looking[seat])),
            watchers: counts(self.watchers, other.watchers),
        }
    }
}

/// What is known of the person behind one socket.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attention {
    Looking,
    Hidden,
    /// The socket has stopped answering.
    Silent,
}

/// Counts one socket in a room, until it is dropped.
pub(crate) struct Visit {
    pub(crate) live: Arc<LiveRoom>,
    role: Role,
    /// Holds only the latest snapshot, so a stalled reader costs nothing.
    pub(crate) snapshots: watch::Receiver<Snapshot<Room>>,
    counted: Sockets,
}

impl Visit {
    /// Tells whether that changes a count.
    pub(crate) fn count_as(&mut self, attention: Attention) -> bool {
        self.recount(Sockets::one(self.role, attention))
    }

    fn recount(&mut self, now: Sockets) -> bool {
        let before = std::mem::replace(&mut self.counted, now);
        if before != now {
            self.live.update_presence(|it| {
                it.here = it.here.plus(now).combine(before, u32::saturating_sub)
            });
        }
        before != now
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.recount(Sockets::default());
    }
}

impl Context {
    pub(crate) fn moment(&self, time: &PlayTime, presence: &Presence) -> Moment {
        let (now, is_running) = time.reading();
        let attendance =
            |seat| presence.away_since[seat].map_or(Attendance::Looking, Attendance::Away);
        Moment {
            now,
            wall: os::wall_time(),
            paused: !is_running,
            absence: self.absence,
            seats: BySeat::from_fn(attendance),
            watchers: presence.everywhere().watchers,
        }
    }
}

impl LiveRoom {
    pub(crate) fn enter(
        self: &Arc<Self>,
        role: Role,
        attention: Attention,
    ) -> Result<Visit, Refusal> {
        let (counted, mut fits) = (Sockets::one(role, attention), false);
        self.update_presence(|presence| {
            let with_one_more = presence.here.plus(counted);
            fits = (counted.watchers == 0 || with_one_more.watchers <= MOST_WATCHERS)
                && Seat::BOTH.iter().all(|&it| {
                    !role.holds(it) || with_one_more.players[it] <= MOST_SOCKETS_OF_A_SEAT
                });
            if fits {
                presence.here = with_one_more;
            }
        });
        if !fits {
            return Err(Code::RateLimited.because(format!(
                "a room takes {MOST_WATCHERS} spectators, and {MOST_SOCKETS_OF_A_SEAT} sockets for each seat"
            )));
        }
        Ok(Visit { live: self.clone(), role, snapshots: self.subscribe(), counted })
    }

    /// Whether a seat has a socket that answers, though its page may be hidden.
    pub(crate) fn is_connected(&self, seat: Seat) -> bool {
        self.snapshot().presence.everywhere().players[seat] > 0
    }

    pub(super) fn hear_of_others(self: &Arc<Self>, tail: &Tail) {
        let others = tail.elsewhere.iter().flat_map(|json| serde_json::from_str(json));
        let (elsewhere, stored) = (
            others.fold(Sockets::default(), Sockets::plus),
            Presence::after(tail.departures).away_since,
        );
        self.update_presence(|presence| {
            presence.elsewhere = elsewhere;
            // A seat may have come and gone on another node between two reads.
            let latest =
                |seat| presence.away_since[seat].map(|own: u64| own.max(stored[seat].unwrap_or(0)));
            presence.away_since = BySeat::from_fn(latest);
        });
    }

    pub(super) fn announce_again(&self) {
        self.edit_presence(|_, presence| {
            self.announce(presence.here);
            Show::Nothing
        });
    }

    fn announce(&self, here: Sockets) {
        self.services.store.announce(self.id, Some(here).filter(|&it| it != Sockets::default()));
    }

    fn update_presence(self: &Arc<Self>, edit: impl FnOnce(&mut Presence)) {
        self.edit_presence(|room, presence| {
            let before = *presence;
            edit(presence);
            if presence.here != before.here {
                self.announce(presence.here);
            }
            let (sockets, known) = (presence.everywhere(), presence.away_since);
            let since = |seat| known[seat].unwrap_or_else(|| self.services.time.now());
            presence.away_since =
                BySeat::from_fn(|seat| (sockets.looking[seat] == 0).then(|| since(seat)));
            if presence.away_since != known && room.has_claims() {
                self.note_departures(presence.away_since);
            }
            if presence.away_since != before.away_since {
                return Show::Now;
            }
            if sockets.watchers == before.everywhere().watchers {
                return Show::Nothing;
            }
            if sockets.watchers <= CROWD {
                return Show::Now;
            }
            if !std::mem::replace(&mut presence.has_untold_crowd, true) {
                tokio::spawn(self.clone().tell_crowd(sockets.watchers));
            }
            Show::WithTheNextView
        });
    }

    async fn tell_crowd(self: Arc<Self>, watchers: u32) {
        sleep(LONGEST_CROWD_DELAY.min(CROWD_DELAY * watchers)).await;
        self.edit_presence(|_, presence| {
            presence.has_untold_crowd = false;
            Show::Now
        });
    }

    fn note_departures(&self, BySeat(host, guest): BySeat<Option<u64>>) {
        let log = &self.context.departures;
        log.unstored.lock().insert(self.id, [host, guest]);
        log.noted.notify_one();
        if host.or(guest).is_some() {
            // A crash in the middle of a countdown must not start it anew.
            self.services.time.store_for(self.context.absence);
        }
    }
}

/// Stores since when players have been away, so that a wait for an absent friend outlasts a restart.
#[derive(Default)]
pub(crate) struct DepartureLog {
    unstored: Mutex<HashMap<Id, Departures>>,
    noted: Notify,
}

impl DepartureLog {
    /// Runs until it is dropped.
    pub(crate) async fn keep(&self, store: &Store) {
        loop {
            self.noted.notified().await;
            self.flush(store).await;
            sleep(DEPARTURES_GAP).await;
        }
    }

    pub(crate) async fn flush(&self, store: &Store) {
        let taken: Vec<_> = self.unstored.lock().drain().collect();
        if !taken.is_empty() && store.store_departures(taken.clone()).await.is_err() {
            let mut unstored = self.unstored.lock();
            for (id, departures) in taken {
                unstored.entry(id).or_insert(departures);
            }
            self.noted.notify_one();
        }
    }
}
