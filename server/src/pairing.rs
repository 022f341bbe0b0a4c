//! Finds an opponent for someone who has none. Each who waits has a room, whose id is in a queue
//! that all nodes share. The room itself decides who gets its free seat. A queue holds more than
//! one person only while those in it are to be kept apart.

use std::sync::Arc;
use std::time::Duration;

use chautari_engine::{BySeat, GameId, Phase, Seat};
use chautari_play::protocol::{Code, Command, Refusal, check_length};
use chautari_play::room::{Attendance, Origin, Player, Request, Role, Room, RoomSettings};
use chautari_play::{Id, TokenHash};
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;

use crate::moderation::RETENTION;
use crate::rooms::{LiveRoom, Rooms};
use crate::store::key_value::KeyValue;
use crate::store::{Store, Unavailable};
use crate::system::within;

/// By game, and in the order of coming.
const QUEUE: KeyValue<Vec<Ticket>> = KeyValue::named("queue");
/// The pairs of tokens between which there has been a report. See [`pair_key`].
const REPORTED_PAIRS: KeyValue<()> = KeyValue::named("reported pair");
const LONGEST_QUEUE: usize = 32;
/// Of each list in a [`Past`].
const MOST_ROOMS: usize = 100;
/// For how many milliseconds someone with no socket still waits.
const GRACE: u64 = 10_000;
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);
/// Each that fails is one that another node has won.
const ATTEMPTS: usize = 100;

#[derive(Clone, Serialize, Deserialize)]
struct Ticket {
    room: Id,
    /// A play time.
    asked_at: u64,
    past: Past,
}

/// A player's earlier matches with strangers. A browser has a new token for each match, so only a
/// room that two players both name shows that they have met.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Past {
    played: Vec<Id>,
    avoid: Vec<Id>,
}

impl Past {
    pub(crate) fn new(played: Vec<Id>, avoid: Vec<Id>) -> Result<Past, Refusal> {
        check_length("played", &played, MOST_ROOMS)?;
        check_length("avoid", &avoid, MOST_ROOMS)?;
        Ok(Past { played, avoid })
    }

    fn avoids(&self, other: &Past) -> bool {
        self.avoid.iter().any(|room| other.played.contains(room) || other.avoid.contains(room))
    }
}

/// After a report. It serves the clients that keep their token and send no [`Past`].
pub(crate) async fn keep_apart(store: &Store, room: &Room) -> Result<(), Unavailable> {
    match (room.origin(), &room.seating().players) {
        (Origin::Strangers, BySeat(Some(host), Some(guest))) => {
            REPORTED_PAIRS.put(store, &pair_key(host.token, guest.token), &(), RETENTION).await
        }
        _ => Ok(()),
    }
}

/// The same in either order.
fn pair_key(one: TokenHash, other: TokenHash) -> String {
    let mut both = [one, other].map(|hash| serde_json::json!(hash).to_string());
    both.sort();
    both.concat()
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
    pub(crate) past: Past,
}

impl Seeker {
    async fn may_meet(&self, ticket: &Ticket, room: &LiveRoom) -> Result<bool, Unavailable> {
        let state = room.state();
        let Some(host) = &state.seating().players[Seat::Host] else { return Ok(false) };
        let key = pair_key(host.token, self.token);
        let reported = REPORTED_PAIRS.get(&room.services.store, &key).await?.is_some();
        Ok(!(reported || self.past.avoids(&ticket.past) || ticket.past.avoids(&self.past)))
    }
}

impl Pairing {
    /// This must be awaited to its end.
    pub(crate) async fn pair(&self, rooms: &Rooms, seeker: Seeker) -> Result<(Id, Seat), Refusal> {
        let _turn = within(LOCK_TIMEOUT, self.turn.lock()).await.ok_or(Unavailable)?;
        let mut made = None;
        let found = find_seat(rooms, &seeker, &mut made).await;
        if let Some(unused) = made.filter(|made| !matches!(found, Ok((id, _)) if id == made.id)) {
            let (role, command) = (Role::Player(Seat::Host), &Command::Withdraw {});
            // Nobody knows of it, so if this fails it merely expires.
            let _ = unused.request(Request::Command { role, command, key: None, lag: 0 }).await;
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
        for ticket in QUEUE.get(&rooms.services.store, game.path()).await?.unwrap_or_default() {
            if rooms.find(ticket.room).await?.is_some_and(|room| ticket.is_waiting(&room)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

async fn find_seat(
    rooms: &Rooms,
    seeker: &Seeker,
    made: &mut Option<Arc<LiveRoom>>,
) -> Result<(Id, Seat), Refusal> {
    let (store, &Seeker { game, ref name, token, ref past }) = (&rooms.services.store, seeker);
    'attempt: for _ in 0..ATTEMPTS {
        let queue = QUEUE.get(store, game.path()).await?;
        let (mut own, mut waiting) = (None, Vec::new());
        for ticket in queue.iter().flatten() {
            let Some(room) = rooms.find(ticket.room).await? else { continue };
            let state = room.state();
            match state.role_of(token).and_then(Role::home_seat) {
                Some(Seat::Host) if state.seeks_stranger() => own = Some(room.id),
                // The reply that gave this seat may have been lost.
                Some(Seat::Guest) if is_yet_to_come(&room) && ticket.is_held(&room) => {
                    return Ok((room.id, Seat::Guest));
                }
                None if ticket.is_waiting(&room) => waiting.push((ticket, room)),
                _ => {}
            }
        }
        // Whoever has a room already must not leave it open behind them.
        for (ticket, room) in &waiting {
            if own.is_none() && seeker.may_meet(ticket, room).await? {
                match room.join(Player::new(name.clone(), token)).await {
                    Err(Refusal { code: Code::RoomFull | Code::NotFound, .. }) => continue 'attempt,
                    joined => return Ok((room.id, joined?)),
                }
            }
        }
        if waiting.len() >= LONGEST_QUEUE {
            let full = Code::Unavailable.because("too many are waiting whom you can't meet");
            return Err(full.for_now(LOCK_TIMEOUT));
        }
        let room = match own.or(made.as_ref().map(|room| room.id)) {
            Some(room) => room,
            None => {
                let settings = RoomSettings::for_strangers(
                    game,
                    Player::new(name.clone(), token),
                    &mut rand::rng(),
                );
                let id = Id::random(&mut rand::rng());
                made.insert(rooms.create(id, settings).await?).id
            }
        };
        let mine = Ticket { room, asked_at: rooms.services.time.now(), past: past.clone() };
        let next = waiting.into_iter().map(|(ticket, _)| ticket.clone()).chain([mine]).collect();
        if QUEUE.swap(store, game.path(), queue.as_ref(), &next, RETENTION).await? {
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
    fn is_waiting(&self, room: &LiveRoom) -> bool {
        room.state().seeks_stranger() && self.is_held(room)
    }

    /// Whether the one who asked is still there. They may wait in a hidden tab, which calls them back.
    fn is_held(&self, room: &LiveRoom) -> bool {
        let moment = room.moment();
        let Attendance::Away(since) = moment.seats[Seat::Host] else { return true };
        room.is_connected(Seat::Host) || moment.now < since.max(self.asked_at) + GRACE
    }
}
