//! Starts the server, and stops it.

mod background;
mod database_log;
mod logging;
mod ports;
pub(crate) mod settings;
mod tls;
pub(crate) mod values;

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use chautari_tables::{Machine, SOLUTION_FILE, TableFiles};
use futures_util::future::join_all;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::ports::Ports;
use self::settings::{ServerSettings, Switch};
use crate::backups::Backups;
use crate::groups::Groups;
use crate::http::{self, App, Frontend, Proxies, Site};
use crate::limits::{Limits, Space};
use crate::live::Services;
use crate::moderation::address_log::AddressLog;
use crate::moderation::sessions;
use crate::pairing::Pairing;
use crate::push::Pushes;
use crate::rooms::{self, Rooms};
use crate::store::{Database, Store};
use crate::system::{memory, os};
use crate::tournaments::Tournaments;
use crate::workers::Workers;

/// Together well under the two seconds in which a stop is promised.
const TIME_TO_DRAIN: Duration = Duration::from_millis(1000);
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);
/// Open files left for the database and for plain HTTP when sockets are at their limit.
const SPARE_FILES: u64 = 256;

pub(crate) async fn run(database: &Database, settings: ServerSettings) -> anyhow::Result<()> {
    logging::start(settings.log_format, settings.log_level);
    let stop_signal = os::stop_signal()?;
    let tablebase = settings.tablebase.resolve(database);
    let is_same = tablebase.is_some() && tablebase.as_deref() == database.file();
    anyhow::ensure!(!is_same, "--tablebase names the database, and would overwrite it");
    if settings.require_volume {
        database_log::require_volume(database)?;
    }
    // The ports come first, so that a taken one leaves the database untouched.
    let ports = Ports::bind(&settings).await?;
    let backups = settings.backups.resolve(database)?.map(Arc::new);
    backups.as_deref().map_or(Ok(()), Backups::before_migration)?;
    let (notice_sender, notices) = mpsc::unbounded_channel();
    let (store, play_time) =
        Store::open(database, settings.database_connections, notice_sender).await?;

    let address = ports.site[0].local_addr()?;
    let files = os::raise_file_limit().unwrap_or(u64::MAX);
    let max_sockets =
        files.saturating_sub(SPARE_FILES.min(files / 4)).min(settings.max_sockets.into()) as u32;
    let services = Arc::new(Services::new(store, play_time));
    let (tls, certificate) = match settings.https.source() {
        Some(source) => Some(source.start(services.clone()).await?),
        None => None,
    }
    .unzip();
    let space = Arc::new(Space::new(settings.max_database_size, database.file().map(Into::into)));
    let machine = Machine {
        has_room_for: memory::has_room_for,
        lower_priority: || os::lower_thread_priority(os::LOWEST_PRIORITY),
    };
    let tables = TableFiles::new(tablebase, database.beside(SOLUTION_FILE), machine);
    let workers = Arc::new(Workers::new(tables, &services.metrics.searches)?);
    let bot_delay = Duration::from_millis(settings.bot_delay_ms.into());
    let profile = settings.profile(backups.is_some());
    let proxies = Proxies::new(
        settings.trusted_proxies.clone(),
        settings.client_address_header(),
        tls.is_some(),
    );
    let site = Site {
        address,
        is_secure: tls.is_some(),
        domain: settings.https.domain,
        public_url: settings.public_url,
        proxies,
    };
    let pushes = Pushes::new(
        settings.push == Switch::On,
        settings.push_origins,
        profile.contact.as_deref(),
        &site.best_url(),
    );
    // On a full disk there are still matches to show, and a background task tries again.
    let _ = pushes.load_key(&services.store).await;
    let _ = sessions::note_site_url(&services.store, site.best_url()).await;
    let rooms = Rooms::new(
        services.clone(),
        rooms::Context {
            workers: workers.clone(),
            bot_delay,
            absence: settings.absence.as_millis() as u64,
            reviews: rooms::Reviews::default(),
            departures: rooms::DepartureLog::default(),
            space: space.clone(),
        },
    );
    let app = Arc::new(App {
        groups: Groups::new(services.clone(), rooms.context.clone()),
        tournaments: Tournaments::new(services.clone(), rooms.context.clone()),
        pairing: (settings.strangers == Switch::On).then(Pairing::default),
        rooms,
        services,
        workers,
        pushes,
        limits: Limits::new(
            settings.rate_limits == Switch::On,
            max_sockets,
            space,
            settings.trusted_proxies,
        ),
        pictures: http::Pictures::default(),
        backups,
        database_file: database.file().map(Into::into),
        certificate,
        profile,
        address_log: AddressLog::default(),
        heartbeat: settings.heartbeat,
        site,
        stopping: CancellationToken::new(),
        sockets: TaskTracker::new(),
    });

    background::reload_limits(&app).await;

    // A closed standard output is no reason not to serve.
    let _ = writeln!(std::io::stdout(), "listening on {}://{address}", app.site.scheme());
    tracing::info!(url = app.site.best_url(), max_sockets, "ready to play");
    database_log::announce(database);
    let serving = TaskTracker::new();
    for (port, frontend, purpose) in [
        (ports.site, Frontend::to_site(&app, tls), None),
        (
            ports.redirect,
            Frontend::plain(http::redirect_routes(app.clone())),
            Some("redirecting to HTTPS"),
        ),
        (
            ports.metrics,
            Frontend::plain(http::metrics_routes(app.clone())),
            Some("serving metrics"),
        ),
    ] {
        if let Some((purpose, first)) = purpose.zip(port.first()) {
            tracing::info!(address = %first.local_addr()?, "{purpose}");
        }
        for listener in port {
            serving.spawn(http::serve(listener, frontend.clone(), app.clone()));
        }
    }
    serving.close();
    tokio::select! {
        () = background::run(&app, settings.lifetimes, notices) => {}
        () = stop_signal => tracing::info!("stopping"),
    }

    let Services { store, time, .. } = &*app.services;
    app.stopping.cancel();
    app.sockets.close();
    let _ = timeout(TIME_TO_DRAIN, async {
        let backup = join_all(app.backups.iter().map(|backups| backups.finish()));
        tokio::join!(serving.wait(), app.sockets.wait(), backup, store.sync_time(time.now(), true))
    })
    .await;
    let _ = timeout(TIME_TO_CLOSE, async {
        app.rooms.context.departures.flush(store).await;
        app.address_log.flush(store).await;
        let _ = app.services.usage.flush(store).await;
        store.close().await;
    })
    .await;
    Ok(())
}
