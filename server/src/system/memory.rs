//! Whether there is memory for something that the server can do without.

use std::fs;

/// What must be left over for rooms and sockets.
const MARGIN: usize = 64 << 20;
/// A container's limit, in either version of Linux's control groups.
const LIMITS: [&str; 2] =
    ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"];

/// A failed allocation aborts the process, and a container that outgrows its limit is killed.
pub(crate) fn has_room_for(bytes: usize) -> bool {
    let wanted = bytes + MARGIN;
    let in_use = kilobytes("/proc/self/status", "VmRSS:").unwrap_or(0);
    let limits =
        LIMITS.iter().filter_map(|path| fs::read_to_string(path).ok()?.trim().parse().ok());
    let mut free = limits
        .map(|limit: u64| limit.saturating_sub(in_use))
        .chain(kilobytes("/proc/meminfo", "MemAvailable:"));
    let mut trial = Vec::<u8>::new();
    let has_addresses = trial.try_reserve_exact(wanted).is_ok();
    drop(std::hint::black_box(trial));
    has_addresses && free.all(|free| free >= wanted as u64)
}

/// In bytes, a line like `VmRSS: 1024 kB`.
fn kilobytes(path: &str, label: &str) -> Option<u64> {
    let text = fs::read_to_string(path).ok()?;
    Some(1024 * text.split_once(label)?.1.split_whitespace().next()?.parse::<u64>().ok()?)
}
