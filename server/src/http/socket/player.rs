//! A player's socket, which tells every page of the site what awaits them.

use std::collections::HashSet;
use std::convert::Infallible;
use std::time::Duration;

use axum::response::Response;
use chautari_play::protocol::{
    Code, PlayerMessage, PlayerSignal, PlayerUpdate, Refusal, ServerMessage,
};
use chautari_play::{Id, TokenHash};
use tokio::time::{Instant, sleep_until};

use super::connection::{Connection, End, write};
use super::heartbeat::Watch;
use super::{Conversation, Upgrade, in_time_for_hello};
use crate::http::Answer;
use crate::players::Updates;

/// A burst of changes, such as the start of a tournament's round, is told in one update.
const LEAST_GAP: Duration = Duration::from_millis(200);

pub(in crate::http) async fn upgrade(upgrade: Upgrade) -> Answer<Response> {
    upgrade.accept(PlayerSocket)
}

struct PlayerSocket;

impl Conversation for PlayerSocket {
    async fn hold(self, connection: &mut Connection<'_>) -> Result<Infallible, End> {
        let mut updates = Box::pin(greet(connection)).await?;
        let (mut beats, mut quiet_until) = (connection.beats(), Instant::now());
        loop {
            connection.flush().await?;
            let hinted: HashSet<Id> = tokio::select! {
                biased;
                signal = connection.receive_signal() => match signal? {
                    Some(Ok(PlayerSignal::Focus { room })) => {
                        updates.focus_on(room);
                        HashSet::new()
                    }
                    other => {
                        Box::pin(answer(connection, other, "hello was already said")).await?;
                        continue;
                    }
                },
                hinted = async { sleep_until(quiet_until).await; updates.hinted().await } => hinted,
                _ = beats.tick() => {
                    connection.beat(Watch::Relaxed).await?;
                    continue;
                }
            };
            Box::pin(tell_news(connection, &mut updates, hinted)).await?;
            quiet_until = Instant::now() + LEAST_GAP;
        }
    }
}

async fn greet(connection: &mut Connection<'_>) -> Result<Updates, End> {
    let app = connection.app;
    let (key, label) = in_time_for_hello(hello(connection)).await?;
    let started = Updates::start(&app.services, app.registries(), key, label).await;
    let (updates, first) = connection.unless_refused(started).await?;
    tell(connection, first).await.map(|()| updates)
}

async fn tell_news(
    connection: &mut Connection<'_>,
    updates: &mut Updates,
    hinted: HashSet<Id>,
) -> Result<(), End> {
    let next = updates.next(connection.app.registries(), hinted).await;
    match connection.unless_refused(next).await? {
        Some(update) => tell(connection, update).await,
        None => Ok(()),
    }
}

/// Returns the key and the device's label.
async fn hello(connection: &mut Connection<'_>) -> Result<(TokenHash, Option<String>), End> {
    loop {
        match connection.receive_signal().await? {
            Some(Ok(PlayerSignal::Hello { player, device })) => {
                return Ok((player.0.hash(), device.and_then(|label| label.visible())));
            }
            other => answer(connection, other, "say hello first").await?,
        }
        connection.flush().await?;
    }
}

/// Answers a ping, and refuses any other signal as `out_of_place`.
async fn answer(
    connection: &mut Connection<'_>,
    signal: Option<Result<PlayerSignal, Refusal>>,
    out_of_place: &str,
) -> Result<(), End> {
    match signal {
        None => Ok(()),
        Some(Ok(PlayerSignal::Ping {})) => connection.queue(&ServerMessage::Pong).await,
        Some(Ok(_)) => connection.refuse(None, Code::BadRequest.because(out_of_place)).await,
        Some(Err(refusal)) => connection.refuse(None, refusal).await,
    }
}

async fn tell(connection: &mut Connection<'_>, update: PlayerUpdate) -> Result<(), End> {
    connection.queue_text(write(&PlayerMessage::Update(update))).await
}
