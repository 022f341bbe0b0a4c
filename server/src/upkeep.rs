//! The work that no request asks for: clocks, expiry, eviction and other nodes' news.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use dashmap::DashSet;
use tokio::sync::mpsc;
use tokio::time::sleep;

use crate::app::App;
use crate::config::Lifetimes;
use crate::journal::{Expiry, Notice};
use crate::protocol::Refusal;

/// A timeout comes at most this late.
const TICK: Duration = Duration::from_millis(200);
const FIRST_SWEEP: Duration = Duration::from_secs(10);
const SWEEP: Duration = Duration::from_secs(3600);

/// Runs until it is dropped.
pub(crate) async fn run(
    app: &Arc<App>,
    lifetimes: Lifetimes,
    notices: mpsc::UnboundedReceiver<Notice>,
) {
    tokio::join!(
        app.services.time.keep(&app.services.journal),
        attend_due_rooms(app),
        expire_rooms(app, lifetimes),
        free_memory(app, lifetimes.evict_after),
        take_notices(app, notices),
    );
}

async fn attend_due_rooms(app: &Arc<App>) {
    let in_hand = Arc::new(DashSet::new());
    loop {
        sleep(TICK).await;
        let due = app.services.journal.due(app.services.time.now()).await.unwrap_or_default();
        for room in due.into_iter().filter(|&room| in_hand.insert(room)) {
            let (app, in_hand) = (app.clone(), in_hand.clone());
            tokio::spawn(async move {
                let attended = async { app.rooms.get(room).await?.attend().await }.await;
                if let Err(Refusal { retry_after: Some(wait), .. }) = attended {
                    sleep(wait).await;
                }
                in_hand.remove(&room);
            });
        }
    }
}

async fn expire_rooms(app: &App, lifetimes: Lifetimes) {
    let period = SWEEP.min(lifetimes.invite_lifetime.min(lifetimes.room_lifetime) / 4).max(TICK);
    sleep(FIRST_SWEEP.min(period)).await;
    loop {
        let ago =
            |lifetime| SystemTime::now().checked_sub(lifetime).unwrap_or(SystemTime::UNIX_EPOCH);
        let expiry = Expiry {
            invites: ago(lifetimes.invite_lifetime),
            matches: ago(lifetimes.room_lifetime),
        };
        let expired = app.services.journal.expire(expiry).await.unwrap_or_default();
        if expired.is_empty() {
            sleep(period).await;
        } else {
            tracing::info!(rooms = expired.len(), "deleted expired rooms");
            expired.into_iter().for_each(|room| app.rooms.expire(room));
        }
    }
}

async fn free_memory(app: &App, evict_after: Duration) {
    loop {
        sleep(evict_after.max(TICK)).await;
        app.rooms.evict_idle();
        app.services.limits.forget_idle();
    }
}

async fn take_notices(app: &Arc<App>, mut notices: mpsc::UnboundedReceiver<Notice>) {
    while let Some(notice) = notices.recv().await {
        let app = app.clone();
        tokio::spawn(async move { app.rooms.take_notice(notice).await });
    }
}
