//! Carries out the outbox's letters. One may be carried out twice, which must do no harm.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde::de::DeserializeOwned;
use tokio::time::{MissedTickBehavior, interval};

use super::Services;
use crate::journal::Taken;

/// For letters that another node stored, or that were put off.
const LOOK_EVERY: Duration = Duration::from_millis(500);
const AT_ONCE: usize = 64;

pub(crate) struct Topic {
    pub(crate) name: &'static str,
    /// Longer than carrying out a letter takes. After this, a node that took one counts as dead.
    pub(crate) lease: Duration,
}

/// Runs until it is dropped. `carry_out` gets each letter and which attempt this is, from 1. It
/// returns when to try again, or `None` if the letter is done with.
pub(crate) async fn deliver<L: DeserializeOwned, F: Future<Output = Option<Duration>>>(
    services: &Services,
    topic: Topic,
    carry_out: impl Fn(L, u32) -> F,
) {
    let attempt = |taken: Taken| {
        let letter = serde_json::from_str(taken.body());
        let outcome = letter.map(|letter| carry_out(letter, taken.attempts as u32));
        async move {
            let retry_in = match outcome {
                Ok(outcome) => outcome.await,
                Err(error) => {
                    tracing::error!(
                        topic = topic.name,
                        column = error.column(),
                        "dropped an unreadable letter"
                    );
                    None
                }
            };
            // If this fails, the letter comes again once its lease is over.
            let _ = services.journal.settle_letter(taken, retry_in).await;
        }
    };
    let (mut posted, mut looks) = (services.posted.subscribe(), interval(LOOK_EVERY));
    looks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut in_hand = FuturesUnordered::new();
    loop {
        tokio::select! {
            Some(()) = in_hand.next() => {}
            _ = posted.changed() => {}
            _ = looks.tick() => {}
        }
        let room = AT_ONCE - in_hand.len();
        if room > 0 {
            // Those in hand may hold a lock or a connection, so they must not be left standing.
            let mut taking =
                std::pin::pin!(services.journal.take_letters(topic.name, room, topic.lease));
            let taken = loop {
                tokio::select! {
                    taken = &mut taking => break taken.unwrap_or_default(),
                    Some(()) = in_hand.next() => {}
                }
            };
            in_hand.extend(taken.into_iter().map(attempt));
        }
    }
}
