//! The subcommands that look after a server's data.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use crate::host::settings::{BackupFolder, Listen};
use crate::store::{self, Database};

pub(crate) fn backup(database: &Database, target: &Path) -> anyhow::Result<()> {
    let Database::File(path) = database else { bail!("back up PostgreSQL with pg_dump") };
    store::backup(path, target)?;
    println!("copied {} to {}", path.display(), target.display());
    Ok(())
}

pub(crate) fn restore(database: &Database, from: &Path, on_restart: bool) -> anyhow::Result<()> {
    const SIGNED_OUT: &str =
        "the admin page and its notifications will need a new `chautari admin link`";
    let Database::File(path) = database else { bail!("restore PostgreSQL with pg_restore") };
    if on_restart {
        store::stage_restore(path, from)?;
        println!("checked {}; restart the server to restore it", from.display());
        println!("{SIGNED_OUT}");
        return Ok(());
    }
    let kept = store::restore(path, from)?;
    println!("restored {} from {}", path.display(), from.display());
    println!("{SIGNED_OUT}");
    if let Some(kept) = kept {
        println!("what it held before is kept as {}, until you delete that", kept.display());
    }
    Ok(())
}

/// The image has no other program to list a folder with.
pub(crate) fn ask_for_backup(database: &Database, folder: &BackupFolder) -> anyhow::Result<()> {
    for backup in folder.resolve(database)?.iter().flat_map(|backups| backups.list()) {
        eprintln!("{}", backup.path.display());
    }
    bail!("name the backup to restore")
}

pub(crate) async fn copy(from: &Path, to: &Database) -> anyhow::Result<()> {
    let Database::Url(url) = to else { bail!("name the postgres:// URL to copy to") };
    ensure!(
        !from.to_string_lossy().contains("://"),
        "name the SQLite file first, and then the URL"
    );
    let rooms = store::copy(from, url, &progress_bar(0)?).await?;
    println!("copied and checked {rooms} rooms");
    Ok(())
}

/// For a container's health check, as the image has no other program to ask with.
pub(crate) fn health(listen: &Listen) -> anyhow::Result<()> {
    let connect = |address: &str| {
        let address = address.replace("0.0.0.0:", "127.0.0.1:").replace("[::]:", "[::1]:");
        TcpStream::connect(&address).with_context(|| format!("no server at {address}"))
    };
    // A server that speaks HTTPS answers this one request in plain HTTP too.
    let at_default = |is_secure| connect(&format!("0.0.0.0:{}", listen.default_port(is_secure)?));
    let mut stream = match &listen.listen {
        Some(address) => connect(address)?,
        None => at_default(false).or_else(|error| at_default(true).map_err(|_| error))?,
    };
    stream.set_read_timeout(Some(Duration::from_secs(10)))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    let mut status = String::new();
    BufReader::new(stream).read_line(&mut status)?;
    ensure!(status.split(' ').nth(1) == Some("200"), "the server answered {}", status.trim());
    Ok(())
}

/// It draws nothing unless standard error is a terminal.
pub(super) fn progress_bar(length: u64) -> anyhow::Result<ProgressBar> {
    Ok(ProgressBar::new(length)
        .with_style(ProgressStyle::with_template("{wide_bar} {percent}% {elapsed}")?))
}
