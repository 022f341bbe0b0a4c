//! Runs a room's bots. They send the same commands as people, and so meet the same checks.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use chautari_engine::{Level, Offer, Phase, Seat};
use tokio::time::{Instant, sleep, sleep_until};

use super::{Role, Room, RoomState};
use crate::protocol::{Code, Command, Opponent, Refusal, SeatKind, Seen};

/// A bot's move is made by the node that stored the move before it. After this long, by any node.
const GRACE: Duration = Duration::from_secs(2);
/// In bots' pauses, so that a watcher can take in a round's end.
const PAUSES_BETWEEN_ROUNDS: u32 = 6;
/// A pause never takes more than this fraction of what is left on the bot's clock.
const CLOCK_SHARE: u64 = 50;

#[derive(Clone, Copy)]
enum Duty {
    Move(Seat),
    NextRound,
}

impl RoomState {
    fn bot_duty(&self) -> Option<Duty> {
        if self.seating.opponent == Opponent::Bots && self.series.phase() == Phase::RoundOver {
            return Some(Duty::NextRound);
        }
        self.awaiting()
            .iter()
            .copied()
            .find(|&seat| self.kind(seat) == SeatKind::Bot)
            .map(Duty::Move)
    }

    /// In how many milliseconds a person would have been kept waiting by a bot.
    pub(super) fn bot_overdue_in(&self, delay: Duration) -> Option<u64> {
        let awaited = self.seating.opponent == Opponent::Bot && self.bot_duty().is_some();
        awaited.then(|| (delay + GRACE).as_millis() as u64)
    }
}

impl Room {
    pub(super) fn wake_bots(self: &Arc<Self>) {
        if self.pending_duty().is_some() && !self.bots_awake.swap(true, Ordering::SeqCst) {
            tokio::spawn(self.clone().run_bots());
        }
    }

    fn pending_duty(&self) -> Option<(Arc<RoomState>, Duty)> {
        let snapshot = self.snapshot.borrow();
        let unwatched =
            snapshot.state.seating.opponent == Opponent::Bots && snapshot.here.watchers == 0;
        let duty = snapshot.state.bot_duty().filter(|_| !unwatched && !snapshot.expired)?;
        Some((snapshot.state.clone(), duty))
    }

    async fn run_bots(self: Arc<Self>) {
        while let Some((state, duty)) = self.pending_duty() {
            match self.perform(state, duty).await {
                Err(Refusal { retry_after: Some(wait), .. }) => sleep(wait).await,
                Err(refusal) if refusal.code == Code::IllegalMove => {
                    tracing::error!(room = %self.id, %refusal, "a bot chose an illegal move");
                    sleep(GRACE).await;
                }
                // Any other refusal means that the room moved on while the bot thought.
                _ => {}
            }
        }
        self.bots_awake.store(false, Ordering::SeqCst);
        // A change may have come between the last look and the line above.
        self.wake_bots();
    }

    async fn perform(self: &Arc<Self>, state: Arc<RoomState>, duty: Duty) -> Result<(), Refusal> {
        let pause_ends = Instant::now() + self.pause(&state, duty);
        let seen = Seen {
            round: state.series.round_number(),
            turn: Some(state.series.turn()),
            seat: None,
        };
        let (seat, commands) = match duty {
            Duty::NextRound => (Seat::Host, vec![Command::Offer(seen, Offer::NextRound)]),
            Duty::Move(seat) => (seat, self.think(state, seat, seen).await?),
        };
        sleep_until(pause_ends).await;
        for command in commands {
            if self.pending_duty().is_some() {
                self.command(Role::Player(seat), &command).await?;
            }
        }
        Ok(())
    }

    fn pause(&self, state: &RoomState, duty: Duty) -> Duration {
        let delay = self.services.bot_delay;
        match (duty, state.series.clock(self.services.time.now())) {
            (Duty::NextRound, _) => delay * PAUSES_BETWEEN_ROUNDS,
            (Duty::Move(seat), _) if state.is_setting_up(seat) => Duration::ZERO,
            (Duty::Move(seat), Some(clock)) => {
                delay.min(Duration::from_millis(clock.ms[seat] / CLOCK_SHARE))
            }
            (Duty::Move(_), None) => delay,
        }
    }

    async fn think(
        &self,
        state: Arc<RoomState>,
        seat: Seat,
        seen: Seen,
    ) -> Result<Vec<Command>, Refusal> {
        let (level, pools) = (state.seating.level, &self.services.pools);
        let tablebase = match level {
            Level::Expert => self.services.tablebase.for_game(state.series.round().game()).await,
            _ => None,
        };
        let pool = if level < Level::Hard { &pools.quick_bots } else { &pools.deep_bots };
        let choose = move || {
            state.series.round().bot_actions(seat, level, tablebase.as_deref(), &mut rand::rng())
        };
        Ok(pool.run(choose).await?.into_iter().map(|action| Command::Act(seen, action)).collect())
    }
}
