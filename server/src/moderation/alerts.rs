//! Tells the host of a new report, by a push to each signed-in browser that has asked for one.

use std::time::Duration;

use chautari_play::Id;
use chautari_web::Language;
use serde_json::json;

use super::sessions;
use crate::live::{Services, Topic, deliver};
use crate::push::{self, Pushes, Reply};
use crate::store::{OutboxMessage, Store, Unavailable};

const TOPIC: Topic = Topic { name: "report alert", lease: push::LEASE };

pub(super) async fn raise(services: &Services) -> Result<(), Unavailable> {
    let sessions = sessions::list(&services.store).await?;
    let subscribed = sessions.iter().filter(|session| session.subscriber.is_some());
    let messages = subscribed.map(|it| OutboxMessage::new(TOPIC.name, it.id.to_string(), &it.id));
    services.post(&Vec::from_iter(messages)).await
}

/// Runs until it is dropped.
pub(crate) async fn send_all(services: &Services, pushes: &Pushes, site_name: &str) {
    deliver(services, TOPIC, async |session: Id, attempt| {
        let reply = send(&services.store, pushes, site_name, session).await;
        reply.unwrap_or(Reply::Later(Duration::ZERO)).retry_in(attempt)
    })
    .await
}

/// It may show on a locked screen, so it holds nothing that a player wrote.
async fn send(
    store: &Store,
    pushes: &Pushes,
    site_name: &str,
    id: Id,
) -> Result<Reply, Unavailable> {
    let Some(session) = sessions::find(store, id).await? else { return Ok(Reply::Done) };
    let Some(to) = &session.subscriber else { return Ok(Reply::Done) };
    let body = Language::choose([&*to.language]).text("notification-report", &[]);
    let reply = pushes.post(to, id, json!({"title": site_name, "body": body}).to_string()).await;
    if reply == Reply::Unsubscribed {
        session.send_pushes_to(store, None).await?;
    }
    Ok(reply)
}
