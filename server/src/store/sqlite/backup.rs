//! Copies a database file, and puts a copy in its place. Every copy is checked.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use rusqlite::Connection;

use super::file::{self, Claim, explain, folder_of, open_for_reading};
use crate::store::FORMAT;
use crate::system::os;

/// Copies a database as it is at one moment, while a server may be writing to it.
pub(crate) fn backup(path: &Path, target: &Path) -> anyhow::Result<()> {
    let source = open_for_reading(path)
        .or_else(
            |error| if file::is_disk_full(&error) { file::open_alone(path) } else { Err(error) },
        )
        .map_err(explain)
        .with_context(|| format!("can't read {}", path.display()))?;
    ensure!(!target.exists(), "{} exists already; choose another name", target.display());
    write_copy(&source, target)
}

/// The format of a database that the next start would migrate.
pub(crate) fn older_format(path: &Path) -> Option<i32> {
    let format = file::pragma(&open_for_reading(path).ok()?, "user_version").ok()?;
    (format < FORMAT as i32).then_some(format)
}

/// Puts a copy of `from` in the place of a stopped server's database. Returns where that is kept.
pub(crate) fn restore(path: &Path, from: &Path) -> anyhow::Result<Option<PathBuf>> {
    let claim = file::claim(path).with_context(|| {
        format!("can't replace {} unless its server is stopped", path.display())
    })?;
    stage_restore(path, from)?;
    finish_restore(path, &claim)
}

/// Checks `from`, and leaves a copy of it for the server's next start to take up.
pub(crate) fn stage_restore(path: &Path, from: &Path) -> anyhow::Result<()> {
    let source = open_checked(from).map_err(explain).with_context(|| {
        format!("can't restore from {}, so nothing was changed", from.display())
    })?;
    let staged = staged(path);
    write_copy(&source, &staged)?;
    sign_out_admins(&staged).inspect_err(|_| drop(fs::remove_file(&staged)))?;
    os::give_to_owner_of(folder_of(&staged), &staged);
    Ok(())
}

/// A lost phone that was signed out must not be let in again by an older database.
fn sign_out_admins(path: &Path) -> anyhow::Result<()> {
    if older_format(path).is_none_or(|format| format >= 3) {
        Connection::open(path)?.execute("DELETE FROM shelves WHERE shelf LIKE 'admin %'", [])?;
    }
    Ok(())
}

/// Swaps in a staged copy, if there is one. After a crash halfway, the next start does the rest.
pub(super) fn finish_restore(path: &Path, _claim: &Claim) -> anyhow::Result<Option<PathBuf>> {
    if !staged(path).exists() {
        return Ok(None);
    }
    let path = real(path);
    let kept = path.with_added_extension(format!("replaced-{}", os::wall_time()));
    for suffix in ["", "-wal", "-shm"] {
        let [old, new] = [&path, &kept].map(|name| {
            let mut name = name.clone().into_os_string();
            name.push(suffix);
            PathBuf::from(name)
        });
        if old.exists() {
            fs::rename(old, new)?;
        }
    }
    fs::rename(staged(&path), &path)?;
    os::sync_folder(folder_of(&path));
    Ok(kept.exists().then_some(kept))
}

fn staged(path: &Path) -> PathBuf {
    real(path).with_added_extension("restore")
}

/// SQLite follows a symbolic link, and keeps its side files beside the real one.
fn real(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

/// The copy gets its name only once it is whole and checked.
fn write_copy(source: &Connection, target: &Path) -> anyhow::Result<()> {
    let partial = target.with_added_extension("partial");
    let write = || -> anyhow::Result<()> {
        let _ = fs::remove_file(&partial);
        os::create_private(&partial)?;
        source.execute("VACUUM INTO ?", [partial.to_str().context("the name is not UTF-8")?])?;
        File::options().write(true).open(&partial)?.sync_all()?;
        open_checked(&partial)?;
        fs::rename(&partial, target)?;
        os::sync_folder(folder_of(target));
        Ok(())
    };
    write()
        .map_err(explain)
        .inspect_err(|_| drop(fs::remove_file(&partial)))
        .with_context(|| format!("can't write {}", target.display()))
}

/// Reads every page.
fn open_checked(path: &Path) -> anyhow::Result<Connection> {
    let connection = open_for_reading(path)?;
    let verdict: String = connection.query_row("PRAGMA integrity_check", [], |row| row.get(0))?;
    ensure!(verdict == "ok", "it is damaged: {verdict}");
    Ok(connection)
}
