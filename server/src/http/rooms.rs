//! Making, joining and looking at a room.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use chautari_engine::{Deal, Seat};

use chautari_play::Id;
use chautari_play::protocol::{
    Created, JoinRequest, Joined, Name, NewRoom, Opponent, ServerMessage, read,
};
use chautari_play::room::{Player, Role};

use super::extract::{Body, Client, RoomId, to_the_end};
use super::{Answer, App};
use crate::limits::bots_bytes;
use crate::moderation::address_log::seat_label;

pub(super) async fn create(
    State(app): State<Arc<App>>,
    Client(address): Client,
    request: Parts,
    Body(body): Body,
) -> Answer<impl IntoResponse> {
    app.limits.settings.allow(&address)?;
    let (room, mut wanted) = (Id::random(&mut rand::rng()), read::<NewRoom>(&body)?);
    let (token, host) = app.newcomer(wanted.token.take()).await?;
    let settings = wanted.settle(host.token, &mut rand::rng())?;
    let token = (settings.seating.opponent != Opponent::Bots).then_some(token);
    app.allow_making(address, &request, bots_bytes(&settings.seating, settings.rounds))?;
    let code = app.rooms.create(room, settings).await?.state().code().map(|code| code.to_string());
    app.address_log.note(room, seat_label(Seat::Host), address);
    let invite_url = format!("{}r/{room}", app.site.base_url(&request));
    let seat = token.is_some().then_some(Seat::Host);
    Ok((StatusCode::CREATED, Json(Created { room, invite_url, code, token, seat })))
}

/// What a room with these settings might be dealt. Nothing is stored.
pub(super) async fn deal(
    State(app): State<Arc<App>>,
    Client(address): Client,
    Body(body): Body,
) -> Answer<Json<Deal>> {
    app.limits.settings.allow(&address)?;
    Ok(Json(read::<NewRoom>(&body)?.sample_deal(&mut rand::rng())?))
}

pub(super) async fn join(
    State(app): State<Arc<App>>,
    Client(address): Client,
    RoomId(id): RoomId,
    Body(body): Body,
) -> Answer<Json<Joined>> {
    let room = app.rooms.get(id).await?;
    let JoinRequest { name, token, bot } =
        if body.trim_ascii().is_empty() { JoinRequest::default() } else { read(&body)? };
    let (token, player) = app.newcomer(token).await?;
    if player.is_stored {
        // Another of the player's tokens may hold a seat that this node has yet to hear of.
        room.refresh().await?;
    }
    let guest = Player::new(name.as_ref().and_then(Name::visible), player.token_in(&*room.state()));
    let guest = guest.played_by_program(bot == Some(true));
    let seat = to_the_end(async move { room.join(guest).await }).await?;
    app.address_log.note(id, seat_label(seat), address);
    Ok(Json(Joined { token, seat }))
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    _: Client,
    RoomId(id): RoomId,
) -> Answer<Response> {
    let room = app.rooms.current(id).await?;
    let snapshot = room.snapshot();
    let state = snapshot.state.view(Role::Spectator, &room.moment_of(&snapshot));
    Ok(Json(ServerMessage::State(&state)).into_response())
}
