//! Starts the server, and stops it.

mod logging;
pub(crate) mod settings;
mod upkeep;

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::settings::{Settings, Switch};
use crate::http::{self, App, Site};
use crate::journal::{Database, Journal};
use crate::limits::Limits;
use crate::live::Services;
use crate::rooms::{self, Rooms};
use crate::system::os;
use crate::thinking::Thinking;

/// Together well under the two seconds in which a stop is promised.
const TIME_TO_DRAIN: Duration = Duration::from_millis(1000);
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);
/// Open files left for the database and for plain HTTP when sockets are at their limit.
const SPARE_FILES: u64 = 256;

pub(crate) async fn run(database: &Database, settings: Settings) -> anyhow::Result<()> {
    logging::start(settings.log_format, settings.log_level);
    let stop_signal = os::stop_signal()?;
    // The ports come first, so that a taken one leaves the database untouched.
    let listener = bind(&settings.listen.address()?).await?;
    let metrics_listener = match &settings.metrics_listen {
        Some(address) => Some(bind(address).await?),
        None => None,
    };
    let (notice_sender, notices) = mpsc::unbounded_channel();
    let (journal, play_time) = Journal::open(database, notice_sender).await?;

    let address = listener.local_addr()?;
    let files = os::raise_file_limit().unwrap_or(u64::MAX);
    let max_sockets =
        files.saturating_sub(SPARE_FILES.min(files / 4)).min(settings.max_sockets.into()) as u32;
    let services = Arc::new(Services::new(journal, play_time, settings.absence));
    let thinking = Arc::new(Thinking::new(settings.tablebase.resolve(database))?);
    let bot_delay = Duration::from_millis(settings.bot_delay_ms.into());
    let app = Arc::new(App {
        rooms: Rooms::new(
            services.clone(),
            rooms::Context { thinking: thinking.clone(), bot_delay },
        ),
        services,
        thinking,
        limits: Limits::new(settings.rate_limits == Switch::On, max_sockets),
        heartbeat: settings.heartbeat,
        site: Site {
            address,
            public_url: settings.public_url,
            trusted_proxies: settings.trusted_proxies,
        },
        stopping: CancellationToken::new(),
        sockets: TaskTracker::new(),
    });

    // A closed standard output is no reason not to serve.
    let _ = writeln!(std::io::stdout(), "listening on http://{address}");
    tracing::info!(url = app.site.best_url(), max_sockets, "ready to play");
    if let Some(listener) = metrics_listener {
        tracing::info!(address = %listener.local_addr()?, "serving metrics");
        tokio::spawn(http::serve(listener, http::metrics_routes(app.clone()), app.clone()));
    }
    let serving = tokio::spawn(http::serve(listener, http::routes(app.clone()), app.clone()));
    tokio::select! {
        () = upkeep::run(&app, settings.lifetimes, notices) => {}
        () = stop_signal => tracing::info!("stopping"),
    }

    let Services { journal, time, departures, .. } = &*app.services;
    app.stopping.cancel();
    app.sockets.close();
    let _ = timeout(TIME_TO_DRAIN, async {
        tokio::join!(serving, app.sockets.wait(), journal.pulse(time.now(), true))
    })
    .await;
    let _ = timeout(TIME_TO_CLOSE, async {
        departures.store(journal).await;
        journal.close().await;
    })
    .await;
    Ok(())
}

async fn bind(address: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| format!("can't listen on {address}"))
}
