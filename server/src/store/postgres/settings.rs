//! What each key of a connection string comes to.

use std::path::Path;

use anyhow::{anyhow, bail};
use tokio_postgres::Config;
use tokio_postgres::config::{SslMode, TargetSessionAttrs};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{conninfo, tls};

/// They change nothing that Chautari does not settle for itself.
const HARMLESS: [&str; 12] = [
    "application_name",
    "client_encoding",
    "connect_timeout",
    "fallback_application_name",
    "gssdelegation",
    "gsslib",
    "krbsrvname",
    "max_protocol_version",
    "min_protocol_version",
    "ssl_max_protocol_version",
    "sslcompression",
    "sslsni",
];

pub(super) fn read(text: &str) -> anyhow::Result<(Config, MakeRustlsConnect)> {
    let mut keys = conninfo::read(text)?;
    if keys.remove("ssl").is_some_and(|it| it == "true")
        | keys.remove("requiressl").is_some_and(|it| it == "1")
    {
        keys.entry("sslmode".into()).or_insert("require".into());
    }
    let host = keys.get("host").or(keys.get("hostaddr")).map_or(local_host(), String::as_str);
    let is_socket = host.split(',').all(|it| it.starts_with('/')) && !keys.contains_key("hostaddr");
    keys.insert("host".into(), host.into());
    let (mode, tls) = tls::configure(&mut keys)?;

    let mut pairs = String::new();
    for (key, value) in &keys {
        let (key, value) = match (key.as_str(), value.as_str()) {
            (key, _) if HARMLESS.contains(&key) => continue,
            ("gssencmode", "disable" | "prefer") | ("sslcertmode", "disable" | "allow") => continue,
            ("target_session_attrs", "any" | "primary" | "prefer-standby") => continue,
            ("target_session_attrs", "standby" | "read-only") => {
                bail!("target_session_attrs asks for a database that can't store a move")
            }
            ("keepalives_count", value) => ("keepalives_retries", value),
            other => other,
        };
        let pair = format!("{key}='{}' ", value.replace('\\', r"\\").replace('\'', r"\'"));
        pair.parse::<Config>().map_err(|_| {
            anyhow!("Chautari can't honour the database setting `{key}` as it is given")
        })?;
        pairs += &pair;
    }
    let mut config: Config = pairs.parse()?;
    // After a failover, a host that used to be the primary may answer as a standby.
    config.target_session_attrs(TargetSessionAttrs::ReadWrite);
    config.application_name("chautari").ssl_mode(if is_socket { SslMode::Disable } else { mode });
    Ok((config, tls))
}

/// Where `psql` looks when no host is named: Debian's socket, or PostgreSQL's own.
fn local_host() -> &'static str {
    let mut folders = ["/var/run/postgresql", "/tmp"].into_iter();
    folders.find(|folder| cfg!(unix) && Path::new(folder).is_dir()).unwrap_or("localhost")
}
