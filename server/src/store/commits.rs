//! What both stores need to commit many rooms' moves together.

use std::time::{Duration, Instant};

use chautari_play::Id;
use tokio::sync::oneshot;

use super::Unavailable;

/// A commit costs as much as several moves. While more than one room is busy, commits start this
/// far apart, which no player can notice, so that moves share them.
const GAP: Duration = Duration::from_millis(8);

pub(super) type Reply<T> = oneshot::Sender<Result<T, Unavailable>>;

/// Whoever asked may have stopped waiting.
pub(super) fn answer<T>(reply: Reply<T>, result: Result<T, Unavailable>) {
    let _ = reply.send(result);
}

#[derive(Default)]
pub(super) struct CommitSpacing {
    /// The first room of the last commit, and when that began.
    last: Option<(Id, Instant)>,
}

impl CommitSpacing {
    /// How long a commit that begins with this room should wait for others to join it.
    pub(super) fn wait_for(&mut self, first: Id) -> Duration {
        let now = Instant::now();
        let start = self
            .last
            .filter(|&(id, _)| id != first)
            .map_or(now, |(_, started)| now.max(started + GAP));
        self.last = Some((first, start));
        start - now
    }
}
