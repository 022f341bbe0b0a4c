//! Starts the server, and stops it.

use std::io::{IsTerminal, Write};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::app::App;
use crate::config::{LogFormat, Server, Switch};
use crate::http::{self, Site};
use crate::journal::{Database, Journal};
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::play_time::PlayTime;
use crate::pools::Pools;
use crate::reviews::Reviews;
use crate::room::Rooms;
use crate::services::Services;
use crate::tablebase::TablebaseFile;
use crate::{os, upkeep};

/// Together well under the two seconds in which a stop is promised.
const TIME_TO_DRAIN: Duration = Duration::from_millis(1000);
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);
/// Open files left for the database and for plain HTTP when sockets are at their limit.
const SPARE_FILES: u64 = 256;

pub(crate) async fn run(database: &Database, config: Server) -> anyhow::Result<()> {
    start_logging(config.log_format, config.log_level);
    let stop_signal = os::stop_signal()?;
    // The ports come first, so that a taken one leaves the database untouched.
    let listener = bind(&config.listen.address()?).await?;
    let metrics_listener = match &config.metrics_listen {
        Some(address) => Some(bind(address).await?),
        None => None,
    };
    let (notice_sender, notices) = mpsc::unbounded_channel();
    let (journal, play_time) = Journal::open(database, notice_sender).await?;

    let address = listener.local_addr()?;
    let files = os::raise_file_limit().unwrap_or(u64::MAX);
    let max_sockets =
        files.saturating_sub(SPARE_FILES.min(files / 4)).min(config.max_sockets.into()) as u32;
    let services = Arc::new(Services {
        journal,
        time: PlayTime::starting_at(play_time),
        limits: Limits::new(config.rate_limits == Switch::On, max_sockets),
        metrics: Metrics::new(),
        pools: Pools::new()?,
        tablebase: TablebaseFile::new(config.tablebase.resolve(database)),
        bot_delay: Duration::from_millis(config.bot_delay_ms.into()),
    });
    let app = Arc::new(App {
        rooms: Rooms::new(services.clone()),
        services,
        reviews: Reviews::new(),
        site: Site {
            address,
            public_url: config.public_url,
            trusted_proxies: config.trusted_proxies,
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
        () = upkeep::run(&app, config.lifetimes, notices) => {}
        () = stop_signal => tracing::info!("stopping"),
    }

    let (journal, time) = (&app.services.journal, &app.services.time);
    app.stopping.cancel();
    app.sockets.close();
    let _ = timeout(TIME_TO_DRAIN, async {
        tokio::join!(serving, app.sockets.wait(), journal.pulse(time.now()))
    })
    .await;
    let _ = timeout(TIME_TO_CLOSE, journal.close()).await;
    Ok(())
}

async fn bind(address: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| format!("can't listen on {address}"))
}

fn start_logging(format: LogFormat, level: Level) {
    // Libraries' own debug output can hold whole messages, and with them tokens.
    let filter = Targets::new().with_default(level.min(Level::WARN)).with_target("chautari", level);
    let output = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let output = match format {
        LogFormat::Text => output.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => output.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(output).with(filter).init();
}
