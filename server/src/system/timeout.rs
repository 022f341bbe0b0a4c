//! A timeout for what nearly always finishes at once.

use std::time::Duration;

/// Unlike `tokio::time::timeout`, this reads no clock and makes no timer unless it has to wait.
pub(crate) async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        done = work => Some(done),
        () = async { tokio::time::sleep(limit).await } => None,
    }
}
