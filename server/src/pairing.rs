//! Finds an opponent for someone who has none. For each game at most one person waits, in a room
//! whose id is on a shelf that all nodes share. The room itself decides who gets its free seat.

use std::sync::Arc;
use std::time::Duration;

use chautari_engine::{GameId, Phase, Seat};
use chautari_play::protocol::{Code, Command, Refusal};
use chautari_play::room::{Attendance, Player, Request, Role, Settings};
use chautari_play::{Id, TokenHash};
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;

use crate::rooms::{LiveRoom, Rooms};
use crate::store::Unavailable;
use crate::store::key_value::{FOR_EVER, KeyValue};
use crate::system::timeout::within;

const QUEUE: KeyValue<Ticket> = KeyValue::named("strangers");
/// For how many milliseconds someone with no socket still waits.
const GRACE: u64 = 10_000;
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);
/// Each that fails is one that another node has won.
const ATTEMPTS: usize = 100;

#[derive(Serialize, Deserialize)]
struct Ticket {
    room: Id,
    /// A play time.
    asked_at: u64,
}

#[derive(Default)]
pub(crate) struct Pairing {
    /// Without it, a class that asks at once would make a room each, and half would go unused.
    turn: Mutex<()>,
}

pub(crate) struct Seeker {
    pub(crate) game: GameId,
    pub(crate) name: Option<String>,
    pub(crate) token: TokenHash,
}

impl Pairing {
    /// This must be awaited to its end.
    pub(crate) async fn pair(&self, rooms: &Rooms, seeker: Seeker) -> Result<(Id, Seat), Refusal> {
        let _turn = within(LOCK_TIMEOUT, self.turn.lock()).await.ok_or(Unavailable)?;
        let mut made = None;
        let found = find_seat(rooms, &seeker, &mut made).await;
        if let Some(unused) = made.filter(|made| !matches!(found, Ok((id, _)) if id == made.id)) {
            let (role, order) = (Role::Player(Seat::Host), &Command::Withdraw {}.into());
            // Nobody knows of it, so if this fails it merely expires.
            let _ = unused.request(Request::Order { role, order, lag: 0 }).await;
        }
        found
    }

    /// A seat that a crash has emptied counts as left from when its room is next loaded. Without
    /// this, that would be when the next stranger asks, however much later.
    pub(crate) async fn resume(&self, rooms: &Rooms) {
        for &game in GameId::ALL {
            let _ = self.has_someone(rooms, game).await;
        }
    }

    pub(crate) async fn has_someone(&self, rooms: &Rooms, game: GameId) -> Result<bool, Refusal> {
        let Some(ticket) = QUEUE.get(&rooms.services.store, game.path()).await? else {
            return Ok(false);
        };
        let room = ticket.room(rooms).await?;
        Ok(room.is_some_and(|room| room.state().seeks_stranger() && ticket.is_held(&room)))
    }
}

async fn find_seat(
    rooms: &Rooms,
    &Seeker { game, ref name, token }: &Seeker,
    made: &mut Option<Arc<LiveRoom>>,
) -> Result<(Id, Seat), Refusal> {
    let store = &rooms.services.store;
    for _ in 0..ATTEMPTS {
        let ticket = QUEUE.get(store, game.path()).await?;
        let mut own = None;
        if let Some(ticket) = &ticket
            && let Some(room) = ticket.room(rooms).await?
        {
            let state = room.state();
            match state.role_of(token).and_then(Role::home_seat) {
                Some(Seat::Host) => own = state.seeks_stranger().then_some(room.id),
                // The reply that gave this seat may have been lost.
                Some(Seat::Guest) if is_yet_to_come(&room) && ticket.is_held(&room) => {
                    return Ok((room.id, Seat::Guest));
                }
                None if state.seeks_stranger() && ticket.is_held(&room) => {
                    match room.join(name.clone(), token).await {
                        Err(Refusal { code: Code::RoomFull | Code::NotFound, .. }) => continue,
                        joined => return Ok((room.id, joined?)),
                    }
                }
                _ => {}
            }
        }
        let room = match own.or(made.as_ref().map(|room| room.id)) {
            Some(room) => room,
            None => {
                let settings = Settings::for_strangers(
                    game,
                    Player::new(name.clone(), token),
                    &mut rand::rng(),
                )?;
                let id = Id::random(&mut rand::rng());
                made.insert(rooms.create(id, settings).await?).id
            }
        };
        let mine = Ticket { room, asked_at: rooms.services.time.now() };
        if QUEUE.swap(store, game.path(), ticket.as_ref(), &mine, FOR_EVER).await? {
            return Ok((room, Seat::Host));
        }
    }
    Err(Unavailable.into())
}

fn is_yet_to_come(room: &LiveRoom) -> bool {
    room.state().phase() == Phase::Playing
        && room.moment().seats[Seat::Guest] == Attendance::Away(0)
}

impl Ticket {
    async fn room(&self, rooms: &Rooms) -> Result<Option<Arc<LiveRoom>>, Refusal> {
        match rooms.current(self.room).await {
            Err(Refusal { code: Code::NotFound, .. }) => Ok(None),
            found => found.map(Some),
        }
    }

    /// Whether the one who asked is still there. They may wait in a hidden tab, which calls them back.
    fn is_held(&self, room: &LiveRoom) -> bool {
        let moment = room.moment();
        let Attendance::Away(since) = moment.seats[Seat::Host] else { return true };
        room.is_connected(Seat::Host) || moment.now < since.max(self.asked_at) + GRACE
    }
}
