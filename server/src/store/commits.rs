//! What both stores need to commit many rooms' moves together.

use std::time::{Duration, Instant};

use chautari_play::Id;
use tokio::sync::oneshot;

use super::Unavailable;

/// A commit costs as much as several moves. While the disk is busy, commits start this far apart,
/// which no player can notice, so that moves share them.
const GAP: Duration = Duration::from_millis(8);
/// The disk is busy if a commit for each change would take more than half of its time. It is judged
/// over about this long, so that a short burst delays nobody.
const WINDOW: Duration = Duration::from_millis(100);

pub(super) type Reply<T> = oneshot::Sender<Result<T, Unavailable>>;

/// Whoever asked may have stopped waiting.
pub(super) fn answer<T>(reply: Reply<T>, result: Result<T, Unavailable>) {
    let _ = reply.send(result);
}

#[derive(Default)]
pub(super) struct CommitSpacing {
    /// The first room of the last commit, and when that began.
    last: Option<(Id, Instant)>,
    /// How far behind a disk of half the speed would be, with a commit for each change.
    backlog: Duration,
}

impl CommitSpacing {
    /// How long a commit that begins with this room should wait for others to join it.
    pub(super) fn wait_for(&mut self, first: Id, now: Instant) -> Duration {
        let (last, began) = self.last.unwrap_or((first, now));
        self.backlog = self.backlog.saturating_sub(now.saturating_duration_since(began));
        // A room that moves alone has nobody to share with.
        let waits = self.backlog > WINDOW / 2 && last != first;
        let start = if waits { now.max(began + GAP) } else { now };
        self.backlog = self.backlog.saturating_sub(start - now);
        self.last = Some((first, start));
        start - now
    }

    pub(super) fn note_commit(&mut self, changes: usize, took: Duration) {
        self.backlog = WINDOW.min(self.backlog + took * 2 * changes as u32);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives the last commit's wait, after a second of changes that come evenly from that many rooms.
    fn wait_after(
        spacing: &mut CommitSpacing,
        now: &mut Instant,
        rate: u32,
        rooms: u128,
    ) -> Duration {
        let (interval, took) = (Duration::from_secs(1) / rate, Duration::from_micros(400));
        let (end, mut wait) = (*now + Duration::from_secs(1), Duration::ZERO);
        for room in (0..rooms).cycle() {
            if *now >= end {
                break;
            }
            wait = spacing.wait_for(Id(uuid::Uuid::from_u128(room)), *now);
            let changes = 1 + wait.div_duration_f32(interval) as u32;
            spacing.note_commit(changes as usize, took);
            *now += (interval * changes).max(wait + took);
        }
        wait
    }

    #[test]
    fn a_commit_waits_only_while_several_rooms_keep_the_disk_busy() {
        let (mut spacing, mut now) = (CommitSpacing::default(), Instant::now());
        let mut waits = |rate, rooms| !wait_after(&mut spacing, &mut now, rate, rooms).is_zero();
        assert!(!waits(500, 1000));
        assert!(waits(2000, 1000));
        assert!(!waits(500, 1000));
        assert!(!waits(2000, 1));
    }
}
