//! Runs a room's bots.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::time::Duration;

use chautari_engine::Hint;
use chautari_play::protocol::{Code, Command, Opponent, Pace, Refusal};
use chautari_play::room::{Duty, Request, Role, Room};
use tokio::time::{Instant, sleep, sleep_until};

use super::{Context, LiveRoom};
use crate::workers::{Asker, leased};

/// A bot's move is made by the node that stored the move before it. After this long, by any node.
const GRACE: Duration = Duration::from_secs(2);
const ASK_AGAIN: Duration = Duration::from_millis(500);

/// The task that plays a room's bots on this node.
pub(crate) struct BotTask {
    is_running: AtomicBool,
    /// How long it pauses before a move, in percent of the usual, as a socket last asked.
    pace: AtomicU8,
}

impl Default for BotTask {
    fn default() -> BotTask {
        BotTask { is_running: AtomicBool::new(false), pace: AtomicU8::new(100) }
    }
}

impl Context {
    pub(crate) async fn hint(&self, asker: Asker, room: Arc<Room>) -> Result<Hint, Refusal> {
        let (pool, tables) = self.workers.for_game(room.game(), true).await;
        pool.run(asker, move |effort| room.hint(&tables.aids(effort))).await?
    }

    /// Also tells how long the thinking itself took, apart from any wait for a thread.
    pub(crate) async fn bot_commands(
        &self,
        asker: Asker,
        room: Arc<Room>,
        duty: Duty,
    ) -> Result<(Vec<Command>, Duration), Refusal> {
        let (pool, tables) = self.workers.for_game(room.game(), room.has_expert()).await;
        let think = move |effort| {
            let started = Instant::now();
            (room.bot_commands(duty, &tables.aids(effort), &mut rand::rng()), started.elapsed())
        };
        pool.run(asker, think).await
    }

    /// In how many milliseconds a person would have been kept waiting by a bot.
    pub(super) fn bot_overdue_in(&self, room: &Room) -> Option<u64> {
        room.bot_duty(false).map(|_| (self.bot_delay + GRACE).as_millis() as u64)
    }
}

impl LiveRoom {
    pub(crate) fn wake_bots(self: &Arc<Self>) {
        if self.pending_duty().is_some() && !self.local.is_running.swap(true, Ordering::SeqCst) {
            tokio::spawn(self.clone().run_bots());
        }
    }

    /// A spectator has a say only where nobody plays but bots.
    pub(crate) fn set_pace(&self, role: Role, pace: Pace) {
        if role != Role::Spectator || self.state().seating().opponent == Opponent::Bots {
            self.local.pace.store(pace.percent(), Ordering::Relaxed);
        }
    }

    fn pending_duty(&self) -> Option<(Arc<Room>, Duty)> {
        let snapshot = self.snapshot();
        let duty = snapshot
            .state
            .bot_duty(snapshot.presence.is_watched_here())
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
        self.local.is_running.store(false, Ordering::SeqCst);
        // A change may have come between the last look and the line above.
        self.wake_bots();
    }

    async fn perform(self: &Arc<Self>, room: Arc<Room>, duty: Duty) -> Result<(), Refusal> {
        let usual = self.context.bot_delay * self.local.pace.load(Ordering::Relaxed).into() / 100;
        let pause = room.bot_pause(duty, usual.as_millis() as u64, self.services.time.now());
        let pause_ends = Instant::now() + Duration::from_millis(pause);
        let (commands, waited) = self.think(room, duty).await?;
        sleep_until(pause_ends).await;
        for command in commands {
            if self.pending_duty().is_some() {
                self.request(Request::Command {
                    role: Role::Player(duty.seat()),
                    command: &command,
                    key: None,
                    lag: waited.as_millis() as u64,
                })
                .await?;
            }
        }
        Ok(())
    }

    /// Also tells how long the bot had to wait before it could think. It has no commands if the
    /// room has moved on meanwhile, as when another node made the move.
    async fn think(
        self: &Arc<Self>,
        room: Arc<Room>,
        duty: Duty,
    ) -> Result<(Vec<Command>, Duration), Refusal> {
        let (asked, store) = (Instant::now(), &self.services.store);
        let is_shared = room.has_expert() && store.is_shared();
        let is_current = || self.state().turn_key() == room.turn_key();
        while is_current() {
            let think = self.context.bot_commands(Asker::Id(self.id), room.clone(), duty);
            let thought = if is_shared {
                let unless_moved = async {
                    self.refresh().await?;
                    if is_current() { think.await } else { Ok(Default::default()) }
                };
                leased(store, &format!("{} {:?}", self.id, room.turn_key()), unless_moved).await
            } else {
                think.await.map(Some)
            };
            match thought {
                Ok(Some((commands, took))) => {
                    return Ok((commands, asked.elapsed().saturating_sub(took)));
                }
                Err(refusal) if refusal.code != Code::RateLimited => return Err(refusal),
                // The queue is full, or another node has the lease.
                _ => sleep(ASK_AGAIN).await,
            }
        }
        Ok(Default::default())
    }
}
