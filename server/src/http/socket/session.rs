//! A socket after its greeting: commands come in, and replies, chat and states go out.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::close_code;
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use super::line::{End, Line};
use crate::protocol::{Code, Incoming, ServerMessage};
use crate::room::{Role, Room, Snapshot, Visit};

/// Well inside the minute after which nginx drops a quiet connection.
const HEARTBEAT: Duration = Duration::from_secs(20);

pub(super) struct Session<'a, 'app> {
    line: &'a mut Line<'app>,
    room: &'a Arc<Room>,
    visit: Visit,
    /// Of the last state sent.
    shown_seq: u32,
}

impl<'a, 'app> Session<'a, 'app> {
    pub(super) fn new(line: &'a mut Line<'app>, room: &'a Arc<Room>, visit: Visit) -> Self {
        Session { line, room, visit, shown_seq: 0 }
    }

    pub(super) async fn run(&mut self) -> Result<Infallible, End> {
        self.show_first().await?;
        let mut heartbeats = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            self.line.flush().await?;
            tokio::select! {
                biased;
                incoming = self.line.receive() => self.answer(incoming?).await?,
                _ = self.visit.snapshots.changed() => self.show().await?,
                _ = heartbeats.tick() => self.line.ping().await?,
            }
        }
    }

    async fn answer(&mut self, incoming: Incoming) -> Result<(), End> {
        match incoming {
            Incoming::Command(id, command) => {
                match self.room.command(self.visit.role, &command).await {
                    Ok(seq) => self.line.queue(&ServerMessage::Ok { id, seq }).await?,
                    Err(refusal) => self.line.refuse(Some(id), refusal).await?,
                }
            }
            Incoming::Ping => self.line.queue(&ServerMessage::Pong).await?,
            Incoming::Hello(_) => {
                self.line.refuse(None, Code::BadRequest.because("hello was already said")).await?
            }
            Incoming::Refused(id, refusal) => self.line.refuse(id, refusal).await?,
        }
        // Now, so that a reply and the state that it led to share one write.
        if self.visit.snapshots.has_changed().unwrap_or_default() {
            self.show().await?;
        }
        Ok(())
    }

    async fn show_first(&mut self) -> Result<(), End> {
        let snapshot = self.latest()?;
        self.shown_seq = snapshot.state.seq;
        let queued =
            self.line.queue(&ServerMessage::State(&self.room.view(&snapshot, self.visit.role)));
        queued.await?;
        if self.visit.role != Role::Spectator {
            for line in snapshot.state.recent_chat() {
                self.line.queue(&ServerMessage::Chat(line)).await?;
            }
        }
        Ok(())
    }

    fn latest(&mut self) -> Result<Snapshot, End> {
        let snapshot = self.visit.snapshots.borrow_and_update().clone();
        if snapshot.expired {
            return Err(End::Close(close_code::AWAY, "the room has expired"));
        }
        Ok(snapshot)
    }

    async fn show(&mut self) -> Result<(), End> {
        let snapshot = self.latest()?;
        if self.visit.role != Role::Spectator {
            let lines = self.room.chat_since(self.shown_seq, &snapshot.state).await;
            for line in lines.map_err(|_| End::Close(close_code::AGAIN, "can't read the chat"))? {
                self.line.queue(&ServerMessage::Chat(&line)).await?;
            }
        }
        self.shown_seq = snapshot.state.seq;
        let queued =
            self.line.queue(&ServerMessage::State(&self.room.view(&snapshot, self.visit.role)));
        queued.await
    }
}
