//! What a host can set. Every flag is also an environment variable.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use clap::{Args, ValueEnum};
use humantime::parse_duration;
use ipnet::IpNet;

use crate::http::PublicUrl;
use crate::journal::Database;

#[derive(Args)]
pub(crate) struct Settings {
    #[command(flatten)]
    pub(crate) listen: Listen,
    /// The base of all links; it may have a path [default: from each request's Host]
    #[arg(long, env = "CHAUTARI_PUBLIC_URL", value_name = "URL")]
    pub(crate) public_url: Option<PublicUrl>,
    /// Addresses or networks of proxies whose X-Forwarded-For counts, with commas between
    #[arg(long, env = "CHAUTARI_TRUSTED_PROXIES", value_name = "LIST")]
    #[arg(value_delimiter = ',', value_parser = parse_network)]
    pub(crate) trusted_proxies: Vec<IpNet>,
    /// The pause before a bot's move, so that people can follow
    #[arg(long, env = "CHAUTARI_BOT_DELAY_MS", value_name = "N", default_value_t = 700)]
    pub(crate) bot_delay_ms: u32,
    /// How long a player may be away before the other can claim the match
    #[arg(long, env = "CHAUTARI_ABSENCE", value_name = "TIME")]
    #[arg(default_value = "60s", value_parser = parse_wait)]
    pub(crate) absence: Duration,
    /// How often a socket's silence is checked. Tests shorten it
    #[arg(long, hide = true, default_value = "3s", value_parser = parse_wait)]
    pub(crate) heartbeat: Duration,
    /// `off` lifts the rates, and the limits for each address. Limits on sizes and on a room's sockets stay
    #[arg(long, env = "CHAUTARI_RATE_LIMITS", value_name = "on|off", default_value = "on")]
    pub(crate) rate_limits: Switch,
    /// How many WebSockets may be open in all
    #[arg(long, env = "CHAUTARI_MAX_SOCKETS", value_name = "N", default_value_t = 50_000)]
    pub(crate) max_sockets: u32,
    #[command(flatten)]
    pub(crate) lifetimes: Lifetimes,
    #[command(flatten)]
    pub(crate) tablebase: TablebasePath,
    /// Where to serve Prometheus metrics, at /metrics [default: nowhere]
    #[arg(long, env = "CHAUTARI_METRICS_LISTEN", value_name = "ADDR")]
    pub(crate) metrics_listen: Option<String>,
    /// How to write the log, which goes to standard error
    #[arg(long, env = "CHAUTARI_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub(crate) log_format: LogFormat,
    /// The least that is logged: error, warn, info or debug
    #[arg(long, env = "CHAUTARI_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    pub(crate) log_level: tracing::Level,
}

#[derive(Args)]
pub(crate) struct Listen {
    /// Port 0 picks a free one [default: 0.0.0.0:8080, or the port in PORT]
    #[arg(long, env = "CHAUTARI_LISTEN", value_name = "ADDR")]
    listen: Option<String>,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Lifetimes {
    /// How long an invite that nobody joined is kept
    #[arg(long, env = "CHAUTARI_INVITE_LIFETIME", value_name = "TIME")]
    #[arg(default_value = "14d", value_parser = parse_duration)]
    pub(crate) invite_lifetime: Duration,
    /// How long a match is kept after its last change
    #[arg(long, env = "CHAUTARI_ROOM_LIFETIME", value_name = "TIME")]
    #[arg(default_value = "90d", value_parser = parse_duration)]
    pub(crate) room_lifetime: Duration,
    /// How long a room that nobody is in stays in memory, at least
    #[arg(long, env = "CHAUTARI_EVICT_AFTER", value_name = "TIME")]
    #[arg(default_value = "30s", value_parser = parse_duration)]
    pub(crate) evict_after: Duration,
}

#[derive(Args)]
pub(crate) struct TablebasePath {
    /// The expert's Bagh-Chal tablebase: `on` keeps it beside the database
    #[arg(long, env = "CHAUTARI_TABLEBASE", value_name = "on|off|FILE", default_value = "on")]
    tablebase: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Switch {
    On,
    Off,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

impl Listen {
    pub(crate) fn address(&self) -> anyhow::Result<String> {
        if let Some(address) = &self.listen {
            return Ok(address.clone());
        }
        let port = std::env::var("PORT")
            .ok()
            .filter(|port| !port.is_empty())
            .map_or(Ok(8080), |port| {
                port.parse().with_context(|| format!("PORT is {port:?}, which is not a port"))
            })?;
        Ok(SocketAddr::from(([0, 0, 0, 0], port)).to_string())
    }
}

impl TablebasePath {
    pub(crate) fn resolve(&self, database: &Database) -> Option<PathBuf> {
        const NAME: &str = "bagh-chal.tablebase";
        match (self.tablebase.to_str(), database) {
            (Some("off"), _) => None,
            (Some("on"), Database::File(file)) => Some(file.with_file_name(NAME)),
            (Some("on"), Database::Url(_)) => Some(NAME.into()),
            _ => Some(self.tablebase.clone()),
        }
    }
}

fn parse_network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "expected an address such as 127.0.0.1, or a network such as 172.16.0.0/12")
}

fn parse_wait(text: &str) -> Result<Duration, String> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
    let wait = parse_duration(text).map_err(|error| error.to_string())?;
    if !(Duration::from_millis(1)..=YEAR).contains(&wait) {
        return Err("expected more than no time and at most a year, such as 60s".into());
    }
    Ok(wait)
}
