//! Keeps a group and its rooms in line with each other. Doing any of it twice does no harm.

use std::sync::Arc;
use std::time::Duration;

use chautari_engine::Seat;
use chautari_play::group::{Caller, Change, GroupCommand, Proposal, Report};
use chautari_play::protocol::{Code, MemberId, Refusal};
use chautari_play::room::Request;
use chautari_play::{Id, Journal};
use futures_util::future::join_all;
use serde::{Deserialize, Serialize};

use super::Registries;
use crate::live::{Topic, deliver, retry_in};
use crate::rooms::{GROUP_ROOMS, GroupRoom, LiveRoom};
use crate::store::{OutboxMessage, ResultQuery};

/// A table waits this long for a result that a node died with.
const LEASE: Duration = Duration::from_secs(3);
const SWEEPS: Topic = Topic { name: "group sweep", lease: Duration::from_secs(10) };
const ROOMS_AT_A_TIME: u32 = 50;

/// The rooms that a change has put out of date. The outbox has the same.
#[derive(Default)]
pub(super) struct Outdated {
    rooms: Vec<Id>,
    members: Vec<Option<MemberId>>,
    pub(super) has_tournaments: bool,
}

impl Outdated {
    pub(super) fn by(change: &Change) -> Outdated {
        Outdated {
            rooms: change.outdated_rooms.clone(),
            members: change.outdated_members.clone(),
            has_tournaments: !change.outdated_tournaments.is_empty(),
        }
    }
}

/// Goes back through the rooms of one member, or of all, some at a time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Sweep {
    group: Id,
    member: Option<MemberId>,
    /// The number of the row that it has come to.
    before: Option<u64>,
}

impl Sweep {
    pub(super) fn of(group: Id, member: Option<MemberId>) -> Sweep {
        Sweep { group, member, before: None }
    }

    /// No sweep takes another's place, as that one may have passed a room before the latest change.
    pub(super) fn message(self) -> OutboxMessage {
        OutboxMessage::new(SWEEPS.name, Id::random(&mut rand::rng()).to_string(), &self)
    }
}

impl Registries<'_> {
    /// Runs until it is dropped.
    pub(crate) async fn deliver_messages(self) {
        let (services, updates) =
            (&self.groups.services, Topic { name: GROUP_ROOMS, lease: LEASE });
        tokio::join!(
            deliver(services, updates, async |GroupRoom { group, room, .. }, _| retry_in(
                self.update(group, room).await,
                LEASE
            )),
            deliver(services, SWEEPS, async |sweep, _| retry_in(self.sweep_on(sweep).await, LEASE)),
        );
    }

    /// Makes a challenge, or takes the one that it crosses, and returns its room. It must be awaited to its end.
    pub(crate) async fn challenge(
        self,
        id: Id,
        caller: &Caller,
        proposal: Proposal,
    ) -> Result<Id, Refusal> {
        let group = self.groups.get(id).await?;
        let command = GroupCommand::Challenge(Box::new(proposal.clone()));
        loop {
            let (state, _) = group.step(Some(&super::Request::Command(caller, &command))).await?;
            let Some(room) = state.room_of(caller, &proposal, &group.moment()) else { continue };
            if room == proposal.room || !state.is_like(room, &proposal) {
                return Ok(room);
            }
            let accept = async {
                self.accept(id, &self.rooms.get(room).await?, caller, proposal.is_by_program())
                    .await
            };
            match accept.await {
                // It was withdrawn just now.
                Err(Refusal { code: Code::NotFound, .. }) => self.update(id, room).await?,
                accepted => return accepted.map(|_| room),
            }
        }
    }

    /// Seats a member in one of the group's rooms. It must be awaited to its end.
    pub(crate) async fn accept(
        self,
        id: Id,
        room: &Arc<LiveRoom>,
        caller: &Caller,
        is_program: bool,
    ) -> Result<Seat, Refusal> {
        let player = loop {
            room.refresh().await?;
            match self.groups.current(id).await?.state().player_in(&room.state(), caller) {
                Err(Refusal { code: Code::Stale, .. }) => self.update(id, room.id).await?,
                player => break player?,
            }
        };
        let seat = room.join(player.played_by_program(is_program)).await?;
        // So the challenge is no longer listed after the answer. The outbox has the same update.
        let _ = self.update(id, room.id).await;
        Ok(seat)
    }

    /// The listed rooms, and the latest of the others. What fails here is left to the outbox.
    pub(super) async fn update_soonest(self, id: Id, Outdated { rooms, members, .. }: Outdated) {
        join_all(rooms.into_iter().map(|room| self.update(id, room))).await;
        join_all(members.into_iter().map(|member| self.sweep(Sweep::of(id, member)))).await;
    }

    async fn sweep_on(self, sweep: Sweep) -> Result<(), Refusal> {
        let rest = Vec::from_iter(self.sweep(sweep).await?.map(Sweep::message));
        Ok(self.groups.services.post(&rest).await?)
    }

    /// Returns the rest of the sweep, if there is more.
    async fn sweep(self, sweep: Sweep) -> Result<Option<Sweep>, Refusal> {
        let Sweep { group, member: of, before } = sweep;
        let query = ResultQuery { counts: false, of, against: None, before, most: ROOMS_AT_A_TIME };
        let rows = self.groups.get(group).await?.rows(query).await?;
        let updated = join_all(rows.iter().map(|row| self.update(group, row.source))).await;
        updated.into_iter().collect::<Result<(), _>>()?;
        let last = rows.last().filter(|_| rows.len() == ROOMS_AT_A_TIME as usize);
        Ok(last.map(|row| Sweep { before: Some(row.number), ..sweep }))
    }

    /// Tells the group how the room stands, and the room what the group wants of it.
    async fn update(self, id: Id, room: Id) -> Result<(), Refusal> {
        let is_gone = |refusal: &Refusal| refusal.code == Code::NotFound;
        let updated = async { self.update_live(id, &self.rooms.get(room).await?).await };
        match updated.await {
            Err(refusal) if is_gone(&refusal) => {}
            updated => return updated,
        }
        // One of the two is gone, and the other is told so.
        match self.groups.current(id).await {
            Ok(group) => group.report(&Report::of_lost_room(room)).await.map(drop),
            Err(refusal) if is_gone(&refusal) => {
                self.rooms.get(room).await?.request(Request::Withdraw).await?;
                Err(refusal)
            }
            Err(refusal) => Err(refusal),
        }
    }

    async fn update_live(self, id: Id, room: &Arc<LiveRoom>) -> Result<(), Refusal> {
        let group = self.groups.get(id).await?;
        // Another update may be writing an older or a newer name. Each looks again after it has written.
        loop {
            let state = room.settled().await?;
            if state.is_gone() {
                return Err(Refusal::no_such_room());
            }
            let group = group.report(&Report::of_room(&state, &room.moment())).await?;
            for request in group.requests_for(&state) {
                room.request(request).await?;
            }
            if room.state().seq() == state.seq() {
                return Ok(());
            }
        }
    }
}
