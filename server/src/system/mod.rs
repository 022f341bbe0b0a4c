//! What the process needs whatever it serves.

pub(crate) mod memory;
pub(crate) mod metrics;
pub(crate) mod net;
pub(crate) mod os;

use std::time::Duration;

/// A timeout for what nearly always finishes at once. Unlike `tokio::time::timeout`, it reads
/// no clock and makes no timer unless it has to wait.
pub(crate) async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        done = work => Some(done),
        () = async { tokio::time::sleep(limit).await } => None,
    }
}
