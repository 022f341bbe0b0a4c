//! Groups on the server: `play` decides, and `live` stores and shows.

mod presence;
mod results;
mod rooms;
mod tournaments;

use std::sync::Arc;

use chautari_engine::Seat;
use chautari_play::group::{Caller, Change, Group, GroupCommand, Request};
use chautari_play::protocol::{Code, MemberId, Refusal};
use chautari_play::room::{Moment, Occasion, Push};
use chautari_play::{Id, Journal, TokenHash};

pub(crate) use self::presence::{Presence, Visit};
use self::rooms::{Outdated, Sweep};
use crate::live::{AnyRegistry, Journalled, Live, PlayTime, Registry, Step};
use crate::players::Player;
use crate::rooms::{self as all_rooms, GroupRoom, Rooms, push_message};
use crate::store::{Append, Kind, Tail, Write};
use crate::tournaments::{GroupLink, Tournaments};

pub(crate) type Groups = Registry<Group>;
pub(crate) type LiveGroup = Live<Group>;

impl Journalled for Group {
    const KIND: Kind = Kind(2);

    type Context = Arc<all_rooms::Context>;
    /// Held while a report is counted, so that reports don't make each other stale.
    type Local = tokio::sync::Mutex<()>;
    type Presence = Presence;
    type Moment = Moment;

    /// It opens rooms in which nobody is yet.
    fn moment(rooms: &Self::Context, time: &PlayTime, _: &Presence) -> Moment {
        rooms.moment(time, &all_rooms::Presence::default())
    }

    fn not_found() -> Refusal {
        Code::NotFound.because("there is no such group; it may have been deleted")
    }

    fn hear_of_others(group: &Arc<LiveGroup>, tail: &Tail) {
        group.hear_of_others(tail);
    }

    fn announce_again(group: &LiveGroup) {
        group.announce_again();
    }

    fn is_due(&self, moment: &Moment) -> bool {
        self.due_at().is_some_and(|at| at <= moment.now)
    }

    async fn run_due(group: Arc<LiveGroup>) -> Result<(), Refusal> {
        group.step(None).await.map(drop)
    }
}

impl Groups {
    pub(crate) async fn create(&self, opening: Change) -> Result<(), Refusal> {
        let step = step(opening, &self.context, &self.empty_moment(), &Presence::default());
        self.open(step).await.map(drop)
    }
}

/// One registry for each kind of journal, for work that reaches across kinds.
#[derive(Clone, Copy)]
pub(crate) struct Registries<'a> {
    pub(crate) rooms: &'a Rooms,
    pub(crate) tournaments: &'a Tournaments,
    pub(crate) groups: &'a Groups,
}

impl<'a> Registries<'a> {
    pub(crate) fn all(self) -> impl Iterator<Item = &'a dyn AnyRegistry> {
        [self.rooms as &dyn AnyRegistry, self.tournaments, self.groups].into_iter()
    }

    /// Returns once the rooms that the command concerns have heard of it too, so that a token which
    /// is taken away works in no game in play after the answer. It must be awaited to its end.
    pub(crate) async fn carry_out(
        self,
        id: Id,
        caller: &Caller,
        command: &GroupCommand,
    ) -> Result<Arc<Group>, Refusal> {
        let live = self.groups.get(id).await?;
        let (group, outdated) = live.step(Some(&Request::Command(caller, command))).await?;
        if outdated.has_tournaments {
            self.update_unfinished_tournaments(&group).await;
        }
        self.update_soonest(id, outdated).await;
        if group.is_gone() {
            self.groups.delete(&[id]).await?;
        }
        // The rooms have reported back, such as of a game that is now called off.
        Ok(live.state())
    }

    /// Tells each group in which a player who has just merged is more than one member. It must be awaited to its end.
    pub(crate) async fn merge_members(self, player: &Player) -> Result<(), Refusal> {
        for (id, holders) in player.own_holders_in(Group::KIND).await? {
            if holders.len() > 1 {
                let caller = Caller { token: player.token, holders };
                self.carry_out(id, &caller, &GroupCommand::Merge).await?;
            }
        }
        Ok(())
    }
}

impl LiveGroup {
    /// Like [`Live::change`], it must be awaited to its end.
    async fn step(
        self: &Arc<Self>,
        request: Option<&Request<'_>>,
    ) -> Result<(Arc<Group>, Outdated), Refusal> {
        let mut outdated = Outdated::default();
        let stepped = self.change(|group, moment| {
            if group.is_gone() {
                return Err(Group::not_found());
            }
            let change = group.step(request, moment, &mut rand::rng())?;
            outdated = change.as_ref().map(Outdated::by).unwrap_or_default();
            Ok(change.map(|change| step(change, &self.context, moment, &self.snapshot().presence)))
        });
        Ok((stepped.await?, outdated))
    }
}

fn step(
    change: Change,
    rooms: &all_rooms::Context,
    moment: &Moment,
    presence: &Presence,
) -> Step<Group> {
    let Change { group, entry, is_checkpoint, opened, challenged, .. } = change;
    let (id, seq, due_at) = (group.id(), group.seq(), group.due_at());
    let write = Write { id, kind: Group::KIND, entries: vec![entry], seq, due_at, waiting: false };
    let mut append = Append::new(moment.now, write);
    append.is_checkpoint = is_checkpoint && seq > 1;
    append.erases_text = change.erases_text;
    append.results = change.results.iter().map(results::to_store).collect();
    let updates = change.outdated_rooms.iter().map(|&room| GroupRoom { group: id, room, seq });
    append.messages.extend(updates.map(GroupRoom::message));
    let sweeps = change.outdated_members.iter().map(|&member| Sweep::of(id, member).message());
    append.messages.extend(sweeps);
    let links = change.outdated_tournaments.iter().map(|&tournament| GroupLink {
        group: id,
        tournament,
        seq,
    });
    append.messages.extend(links.map(GroupLink::message));
    if let Some(opening) = opened {
        let occasion = if opening.room.challenged().is_some() {
            Occasion::Challenged
        } else {
            Occasion::OpenChallenge
        };
        let push = Push::new(opening.room.id(), Seat::Guest, occasion);
        let is_away = |&(member, _): &(MemberId, TokenHash)| !presence.has(member);
        for (_, token) in challenged.into_iter().filter(is_away) {
            append
                .messages
                .extend(push_message(&opening.room, &Push { challenged: Some(token), ..push }));
        }
        rooms.add_opened(&mut append, opening, moment);
    }
    Step { next: Arc::new(group), append, is_last: !change.was_due }
}
