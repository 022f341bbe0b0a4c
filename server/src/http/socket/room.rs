//! A room's socket: commands come in, and replies, chat and states go out.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::ws::{Utf8Bytes, close_code};
use axum::response::Response;
use chautari_engine::Phase;
use chautari_play::Journal;
use chautari_play::protocol::{
    Code, Incoming, May, MemberId, Opponent, Refusal, ServerMessage, Signal,
};
use chautari_play::room::{Change, Extra, Role, Room};

use super::connection::{Connection, End, as_text, write_state};
use super::heartbeat::Watch;
use super::{Conversation, Hello, Upgrade, Visitor, hello, in_time_for_hello, key_changed};
use crate::groups;
use crate::http::extract::PathId;
use crate::http::{Answer, App};
use crate::live::Snapshot;
use crate::moderation::address_log::occupant_label;
use crate::push::clear_notifications;
use crate::rooms::{Attention, LiveRoom, Sender, Visit};

pub(in crate::http) async fn upgrade(
    upgrade: Upgrade,
    PathId(id, _): PathId<Room>,
) -> Answer<Response> {
    let room = upgrade.app.rooms.get(id).await?;
    upgrade.accept(room)
}

impl Conversation for Arc<LiveRoom> {
    async fn hold(self, connection: &mut Connection<'_>) -> Result<Infallible, End> {
        let mut hello = Box::pin(in_time_for_hello(hello(connection, self.state().game()))).await?;
        let mut session = Box::pin(Session::start(&self, &hello, connection)).await?;
        loop {
            session.run(connection).await?;
            hello.is_looking = session.is_looking;
            // The old session still counts meanwhile, so the player never seems to have left.
            session = Box::pin(Session::start(&self, &hello, connection)).await?;
        }
    }
}

struct Session {
    visit: Visit,
    sender: Sender,
    visitor: Option<Box<Visitor>>,
    /// Whoever looks at their game counts as here in its group.
    in_group: Option<Box<(groups::Visit, MemberId)>>,
    is_looking: bool,
    /// Of the last state sent.
    shown_seq: u32,
}

impl Session {
    async fn start(
        room: &Arc<LiveRoom>,
        hello: &Hello,
        connection: &mut Connection<'_>,
    ) -> Result<Session, End> {
        let entered = Session::enter(connection.app, room, hello).await;
        let mut session = connection.unless_refused(entered).await?;
        session.show_first(connection).await?;
        session.note_look();
        Ok(session)
    }

    async fn enter(app: &App, room: &Arc<LiveRoom>, hello: &Hello) -> Result<Session, Refusal> {
        let (visitor, ()) = tokio::try_join!(hello.visitor(app), room.refresh())?;
        let state = room.state();
        let token = visitor.as_ref().and_then(|visitor| {
            let held = visitor.player.tokens_in(&*state);
            let chosen =
                held.iter().find(|&&it| state.role_of(it).and_then(Role::home_seat) == hello.seat);
            chosen.or(held.first()).copied().or((!hello.may_watch).then_some(visitor.player.token))
        });
        let sender = Sender::of(token, &state)?;
        let visit = room.enter(sender.role, attention(hello.is_looking))?;
        room.wake_bots();
        // A room can be shown while nothing can be stored. What is due then waits for the next command.
        let _ = room.run_if_due().await;
        let visitor = visitor.filter(|visitor| hello.follows(visitor));
        let member = match sender.role.home_seat() {
            Some(seat) => app.registries().member_in(&state, seat).await,
            None => None,
        };
        let in_group = match member {
            Some((id, member)) => {
                app.groups.get(id).await.ok().map(|it| Box::new((groups::Visit::to(it), member)))
            }
            None => None,
        };
        Ok(Session { visit, sender, visitor, in_group, is_looking: hello.is_looking, shown_seq: 0 })
    }

    /// Returns when the visitor's role may have changed.
    async fn run(&mut self, connection: &mut Connection<'_>) -> Result<(), End> {
        let (mut beats, game) = (connection.beats(), self.visit.live.state().game());
        while !self.has_gained_a_seat() {
            connection.flush().await?;
            tokio::select! {
                biased;
                () = key_changed(&self.visitor) => break,
                incoming = connection.receive(game) => Box::pin(self.answer(connection, incoming?)).await?,
                _ = self.visit.snapshots.changed() => Box::pin(self.show(connection)).await?,
                _ = beats.tick() => self.beat(connection).await?,
            }
        }
        Ok(())
    }

    /// A spectator's player may join on another device.
    fn has_gained_a_seat(&self) -> bool {
        let is_seated =
            |visitor: &Visitor| !visitor.player.tokens_in(&*self.visit.live.state()).is_empty();
        self.sender.role == Role::Spectator && self.visitor.as_deref().is_some_and(is_seated)
    }

    fn note_look(&mut self) {
        if let Some((visit, member)) = self.in_group.as_deref_mut() {
            visit.count_as(Vec::from_iter(self.is_looking.then_some(*member)));
        }
        let (live, Sender { role, token }) = (&self.visit.live, self.sender);
        if let Some(visitor) =
            self.visitor.as_ref().filter(|it| self.is_looking && it.player.is_stored)
            && let Some((seat, token)) = role.home_seat().zip(token)
        {
            tokio::spawn(clear_notifications(
                live.services.clone(),
                (live.id, seat),
                token,
                visitor.player.device(),
            ));
        }
    }

