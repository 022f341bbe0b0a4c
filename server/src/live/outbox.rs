//! Carries out the outbox's messages. One may be carried out twice, which must do no harm.

use std::time::Duration;

use chautari_play::protocol::{Code, Refusal};
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde::de::DeserializeOwned;
use tokio::time::sleep;

use super::Services;
use crate::store::ClaimedMessage;

/// For messages that another node stored, or that were put off.
const LOOK_EVERY: Duration = Duration::from_millis(500);
const AT_ONCE: usize = 64;

pub(crate) struct Topic {
    pub(crate) name: &'static str,
    /// Longer than carrying out a message takes. After this, a node that took one counts as dead.
    pub(crate) lease: Duration,
}

impl Services {
    /// Wakes every topic's [`deliver`] while any message is due. Runs until it is dropped.
    pub(crate) async fn watch_outbox(&self) {
        loop {
            if self.store.has_due_messages().await == Ok(true) {
                self.posted.send_replace(());
            }
            sleep(LOOK_EVERY).await;
        }
    }
}

/// Runs until it is dropped. `carry_out` gets each message and which attempt this is, from 1. It
/// returns when to try again, or `None` if the message is done with.
pub(crate) async fn deliver<L: DeserializeOwned, F: Future<Output = Option<Duration>>>(
    services: &Services,
    topic: Topic,
    carry_out: impl Fn(L, u32) -> F,
) {
    let attempt = |claimed: ClaimedMessage| {
        let message = serde_json::from_str(claimed.body());
        let outcome = message.map(|message| carry_out(message, claimed.attempts as u32));
        async move {
            let retry_in = match outcome {
                Ok(outcome) => outcome.await,
                Err(error) => {
                    tracing::error!(
                        topic = topic.name,
                        column = error.column(),
                        "dropped an unreadable message"
                    );
                    None
                }
            };
            // If this fails, the message comes again once its lease is over.
            let _ = services.store.settle_message(claimed, retry_in).await;
        }
    };
    let mut posted = services.posted.subscribe();
    let mut in_hand = FuturesUnordered::new();
    loop {
        tokio::select! {
            Some(()) = in_hand.next() => {}
            _ = posted.changed() => {}
        }
        let room = AT_ONCE - in_hand.len();
        if room > 0 {
            // Those in hand may hold a lock or a connection, so they must not be left standing.
            let mut taking =
                std::pin::pin!(services.store.claim_messages(topic.name, room, topic.lease));
            let claimed = loop {
                tokio::select! {
                    claimed = &mut taking => break claimed.unwrap_or_default(),
                    Some(()) = in_hand.next() => {}
                }
            };
            in_hand.extend(claimed.into_iter().map(attempt));
        }
    }
}

/// When to try a message again after this outcome. One about something that is gone is done with.
pub(crate) fn retry_in(outcome: Result<(), Refusal>, otherwise: Duration) -> Option<Duration> {
    let refusal = outcome.err().filter(|refusal| refusal.code != Code::NotFound)?;
    Some(refusal.retry_after.unwrap_or(otherwise))
}
