//! What a host can set. Every flag is also an environment variable.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use axum::http::HeaderName;
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args, ValueEnum};
use humantime::parse_duration;
use ipnet::IpNet;

use super::values::{self, Tablebase};
use crate::backups::Backups;
use crate::host::tls::{Acme, Files, Source};
use crate::http::{Keeps, Profile, PublicUrl};
use crate::limits::parse_network;
use crate::push::Origin;
use crate::store::Database;

#[derive(Args)]
pub(crate) struct ServerSettings {
    #[command(flatten)]
    pub(crate) listen: Listen,
    #[command(flatten)]
    pub(super) https: Https,
    /// The site's name, at the head of each page
    #[arg(long, env = "CHAUTARI_SITE_NAME", value_name = "TEXT")]
    site_name: Option<String>,
    /// How to reach whoever runs the site, for its About page
    #[arg(long, env = "CHAUTARI_CONTACT", value_name = "TEXT")]
    contact: Option<String>,
    /// Whether players may write to each other
    #[arg(long, env = "CHAUTARI_CHAT", value_name = "on|off", default_value = "on")]
    chat: Switch,
    /// Needed to make a game, a tournament or a group, but not to join one
    #[arg(long, env = "CHAUTARI_PASSWORD", value_name = "TEXT", hide_env_values = true)]
    password: Option<String>,
    #[command(flatten)]
    pub(super) backups: BackupFolder,
    /// Refuse to start if the SQLite file is on no mount, where it would be lost with its container
    #[arg(
        long,
        env = "CHAUTARI_REQUIRE_VOLUME",
        value_name = "true|false",
        default_value = "false"
    )]
    #[arg(action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub(super) require_volume: bool,
    /// The most connections to open to PostgreSQL
    #[arg(long, env = "CHAUTARI_DATABASE_CONNECTIONS", value_name = "N", default_value_t = 17)]
    #[arg(value_parser = clap::value_parser!(u16).range(2..))]
    pub(super) database_connections: u16,
    /// Such as 500MB. Near it, new rooms are refused so that matches in play can finish
    #[arg(long, env = "CHAUTARI_MAX_DATABASE_SIZE", value_name = "SIZE", value_parser = values::size)]
    pub(super) max_database_size: Option<u64>,
    /// The base of all links; it may have a path [default: from each request's Host]
    #[arg(long, env = "CHAUTARI_PUBLIC_URL", value_name = "URL", global = true)]
    pub(crate) public_url: Option<PublicUrl>,
    /// Addresses or networks of proxies that are believed about who a visitor is, with commas between
    #[arg(long, env = "CHAUTARI_TRUSTED_PROXIES", value_name = "LIST")]
    #[arg(value_delimiter = ',', value_parser = parse_network)]
    pub(crate) trusted_proxies: Vec<IpNet>,
    /// The header in which a trusted proxy gives the visitor's address, such as Fly-Client-IP [default: X-Forwarded-For, or on Fly, Render and Railway their own]
    #[arg(long, env = "CHAUTARI_CLIENT_ADDRESS_HEADER", value_name = "NAME")]
    client_address_header: Option<HeaderName>,
    /// The pause before a bot's move, so that people can follow
    #[arg(long, env = "CHAUTARI_BOT_DELAY_MS", value_name = "N", default_value_t = 700)]
    pub(crate) bot_delay_ms: u32,
    /// How long a player may be away before the other can claim the match
    #[arg(long, env = "CHAUTARI_ABSENCE", value_name = "TIME")]
    #[arg(default_value = "60s", value_parser = values::wait)]
    pub(crate) absence: Duration,
    /// Web Push, which tells a player who is away that it is their turn
    #[arg(long, env = "CHAUTARI_PUSH", value_name = "on|off", default_value = "on")]
    pub(crate) push: Switch,
    /// Origins to which pushes may go, beside the browsers' own services, with commas between
    #[arg(long, env = "CHAUTARI_PUSH_ORIGINS", value_name = "LIST", value_delimiter = ',')]
    pub(crate) push_origins: Vec<Origin>,
    /// `off` takes away "Play anyone"
    #[arg(long, env = "CHAUTARI_STRANGERS", value_name = "on|off", default_value = "on")]
    pub(crate) strangers: Switch,
    /// How often a socket's silence is checked. Tests shorten it
    #[arg(long, hide = true, default_value = "3s", value_parser = values::wait)]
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
    /// Port 0 picks a free one [default: all of IPv4 and IPv6, on the port in PORT, or 8080, or with HTTPS 443]
    #[arg(long, env = "CHAUTARI_LISTEN", value_name = "ADDR")]
    pub(crate) listen: Option<String>,
}

