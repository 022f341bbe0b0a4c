//! Web Push. A room stores an outbox message for a seat that should be told. That becomes one
//! message for each of the player's devices, and each of those is sent and retried by itself.

mod origins;
mod service;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use chautari_engine::Seat;
use chautari_play::protocol::{Code, Refusal, Text, not_allowed};
use chautari_play::room::{Occasion, Push, Request, Room, Subscriber};
use chautari_play::{Id, TokenHash};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::time::sleep;

pub(crate) use self::origins::Origin;
use self::service::{Message, Recipient, Vapid};
pub(crate) use self::service::{PushHealth, Reply};
use crate::live::{Services, Topic, deliver};
use crate::players::{stops_seat_pushes, subscribed_devices, unsubscribe};
use crate::rooms::{PUSHES, Rooms};
use crate::store::key_value::KeyValue;
use crate::store::{OutboxMessage, Store, Unavailable};

pub(crate) const LEASE: Duration = service::TIME_TO_ANSWER.saturating_add(Duration::from_secs(4));
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);
/// About a day of trying.
const MOST_ATTEMPTS: u32 = 36;
/// Services want a contact even of a server that has no address of its own.
const NO_CONTACT: &str = "mailto:nobody@example.org";

const DELIVERIES: &str = "push delivery";
/// By room and device: a notification may be showing there.
const SHOWN: KeyValue<()> = KeyValue::named("notified");
const SHOWN_FOR: Duration = Duration::from_secs(14 * 24 * 3600);

#[derive(Serialize, Deserialize)]
struct Delivery {
    push: Push,
    /// `None` is the seat's own subscription, which a program with a plain token makes.
    device: Option<Id>,
    /// It takes the room's notification away.
    clears: bool,
}

impl Delivery {
    fn message(&self) -> OutboxMessage {
        let Push { room, seat, .. } = self.push;
        let device = self.device.map(|id| id.to_string()).unwrap_or_default();
        OutboxMessage::new(DELIVERIES, format!("{room} {} {device}", u8::from(seat)), self)
    }
}

pub(crate) struct Pushes {
    is_on: bool,
    /// Beside the browsers' own.
    origins: Vec<Origin>,
    contact: String,
    vapid: OnceLock<Vapid>,
    health: Mutex<PushHealth>,
}

impl Pushes {
    pub(crate) fn new(
        is_on: bool,
        origins: Vec<Origin>,
        contact: Option<&str>,
        site_url: &str,
    ) -> Pushes {
        let contact = service::subject(contact, site_url);
        let health =
            Mutex::new(PushHealth { has_contact: contact.is_some(), ..PushHealth::default() });
        let contact = contact.unwrap_or(NO_CONTACT.into());
        Pushes { is_on, origins, contact, vapid: OnceLock::new(), health }
    }

    pub(crate) fn health(&self) -> Option<PushHealth> {
        self.is_on.then(|| self.health.lock().clone())
    }

    pub(crate) async fn load_key(&self, store: &Store) -> Result<(), Unavailable> {
        if self.is_on && self.vapid.get().is_none() {
            let _ = self.vapid.set(Vapid::load(store).await?);
        }
        Ok(())
    }

    pub(crate) fn public_key(&self) -> Option<String> {
        self.vapid.get().map(Vapid::public_key)
    }

    /// Runs until it is dropped.
    pub(crate) async fn run(&self, rooms: &Rooms) {
        while self.load_key(&rooms.services.store).await.is_err() {
            sleep(FIRST_WAIT).await;
        }
        let topic = |name| Topic { name, lease: LEASE };
        let attempt = |delivery, attempt| async move {
            match self.send(rooms, delivery).await {
                Ok(reply) => reply.retry_in(attempt),
                Err(refusal) if refusal.code == Code::Unavailable => {
                    back_off(attempt, Duration::ZERO)
                }
                Err(_) => None,
            }
        };
        let split = |push, _| async move { split(rooms, push).await.err()?.retry_after };
        tokio::join!(
            deliver(&rooms.services, topic(PUSHES), split),
            deliver(&rooms.services, topic(DELIVERIES), attempt)
        );
    }

    async fn send(&self, rooms: &Rooms, delivery: Delivery) -> Result<Reply, Refusal> {
        if !self.is_on {
            return Ok(Reply::Done);
        }
        let (Delivery { push, device, clears }, store) = (delivery, &rooms.services.store);
        let room = rooms.get(push.room).await?;
        let state = room.settled().await?;
        let Some(push) = (if clears { Some(push) } else { state.renew(push, &room.moment()) })
        else {
            return Ok(Reply::Done);
        };
        let found = subscribers(store, &state, push).await?.into_iter().find(|it| it.0 == device);
        let Some((_, to)) = found else { return Ok(Reply::Done) };
        if let Some(device) = device.filter(|_| !clears) {
            SHOWN.put(store, &format!("{} {device}", push.room), &(), SHOWN_FOR).await?;
        }
        let reply = self.post(&to, push.room, notice(&state, push, &to, clears)).await;
        if reply == Reply::Unsubscribed {
            room.request(Request::DropEndpoint(push.seat, &to.endpoint)).await?;
            if let Some(device) = device {
                unsubscribe(store, device, &to).await?;
            }
        }
        Ok(reply)
    }

    /// One attempt. It takes the place of any message `about` the same thing that is still on its way.
    pub(crate) async fn post(&self, to: &Subscriber, about: Id, notice: String) -> Reply {
        let Some(vapid) = self.vapid.get() else { return Reply::Done };
        // The host may have allowed other origins when this was subscribed.
        let endpoint = origins::allowed(&to.endpoint, &self.origins);
        let body = Recipient::new(&to.p256dh, &to.auth).ok().and_then(|it| it.encrypt(notice));
        let Some((endpoint, body)) = endpoint.zip(body) else { return Reply::Done };
        let authorization = vapid.authorization(&endpoint, &self.contact);
        Message { endpoint, authorization, about, body }.post(&self.health).await
    }
}

