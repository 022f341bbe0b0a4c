//! When to ping a socket, and what its answers tell. Time is counted in beats of three seconds.

use std::time::Instant;

/// Well inside the minute after which nginx drops a quiet connection.
const BETWEEN_PINGS: u8 = 6;
const BETWEEN_URGENT_PINGS: u8 = 2;
const UNTIL_SILENT: u8 = 2;
const UNTIL_GONE: u8 = 13;

/// How soon a lost connection must be noticed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Watch {
    Relaxed,
    /// Someone may be waiting for this player.
    Close,
    /// And their moves are timed, so the lag must be known too.
    Timed,
}

#[derive(Default)]
pub(super) struct Heartbeat {
    since_heard: u8,
    since_ping: u8,
    /// Since the first ping after which nothing has come.
    unanswered_for: Option<u8>,
    pinged_at: Option<Instant>,
    /// In milliseconds, the newest first.
    round_trips: [Option<u16>; 3],
}

impl Heartbeat {
    pub(super) fn hear(&mut self, is_pong: bool) {
        (self.since_heard, self.unanswered_for) = (0, None);
        if let Some(pinged_at) = self.pinged_at.take_if(|_| is_pong) {
            self.round_trips.rotate_right(1);
            self.round_trips[0] =
                Some(pinged_at.elapsed().as_millis().try_into().unwrap_or(u16::MAX));
        }
    }

    /// Tells whether a ping is due.
    pub(super) fn beat(&mut self, watch: Watch) -> bool {
        for beats in [&mut self.since_heard, &mut self.since_ping]
            .into_iter()
            .chain(&mut self.unanswered_for)
        {
            *beats = beats.saturating_add(1);
        }
        match watch {
            Watch::Close if self.since_heard < BETWEEN_URGENT_PINGS => false,
            Watch::Close | Watch::Timed => self.since_ping >= BETWEEN_URGENT_PINGS,
            Watch::Relaxed => self.since_ping >= BETWEEN_PINGS,
        }
    }

    pub(super) fn note_ping(&mut self) {
        self.since_ping = 0;
        self.unanswered_for.get_or_insert(0);
        self.pinged_at.get_or_insert_with(Instant::now);
    }

    /// A silent socket may yet come back, as a phone does from a tunnel.
    pub(super) fn is_silent(&self) -> bool {
        self.unanswered_for >= Some(UNTIL_SILENT)
    }

    pub(super) fn is_gone(&self) -> bool {
        self.unanswered_for >= Some(UNTIL_GONE)
    }

    /// The least of the last few, since one slow answer says little about the line.
    pub(super) fn lag(&self) -> u64 {
        self.round_trips.into_iter().flatten().min().map_or(0, u64::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn beats_until(
        watch: Watch,
        beats_before_the_drop: u8,
        noticed: fn(&Heartbeat) -> bool,
    ) -> usize {
        let mut heartbeat = Heartbeat::default();
        let beat = |heartbeat: &mut Heartbeat| {
            heartbeat.beat(watch).then(|| heartbeat.note_ping()).is_some()
        };
        for _ in 0..beats_before_the_drop {
            let was_pinged = beat(&mut heartbeat);
            heartbeat.hear(was_pinged);
        }
        std::iter::repeat_with(|| (beat(&mut heartbeat), noticed(&heartbeat)))
            .take(100)
            .take_while(|it| !it.1)
            .count()
            + 1
    }

    #[test]
    fn a_drop_shows_within_four_beats_where_someone_waits_and_any_socket_goes_within_twenty() {
        for start in 0..12 {
            assert!(beats_until(Watch::Close, start, Heartbeat::is_silent) <= 4);
            assert!(beats_until(Watch::Timed, start, Heartbeat::is_silent) <= 4);
            assert!((14..20).contains(&beats_until(Watch::Relaxed, start, Heartbeat::is_gone)));
        }
    }
}
