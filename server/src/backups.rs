//! The backups that a server on SQLite makes by itself: one a day, and one before a migration.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, ensure};
use parking_lot::Mutex;
use serde::Serialize;
use tokio::time::sleep;
use tokio_util::task::TaskTracker;

use crate::limits::disk_reserve;
use crate::store;
use crate::system::os;

/// They are counted and not aged, so that a server which was off for a month still has its last week.
const DAILY_KEPT: usize = 7;
const DAY: Duration = Duration::from_secs(24 * 3600);
/// For how long, while the server runs, a backup can hold what was deleted.
pub(crate) const RETENTION: Duration = DAY.saturating_mul(DAILY_KEPT as u32);

/// Pages reconnect first.
const FIRST_CHECK: Duration = Duration::from_secs(1);
const CHECK_INTERVAL: Duration = Duration::from_secs(60);
const RETRY_INTERVAL: Duration = Duration::from_secs(3600);

pub(crate) struct Backups {
    database: PathBuf,
    folder: PathBuf,
    last_error: Mutex<Option<String>>,
    under_way: TaskTracker,
    /// The free and the total bytes of a folder's disk.
    disk_space: fn(&Path) -> Option<(u64, u64)>,
}

/// A file named like `chautari-2027-01-31T08-00-00Z.db`, or `…Z-format-2.db` before a migration.
pub(crate) struct Backup {
    pub(crate) path: PathBuf,
    made_at: SystemTime,
    /// What follows the time in its name. A daily one has nothing.
    label: String,
    bytes: u64,
}

#[derive(Serialize, ts_rs::TS)]
pub(crate) struct BackupHealth {
    pub(crate) folder: String,
    pub(crate) count: usize,
    /// Of the newest, in milliseconds since 1970.
    pub(crate) last_at: Option<u64>,
    /// Why the last attempt failed, if it did.
    pub(crate) error: Option<String>,
}

impl Backups {
    pub(crate) fn new(database: &Path, folder: PathBuf) -> Backups {
        Backups {
            database: database.into(),
            folder,
            last_error: Mutex::default(),
            under_way: TaskTracker::new(),
            disk_space: os::disk_space,
        }
    }

    /// The oldest first. Other files in the folder are not listed, and so are never deleted.
    pub(crate) fn list(&self) -> Vec<Backup> {
        let read = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let name = name.strip_prefix(&self.prefix())?.strip_suffix(".db")?;
            let (stamp, label) = name.split_at_checked("2027-01-31T08-00-00Z".len())?;
            let (date, time) = stamp.split_once('T')?;
            let made_at =
                humantime::parse_rfc3339(&format!("{date}T{}", time.replace('-', ":"))).ok()?;
            let bytes = entry.metadata().ok()?.len();
            let is_ours = label.is_empty() || label.starts_with("-format-");
            is_ours.then(|| Backup { path: entry.path(), made_at, label: label.into(), bytes })
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut backups: Vec<_> = entries.filter_map(read).collect();
        backups.sort_by_key(|backup| backup.made_at);
        backups
    }

    pub(crate) fn health(&self) -> BackupHealth {
        let backups = self.list();
        BackupHealth {
            folder: self.folder.display().to_string(),
            count: backups.len(),
            last_at: backups.last().map(|last| os::millis(last.made_at)),
            error: self.last_error.lock().clone(),
        }
    }

    pub(crate) fn before_migration(&self) -> anyhow::Result<()> {
        let Some(format) = store::older_format(&self.database) else { return Ok(()) };
        self.make(&format!("-format-{format}")).context(
            "the database is not upgraded without a backup; mend the cause, or set --backups to \
             another folder or to off",
        )
    }

    /// Runs until it is dropped.
    pub(crate) async fn run(self: &Arc<Self>) {
        sleep(FIRST_CHECK).await;
        loop {
            let backups = self.clone();
            let outcome = self.under_way.spawn_blocking(move || backups.make_if_due()).await;
            let error = outcome.unwrap_or_else(|panic| Err(panic.into())).err();
            let error = error.map(|error| format!("{error:#}"));
            let pause = if let Some(error) = &error {
                tracing::error!(error, "no backup was made; trying again in an hour");
                RETRY_INTERVAL
            } else {
                CHECK_INTERVAL
            };
            *self.last_error.lock() = error;
            sleep(pause).await;
        }
    }

    /// A backup that is still reading would keep the write-ahead log from being folded in at a stop.
    pub(crate) async fn finish(&self) {
        self.under_way.close();
        self.under_way.wait().await;
    }

    fn make_if_due(&self) -> anyhow::Result<()> {
        // The database may have grown into the space that they left it.
        self.delete_oldest(self.lacking(0));
        // One from the future was made while the clock was wrong, and says nothing about today.
        if self.list().iter().any(|backup| backup.made_at.elapsed().is_ok_and(|age| age < DAY)) {
            return Ok(());
        }
        self.make("")
    }

