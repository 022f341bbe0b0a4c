//! Tournaments on the server: `play` decides, and `live` stores and shows.

mod outbox;
mod wall;

use std::sync::Arc;

use chautari_play::protocol::{Code, Refusal};
use chautari_play::room::Moment;
use chautari_play::tournament::{Change, Request, RoomUpdate, Tournament, TournamentCommand};
use chautari_play::{Id, Journal};
use futures_util::future::join_all;
use tokio::task::block_in_place;

pub(crate) use self::outbox::{GROUP_LINKS, GroupLink, deliver_messages};
use self::outbox::{ROOM_UPDATES, update_room};
pub(crate) use self::wall::Wall;
use crate::live::{Journalled, Live, PlayTime, Registry, Step};
use crate::rooms::{self, Rooms};
use crate::store::{Append, Kind, OutboxMessage, Unavailable, Write};

pub(crate) type Tournaments = Registry<Tournament>;
pub(crate) type LiveTournament = Live<Tournament>;

impl Journalled for Tournament {
    const KIND: Kind = Kind(1);

    type Context = Arc<rooms::Context>;
    type Local = ();
    type Presence = ();
    type Moment = Moment;

    /// It opens rooms in which nobody is yet.
    fn moment(rooms: &Self::Context, time: &PlayTime, (): &()) -> Moment {
        rooms.moment(time, &rooms::Presence::default())
    }

    fn not_found() -> Refusal {
        Code::NotFound.because("there is no such tournament; it may have expired")
    }

    fn is_due(&self, moment: &Moment) -> bool {
        self.due_at().is_some_and(|at| at <= moment.now)
    }

    async fn run_due(tournament: Arc<LiveTournament>) -> Result<(), Refusal> {
        // Games that are held back stay due. The refusal makes the next try wait a second.
        if tournament.step(None).await?.0.is_held() { Err(Unavailable.into()) } else { Ok(()) }
    }
}

impl Tournaments {
    pub(crate) async fn create(&self, opening: Change) -> Result<(), Refusal> {
        self.open(step(opening, &self.context, &self.empty_moment())).await.map(drop)
    }
}

/// Returns once the rooms that the request concerns have heard of it too, so that a token which is
/// taken away works nowhere after the answer. It must be awaited to its end.
pub(crate) async fn carry_out(
    tournaments: &Tournaments,
    rooms: &Rooms,
    id: Id,
    request: Request,
) -> Result<Arc<Tournament>, Refusal> {
    let (tournament, updates) = tournaments.get(id).await?.step(Some(request)).await?;
    // What fails here is left to the outbox, which has the same updates.
    join_all(updates.into_iter().map(|update| update_room(tournaments, rooms, update))).await;
    Ok(tournament)
}

impl LiveTournament {
    /// Like [`Live::change`], it must be awaited to its end.
    pub(crate) async fn request(
        self: &Arc<Self>,
        request: Request,
    ) -> Result<Arc<Tournament>, Refusal> {
        Ok(self.step(Some(request)).await?.0)
    }

    async fn step(
        self: &Arc<Self>,
        request: Option<Request>,
    ) -> Result<(Arc<Tournament>, Vec<RoomUpdate>), Refusal> {
        let mut updates = Vec::new();
        let starts = matches!(request, Some(Request::Command(_, TournamentCommand::Start(_))));
        let stepped = self.change(|tournament, moment| {
            let decide = || match self.context.space.allow_room() {
                Ok(()) => tournament.step(request.as_ref(), moment, &mut rand::rng()),
                Err(full) => {
                    tournament.step_while_full(request.as_ref(), moment, &mut rand::rng(), full)
                }
            };
            // Other rooms' moves must not wait behind a large pairing.
            let change =
                if starts || tournament.is_due(moment) { block_in_place(decide) } else { decide() };
            let change = change?.inspect(|change| updates.clone_from(&change.updates));
            Ok(change.map(|change| step(change, &self.context, moment)))
        });
        Ok((stepped.await?, updates))
    }
}

fn step(change: Change, rooms: &rooms::Context, moment: &Moment) -> Step<Tournament> {
    let Change { tournament, entries, opened, updates, was_due } = change;
    let write = Write {
        id: tournament.id(),
        kind: Tournament::KIND,
        entries,
        seq: tournament.seq(),
        due_at: tournament.due_at(),
        // One may be made long before anybody joins it.
        waiting: false,
    };
    let mut append = Append::new(moment.now, write);
    append
        .messages
        .extend(updates.iter().map(|it| OutboxMessage::new(ROOM_UPDATES, it.room.to_string(), it)));
    let link = |group| GroupLink { group, tournament: tournament.id(), seq: tournament.seq() };
    append.messages.extend(tournament.group().map(link).map(GroupLink::message));
    for room in opened {
        rooms.add_opened(&mut append, room, moment);
    }
    Step { next: Arc::new(tournament), append, is_last: !was_due }
}
