//! Rooms on the server: `play` decides, and `live` stores and shows.

mod bots;
mod presence;
mod reviews;

use std::sync::Arc;
use std::time::Duration;

use chautari_engine::{Phase, Seat};
use chautari_play::protocol::{ChatLine, Code, Command, Opponent, Refusal};
use chautari_play::room::{
    Change, Effect, Moment, Player, Push, Request, Role, Room, RoomSettings, Subscriber,
};
use chautari_play::{Id, Journal, TokenHash};
use serde::{Deserialize, Serialize};

use self::bots::BotTask;
pub(crate) use self::presence::{Attention, DepartureLog, Presence, Visit};
pub(crate) use self::reviews::Reviews;
use crate::limits::Space;
use crate::live::{Journalled, Live, PlayTime, Registry, Step};
use crate::store::{Append, Kind, OutboxMessage, Tail, Write};
use crate::usage;
use crate::workers::Workers;

pub(crate) type Rooms = Registry<Room>;
pub(crate) type LiveRoom = Live<Room>;

pub(crate) struct Context {
    pub(crate) workers: Arc<Workers>,
    pub(crate) bot_delay: Duration,
    /// For how many milliseconds a player may stay away.
    pub(crate) absence: u64,
    pub(crate) reviews: Reviews,
    pub(crate) departures: DepartureLog,
    pub(crate) space: Arc<Space>,
}

impl Journalled for Room {
    const KIND: Kind = Kind(0);

    type Context = Context;
    type Local = BotTask;
    type Presence = Presence;
    type Moment = Moment;

    fn moment(context: &Context, time: &PlayTime, presence: &Presence) -> Moment {
        context.moment(time, presence)
    }

    fn not_found() -> Refusal {
        Refusal::no_such_room()
    }

    fn presence_on_loading(tail: &Tail) -> Presence {
        Presence::after(tail.departures)
    }

    fn hear_of_others(room: &Arc<LiveRoom>, tail: &Tail) {
        room.hear_of_others(tail);
    }

    fn announce_again(room: &LiveRoom) {
        room.announce_again();
    }

    fn is_due(&self, moment: &Moment) -> bool {
        self.has_due(moment)
    }

    /// That may also be a bot's move that no node has made.
    async fn run_due(room: Arc<LiveRoom>) -> Result<(), Refusal> {
        room.step(None, |_, _| Ok(())).await.map(drop)
    }
}

impl Rooms {
    pub(crate) async fn create(
        &self,
        id: Id,
        settings: RoomSettings,
    ) -> Result<Arc<LiveRoom>, Refusal> {
        let moment = self.empty_moment();
        let change = Room::open(id, settings, &moment, &mut rand::rng())?;
        let room = self.open(self.context.step(change, &moment)).await?;
        self.services.metrics.rooms_made.inc();
        room.wake_bots();
        Ok(room)
    }

    /// Stores a whole match that was played elsewhere, unless it is here already.
    pub(crate) async fn adopt(&self, played: Change) -> Result<(), Refusal> {
        let id = played.room.id();
        match self.open(self.context.step(played, &self.empty_moment())).await {
            Ok(_) => Ok(()),
            Err(refusal) => self.get(id).await.map(drop).or(Err(refusal)),
        }
    }
}

/// Who sends a command.
#[derive(Clone, Copy)]
pub(crate) struct Sender {
    pub(crate) role: Role,
    pub(crate) token: Option<TokenHash>,
}

impl Sender {
    pub(crate) fn of(token: Option<TokenHash>, room: &Room) -> Result<Sender, Refusal> {
        let role = token.map_or(Some(Role::Spectator), |token| room.role_of(token));
        let role =
            role.ok_or_else(|| Code::BadToken.because("that token holds no seat in this room"))?;
        Ok(Sender { role, token })
    }

    /// A guest may have been dismissed since.
    pub(crate) fn check(self, room: &Room) -> Result<(), Refusal> {
        Sender::of(self.token, room).map(drop)
    }

    fn admit(
        self,
        room: &Room,
        change: Option<&Change>,
        afford: impl Fn(&Change) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.check(room).and_then(|()| change.map_or(Ok(()), afford))
    }
}

impl LiveRoom {
    /// Returns the `seq` at which the order is stored. `afford` may refuse what it would add to the journal.
    pub(crate) async fn command(
        self: &Arc<Self>,
        sender: Sender,
        command: &Command,
        key: Option<&str>,
        lag: u64,
        afford: impl Fn(&Change) -> Result<(), Refusal>,
    ) -> Result<u32, Refusal> {
        if let Command::Claim { .. } = command {
            // The other player may just have come back to another node, which makes no entry.
            self.refresh().await?;
        }
        let request = Request::Command { role: sender.role, command, key, lag };
        let admit = |room: &Room, change: Option<&Change>| sender.admit(room, change, &afford);
        Ok(self.step(Some(request), admit).await?.seq())
    }

    pub(crate) async fn join(self: &Arc<Self>, player: Player) -> Result<Seat, Refusal> {
        let room = self.request(Request::Join(&player)).await?;
        Ok(room.role_of(player.token).and_then(Role::home_seat).unwrap_or(Seat::Guest))
    }

    /// `None` stops the pushes of the token's seat.
    pub(crate) async fn send_pushes_to(
        self: &Arc<Self>,
        token: TokenHash,
        subscriber: Option<Subscriber>,
        afford: impl Fn(&Change) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let sender = Sender::of(Some(token), &self.state())?;
        let seat = sender.role.home_seat().unwrap_or(Seat::Host);
        let request = Request::Subscribe(seat, subscriber.as_ref());
        self.step(Some(request), |room, change| sender.admit(room, change, &afford)).await.map(drop)
    }

