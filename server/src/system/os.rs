//! The few things that differ between operating systems.

use std::path::Path;
use std::time::SystemTime;

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::MetadataExt;
    use std::path::Path;

    use rustix::process::{self, Resource, Rlimit, Signal};
    use tokio::signal::unix::{SignalKind, signal};

    pub(crate) fn user_id() -> u32 {
        process::geteuid().as_raw()
    }

    /// The free and the total bytes of the disk that a file is on.
    pub(crate) fn disk_space(file: &Path) -> Option<(u64, u64)> {
        let disk = rustix::fs::statvfs(file).ok().filter(|disk| disk.f_blocks > 0)?;
        Some((
            disk.f_bavail.saturating_mul(disk.f_frsize),
            disk.f_blocks.saturating_mul(disk.f_frsize),
        ))
    }

    /// What root makes in a server's folder must stay usable by the server. Other users can't do this,
    /// and don't need to.
    pub(crate) fn give_to_owner_of(folder: &Path, file: &Path) {
        if let Ok(folder) = folder.metadata() {
            let _ = std::os::unix::fs::lchown(file, Some(folder.uid()), Some(folder.gid()));
        }
    }

    /// Each socket is an open file, and the usual soft limit is 1,024. Returns the limit now in force.
    pub(crate) fn raise_file_limit() -> Option<u64> {
        let limit = process::getrlimit(Resource::Nofile);
        let _ = process::setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
        process::getrlimit(Resource::Nofile).current
    }

    /// Starts listening at once, and resolves when the process is asked to stop.
    pub(crate) fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
        // Unhandled, passing a quota on file size would kill the process. Now the write just fails.
        let _ = signal(SignalKind::from_raw(Signal::XFSZ.as_raw()))?;
        let (mut terminate, mut interrupt) =
            (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
        Ok(async move {
            tokio::select! {
                _ = terminate.recv() => {}
                _ = interrupt.recv() => {}
            }
        })
    }
}

#[cfg(not(unix))]
mod other {
    use std::path::Path;

    pub(crate) fn disk_space(_file: &Path) -> Option<(u64, u64)> {
        None
    }

    pub(crate) fn give_to_owner_of(_folder: &Path, _file: &Path) {}

    pub(crate) fn user_id() -> u32 {
        0
    }

    pub(crate) fn raise_file_limit() -> Option<u64> {
        None
    }

    pub(crate) fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
        Ok(async { drop(tokio::signal::ctrl_c().await) })
    }
}

#[cfg(not(unix))]
pub(crate) use other::*;
#[cfg(unix)]
pub(crate) use unix::*;

/// Makes a new, empty file that other users can't read.
pub(crate) fn create_private(path: &Path) -> std::io::Result<()> {
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path).map(drop)
}

/// Makes a rename in it outlast a power cut. Windows has no way to, and needs none.
pub(crate) fn sync_folder(folder: &Path) {
    let _ = std::fs::File::open(folder).and_then(|folder| folder.sync_all());
}

pub(crate) const LOWEST_PRIORITY: i32 = 19;

/// Only Linux gives each thread a priority of its own.
pub(crate) fn lower_thread_priority(_niceness: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(_niceness);
}

/// Whether a file's folder is in a mount other than the root. Only Linux tells.
pub(crate) fn is_on_mount(file: &Path) -> bool {
    let file = std::path::absolute(file).unwrap_or_default();
    let folder = file.ancestors().skip(1).find_map(|it| it.canonicalize().ok()).unwrap_or_default();
    let mounts = std::fs::read_to_string("/proc/self/mounts").unwrap_or_default();
    let mut points = mounts.lines().filter_map(|line| line.split(' ').nth(1));
    points.any(|point| point != "/" && folder.starts_with(point.replace("\\040", " ")))
}

pub(crate) fn is_in_container() -> bool {
    ["/.dockerenv", "/run/.containerenv"].iter().any(|marker| Path::new(marker).exists())
        || ["container", "KUBERNETES_SERVICE_HOST"]
            .iter()
            .any(|name| std::env::var_os(name).is_some())
}

/// Milliseconds since 1970.
pub(crate) fn wall_time() -> u64 {
    millis(SystemTime::now())
}

pub(crate) fn millis(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}
