//! Starting and stopping a seat's pushes.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use chautari_play::Token;
use chautari_play::protocol::{Text, read};
use serde::Deserialize;

use super::extract::{Body, Client, RoomId, to_the_end};
use super::{Answer, App};
use crate::push::Subscription;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wish {
    token: Token,
    subscription: Option<Subscription>,
    language: Option<Text<35>>,
}

pub(super) async fn subscribe(
    State(app): State<Arc<App>>,
    Client(address): Client,
    RoomId(id): RoomId,
    Body(body): Body,
) -> Answer<StatusCode> {
    let room = app.rooms.current(id).await?;
    let Wish { token, subscription, language } = read(&body)?;
    let subscriber = app.pushes.admit(subscription, language)?;
    let token = app.player(token.hash()).await?.token_in(&*room.state());
    to_the_end(async move {
        room.send_pushes_to(token, subscriber, |it| app.limits.afford(address, it)).await
    })
    .await?;
    Ok(StatusCode::NO_CONTENT)
}
