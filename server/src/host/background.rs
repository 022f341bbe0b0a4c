//! The work that no request asks for: clocks, expiry, eviction and other nodes' news.

use std::sync::Arc;
use std::time::Duration;

use chautari_play::protocol::Refusal;
use dashmap::DashSet;
use futures_util::future::join_all;
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::settings::Lifetimes;
use crate::backups::Backups;
use crate::http::App;
use crate::live::Services;
use crate::moderation::{alerts, orders};
use crate::store::{Expiry, Notice};
use crate::tournaments;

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
    let services = &app.services;
    tokio::join!(
        services.time.keep(&services.store),
        app.rooms.context.departures.keep(&services.store),
        services.usage.keep(&services.store),
        services.watch_outbox(),
        run_what_is_due(app),
        join_all(app.pairing.iter().map(|pairing| pairing.resume(&app.rooms))),
        app.pushes.run(&app.rooms),
        alerts::send_all(services, &app.pushes, app.profile.name.as_deref().unwrap_or("Chautari")),
        tournaments::deliver_messages(&app.tournaments, &app.rooms),
        app.registries().deliver_messages(),
        app.registries().follow_tournaments(),
        app.registries().clear_erased(),
        tell_of_outages(app),
        expire(app, lifetimes),
        vacuum_daily(&app.services),
        join_all(app.backups.iter().map(Backups::run)),
        free_memory(app, lifetimes.evict_after),
        take_notices(app, notices),
        keep_limits_current(app),
        orders::obey(app.registries()),
    );
}

/// Takes in the bans, and how much space is left.
pub(super) async fn reload_limits(app: &App) {
    app.limits.bans.reload(&app.services.store).await;
    app.limits.space.measure(&app.services.store).await;
}

async fn keep_limits_current(app: &App) {
    loop {
        sleep(Duration::from_secs(1)).await;
        reload_limits(app).await;
        app.address_log.flush(&app.services.store).await;
    }
}

async fn run_what_is_due(app: &Arc<App>) {
    let in_hand = Arc::new(DashSet::new());
    loop {
        sleep(TICK).await;
        let due = app.services.store.due(app.services.time.now()).await.unwrap_or_default();
        for (kind, id) in due.into_iter().filter(|&(_, id)| in_hand.insert(id)) {
            let (app, in_hand) = (app.clone(), in_hand.clone());
            tokio::spawn(async move {
                let Some(registry) = app.registries().all().find(|it| it.kind() == kind) else {
                    return;
                };
                if let Err(Refusal { retry_after: Some(wait), .. }) = registry.run_due(id).await {
                    sleep(wait).await;
                }
                in_hand.remove(&id);
            });
        }
    }
}

/// Pages count clocks down by themselves, so they must hear when time stops and when it goes on.
async fn tell_of_outages(app: &App) {
    let mut was_running = true;
    loop {
        sleep(TICK).await;
        let (_, is_running) = app.services.time.reading();
        if std::mem::replace(&mut was_running, is_running) != is_running {
            app.registries().all().for_each(|registry| registry.show_again());
        }
    }
}

async fn expire(app: &App, lifetimes: Lifetimes) {
    let period = SWEEP.min(lifetimes.invite_lifetime.min(lifetimes.room_lifetime) / 4).max(TICK);
    sleep(FIRST_SWEEP.min(period)).await;
    loop {
        let ago = |lifetime: Duration| {
            u128::from(app.services.time.now()).saturating_sub(lifetime.as_millis()) as i64
        };
        let expiry = Expiry {
            waiting: ago(lifetimes.invite_lifetime),
            others: ago(lifetimes.room_lifetime),
        };
        let expired = app.services.store.expire(expiry).await.unwrap_or_default();
        if expired.is_empty() {
            let _ = app.services.store.delete_expired_values().await;
            sleep(period).await;
        } else {
            tracing::info!(rooms = expired.len(), "deleted expired rooms");
            app.registries()
                .all()
                .for_each(|registry| expired.iter().for_each(|&id| registry.forget(id)));
        }
    }
}

/// Moves would have to wait for it, so it is done once nobody has moved for a while.
async fn vacuum_daily(services: &Services) {
    const LULL: Duration = Duration::from_secs(600);
    loop {
        let moves = services.metrics.moves.get();
        sleep(LULL).await;
        if services.metrics.moves.get() == moves {
            services.store.vacuum().await;
            sleep(24 * SWEEP - LULL).await;
        }
    }
}

async fn free_memory(app: &App, evict_after: Duration) {
    loop {
        sleep(evict_after.max(TICK)).await;
        app.registries().all().for_each(|registry| registry.evict_idle());
        app.limits.forget_idle();
    }
}

async fn take_notices(app: &App, mut notices: mpsc::UnboundedReceiver<Notice>) {
    while let Some(notice) = notices.recv().await {
        app.registries().all().for_each(|registry| registry.take_notice(&notice));
        match notice {
            Notice::Changed(id) => app.services.hints.wake(id),
            Notice::Resync => app.services.hints.wake_all(),
        }
    }
}
