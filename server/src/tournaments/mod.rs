//! Tournaments on the server: `play` decides, and `live` stores and shows.

mod outbox;
mod wall;

use std::sync::Arc;

use chautari_play::protocol::{Code, Refusal};
use chautari_play::room::Moment;
use chautari_play::tournament::{Change, Order, Request, Settings, Tournament};
use chautari_play::{Damaged, Id, TokenHash};
use tokio::task::block_in_place;

use self::outbox::STOPS;
pub(crate) use self::outbox::deliver_messages;
pub(crate) use self::wall::Wall;
use crate::live::{Journalled, Live, Registry, Step};
use crate::rooms;
use crate::store::{Append, Kind, OutboxMessage, Unavailable, Write};

pub(crate) type Tournaments = Registry<Tournament>;
pub(crate) type LiveTournament = Live<Tournament>;

impl Journalled for Tournament {
    const KIND: Kind = Kind(1);

    type Context = Arc<rooms::Context>;

    fn replay(id: Id, entries: &[String]) -> Result<Tournament, Damaged> {
        Tournament::replay(id, entries)
    }

    fn followed_by(self, entries: &[String]) -> Result<Tournament, Damaged> {
        self.followed_by(entries)
    }

    fn seq(&self) -> u32 {
        self.seq()
    }

    fn erased_at(&self) -> u32 {
        self.erased_at()
    }

    fn redact(&self, entries: &[String]) -> Result<Vec<(u32, String)>, Damaged> {
        self.redact(entries)
    }

    fn not_found() -> Refusal {
        Code::NotFound.because("there is no such tournament; it may have expired")
    }

    fn is_due(&self, moment: &Moment) -> bool {
        self.due_at().is_some_and(|at| at <= moment.now)
    }

    async fn run_due(tournament: Arc<LiveTournament>) -> Result<(), Refusal> {
        // Games that are held back stay due. The refusal makes the next try wait a second.
        if tournament.step(None).await?.is_held() { Err(Unavailable.into()) } else { Ok(()) }
    }
}

impl Tournaments {
    pub(crate) async fn create(
        &self,
        id: Id,
        settings: Settings,
        organiser: TokenHash,
    ) -> Result<(), Refusal> {
        let moment = self.services.empty_moment();
        let change = Tournament::open(id, settings, organiser, moment.now);
        self.open(step(change, &self.context, &moment)).await.map(drop)
    }
}

impl LiveTournament {
    /// Like [`Live::change`], it must be awaited to its end.
    pub(crate) async fn request(
        self: &Arc<Self>,
        request: Request,
    ) -> Result<Arc<Tournament>, Refusal> {
        self.step(Some(request)).await
    }

    async fn step(self: &Arc<Self>, request: Option<Request>) -> Result<Arc<Tournament>, Refusal> {
        let starts = matches!(request, Some(Request::Order(_, Order::Start)));
        self.change(|tournament, moment| {
            let decide = || match self.context.space.allow_room() {
                Ok(()) => tournament.step(request.as_ref(), moment, &mut rand::rng()),
                Err(full) => {
                    tournament.step_while_full(request.as_ref(), moment, &mut rand::rng(), full)
                }
            };
            // Other rooms' moves must not wait behind a large pairing.
            let change =
                if starts || tournament.is_due(moment) { block_in_place(decide) } else { decide() };
            Ok(change?.map(|change| step(change, &self.context, moment)))
        })
        .await
    }
}

fn step(change: Change, rooms: &rooms::Context, moment: &Moment) -> Step<Tournament> {
    let Change { tournament, entry, opened, stops, was_due } = change;
    let write = Write {
        id: tournament.id(),
        kind: Tournament::KIND,
        entries: vec![entry],
        seq: tournament.seq(),
        due_at: tournament.due_at(),
        // One may be made long before anybody joins it.
        waiting: false,
    };
    let mut append = Append::new(moment.now, write);
    append
        .messages
        .extend(stops.iter().map(|stop| OutboxMessage::new(STOPS, stop.room.to_string(), stop)));
    for room in opened {
        rooms.add_opened(&mut append, room, moment);
    }
    Step { next: Arc::new(tournament), append, is_last: !was_due }
}
