//! Carries the protocol's messages over a WebSocket, and tells when the other end is gone.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use chautari_engine::{GameId, Offer};
use chautari_play::protocol::{
    Code, Command, Incoming, PlayerSignal, Refusal, ServerMessage, State, read,
};
use futures_util::SinkExt;
use serde::Serialize;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite::{self, error::ProtocolError};

use super::heartbeat::{Heartbeat, Watch};
use crate::http::App;
use crate::limits::SocketPermit;
use crate::live::Ending;
use crate::system::within;

/// A write waits only once the kernel's buffers are full, which no client that reads lets happen.
const BEATS_TO_READ: u32 = 10;
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);
/// Enough bytes that writing a move's `ok` and `state` does not reallocate.
const SMALL_MESSAGE: usize = 128;
const TYPICAL_STATE: usize = 2048;

pub(super) enum End {
    Gone,
    Close(u16, &'static str),
}

impl From<Ending> for End {
    fn from(ending: Ending) -> End {
        match ending {
            Ending::Gone => End::Close(close_code::AWAY, "it is gone"),
            Ending::Outdated => End::Close(close_code::RESTART, "it must be loaded anew"),
        }
    }
}

pub(super) struct Connection<'a> {
    socket: Box<WebSocket>,
    pub(super) app: &'a App,
    pub(super) permit: SocketPermit,
    pub(super) heartbeat: Heartbeat,
}

impl<'a> Connection<'a> {
    pub(super) fn new(
        socket: Box<WebSocket>,
        app: &'a App,
        permit: SocketPermit,
    ) -> Connection<'a> {
        Connection { socket, app, permit, heartbeat: Heartbeat::default() }
    }

    /// `None` for a frame that is no message. Loses nothing if it is cancelled.
    pub(super) async fn receive(&mut self, game: GameId) -> Result<Option<Incoming>, End> {
        let Some((text, mut allowed)) = self.receive_text().await? else { return Ok(None) };
        let incoming = Incoming::read(&text, game);
        if let Incoming::Command { command: Command::Offer { offer: Offer::Rematch, .. }, .. } =
            incoming
        {
            allowed = allowed.and_then(|()| self.app.limits.allow_rematch(&self.permit));
        }
        Ok(Some(match allowed {
            Ok(()) => incoming,
            Err(refusal) => Incoming::Refused(incoming.into_id(), refusal),
        }))
    }

    /// The same, on a player's socket.
    pub(super) async fn receive_signal(
        &mut self,
    ) -> Result<Option<Result<PlayerSignal, Refusal>>, End> {
        Ok(self
            .receive_text()
            .await?
            .map(|(text, allowed)| allowed.and_then(|()| read(text.as_bytes()))))
    }

    /// A message, and whether it is allowed. One that is not may still have an id to answer with.
    async fn receive_text(&mut self) -> Result<Option<(Utf8Bytes, Result<(), Refusal>)>, End> {
        let message = self.socket.recv().await.ok_or(End::Gone)?.map_err(end_for)?;
        self.heartbeat.hear(matches!(message, Message::Pong(_)));
        let limits = &self.app.limits;
        limits
            .bans
            .check(self.permit.address)
            .map_err(|_| End::Close(close_code::POLICY, "banned"))?;
        let allowed = limits.allow_message(&self.permit);
        match message {
            Message::Text(text) => Ok(Some((text, allowed))),
            Message::Binary(_) => Ok(Some((
                Utf8Bytes::default(),
                allowed.and(Err(Code::BadRequest.because("send text frames"))),
            ))),
            Message::Ping(_) if allowed.is_err() => {
                Err(End::Close(close_code::POLICY, "too many pings"))
            }
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(None),
        }
    }

    /// What is queued goes out in one write, at the next flush.
    pub(super) fn queue(
        &mut self,
        message: &ServerMessage,
    ) -> impl Future<Output = Result<(), End>> + use<'_, 'a> {
        self.queue_text(write(message))
    }

    pub(super) async fn queue_text(&mut self, text: Utf8Bytes) -> Result<(), End> {
        in_time(self.app, self.socket.feed(Message::Text(text))).await
    }

    pub(super) async fn refuse(&mut self, id: Option<String>, refusal: Refusal) -> Result<(), End> {
        self.app.services.metrics.count_refusal(refusal.code);
        self.queue(&ServerMessage::Error { id, refusal }).await?;
        // Refusals wait for nothing, so a flood of them would otherwise keep other sockets waiting.
        tokio::task::yield_now().await;
        Ok(())
    }

    /// Says why, before the socket is closed.
    pub(super) async fn turn_away(&mut self, refusal: Refusal) -> End {
        let code =
            if refusal.code == Code::BadToken { close_code::POLICY } else { close_code::AGAIN };
        self.refuse(None, refusal).await.err().unwrap_or(End::Close(code, "refused"))
    }

    pub(super) async fn unless_refused<T>(
        &mut self,
        outcome: Result<T, Refusal>,
    ) -> Result<T, End> {
        match outcome {
            Ok(value) => Ok(value),
            Err(refusal) => Err(self.turn_away(refusal).await),
        }
    }

    /// Ticks whenever [`Connection::beat`] should be called.
    pub(super) fn beats(&self) -> Interval {
        let mut beats = interval_at(Instant::now() + self.app.heartbeat, self.app.heartbeat);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        beats
    }

    pub(super) async fn ping(&mut self) -> Result<(), End> {
        self.heartbeat.note_ping();
        in_time(self.app, self.socket.feed(Message::Ping(Default::default()))).await
    }

    /// Pings when that is due, and gives up on an end that has long been silent.
    pub(super) async fn beat(&mut self, watch: Watch) -> Result<(), End> {
        if self.heartbeat.beat(watch) {
            self.ping().await?;
        }
        if self.heartbeat.is_gone() { Err(End::Gone) } else { Ok(()) }
    }

    pub(super) async fn flush(&mut self) -> Result<(), End> {
        in_time(self.app, self.socket.flush()).await
    }

    pub(super) async fn close(&mut self, end: End) {
        let End::Close(code, reason) = end else { return };
        let close = async {
            self.socket
                .send(Message::Close(Some(CloseFrame { code, reason: reason.into() })))
                .await?;
            // Hanging up with data unread resets the connection, and the frame may be lost with it.
            while let Some(message) = self.socket.recv().await {
                if let Message::Close(_) = message? {
                    return Ok::<_, axum::Error>(());
                }
            }
            // After an unreadable frame nothing more can be read, so only waiting is left.
            sleep(TIME_TO_CLOSE).await;
            Ok(())
        };
        let _ = timeout(TIME_TO_CLOSE, close).await;
    }
}