    /// Like [`Live::change`], it must be awaited to its end.
    pub(crate) async fn request(
        self: &Arc<Self>,
        request: Request<'_>,
    ) -> Result<Arc<Room>, Refusal> {
        self.step(Some(request), |_, _| Ok(())).await
    }

    /// Every line after `seq`, up to the state `room`.
    pub(crate) async fn chat_since(
        &self,
        seq: u32,
        room: &Room,
    ) -> Result<Vec<Arc<ChatLine>>, Refusal> {
        if let Some(lines) = room.chat_since(seq) {
            return Ok(lines);
        }
        let tail = Box::pin(self.services.store.read(Room::KIND, self.id, seq)).await?;
        Ok(room.chat_among(seq, &tail.ok_or_else(Refusal::no_such_room)?.entries))
    }

    /// `admit` sees the room and what the request would change in it, and has the last word.
    async fn step(
        self: &Arc<Self>,
        request: Option<Request<'_>>,
        admit: impl Fn(&Room, Option<&Change>) -> Result<(), Refusal>,
    ) -> Result<Arc<Room>, Refusal> {
        let (mut is_move, mut is_first_move) = (false, false);
        let stepped = self.change(|room, moment| {
            let change = room.step(request.as_ref(), moment, &mut rand::rng());
            let asked_for = change.as_ref().ok().and_then(Option::as_ref).filter(|it| !it.was_due);
            admit(room, asked_for)?;
            is_move = asked_for.is_some_and(|it| it.room.turn() > room.turn());
            is_first_move = is_move && !has_begun(room);
            Ok(change?.map(|change| self.context.step(change, moment)))
        });
        let stepped = stepped.await;
        self.services.metrics.moves.inc_by((is_move && stepped.is_ok()).into());
        if is_first_move && let Ok(room) = &stepped {
            self.count_match(room);
        }
        self.wake_bots();
        stepped
    }

    fn count_match(&self, room: &Room) {
        if room.seating().opponent != Opponent::Bots {
            self.services.usage.count(usage::MATCHES);
            Seat::BOTH.into_iter().for_each(|seat| self.count_player(room, seat));
        }
    }

    /// Also for each visit to a match in play, as a slow one goes on for days.
    pub(crate) fn count_player(&self, room: &Room, seat: Seat) {
        let person = room.seating().players[seat].as_ref().filter(|player| !player.is_program);
        if let Some(person) = person.filter(|_| has_begun(room)) {
            self.services.usage.count_player(person.token);
        }
    }
}

fn has_begun(room: &Room) -> bool {
    let (round, turn, ..) = room.turn_key();
    round > 1 || turn > 0
}

/// The outbox's topics for each [`Effect`].
pub(crate) const PUSHES: &str = "push";
pub(crate) const RESULTS: &str = "result";
pub(crate) const GROUP_ROOMS: &str = "group room";

impl Context {
    fn step(&self, change: Change, moment: &Moment) -> Step<Room> {
        let Change { room, entries, opened, effects, was_due, .. } = change;
        let mut append = Append::new(moment.now, self.write(&room, entries, moment));
        append.messages.extend(effects.iter().filter_map(|effect| message(&room, effect)));
        if let Some(rematch) = opened {
            self.add_opened(&mut append, *rematch, moment);
        }
        Step { next: Arc::new(room), append, is_last: !was_due }
    }

    /// Has a new room stored together with what points to it.
    pub(crate) fn add_opened(&self, append: &mut Append, opening: Change, moment: &Moment) {
        append
            .messages
            .extend(opening.effects.iter().filter_map(|effect| message(&opening.room, effect)));
        append.change_places((Room::KIND, opening.room.id()), &[], &opening.room.places());
        append.opened.push(self.write(&opening.room, opening.entries, moment));
    }

    fn write(&self, room: &Room, entries: Vec<String>, moment: &Moment) -> Write {
        let bot_overdue_at = self.bot_overdue_in(room).map(|wait| moment.now + wait);
        Write {
            id: room.id(),
            kind: Room::KIND,
            entries,
            seq: room.seq(),
            due_at: room.due_at(moment.absence).into_iter().chain(bot_overdue_at).min(),
            waiting: room.phase() == Phase::Waiting,
        }
    }
}

fn message(room: &Room, effect: &Effect) -> Option<OutboxMessage> {
    Some(match effect {
        Effect::Push(push) => push_message(room, push)?,
        Effect::Report(group) => {
            GroupRoom { group: *group, room: room.id(), seq: room.seq() }.message()
        }
        Effect::Result(result) => OutboxMessage::new(RESULTS, result.room.to_string(), result),
    })
}

pub(crate) fn push_message(room: &Room, push: &Push) -> Option<OutboxMessage> {
    let holder = room.recipient(push)?.holder();
    let whom = push.challenged.map_or(u8::from(push.seat).to_string(), |_| holder.to_string());
    let mut message = OutboxMessage::new(PUSHES, format!("{} {whom}", push.room), push);
    message.if_subscribed = room.subscriber(push.seat).is_none().then_some(holder);
    Some(message)
}

/// Says only that a room and its group may be out of line, whichever of the two has changed.
#[derive(Serialize, Deserialize)]
pub(crate) struct GroupRoom {
    pub(crate) group: Id,
    pub(crate) room: Id,
    /// Of that change, so that a newer message is never taken for an older one that is done with.
    pub(crate) seq: u32,
}

impl GroupRoom {
    pub(crate) fn message(self) -> OutboxMessage {
        OutboxMessage::new(GROUP_ROOMS, self.room.to_string(), &self)
    }
}
