//! Carries the protocol's messages over a WebSocket, and tells when the other end is gone.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use chautari_engine::{GameId, Offer};
use futures_util::SinkExt;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite;

use crate::app::App;
use crate::limits::SocketPermit;
use crate::patience::within;
use crate::protocol::{Code, Command, Incoming, Refusal, ServerMessage};

/// A write waits only once the kernel's buffers are full, which no client that reads lets happen.
const TIME_TO_READ: Duration = Duration::from_secs(30);
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);
const MISSED_PINGS: u8 = 2;
/// Enough for a `state`, so that writing one does not reallocate.
const TYPICAL_MESSAGE: usize = 1536;

pub(super) enum End {
    Gone,
    Close(u16, &'static str),
}

pub(super) struct Line<'a> {
    socket: WebSocket,
    app: &'a App,
    permit: SocketPermit,
    game: GameId,
    unanswered_pings: u8,
}

impl<'a> Line<'a> {
    pub(super) fn new(
        socket: WebSocket,
        app: &'a App,
        permit: SocketPermit,
        game: GameId,
    ) -> Line<'a> {
        Line { socket, app, permit, game, unanswered_pings: 0 }
    }

    /// Loses nothing if it is cancelled.
    pub(super) async fn receive(&mut self) -> Result<Incoming, End> {
        loop {
            let message = self.socket.recv().await.ok_or(End::Gone)?.map_err(end_for)?;
            self.unanswered_pings = 0;
            let limits = &self.app.services.limits;
            let mut allowed = limits.allow_message(&self.permit);
            let incoming = match message {
                Message::Text(text) => Incoming::read(&text, self.game),
                Message::Binary(_) => {
                    Incoming::Refused(None, Code::BadRequest.because("send text frames"))
                }
                Message::Ping(_) if allowed.is_err() => {
                    return Err(End::Close(close_code::POLICY, "too many pings"));
                }
                Message::Ping(_) | Message::Pong(_) | Message::Close(_) => continue,
            };
            if let Incoming::Command(_, Command::Offer(_, Offer::Rematch)) = incoming {
                allowed = allowed.and_then(|()| limits.allow_rematch(&self.permit));
            }
            return Ok(match allowed {
                Ok(()) => incoming,
                Err(refusal) => Incoming::Refused(incoming.into_id(), refusal),
            });
        }
    }

    /// What is queued goes out in one write, at the next flush.
    pub(super) fn queue(
        &mut self,
        message: &ServerMessage,
    ) -> impl Future<Output = Result<(), End>> + use<'_, 'a> {
        let mut json = Vec::with_capacity(if matches!(message, ServerMessage::State(_)) {
            TYPICAL_MESSAGE
        } else {
            128
        });
        serde_json::to_writer(&mut json, message).expect("a message has only string keys");
        let text = String::from_utf8(json).expect("JSON is UTF-8");
        in_time(self.socket.feed(Message::text(text)))
    }

    pub(super) async fn refuse(&mut self, id: Option<String>, refusal: Refusal) -> Result<(), End> {
        self.app.services.metrics.count_refusal(refusal.code);
        self.queue(&ServerMessage::Error { id, refusal }).await?;
        // Refusals wait for nothing, so a flood of them would otherwise keep other sockets waiting.
        tokio::task::yield_now().await;
        Ok(())
    }

    pub(super) async fn ping(&mut self) -> Result<(), End> {
        if self.unanswered_pings == MISSED_PINGS {
            return Err(End::Gone);
        }
        self.unanswered_pings += 1;
        in_time(self.socket.feed(Message::Ping(Default::default()))).await
    }

    pub(super) async fn flush(&mut self) -> Result<(), End> {
        in_time(self.socket.flush()).await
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

async fn in_time(write: impl Future<Output = Result<(), axum::Error>>) -> Result<(), End> {
    within(TIME_TO_READ, write).await.and_then(Result::ok).ok_or(End::Gone)
}

fn end_for(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => {
            End::Close(close_code::SIZE, "a message may have 16 KiB")
        }
        Some(tungstenite::Error::Utf8(_)) => End::Close(close_code::INVALID, "text must be UTF-8"),
        _ => End::Gone,
    }
}
