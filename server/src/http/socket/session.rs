//! A socket after its greeting: commands come in, and replies, chat and states go out.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::ws::{Utf8Bytes, close_code};
use chautari_play::TokenHash;
use chautari_play::protocol::{Code, Incoming, May, Opponent, Refusal, ServerMessage, Signal};
use chautari_play::room::{Attendance, Change, Extra, Role, Room};
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use super::line::{End, Line, write};
use super::pulse::Watch;
use crate::live::{Ending, Snapshot, Visit};
use crate::moderation::sightings::who_sits;
use crate::rooms::{LiveRoom, Sender};

pub(super) struct Session {
    visit: Visit<Room>,
    sender: Sender,
    is_looking: bool,
    /// Of the last state sent.
    shown_seq: u32,
}

impl Session {
    pub(super) async fn enter(
        room: Arc<LiveRoom>,
        token: Option<TokenHash>,
        is_looking: bool,
    ) -> Result<Session, Refusal> {
        room.refresh().await?;
        let sender = Sender::of(token, &room.state())?;
        let visit = room.enter(sender.role, attendance(is_looking))?;
        room.wake_bots();
        // A room can be shown while nothing can be stored. What is due then waits for the next command.
        let _ = room.attend_if_due().await;
        Ok(Session { visit, sender, is_looking, shown_seq: 0 })
    }

    pub(super) async fn run(&mut self, line: &mut Line<'_>) -> Result<Infallible, End> {
        Box::pin(self.show_first(line)).await?;
        let mut beats = interval_at(Instant::now() + line.app.heartbeat, line.app.heartbeat);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            line.flush().await?;
            tokio::select! {
                biased;
                incoming = line.receive() => self.answer(line, incoming?).await?,
                _ = self.visit.snapshots.changed() => self.show(line).await?,
                _ = beats.tick() => self.beat(line).await?,
            }
        }
    }

    async fn answer(&mut self, line: &mut Line<'_>, incoming: Option<Incoming>) -> Result<(), End> {
        if let Some(Incoming::Signal(Signal::Looking { value })) = incoming {
            self.is_looking = value;
        }
        if self.visit.count_as(attendance(self.is_looking)) {
            let _ = self.visit.live.attend_if_due().await;
        }
        match incoming {
            Some(Incoming::Order(id, order)) => {
                let (app, address) = (line.app, line.permit.address);
                let afford = |change: &Change| match change.extra {
                    Some((_, Extra::Chat)) if !app.profile.chat => {
                        Err(Code::NotNow.because("this site has no chat"))
                    }
                    _ => app.limits.afford(address, change),
                };
                match self.visit.live.order(self.sender, &order, line.pulse.lag(), afford).await {
                    Ok(seq) => line.queue(&ServerMessage::Ok { id, seq }).await?,
                    Err(refusal) => line.refuse(Some(id), refusal).await?,
                }
            }
            Some(Incoming::Signal(Signal::Ping {})) => line.queue(&ServerMessage::Pong).await?,
            Some(Incoming::Signal(Signal::Pace { percent })) => {
                self.visit.live.set_pace(self.sender.role, percent)
            }
            Some(Incoming::Signal(Signal::Hello { .. })) => {
                line.refuse(None, Code::BadRequest.because("hello was already said")).await?
            }
            Some(Incoming::Refused(id, refusal)) => line.refuse(id, refusal).await?,
            Some(Incoming::Signal(Signal::Looking { .. })) | None => {}
        }
        // Now, so that a reply and the state that it led to share one write.
        if self.visit.snapshots.has_changed().unwrap_or_default() {
            self.show(line).await?;
        }
        Ok(())
    }

    async fn beat(&mut self, line: &mut Line<'_>) -> Result<(), End> {
        line.beat(self.watch()).await?;
        if line.pulse.is_silent() {
            self.visit.count_as(Attendance::Away(0));
        }
        Ok(())
    }

    fn watch(&self) -> Watch {
        let room = self.visit.live.state();
        match self.sender.role {
            Role::Player(_) if room.is_live() && room.has_live_clock() => Watch::Timed,
            Role::Player(_) if room.seeks_stranger() => Watch::Close,
            // A hidden page's phone should be left to sleep.
            Role::Player(_) if room.is_live() && self.is_looking => Watch::Close,
            _ => Watch::Relaxed,
        }
    }

    async fn show_first(&mut self, line: &mut Line<'_>) -> Result<(), End> {
        let snapshot = self.latest(line).await?;
        if let Role::Player(seat) = self.sender.role
            && snapshot.state.seating().opponent == Opponent::Friend
        {
            line.app.sightings.note(snapshot.state.id(), who_sits(seat), line.permit.address);
        }
        if snapshot.state.has_live_clock() && self.sender.role != Role::Spectator {
            // So that the lag is known by the first move.
            line.ping().await?;
        }
        line.queue_text(self.view(&snapshot, line.app.profile.chat)).await?;
        if self.sender.role != Role::Spectator && line.app.profile.chat {
            for chat in snapshot.state.recent_chat() {
                line.queue(&ServerMessage::Chat(chat)).await?;
            }
        }
        Ok(())
    }

    async fn show(&mut self, line: &mut Line<'_>) -> Result<(), End> {
        let snapshot = self.latest(line).await?;
        if self.sender.role != Role::Spectator && line.app.profile.chat {
            let lines = self.visit.live.chat_since(self.shown_seq, &snapshot.state).await;
            for chat in lines.map_err(|_| End::Close(close_code::AGAIN, "can't read the chat"))? {
                line.queue(&ServerMessage::Chat(&chat)).await?;
            }
        }
        line.queue_text(self.view(&snapshot, line.app.profile.chat)).await
    }

    async fn latest(&mut self, line: &mut Line<'_>) -> Result<Snapshot<Room>, End> {
        let snapshot = self.visit.snapshots.borrow_and_update().clone();
        match (snapshot.ending, self.sender.check(&snapshot.state)) {
            (Some(Ending::Gone), _) => Err(End::Close(close_code::AWAY, "the room is gone")),
            (Some(Ending::Outdated), _) => {
                Err(End::Close(close_code::RESTART, "the room must be loaded anew"))
            }
            (None, Err(dismissed)) => Err(Box::pin(line.turn_away(dismissed)).await),
            (None, Ok(())) => Ok(snapshot),
        }
    }

    fn view(&mut self, snapshot: &Snapshot<Room>, has_chat: bool) -> Utf8Bytes {
        self.shown_seq = snapshot.state.seq();
        let (live, role) = (&self.visit.live, self.sender.role);
        let view = |moment: &_| {
            let mut state = snapshot.state.view(role, moment);
            state.may.retain(|may| has_chat || !matches!(may, May::Chat));
            write(&ServerMessage::State(&state))
        };
        if role == Role::Spectator {
            live.shared_view(snapshot, view)
        } else {
            view(&snapshot.moment(&live.services))
        }
    }
}

fn attendance(is_looking: bool) -> Attendance {
    if is_looking { Attendance::Looking } else { Attendance::Hidden }
}
