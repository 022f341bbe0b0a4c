//! The few things that differ between operating systems.

use std::path::Path;
use std::time::SystemTime;

#[cfg(unix)]
mod unix {
    use rustix::process::{self, Resource, Rlimit, Signal};
    use tokio::signal::unix::{SignalKind, signal};

    pub(crate) fn user_id() -> u32 {
        process::geteuid().as_raw()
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

/// Only Linux gives each thread a priority of its own.
pub(crate) fn lower_thread_priority(_niceness: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(_niceness);
}

pub(crate) fn is_in_container() -> bool {
    ["/.dockerenv", "/run/.containerenv"].iter().any(|marker| Path::new(marker).exists())
        || ["container", "KUBERNETES_SERVICE_HOST"]
            .iter()
            .any(|name| std::env::var_os(name).is_some())
}

/// Milliseconds since 1970.
pub(crate) fn wall_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}
