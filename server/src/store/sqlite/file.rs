//! Opens a database file. One that can't be served is refused before anything is written to it.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{anyhow, bail, ensure};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, ffi};

use crate::store::{FORMAT, migrations_after};
use crate::system::os;

/// "Chau", in the file's header.
const APPLICATION_ID: i32 = 0x4368_6175;

const MIGRATIONS: [&str; FORMAT] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
];
/// The columns that each migration adds.
const COLUMNS: [&str; FORMAT] = [
    "SELECT play_time, ballast,
        (SELECT count(*) FROM (SELECT id, previous, body FROM entries LIMIT 1)),
        (SELECT count(*) FROM (SELECT id, seq, newest, due_at, waiting, touched_at FROM rooms LIMIT 1))
        FROM meta",
    "SELECT count(*) FROM (
        SELECT kind, room, host, guest, topic, outbox.key, body, outbox.due_at, attempts, shelf, shelves.key, value, expires_at
        FROM rooms, departures, outbox, shelves LIMIT 0)",
    "SELECT count(*) FROM (SELECT idle_since FROM rooms, places, devices, holdings, passes, notes, results LIMIT 0)",
];

/// Keeps other servers off the database for as long as it lives.
pub(in crate::store) struct Claim(File);

impl Drop for Claim {
    fn drop(&mut self) {
        // Closing is not enough while a child that was just forked has a copy of the file.
        let _ = self.0.unlock();
    }
}

/// Locks a file beside the database: a lock on the database itself would upset SQLite's own.
pub(in crate::store) fn claim(path: &Path) -> anyhow::Result<Claim> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    ensure!(!path.is_dir(), "it is a folder; name a file inside it");
    let lock_path = path.with_added_extension("lock");
    let lock = File::create(&lock_path).map_err(|error| match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            not_writable(folder_of(&path))
        }
        ErrorKind::NotFound => {
            anyhow!("the folder {} does not exist", folder_of(&path).display())
        }
        _ => error.into(),
    })?;
    os::give_to_owner_of(folder_of(&path), &lock_path);
    match lock.try_lock() {
        Ok(()) => Ok(Claim(lock)),
        Err(TryLockError::WouldBlock) => bail!("it is in use by another server"),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

pub(super) fn open_for_writing(path: &Path, _claim: &Claim) -> anyhow::Result<Connection> {
    // SQLite takes a file of one byte for an empty one, and would write over it.
    ensure!(!fs::metadata(path).is_ok_and(|file| file.len() == 1), "it is not a database");
    let is_new = !path.exists() || is_blank(&connect_read_only(path)?)?;
    if !is_new {
        open_for_reading(path)?;
    }
    // It will hold fleets, chat and the site's keys. Any trouble but its being there shows next.
    let _ = os::create_private(path);
    let mut connection = connect_durably(path)?;
    let transaction = connection.transaction()?;
    migrate(&transaction)?;
    transaction.commit()?;
    Ok(connection)
}

/// It neither makes nor migrates a file.
pub(super) fn open_as_visitor(path: &Path) -> anyhow::Result<Connection> {
    let format = pragma(&open_for_reading(path)?, "user_version")?;
    ensure!(
        format as usize == FORMAT,
        "it is from an older release; start this one's server on it first"
    );
    connect_durably(path)
}

fn connect_durably(path: &Path) -> anyhow::Result<Connection> {
    let connection = Connection::open(path)?;
    if connection.is_readonly(rusqlite::MAIN_DB)? {
        return Err(not_writable(path));
    }
    // On macOS a plain sync leaves the data in the drive's cache.
    connection.execute_batch(
        "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         PRAGMA secure_delete = ON",
    )?;
    Ok(connection)
}

pub(in crate::store) fn migrate(transaction: &Transaction) -> anyhow::Result<()> {
    let lacking = migrations_after(pragma(transaction, "user_version")?, &MIGRATIONS)?;
    if !lacking.is_empty() {
        transaction.execute_batch(&lacking.concat())?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", FORMAT)?;
    }
    Ok(())
}

pub(in crate::store) fn open_for_reading(path: &Path) -> anyhow::Result<Connection> {
    ensure!(path.exists(), "there is no such file");
    checked(connect_read_only(path)?)
}

/// Readers share an index, in a file beside the database. This one keeps it in memory, so it needs
/// no room on the disk, and shuts all others out.
pub(super) fn open_alone(path: &Path) -> anyhow::Result<Connection> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    checked(connection)
}

fn checked(connection: Connection) -> anyhow::Result<Connection> {
    ensure!(
        pragma(&connection, "application_id")? == APPLICATION_ID,
        "it is not a Chautari database"
    );
    let lacking = migrations_after(pragma(&connection, "user_version")?, &MIGRATIONS)?;
    for columns in &COLUMNS[..FORMAT - lacking.len()] {
        connection.query_row(columns, [], |_| Ok(())).map_err(|error| match error {
            rusqlite::Error::SqlInputError { msg, .. } => anyhow!("its tables are damaged: {msg}"),
            error if error.sqlite_error_code() == Some(ErrorCode::SystemIoFailure) => error.into(),
            error => anyhow!("its tables are damaged: {error}"),
        })?;
    }
    Ok(connection)
}

fn connect_read_only(path: &Path) -> anyhow::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    Connection::open_with_flags(path, flags).map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::CannotOpen) => not_writable(path),
        _ => error.into(),
    })
}

/// An empty file, or what a crash during the very first start leaves.
fn is_blank(connection: &Connection) -> anyhow::Result<bool> {
    let has_tables = connection
        .query_row("SELECT count(*) > 0 FROM sqlite_schema", [], |row| row.get::<_, bool>(0))?;
    Ok(!has_tables && pragma(connection, "user_version")? == 0)
}

pub(super) fn pragma(connection: &Connection, name: &str) -> rusqlite::Result<i32> {
    connection.pragma_query_value(None, name, |row| row.get(0))
}

/// Says in a host's words what SQLite's error means.
pub(super) fn explain(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
        _ if is_disk_full(&error) => {
            anyhow!(
                "the disk is full, or a quota is used up; nothing is lost, so make room and try again"
            )
        }
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
            anyhow!("it is damaged or not a database: {error}")
        }
        _ => error,
    }
}

pub(super) fn is_disk_full(error: &anyhow::Error) -> bool {
    let code = error.downcast_ref().and_then(rusqlite::Error::sqlite_error);
    code.is_some_and(|it| {
        [ffi::SQLITE_FULL, ffi::SQLITE_IOERR_SHMSIZE].contains(&it.extended_code.get())
    })
}

fn not_writable(path: &Path) -> anyhow::Error {
    let (path, user) = (path.display(), os::user_id());
    anyhow!(
        "user id {user} can't write to {path}; run `chown -R {user} {path}` \
         (for a container, on the host's folder, or use a named volume; on Railway, set RAILWAY_RUN_UID=0)"
    )
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[test]
fn macos_is_asked_for_a_full_sync() {
    let folder = tempfile::TempDir::new().unwrap();
    let connection = connect_durably(&folder.path().join("chautari.db")).unwrap();
    assert_eq!(pragma(&connection, "fullfsync"), Ok(1));
}
