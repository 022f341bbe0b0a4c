//! A room in memory, and the one way in which it changes: decide, store, and only then show.

mod bots;
mod chat;
mod decide;
mod entry;
mod presence;
mod registry;
mod state;
mod view;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use chautari_engine::{Input, Seat, Terms};
use tokio::sync::{Mutex, MutexGuard, watch};

use self::decide::Decision;
use self::entry::{Entry, Opening, Player, Seating, Stamped};
pub(crate) use self::presence::{Role, Visit};
pub(crate) use self::registry::Rooms;
pub(crate) use self::state::RoomState;
use crate::ids::{RoomId, TokenHash};
use crate::journal::{Append, Appended, NewEntry, Presence, Unavailable};
use crate::patience::within;
use crate::protocol::{Code, Command, Refusal};
use crate::services::Services;

/// How long a request waits for the one before it, which may be waiting for the database.
const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) struct Room {
    pub(crate) id: RoomId,
    services: Arc<Services>,
    /// Held from deciding on a change until it is shown.
    writing: Mutex<()>,
    snapshot: watch::Sender<Snapshot>,
    bots_awake: AtomicBool,
    recently_used: AtomicBool,
}

/// What may be shown of a room: only ever a state that is stored.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub(crate) state: Arc<RoomState>,
    pub(crate) expired: bool,
    here: Presence,
    /// On other nodes.
    elsewhere: Presence,
}

impl Snapshot {
    fn presence(&self) -> Presence {
        self.here + self.elsewhere
    }
}

impl Room {
    fn new(id: RoomId, state: RoomState, services: Arc<Services>) -> Arc<Room> {
        let nobody = Presence::default();
        let snapshot =
            Snapshot { state: Arc::new(state), expired: false, here: nobody, elsewhere: nobody };
        Arc::new(Room {
            id,
            services,
            writing: Mutex::new(()),
            snapshot: watch::Sender::new(snapshot),
            bots_awake: AtomicBool::new(false),
            recently_used: AtomicBool::new(true),
        })
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        self.snapshot.borrow().clone()
    }

    pub(crate) fn state(&self) -> Arc<RoomState> {
        self.snapshot.borrow().state.clone()
    }

    /// Returns the `seq` at which the command is stored.
    pub(crate) async fn command(
        self: &Arc<Self>,
        role: Role,
        command: &Command,
    ) -> Result<u32, Refusal> {
        Ok(self.change(|state| state.decide(role, command)).await?.seq)
    }

    pub(crate) async fn join(
        self: &Arc<Self>,
        name: Option<String>,
        token: TokenHash,
    ) -> Result<Seat, Refusal> {
        let player = Player { name, token };
        let state = self.change(|state| state.decide_join(&player)).await?;
        Ok(if state.role_of(token) == Some(Role::Player(Seat::Guest)) {
            Seat::Guest
        } else {
            Seat::Host
        })
    }

    /// Does what is due with nobody asking: a timeout, or a bot's move that no node has made.
    pub(crate) async fn attend(self: &Arc<Self>) -> Result<(), Refusal> {
        self.change(|_| Ok(None)).await?;
        self.wake_bots();
        Ok(())
    }

    /// Unless the server is stopping, this must be awaited to its end: dropped halfway, it could
    /// store a change and not show it.
    async fn change(
        self: &Arc<Self>,
        decide: impl Fn(&RoomState) -> Decision,
    ) -> Result<Arc<RoomState>, Refusal> {
        let writing = self.lock().await?;
        loop {
            let (state, time) = (self.state(), &self.services.time);
            let timeout_at = |now| state.series.deadline().filter(|&(_, deadline)| deadline <= now);
            if !time.is_running() || timeout_at(time.now()).is_some() {
                // An outage must cost nobody the round.
                time.confirm().await?;
            }
            let now = time.now();
            let timeout = timeout_at(now);
            let decision = match timeout {
                Some((seat, _)) => Ok(Some(Entry::Play(Input::Timeout(seat)))),
                None => decide(&state),
            };
            let (next, append) = match self.prepare(&state, decision, now) {
                Ok(Some(change)) => change,
                // Another node may have stored something that leads to another answer.
                _ if self.services.journal.is_shared() && self.catch_up(&writing).await? => {
                    continue;
                }
                unchanged => return unchanged.map(|_| state),
            };
            // Commit first: a player must never see a move that a crash could take back.
            match self.services.append(append).await? {
                Appended::Stored => {
                    let moved = next.series.turn() > state.series.turn();
                    self.services.metrics.moves.inc_by(moved.into());
                    self.snapshot.send_modify(|snapshot| snapshot.state = next.clone());
                    self.wake_bots();
                    if timeout.is_none() {
                        return Ok(next);
                    }
                }
                Appended::Overtaken if self.catch_up(&writing).await? => {}
                Appended::Overtaken => {
                    return Err(Unavailable.into());
                }
            }
        }
    }

