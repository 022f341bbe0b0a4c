//! Reads a connection string as `psql` does: a URL or `key=value` pairs, then the `PG…` variables
//! and the password file. No complaint quotes a value, which may be a piece of the password.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::{SslMode, TargetSessionAttrs};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls;

const VARIABLES: [(&str, &str); 17] = [
    ("channel_binding", "PGCHANNELBINDING"),
    ("dbname", "PGDATABASE"),
    ("gssencmode", "PGGSSENCMODE"),
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("options", "PGOPTIONS"),
    ("passfile", "PGPASSFILE"),
    ("password", "PGPASSWORD"),
    ("port", "PGPORT"),
    ("service", "PGSERVICE"),
    ("sslcert", "PGSSLCERT"),
    ("sslcrl", "PGSSLCRL"),
    ("sslkey", "PGSSLKEY"),
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("user", "PGUSER"),
];
const URL_FORM: &str = "the database URL should look like \
    postgres://user:password@host/name?sslmode=require, with signs in the password percent-encoded";
const PAIRS_FORM: &str = "the database's settings should look like \
    host=db.example.org dbname=chautari, with quotes around a value that has spaces";

pub(super) type Keys = BTreeMap<String, String>;

fn read(text: &str) -> anyhow::Result<Keys> {
    let mut keys = written(text.trim())?;
    for (key, variable) in VARIABLES {
        if let Some(value) = std::env::var(variable).ok().filter(|value| !value.is_empty()) {
            keys.entry(key.into()).or_insert(value);
        }
    }
    let file = keys.remove("passfile").map(PathBuf::from).or_else(|| in_home(".pgpass"));
    if !keys.contains_key("password")
        && let Some(lines) = file.and_then(|file| std::fs::read_to_string(file).ok())
        && let Some(password) = password_in(&lines, &keys)
    {
        keys.insert("password".into(), password);
    }
    Ok(keys)
}

pub(super) fn in_home(name: &str) -> Option<PathBuf> {
    std::env::home_dir().map(|home| home.join(name)).filter(|file| file.exists())
}

fn written(text: &str) -> anyhow::Result<Keys> {
    let mut keys = match text.split_once("://") {
        Some(("postgres" | "postgresql", rest)) => from_url(rest).context(URL_FORM)?,
        Some((scheme, _)) if !scheme.contains('=') => bail!(URL_FORM),
        _ => from_pairs(text).context(PAIRS_FORM)?,
    };
    keys.retain(|_, value| !value.is_empty());
    Ok(keys)
}

fn from_url(url: &str) -> Option<Keys> {
    let is_query = |before: &str| before.split_once('/').is_some_and(|it| it.1.contains('?'));
    let (credentials, rest) = url.split_once('@').filter(|it| !is_query(it.0)).unwrap_or(("", url));
    let (user, password) = cut(credentials, ':');
    let (rest, query) = cut(rest, '?');
    let (addresses, name) = cut(rest, '/');
    let (hosts, ports): (Vec<_>, Vec<_>) = addresses
        .split(',')
        .map(|address| match address.strip_prefix('[').map(|ipv6| cut(ipv6, ']')) {
            Some((host, port)) => (host, port.trim_start_matches(':')),
            None => cut(address, ':'),
        })
        .unzip();
    let (host, port) = (hosts.join(","), ports.join(","));
    [("user", user), ("password", password), ("host", &host), ("port", &port), ("dbname", name)]
        .map(Some)
        .into_iter()
        .chain(query.split_terminator('&').map(|pair| pair.split_once('=')))
        .map(|pair| {
            let (key, value) = pair?;
            Some((key.into(), percent_decode_str(value).decode_utf8().ok()?.into()))
        })
        .collect()
}

fn cut(text: &str, at: char) -> (&str, &str) {
    text.split_once(at).unwrap_or((text, ""))
}

fn from_pairs(mut text: &str) -> Option<Keys> {
    let mut keys = Keys::new();
    while !text.trim().is_empty() {
        let (key, rest) = text.split_once('=')?;
        let (key, rest) = (key.trim(), rest.trim_start());
        if key.contains(char::is_whitespace) {
            return None;
        }
        let (value, rest) = match rest.strip_prefix('\'') {
            Some(quoted) => Some(until(quoted, |it| it == '\'')).filter(|it| it.1.is_some())?,
            None => until(rest, char::is_whitespace),
        };
        keys.insert(key.into(), value);
        text = rest.unwrap_or_default();
    }
    Some(keys)
}

/// The text up to an end that no backslash escapes, and what follows the end if there is one.
fn until(text: &str, is_end: impl Fn(char) -> bool) -> (String, Option<&str>) {
    let (mut value, mut letters) = (String::new(), text.chars());
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => value.extend(letters.next()),
            _ if is_end(letter) => return (value, Some(letters.as_str())),
            _ => value.push(letter),
        }
    }
    (value, None)
}

/// Each line is `host:port:database:user:password`, and `*` matches anything.
fn password_in(lines: &str, keys: &Keys) -> Option<String> {
    let key = |name| keys.get(name).map(String::as_str);
    let wanted = [
        key("host").or(key("hostaddr")).filter(|it| !it.starts_with('/')).or(Some("localhost")),
        key("port").or(Some("5432")),
        key("dbname").or(key("user")),
        key("user"),
    ];
    lines.lines().find_map(|line| {
        let password = wanted.iter().try_fold(line, |rest, wanted| {
            let (field, rest) = until(rest, |it| it == ':');
            rest.filter(|_| field == "*" || Some(&*field) == *wanted)
        })?;
        Some(until(password, |it| it == ':').0)
    })
}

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

pub(super) fn config(text: &str) -> anyhow::Result<(Config, MakeRustlsConnect)> {
    let mut keys = read(text)?;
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

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(text: &str) -> String {
        let pairs = written(text).unwrap().into_iter().map(|(key, value)| format!("{key}={value}"));
        pairs.collect::<Vec<_>>().join("|")
    }

    #[test]
    fn both_forms_are_read() {
        for (text, keys) in [
            ("postgres://", ""),
            ("postgresql://a:p%40/s@h:1/d", "dbname=d|host=h|password=p@/s|port=1|user=a"),
            ("postgres://[::1]:1,h/?user=a@b", "host=::1,h|port=1,|user=a@b"),
            ("postgres://h/d?host=%2Ftmp", "dbname=d|host=/tmp"),
            (r"host = h password='it\'s ://' user=''", "host=h|password=it's ://"),
        ] {
            assert_eq!(listed(text), keys);
        }
        for text in ["mysql://h", "postgres://h?ssl", "host=h password='a", "password=a b c=d"] {
            assert!(written(text).is_err(), "{text}");
        }
    }

    #[test]
    fn the_first_matching_line_of_the_password_file_counts() {
        let lines = "other:*:*:*:no\nh:5432:a:a:ye\\:s\n*:*:*:*:late";
        assert_eq!(password_in(lines, &written("host=h user=a").unwrap()).unwrap(), "ye:s");
    }
}