#[derive(Args)]
pub(super) struct Https {
    /// Serve HTTPS for this name, with a certificate from Let's Encrypt, whose terms you thereby accept
    #[arg(long, env = "CHAUTARI_DOMAIN", value_name = "NAME", value_parser = values::domain)]
    pub(super) domain: Option<String>,
    /// The authority to get the certificate from
    #[arg(long, env = "CHAUTARI_ACME_DIRECTORY", value_name = "URL")]
    #[arg(default_value = instant_acme::LetsEncrypt::Production.url())]
    acme_directory: String,
    /// Serve HTTPS with this certificate chain of your own, in PEM form
    #[arg(long, env = "CHAUTARI_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// That certificate's key, in PEM form
    #[arg(long, env = "CHAUTARI_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    /// Where plain HTTP is sent on to HTTPS [default: port 80, beside port 443]
    #[arg(long, env = "CHAUTARI_REDIRECT_LISTEN", value_name = "ADDR")]
    pub(super) redirect_listen: Option<String>,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Lifetimes {
    /// How long an invite that nobody joined is kept, or `never` to delete none
    #[arg(long, env = "CHAUTARI_INVITE_LIFETIME", value_name = "TIME")]
    #[arg(default_value = "14d", value_parser = values::lifetime)]
    pub(crate) invite_lifetime: Duration,
    /// How long a match, a tournament or a group is kept after its last change, counting only time that the server runs
    #[arg(long, env = "CHAUTARI_ROOM_LIFETIME", value_name = "TIME")]
    #[arg(default_value = "never", value_parser = values::lifetime)]
    pub(crate) room_lifetime: Duration,
    /// How long a room that nobody is in stays in memory, at least
    #[arg(long, env = "CHAUTARI_EVICT_AFTER", value_name = "TIME")]
    #[arg(default_value = "30s", value_parser = parse_duration)]
    pub(crate) evict_after: Duration,
}

#[derive(Args)]
pub(crate) struct BackupFolder {
    /// Where a week of daily SQLite backups is kept [default: `backups` beside the database]
    #[arg(long, env = "CHAUTARI_BACKUPS", value_name = "DIR|off")]
    backups: Option<String>,
}

#[derive(Args)]
pub(crate) struct TablebasePath {
    /// The expert's Bagh-Chal tablebase: `on` keeps it beside the database
    #[arg(long, env = "CHAUTARI_TABLEBASE", value_name = "on|off|FILE", default_value = "on")]
    #[arg(value_parser = values::tablebase)]
    tablebase: Tablebase,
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

impl ServerSettings {
    /// On these platforms the last entry of `X-Forwarded-For` can be the platform's own address.
    pub(super) fn client_address_header(&self) -> Option<HeaderName> {
        const PLATFORMS: [(&str, &str); 3] = [
            ("FLY_APP_NAME", "fly-client-ip"),
            ("RENDER_SERVICE_ID", "cf-connecting-ip"),
            ("RAILWAY_SERVICE_ID", "x-real-ip"),
        ];
        let platform = PLATFORMS.iter().find(|(variable, _)| std::env::var_os(variable).is_some());
        self.client_address_header.clone().or(platform.map(|it| HeaderName::from_static(it.1)))
    }

    pub(super) fn profile(&self, has_backups: bool) -> Profile {
        let given = |text: &Option<String>| {
            Some(text.as_ref()?.trim().to_owned()).filter(|it| !it.is_empty())
        };
        Profile {
            name: given(&self.site_name),
            contact: given(&self.contact),
            chat: self.chat == Switch::On,
            keeps: Keeps::new(
                self.lifetimes.room_lifetime,
                self.lifetimes.invite_lifetime,
                has_backups,
            ),
            password: given(&self.password),
        }
    }
}

impl Listen {
    pub(crate) fn default_port(&self, is_secure: bool) -> anyhow::Result<u16> {
        let Some(port) = std::env::var("PORT").ok().filter(|port| !port.is_empty()) else {
            return Ok(if is_secure { 443 } else { 8080 });
        };
        port.parse().with_context(|| format!("PORT is {port:?}, which is not a port"))
    }
}

impl Https {
    pub(super) fn source(&self) -> Option<Source> {
        let files = self
            .tls_cert
            .clone()
            .zip(self.tls_key.clone())
            .map(|(chain, key)| Files { chain, key });
        let acme = self
            .domain
            .clone()
            .map(|domain| Acme { domain, directory: self.acme_directory.clone() });
        files.map(Source::Files).or(acme.map(Source::Acme))
    }
}

impl Database {
    /// With PostgreSQL, that is in the working directory.
    pub(crate) fn beside(&self, name: &str) -> PathBuf {
        self.file().map_or(name.into(), |file| file.with_file_name(name))
    }
}

impl BackupFolder {
    pub(crate) fn resolve(&self, database: &Database) -> anyhow::Result<Option<Backups>> {
        let folder = match self.backups.as_deref().map(|text| (text, values::switch(text))) {
            Some((_, Some(false))) => return Ok(None),
            Some((folder, None)) => {
                ensure!(
                    database.file().is_some(),
                    "--backups is for SQLite; back up PostgreSQL with pg_dump"
                );
                folder.into()
            }
            _ => database.beside("backups"),
        };
        Ok(database.file().map(|file| Backups::new(file, folder)))
    }
}

impl TablebasePath {
    pub(crate) fn resolve(&self, database: &Database) -> Option<PathBuf> {
        match &self.tablebase {
            Tablebase::Off => None,
            Tablebase::On => Some(database.beside(chautari_tables::TABLEBASE_FILE)),
            Tablebase::File(file) => Some(file.clone()),
        }
    }
}