    fn make(&self, label: &str) -> anyhow::Result<()> {
        fs::create_dir_all(&self.folder)
            .with_context(|| format!("can't make the folder {}", self.folder.display()))?;
        let lacking = self.lacking(fs::metadata(&self.database)?.len());
        ensure!(
            self.all_but_newest().iter().map(|backup| backup.bytes).sum::<u64>() >= lacking,
            "the disk of {} is too full for a backup",
            self.folder.display()
        );
        self.delete_oldest(lacking);
        let path =
            self.folder.join(format!("{}{}{label}.db", self.prefix(), stamp(SystemTime::now())));
        // Under one name, what a stop in the middle leaves behind is overwritten the next time.
        let unfinished = self.folder.join(format!("{}new", self.prefix()));
        let _ = fs::remove_file(&unfinished);
        store::backup(&self.database, &unfinished)?;
        fs::rename(&unfinished, &path)?;
        tracing::info!(?path, "made a backup");

        let mut others = self.list();
        others.retain(|backup| backup.path != path);
        let mut newer_daily = usize::from(label.is_empty());
        for backup in others.iter().rev() {
            // A migration that fails at every start must not pile up copies.
            if newer_daily >= DAILY_KEPT || (!label.is_empty() && backup.label == label) {
                let _ = fs::remove_file(&backup.path);
            }
            newer_daily += usize::from(backup.label.is_empty());
        }
        Ok(())
    }

    /// How many bytes must be freed so that `bytes` more leave play twice its reserve.
    fn lacking(&self, bytes: u64) -> u64 {
        let lacking = |(free, total)| (bytes + 2 * disk_reserve(total)).saturating_sub(free);
        (self.disk_space)(&self.folder).map_or(0, lacking)
    }

    fn all_but_newest(&self) -> Vec<Backup> {
        let mut older = self.list();
        older.pop();
        older
    }

    fn delete_oldest(&self, mut lacking: u64) {
        for Backup { path, bytes, .. } in self.all_but_newest() {
            if lacking > 0 && fs::remove_file(&path).is_ok() {
                tracing::warn!(?path, "deleted a backup early, as the disk is nearly full");
                lacking = lacking.saturating_sub(bytes);
            }
        }
    }

    /// Several databases may share a folder.
    fn prefix(&self) -> String {
        format!("{}-", self.database.file_stem().unwrap_or_default().to_string_lossy())
    }
}

/// A checked copy of the database as it is now, with a name for it. It leaves the disk once it is
/// closed. Where the disk has no room for a copy, this is the newest backup.
pub(crate) fn open_for_download(
    database: &Path,
    backups: Option<&Backups>,
) -> anyhow::Result<(String, fs::File)> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let name = |made_at| format!("chautari-{}.db", stamp(made_at));
    let (copy, bytes) = (database.with_added_extension("download"), fs::metadata(database)?.len());
    let _ = fs::remove_file(&copy);
    if os::disk_space(database).is_some_and(|(free, total)| free < bytes + 2 * disk_reserve(total))
    {
        let newest = backups.and_then(|backups| backups.list().pop());
        let newest = newest.context("the disk is too full for a backup")?;
        return Ok((name(newest.made_at), fs::File::open(newest.path)?));
    }
    store::backup(database, &copy)?;
    let file = fs::File::open(&copy)?;
    fs::remove_file(copy)?;
    Ok((name(SystemTime::now()), file))
}

fn stamp(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time).to_string().replace(':', "-")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of three backups of 60 bytes are left, the newest being `age` old.
    fn left_on(disk_space: fn(&Path) -> Option<(u64, u64)>, age: Duration) -> usize {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("site.db");
        fs::write(&database, [0; 500]).unwrap();
        let backups = Backups { disk_space, ..Backups::new(&database, folder.path().into()) };
        for days in 0..3 {
            let name = format!("site-{}.db", stamp(SystemTime::now() - age - days * DAY));
            fs::write(folder.path().join(name), [0; 60]).unwrap();
        }
        assert_eq!(backups.make_if_due().is_err(), age > DAY);
        backups.list().len()
    }

    #[test]
    fn the_oldest_backups_give_way_to_play_even_if_no_new_one_fits() {
        for age in [DAY / 2, DAY * 2] {
            // Play is left 200 bytes of these disks.
            assert_eq!(left_on(|_| Some((200, 2000)), age), 3);
            assert_eq!(left_on(|_| Some((150, 2000)), age), 2);
            assert_eq!(left_on(|_| Some((0, 2000)), age), 1);
        }
    }
}
