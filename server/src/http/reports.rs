//! A player tells the host of the site about a match.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use chautari_play::Token;
use chautari_play::protocol::{Code, Text, read};
use serde::Deserialize;

use super::extract::{Body, Client, RoomId};
use super::{Answer, App};
use crate::moderation::reports::Report;
use crate::pairing;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewReport {
    token: Token,
    text: Option<Text<500>>,
}

pub(super) async fn create(
    State(app): State<Arc<App>>,
    Client(address): Client,
    RoomId(id): RoomId,
    Body(body): Body,
) -> Answer<StatusCode> {
    let NewReport { token, text } = read(&body)?;
    let live = app.rooms.current(id).await?;
    let room = live.state();
    let seat = app.sender(token.hash(), &room).await?.role.home_seat();
    let seat = seat.ok_or_else(|| Code::NotAPlayer.because("only a player can report a match"))?;
    let chat = live.chat_since(0, &room).await?;
    let report = Report::new(&room, &chat, seat, text.map(|it| it.0).unwrap_or_default());
    app.limits.afford_text(address, report.bytes())?;
    report.file(&app.services.store).await?;
    pairing::keep_apart(&app.services.store, &room).await?;
    Ok(StatusCode::NO_CONTENT)
}
