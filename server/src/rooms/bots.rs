//! Runs a room's bots.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use chautari_engine::Level;
use chautari_play::protocol::{Code, Command, Refusal};
use chautari_play::room::{Duty, Request, Role, Room};
use tokio::time::{Instant, sleep, sleep_until};

use super::{Context, LiveRoom};

/// A bot's move is made by the node that stored the move before it. After this long, by any node.
const GRACE: Duration = Duration::from_secs(2);

impl Context {
    /// In how many milliseconds a person would have been kept waiting by a bot.
    pub(super) fn bot_overdue_in(&self, room: &Room) -> Option<u64> {
        room.bot_duty(false).map(|_| (self.bot_delay + GRACE).as_millis() as u64)
    }

    pub(crate) async fn think(&self, room: Arc<Room>, duty: Duty) -> Result<Vec<Command>, Refusal> {
        let (level, thinking) = (room.seating().level, &self.thinking);
        let tablebase = match level {
            Level::Expert => thinking.tablebase.for_game(room.game()).await,
            _ => None,
        };
        let pool = if level < Level::Hard {
            &thinking.pools.quick_bots
        } else {
            &thinking.pools.deep_bots
        };
        pool.run(move || room.bot_commands(duty, tablebase.as_deref(), &mut rand::rng())).await
    }
}

impl LiveRoom {
    pub(crate) fn wake_bots(self: &Arc<Self>) {
        if self.pending_duty().is_some() && !self.busy.swap(true, Ordering::SeqCst) {
            tokio::spawn(self.clone().run_bots());
        }
    }

    fn pending_duty(&self) -> Option<(Arc<Room>, Duty)> {
        let snapshot = self.snapshot();
        let duty = snapshot
            .state
            .bot_duty(snapshot.is_watched_here())
            .filter(|_| snapshot.ending.is_none())?;
        Some((snapshot.state, duty))
    }

    async fn run_bots(self: Arc<Self>) {
        while let Some((room, duty)) = self.pending_duty() {
            match self.perform(room, duty).await {
                Err(Refusal { retry_after: Some(wait), .. }) => sleep(wait).await,
                Err(refusal) if refusal.code == Code::IllegalMove => {
                    tracing::error!(room = %self.id, %refusal, "a bot chose an illegal move");
                    sleep(GRACE).await;
                }
                // Any other refusal means that the room moved on while the bot thought.
                _ => {}
            }
        }
        self.busy.store(false, Ordering::SeqCst);
        // A change may have come between the last look and the line above.
        self.wake_bots();
    }

    async fn perform(self: &Arc<Self>, room: Arc<Room>, duty: Duty) -> Result<(), Refusal> {
        let pause = room.bot_pause(
            duty,
            self.context.bot_delay.as_millis() as u64,
            self.services.time.now(),
        );
        let pause_ends = Instant::now() + Duration::from_millis(pause);
        let commands = self.context.think(room, duty).await?;
        sleep_until(pause_ends).await;
        for command in commands {
            if self.pending_duty().is_some() {
                self.request(Request::Order {
                    role: Role::Player(duty.seat()),
                    order: &command.into(),
                    lag: 0,
                })
                .await?;
            }
        }
        Ok(())
    }
}
