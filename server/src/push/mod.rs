//! Web Push. A room decides whom to tell, and stores a letter with its change. This delivers it.

mod encryption;
mod origins;
mod service;
mod subscription;
mod vapid;

use std::sync::OnceLock;
use std::time::Duration;

use chautari_play::protocol::{Code, Refusal};
use chautari_play::room::{Occasion, Push, Request};
use parking_lot::Mutex;
use serde_json::json;
use tokio::time::sleep;

use self::encryption::Recipient;
pub(crate) use self::origins::Origin;
pub(crate) use self::service::PushHealth;
use self::service::{Message, Reply};
pub(crate) use self::subscription::Subscription;
use self::vapid::Vapid;
use crate::live::{Topic, deliver};
use crate::rooms::{PUSHES, Rooms};
use crate::store::{Store, Unavailable};

const LEASE: Duration = service::TIME_TO_ANSWER.saturating_add(Duration::from_secs(4));
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);
/// About a day of trying.
const MOST_ATTEMPTS: u32 = 36;
/// Services want a contact even of a server that has no address of its own.
const NO_CONTACT: &str = "mailto:nobody@example.org";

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
        let contact = vapid::subject(contact, site_url);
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
        let topic = Topic { name: PUSHES, lease: LEASE };
        let attempt = |push, attempt| async move {
            match self.send(rooms, push).await {
                Ok(Reply::Later(asked)) => back_off(attempt, asked),
                Err(refusal) if refusal.code == Code::Unavailable => {
                    back_off(attempt, Duration::ZERO)
                }
                Ok(_) | Err(_) => None,
            }
        };
        deliver(&rooms.services, topic, attempt).await;
    }

    async fn send(&self, rooms: &Rooms, push: Push) -> Result<Reply, Refusal> {
        let Some(vapid) = self.vapid.get() else { return Ok(Reply::Done) };
        let room = rooms.get(push.room).await?;
        // A letter can be taken before its change is shown. An empty change waits its turn.
        let state = room.change(|_, _| Ok(None)).await?;
        let Some(push) = state.renew(push, &room.moment()) else { return Ok(Reply::Done) };
        let to = &push.subscriber;
        // The host may have allowed other origins when this was subscribed.
        let endpoint = origins::allowed(&to.endpoint, &self.origins);
        let body =
            Recipient::new(&to.p256dh, &to.auth).ok().and_then(|it| it.encrypt(notice(&push)));
        let Some((endpoint, body)) = endpoint.zip(body) else { return Ok(Reply::Done) };

        let authorization = vapid.authorization(&endpoint, &self.contact);
        let reply =
            Message { endpoint, authorization, room: push.room, body }.post(&self.health).await;
        if reply == Reply::Unsubscribed {
            room.request(Request::DropEndpoint(push.seat, &to.endpoint)).await?;
        }
        Ok(reply)
    }
}

/// The wait after a failed attempt, or `None` to give up.
fn back_off(attempt: u32, asked: Duration) -> Option<Duration> {
    let doubled = FIRST_WAIT.saturating_mul(2u32.saturating_pow(attempt.saturating_sub(1)));
    (attempt < MOST_ATTEMPTS).then(|| doubled.max(asked).min(LONGEST_WAIT))
}

/// What the browser shows.
fn notice(Push { room, game, subscriber, occasion, opponent, .. }: &Push) -> String {
    let occasion = match occasion {
        Occasion::Offer(offer) => json!(offer),
        other => json!(other),
    };
    let occasion = occasion.as_str().unwrap_or_default();
    let language = chautari_web::Language::choose([&*subscriber.language]);
    let game = language.game_name(game.path());
    let body = language.text(&format!("notification-{occasion}"), &[]);
    let title = opponent.as_ref().map_or(game.clone(), |name| format!("{game} · {name}"));
    json!({"room": room, "title": title, "body": body}).to_string()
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