    async fn answer(
        &mut self,
        connection: &mut Connection<'_>,
        incoming: Option<Incoming>,
    ) -> Result<(), End> {
        if let Some(Incoming::Signal(Signal::Looking { value })) = incoming
            && value != self.is_looking
        {
            self.is_looking = value;
            self.note_look();
        }
        if self.visit.count_as(attention(self.is_looking)) {
            let _ = self.visit.live.run_if_due().await;
        }
        match incoming {
            Some(Incoming::Command { id, command, key }) => {
                let (app, address) = (connection.app, connection.permit.address);
                let afford = |change: &Change| match change.extra {
                    Some((_, Extra::Chat)) if !app.profile.chat => {
                        Err(Code::NotNow.because("this site has no chat"))
                    }
                    _ => app.limits.afford(address, change),
                };
                let (live, lag) = (&self.visit.live, connection.heartbeat.lag());
                match live.command(self.sender, &command, key.as_deref(), lag, afford).await {
                    Ok(seq) => connection.queue(&ServerMessage::Ok { id, seq }).await?,
                    Err(refusal) => connection.refuse(Some(id), refusal).await?,
                }
            }
            Some(Incoming::Signal(Signal::Ping {})) => {
                connection.queue(&ServerMessage::Pong).await?
            }
            Some(Incoming::Signal(Signal::Pace { percent })) => {
                self.visit.live.set_pace(self.sender.role, percent)
            }
            Some(Incoming::Signal(Signal::Hello { .. })) => {
                connection.refuse(None, Code::BadRequest.because("hello was already said")).await?
            }
            Some(Incoming::Refused(id, refusal)) => connection.refuse(id, refusal).await?,
            Some(Incoming::Signal(Signal::Looking { .. })) | None => {}
        }
        // Now, so that a reply and the state that it led to share one write.
        if self.visit.snapshots.has_changed().unwrap_or_default() {
            self.show(connection).await?;
        }
        Ok(())
    }

    async fn beat(&mut self, connection: &mut Connection<'_>) -> Result<(), End> {
        connection.beat(self.watch()).await?;
        if connection.heartbeat.is_silent() {
            self.visit.count_as(Attention::Silent);
        }
        Ok(())
    }

    fn watch(&self) -> Watch {
        let room = self.visit.live.state();
        match self.sender.role {
            Role::Player(_) if room.expects_presence() && room.has_live_clock() => Watch::Timed,
            Role::Player(_) if room.seeks_stranger() => Watch::Close,
            // A hidden page's phone should be left to sleep.
            Role::Player(_) if room.expects_presence() && self.is_looking => Watch::Close,
            _ => Watch::Relaxed,
        }
    }

    async fn show_first(&mut self, connection: &mut Connection<'_>) -> Result<(), End> {
        let snapshot = self.latest(connection).await?;
        if let Role::Player(seat) = self.sender.role
            && snapshot.state.seating().opponent == Opponent::Friend
        {
            connection.app.address_log.note(
                snapshot.state.id(),
                occupant_label(seat, snapshot.state.dismissed_at()),
                connection.permit.address,
            );
        }
        if let Some(seat) = self.sender.role.home_seat()
            && snapshot.state.phase() != Phase::Over
        {
            self.visit.live.count_player(&snapshot.state, seat);
        }
        if snapshot.state.has_live_clock() && self.sender.role != Role::Spectator {
            // So that the lag is known by the first move.
            connection.ping().await?;
        }
        connection.queue_text(self.view(&snapshot, connection.app.profile.chat)).await?;
        if self.sender.role != Role::Spectator && connection.app.profile.chat {
            for chat in snapshot.state.recent_chat() {
                connection.queue(&ServerMessage::Chat(chat)).await?;
            }
        }
        Ok(())
    }

    async fn show(&mut self, connection: &mut Connection<'_>) -> Result<(), End> {
        let snapshot = self.latest(connection).await?;
        if self.sender.role != Role::Spectator && connection.app.profile.chat {
            let lines = self.visit.live.chat_since(self.shown_seq, &snapshot.state).await;
            for chat in lines.map_err(|_| End::Close(close_code::AGAIN, "can't read the chat"))? {
                connection.queue(&ServerMessage::Chat(&chat)).await?;
            }
        }
        connection.queue_text(self.view(&snapshot, connection.app.profile.chat)).await
    }

    async fn latest(&mut self, connection: &mut Connection<'_>) -> Result<Snapshot<Room>, End> {
        let snapshot = self.visit.snapshots.borrow_and_update().clone();
        match (snapshot.ending, self.sender.check(&snapshot.state)) {
            (Some(ending), _) => Err(ending.into()),
            (None, Err(dismissed)) => Err(Box::pin(connection.turn_away(dismissed)).await),
            (None, Ok(())) => Ok(snapshot),
        }
    }

    fn view(&mut self, snapshot: &Snapshot<Room>, has_chat: bool) -> Utf8Bytes {
        self.shown_seq = snapshot.state.seq();
        let (live, role) = (&self.visit.live, self.sender.role);
        let view = |moment: &_| {
            let mut state = snapshot.state.view(role, moment);
            state.may.retain(|may| has_chat || !matches!(may, May::Chat));
            write_state(&state)
        };
        if role == Role::Spectator {
            as_text(live.shared_view(snapshot, view))
        } else {
            view(&live.moment_of(snapshot))
        }
    }
}

fn attention(is_looking: bool) -> Attention {
    if is_looking { Attention::Looking } else { Attention::Hidden }
}