impl Reply {
    /// `None` if there is to be no further attempt.
    pub(crate) fn retry_in(&self, attempt: u32) -> Option<Duration> {
        let Reply::Later(asked) = *self else { return None };
        back_off(attempt, asked)
    }
}

async fn split(rooms: &Rooms, push: Push) -> Result<(), Refusal> {
    let state = rooms.get(push.room).await?.settled().await?;
    let found = subscribers(&rooms.services.store, &state, push).await?;
    let messages =
        found.into_iter().map(|(device, _)| Delivery { push, device, clears: false }.message());
    Ok(rooms.services.post(&Vec::from_iter(messages)).await?)
}

/// The seat's devices and its own subscription, with no endpoint twice.
async fn subscribers(
    store: &Store,
    room: &Room,
    push: Push,
) -> Result<Vec<(Option<Id>, Subscriber)>, Unavailable> {
    let Some(token) = room.recipient(&push) else { return Ok(Vec::new()) };
    let devices = subscribed_devices(store, token).await?;
    let mut all = Vec::from_iter(devices.into_iter().map(|(device, to)| (Some(device), to)));
    if let Some(to) = room.subscriber(push.seat)
        && !stops_seat_pushes(store, token).await?
    {
        all.push((None, to.clone()));
    }
    all.sort_by(|(_, one), (_, other)| one.endpoint.cmp(&other.endpoint));
    all.dedup_by(|(_, one), (_, other)| one.endpoint == other.endpoint);
    Ok(all)
}

/// A player is looking at a room on one device, so its notification goes from the others.
pub(crate) async fn clear_notifications(
    services: Arc<Services>,
    (room, seat): (Id, Seat),
    token: TokenHash,
    looking: Id,
) -> Result<(), Unavailable> {
    let (store, mut messages) = (&services.store, Vec::new());
    for (device, _) in subscribed_devices(store, token).await? {
        let key = format!("{room} {device}");
        // Reading first spares a write, as there is nearly always nothing.
        let was_shown =
            SHOWN.get(store, &key).await?.is_some() && SHOWN.take(store, &key).await?.is_some();
        if was_shown && device != looking {
            let push = Push::new(room, seat, Occasion::Turn);
            messages.push(Delivery { push, device: Some(device), clears: true }.message());
        }
    }
    services.post(&messages).await
}

/// The wait after a failed attempt, or `None` to give up.
fn back_off(attempt: u32, asked: Duration) -> Option<Duration> {
    let doubled = FIRST_WAIT.saturating_mul(2u32.saturating_pow(attempt.saturating_sub(1)));
    (attempt < MOST_ATTEMPTS).then(|| doubled.max(asked).min(LONGEST_WAIT))
}

/// What the browser shows.
fn notice(
    state: &Room,
    Push { room, seat, occasion, .. }: Push,
    subscriber: &Subscriber,
    clears: bool,
) -> String {
    let occasion = match occasion {
        Occasion::Offer(offer) => json!(offer),
        other => json!(other),
    };
    let occasion = occasion.as_str().unwrap_or_default();
    let language = chautari_web::Language::choose([&*subscriber.language]);
    let game = language.game_name(state.game().path());
    let body = language.text(&format!("notification-{occasion}"), &[]);
    let title = state.name(seat.other()).map_or(game.clone(), |name| format!("{game} · {name}"));
    match clears {
        true => json!({"room": room, "title": title, "body": "", "clear": true}).to_string(),
        false => json!({"room": room, "title": title, "body": body}).to_string(),
    }
}

/// `PushSubscription.toJSON()`, to which browsers may add.
#[derive(Deserialize)]
pub(crate) struct Subscription {
    endpoint: Text<2048>,
    keys: Keys,
}

#[derive(Deserialize)]
struct Keys {
    p256dh: String,
    auth: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PushWish {
    /// `None` is a wish for no more pushes.
    pub(crate) subscription: Option<Subscription>,
    pub(crate) language: Option<Text<35>>,
}

impl Pushes {
    /// Checks a subscription.
    pub(crate) fn admit(
        &self,
        PushWish { subscription, language }: PushWish,
    ) -> Result<Option<Subscriber>, Refusal> {
        let Some(subscription) = subscription else { return Ok(None) };
        let language = language.map_or("en".into(), |tag| tag.0);
        let Subscription { endpoint: Text(endpoint), keys: Keys { p256dh, auth } } = subscription;
        if !self.is_on {
            return Err(Code::NotFound.because("this server sends no pushes"));
        }
        if origins::allowed(&endpoint, &self.origins).is_none() {
            let allowed = "an address at a browser's push service, or at one of --push-origins";
            return Err(not_allowed("subscription.endpoint", &endpoint, allowed));
        }
        Recipient::new(&p256dh, &auth)
            .map_err(|why| Code::BadRequest.because(format!("subscription.keys.{why}")))?;
        Ok(Some(Subscriber { endpoint, p256dh, auth, language }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_double_up_to_an_hour_and_end_after_a_day() {
        let waits = (1..).map_while(|attempt| back_off(attempt, Duration::ZERO));
        let seconds: Vec<u64> = waits.map(|wait| wait.as_secs()).collect();
        assert_eq!(seconds[..4], [1, 2, 4, 8]);
        assert_eq!(seconds.last(), Some(&3600));
        assert_eq!(seconds.iter().sum::<u64>() / 3600, 24);
        assert_eq!(back_off(1, Duration::MAX), Some(LONGEST_WAIT));
    }
}
