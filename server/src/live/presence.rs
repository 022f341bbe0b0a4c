//! Who has a socket open, and who is looking. This is not journalled.

use std::sync::Arc;
use std::time::Duration;

use chautari_engine::{BySeat, Seat};
use chautari_play::protocol::{Code, Refusal};
use chautari_play::room::Role;
use tokio::sync::watch;

use super::{Journalled, Live, Snapshot};
use crate::store::{Presence, Tail};

const MOST_WATCHERS: u32 = 500;
const MOST_SOCKETS_OF_A_SEAT: u32 = 32;
/// Telling each watcher of each other's arrival would take the square of their number in messages.
/// So where there are more than this many, the news waits a while for each of them.
const CROWD: u32 = 8;
const CROWD_DELAY: Duration = Duration::from_millis(20);
const LONGEST_CROWD_DELAY: Duration = Duration::from_secs(3);

/// What is known of the person behind one socket.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attention {
    Looking,
    Hidden,
    /// The socket has stopped answering.
    Silent,
}

/// One socket's place, given up when this is dropped.
pub(crate) struct Visit<T: Journalled> {
    pub(crate) live: Arc<Live<T>>,
    role: Role,
    /// Holds only the latest snapshot, so a stalled reader costs nothing.
    pub(crate) snapshots: watch::Receiver<Snapshot<T>>,
    counted: Presence,
}

impl<T: Journalled> Visit<T> {
    /// Tells whether that is news.
    pub(crate) fn count_as(&mut self, attention: Attention) -> bool {
        self.recount(presence_of(self.role, attention))
    }

    fn recount(&mut self, now: Presence) -> bool {
        let before = std::mem::replace(&mut self.counted, now);
        if before != now {
            self.live.update_presence(|snapshot| snapshot.here = snapshot.here + now - before);
        }
        before != now
    }
}

impl<T: Journalled> Drop for Visit<T> {
    fn drop(&mut self) {
        self.recount(Presence::default());
    }
}

fn presence_of(role: Role, attention: Attention) -> Presence {
    let count = |counts: bool| BySeat::from_fn(|seat| u32::from(counts && role.holds(seat)));
    Presence {
        players: count(attention != Attention::Silent),
        looking: count(attention == Attention::Looking),
        watchers: (role == Role::Spectator).into(),
    }
}

impl<T: Journalled> Live<T> {
    pub(crate) fn enter(
        self: &Arc<Self>,
        role: Role,
        attention: Attention,
    ) -> Result<Visit<T>, Refusal> {
        let (counted, mut fits) = (presence_of(role, attention), false);
        self.update_presence(|snapshot| {
            let with_one_more = snapshot.here + counted;
            fits = (counted.watchers == 0 || with_one_more.watchers <= MOST_WATCHERS)
                && Seat::BOTH.iter().all(|&it| {
                    !role.holds(it) || with_one_more.players[it] <= MOST_SOCKETS_OF_A_SEAT
                });
            if fits {
                snapshot.here = with_one_more;
            }
        });
        if !fits {
            return Err(Code::RateLimited.because(format!(
                "a room takes {MOST_WATCHERS} spectators, and {MOST_SOCKETS_OF_A_SEAT} sockets for each seat"
            )));
        }
        Ok(Visit { live: self.clone(), role, snapshots: self.snapshot.subscribe(), counted })
    }

    /// Whether a seat has a socket that answers, though its page may be hidden.
    pub(crate) fn is_connected(&self, seat: Seat) -> bool {
        self.snapshot.borrow().presence().players[seat] > 0
    }

    /// For a socket that follows this without being counted in it.
    pub(crate) fn subscribe(&self) -> watch::Receiver<Snapshot<T>> {
        self.snapshot.subscribe()
    }

    pub(super) fn hear_of_others(self: &Arc<Self>, tail: &Tail) {
        self.update_presence(|snapshot| {
            snapshot.elsewhere = tail.elsewhere;
            // A seat may have come and gone on another node between two looks.
            let latest = |seat| {
                snapshot.departures[seat]
                    .map(|own: u64| own.max(tail.departures[seat].unwrap_or(0)))
            };
            snapshot.departures = BySeat::from_fn(latest);
        });
    }

    pub(super) fn announce_again(&self) {
        self.services.store.announce(self.id, self.snapshot.borrow().here);
    }

    fn update_presence(self: &Arc<Self>, edit: impl FnOnce(&mut Snapshot<T>)) {
        self.snapshot.send_if_modified(|snapshot| {
            let (here, watchers, shown) =
                (snapshot.here, snapshot.presence().watchers, snapshot.departures);
            edit(snapshot);
            if snapshot.here != here {
                self.services.store.announce(self.id, snapshot.here);
            }
            let (presence, known) = (snapshot.presence(), snapshot.departures);
            let since = |seat| known[seat].unwrap_or_else(|| self.services.time.now());
            snapshot.departures =
                BySeat::from_fn(|seat| (presence.looking[seat] == 0).then(|| since(seat)));
            if snapshot.departures != known && snapshot.state.minds_absence() {
                self.services.note_departures(self.id, snapshot.departures);
            }
            let (seats_changed, crowd_changed) =
                (snapshot.departures != shown, presence.watchers != watchers);
            snapshot.version += u64::from(seats_changed || crowd_changed);
            if presence.watchers <= CROWD {
                return seats_changed || crowd_changed;
            }
            if crowd_changed && !std::mem::replace(&mut snapshot.has_untold_crowd, true) {
                tokio::spawn(self.clone().tell_crowd(presence.watchers));
            }
            seats_changed
        });
    }

    async fn tell_crowd(self: Arc<Self>, watchers: u32) {
        tokio::time::sleep(LONGEST_CROWD_DELAY.min(CROWD_DELAY * watchers)).await;
        self.snapshot.send_modify(|snapshot| snapshot.has_untold_crowd = false);
    }
}