pub(super) fn write(message: &impl Serialize) -> Utf8Bytes {
    write_in(SMALL_MESSAGE, message)
}

pub(super) fn write_state(state: &State) -> Utf8Bytes {
    write_in(TYPICAL_STATE, &ServerMessage::State(state))
}

fn write_in(capacity: usize, message: &impl Serialize) -> Utf8Bytes {
    let mut json = Vec::with_capacity(capacity);
    serde_json::to_writer(&mut json, message).expect("a message has only string keys");
    String::from_utf8(json).expect("JSON is UTF-8").into()
}

pub(super) fn as_text(json: Bytes) -> Utf8Bytes {
    json.try_into().expect("JSON is UTF-8")
}

async fn in_time(
    app: &App,
    write: impl Future<Output = Result<(), axum::Error>>,
) -> Result<(), End> {
    within(app.heartbeat * BEATS_TO_READ, write).await.and_then(Result::ok).ok_or(End::Gone)
}

fn end_for(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => {
            End::Close(close_code::SIZE, "a message may have 16 KiB")
        }
        Some(tungstenite::Error::Utf8(_)) => End::Close(close_code::INVALID, "text must be UTF-8"),
        Some(tungstenite::Error::Protocol(breach))
            if *breach != ProtocolError::ResetWithoutClosingHandshake =>
        {
            End::Close(close_code::PROTOCOL, "that frame breaks the WebSocket protocol")
        }
        _ => End::Gone,
    }
}
