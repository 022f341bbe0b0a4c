//! Making, joining and looking at a room.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use chautari_engine::Seat;

use super::extract::{Body, Client};
use crate::app::App;
use crate::ids::{RoomId, Token};
use crate::journal::Unavailable;
use crate::protocol::{Created, JoinRequest, Joined, NewRoom, Refusal, ServerMessage};
use crate::room::Role;

pub(super) async fn create(
    State(app): State<Arc<App>>,
    Client(address): Client,
    request: Parts,
    Body(body): Body,
) -> Result<impl IntoResponse, Refusal> {
    let settings = NewRoom::read(&body)?;
    app.services.limits.rooms.allow(&address)?;
    let (room, token) = app.rooms.create(settings).await?;
    let invite_url = format!("{}r/{room}", app.site.base_url(&request));
    let seat = token.is_some().then_some(Seat::Host);
    Ok((StatusCode::CREATED, Json(Created { room, invite_url, token, seat })))
}

pub(super) async fn join(
    State(app): State<Arc<App>>,
    _: Client,
    id: RoomId,
    Body(body): Body,
) -> Result<Json<Joined>, Refusal> {
    let room = app.rooms.get(id).await?;
    let JoinRequest { name, token } = JoinRequest::read(&body)?;
    let token = token.unwrap_or_else(Token::random);
    let hash = token.hash();
    // In a task of its own, as this one is dropped if the client hangs up.
    let seat = tokio::spawn(async move { room.join(name, hash).await })
        .await
        .map_err(|_| Unavailable)??;
    Ok(Json(Joined { token, seat }))
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    _: Client,
    id: RoomId,
) -> Result<Response, Refusal> {
    let room = app.rooms.current(id).await?;
    Ok(Json(ServerMessage::State(&room.view(&room.snapshot(), Role::Spectator))).into_response())
}
