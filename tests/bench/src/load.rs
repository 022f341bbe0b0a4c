//! Many rooms in play at once, on one thread. A room whose round ends gives way to a new one.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::sync::Semaphore;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;

use crate::server::{Kind, Server};
use crate::wire::{Progress, Room, Site};

/// Few enough for any server's queue of connections.
pub(crate) const AT_ONCE: usize = 64;
/// Shared among the rooms as they open: enough for Node to compile its hot code.
const WARM_UP_MOVES: usize = 8000;
const MOST_WARM_UP_MOVES_A_ROOM: usize = 10;

#[derive(Clone, Copy)]
pub(crate) enum Pace {
    /// Each room moves again as soon as both players have seen its last move.
    Saturated,
    /// So many moves a second, evenly spaced, through the rooms in turn.
    Scheduled(usize),
}

pub(crate) struct Move {
    pub(crate) due: Instant,
    pub(crate) seen: Instant,
    pub(crate) bytes: usize,
}

impl Move {
    pub(crate) fn delay_ms(&self) -> f64 {
        (self.seen - self.due).as_secs_f64() * 1e3
    }
}

#[derive(Default)]
pub(crate) struct Log {
    pub(crate) moves: Vec<Move>,
    pub(crate) finished: Vec<Progress>,
}

struct Shared {
    kind: Kind,
    site: Site,
    openings: Semaphore,
    opened: Cell<usize>,
    stopped: Arc<AtomicBool>,
    log: RefCell<Log>,
}

pub(crate) struct Load {
    shared: Rc<Shared>,
    rooms: JoinSet<Result<Room>>,
}

impl Load {
    /// Returns once every room is open and warm, and play has begun.
    pub(crate) async fn start(server: &Server, rooms: usize, pace: Pace) -> Result<Load> {
        let shared = Rc::new(Shared {
            kind: server.kind,
            site: server.site.clone(),
            openings: Semaphore::new(AT_ONCE),
            opened: Cell::new(0),
            stopped: Arc::default(),
            log: RefCell::default(),
        });
        let warm_up = (WARM_UP_MOVES / rooms).clamp(2, MOST_WARM_UP_MOVES_A_ROOM);
        let mut load = Load { shared: shared.clone(), rooms: JoinSet::new() };
        let open = async |_| {
            let mut room = shared.open().await?;
            for _ in 0..warm_up {
                room.shoot().await?;
            }
            anyhow::Ok(room)
        };
        let mut opening = stream::iter(0..rooms).map(open).buffer_unordered(AT_ONCE);
        let mut cues = Vec::new();
        while let Some(room) = opening.try_next().await? {
            let (cue, cued) = unbounded_channel();
            cues.push(cue);
            load.rooms.spawn_local(shared.clone().play(room, cued, pace));
        }
        match pace {
            Pace::Saturated => cues.iter().try_for_each(|cue| cue.send(Instant::now()))?,
            Pace::Scheduled(rate) => {
                let stopped = shared.stopped.clone();
                thread::spawn(move || keep_schedule(&cues, rate, &stopped));
            }
        }
        Ok(load)
    }

    /// Lets the play go on, and fails as soon as any room does.
    pub(crate) async fn run_for(&mut self, time: Duration) -> Result<()> {
        tokio::select! {
            () = tokio::time::sleep(time) => Ok(()),
            Some(ended) = self.rooms.join_next() => ended?.and_then(|_| bail!("a room stopped early")),
        }
    }

    /// Waits for every move that was due, so that a stall at the end counts too. The rooms come
    /// back with their sockets open.
    pub(crate) async fn stop(mut self) -> Result<(Log, Vec<Room>)> {
        self.shared.stopped.store(true, Ordering::Relaxed);
        let mut rooms = Vec::new();
        while let Some(room) = self.rooms.join_next().await {
            rooms.push(room??);
        }
        Ok((self.shared.log.take(), rooms))
    }
}

impl Shared {
    async fn open(&self) -> Result<Room> {
        let _turn = self.openings.acquire().await?;
        Room::open(self.kind, &self.site, self.opened.replace(self.opened.get() + 1)).await
    }

    async fn play(
        self: Rc<Self>,
        mut room: Room,
        mut cues: UnboundedReceiver<Instant>,
        pace: Pace,
    ) -> Result<Room> {
        loop {
            let cue = tokio::select! {
                biased;
                cue = cues.recv() => cue,
                error = room.idle() => return Err(error),
            };
            let Some(due) = cue else { return Ok(room) };
            room = self.shoot(room, due).await?;
            while matches!(pace, Pace::Saturated) && !self.stopped.load(Ordering::Relaxed) {
                room = self.shoot(room, Instant::now()).await?;
            }
        }
    }

    async fn shoot(&self, mut room: Room, due: Instant) -> Result<Room> {
        let (seen, bytes) = room.shoot().await?;
        self.log.borrow_mut().moves.push(Move { due, seen, bytes });
        if !room.is_over() {
            return Ok(room);
        }
        self.log.borrow_mut().finished.extend(room.progress());
        drop(room);
        self.open().await
    }
}

/// On a thread of its own, as tokio's timers would add up to a millisecond to every delay.
fn keep_schedule(cues: &[UnboundedSender<Instant>], rate: usize, stopped: &AtomicBool) {
    let mut due = Instant::now();
    for cue in cues.iter().cycle() {
        due += Duration::from_secs(1) / rate as u32;
        thread::sleep(due.saturating_duration_since(Instant::now()));
        if stopped.load(Ordering::Relaxed) || cue.send(due).is_err() {
            return;
        }
    }
}