    /// Tries a decision on a copy of the state.
    fn prepare(
        &self,
        state: &RoomState,
        decision: Decision,
        now: u64,
    ) -> Result<Option<(Arc<RoomState>, Append)>, Refusal> {
        let Some(entry) = decision? else { return Ok(None) };
        let mut next = state.clone();
        if let Some((seat, extra)) = next.apply(&entry, now)? {
            self.services.limits.allow_extra(self.id, seat, extra, next.extras[seat])?;
        }
        let rematch = match entry {
            Entry::Rematch(room) => {
                let terms = state.series.terms();
                let terms = Terms { first: terms.first.other(), ..terms };
                Some(Box::new(open(room, terms, Seating::clone(&state.seating), &self.services)?.1))
            }
            _ => None,
        };
        let entry = new_entry(self.id, &next, Stamped(now, entry), &self.services);
        Ok(Some((Arc::new(next), Append { entry, rematch })))
    }

    /// Takes in what other nodes have stored, if there can be any.
    pub(crate) async fn refresh(&self) -> Result<(), Refusal> {
        if self.services.journal.is_shared() {
            self.catch_up(&self.lock().await?).await?;
        }
        Ok(())
    }

    /// Tells whether there were new entries.
    async fn catch_up(&self, _writing: &MutexGuard<'_, ()>) -> Result<bool, Refusal> {
        let state = self.state();
        let Some(tail) = self.services.journal.read(self.id, state.seq).await? else {
            self.expire();
            return Err(Refusal::no_such_room());
        };
        let next = RoomState::clone(&state).followed_by(&tail.entries);
        let next = Arc::new(next.map_err(|cause| unreadable(self.id, cause))?);
        self.snapshot.send_if_modified(|snapshot| {
            let changed = next.seq > state.seq || snapshot.elsewhere != tail.elsewhere;
            (snapshot.state, snapshot.elsewhere) = (next, tail.elsewhere);
            changed
        });
        Ok(!tail.entries.is_empty())
    }

    async fn lock(&self) -> Result<MutexGuard<'_, ()>, Unavailable> {
        within(PATIENCE, self.writing.lock()).await.ok_or(Unavailable)
    }

    fn expire(&self) {
        self.snapshot.send_modify(|snapshot| snapshot.expired = true);
    }
}

/// A new room's state, and its first entry.
fn open(
    id: RoomId,
    terms: Terms,
    seating: Seating,
    services: &Services,
) -> Result<(RoomState, NewEntry), Refusal> {
    let (opening, now) = (Opening::deal(terms, seating), services.time.now());
    let state = RoomState::open(&opening, now)?;
    let entry = new_entry(id, &state, Stamped(now, Entry::Open(Box::new(opening))), services);
    Ok((state, entry))
}

fn new_entry(room: RoomId, after: &RoomState, stamped: Stamped, services: &Services) -> NewEntry {
    let deadline = after.series.deadline().map(|(_, deadline)| deadline);
    let bot_overdue = after.bot_overdue_in(services.bot_delay).map(|wait| stamped.0 + wait);
    NewEntry {
        room,
        seq: after.seq,
        at: stamped.0,
        due_at: deadline.into_iter().chain(bot_overdue).min(),
        waiting: after.is_waiting(),
        body: serde_json::to_string(&stamped).expect("an entry has only string keys"),
    }
}

fn unreadable(room: RoomId, cause: impl std::fmt::Display) -> Refusal {
    tracing::error!(%room, %cause, "a room's journal is unreadable");
    Code::Unavailable.because("this room's journal can't be read").for_now(Duration::from_secs(600))
}
