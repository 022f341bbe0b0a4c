//! What can be asked about a room: its chat and moves, a hint, and a finished round's record,
//! replay and review.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use chautari_engine::Hint;
use chautari_play::Id;
use chautari_play::protocol::{ChatPage, MatchRecord, Moves, Replay};
use chautari_play::room::{FinishedRound, Room};

use super::extract::{Bearer, Client, PathId, query, query_number};
use super::{Answer, App};
use crate::workers::Asker;

const LINES_IN_A_PAGE: usize = 100;

pub(super) async fn chat(
    State(app): State<Arc<App>>,
    Client(address): Client,
    PathId(id, _): PathId<Room>,
    Bearer(token): Bearer,
    uri: Uri,
) -> Answer<Response> {
    app.limits.replays.allow(&address)?;
    let before = query_number(&uri, "before")?.unwrap_or(u32::MAX);
    let room = app.rooms.current(id).await?;
    let state = room.state();
    app.sender(token, &state).await?;
    let all = if app.profile.chat { room.chat_since(0, &state).await? } else { Vec::new() };
    let end = all.partition_point(|line| line.seq < before);
    let start = end.saturating_sub(LINES_IN_A_PAGE);
    let lines = all[start..end].iter().map(Arc::as_ref).collect();
    Ok(Json(ChatPage { lines, next: (start > 0).then(|| all[start].seq) }).into_response())
}

pub(super) async fn moves(
    State(app): State<Arc<App>>,
    Client(address): Client,
    PathId(id, _): PathId<Room>,
) -> Answer<Json<Moves>> {
    app.limits.replays.allow(&address)?;
    Ok(Json(app.rooms.current(id).await?.state().moves()))
}

/// It needs no token, since it rests on nothing that a spectator can't see.
pub(super) async fn hint(
    State(app): State<Arc<App>>,
    Client(address): Client,
    PathId(id, _): PathId<Room>,
) -> Answer<Json<Hint>> {
    app.limits.analyses.allow(&address)?;
    let room = app.rooms.current(id).await?.state();
    Ok(Json(app.rooms.context.hint(Asker::Address(address), room).await?))
}

pub(super) async fn record(
    State(app): State<Arc<App>>,
    _: Client,
    PathId(id, _): PathId<Room>,
) -> Answer<Json<MatchRecord>> {
    Ok(Json(app.rooms.current(id).await?.state().record()))
}

pub(super) async fn replay(
    State(app): State<Arc<App>>,
    Client(address): Client,
    PathId(id, _): PathId<Room>,
    uri: Uri,
) -> Answer<Json<Replay>> {
    app.limits.replays.allow(&address)?;
    Ok(Json(asked_round(&app, id, &uri).await?.replay()))
}

pub(super) async fn review(
    State(app): State<Arc<App>>,
    Client(address): Client,
    PathId(id, _): PathId<Room>,
    uri: Uri,
) -> Answer<impl IntoResponse> {
    let round = asked_round(&app, id, &uri).await?;
    let review = app.rooms.review(id, round, || app.limits.reviews.allow(&address));
    Ok(([(CONTENT_TYPE, "application/json")], review.await?))
}

pub(super) async fn review_progress(
    State(app): State<Arc<App>>,
    _: Client,
    PathId(id, _): PathId<Room>,
) -> Answer<impl IntoResponse> {
    app.rooms.current(id).await?;
    Ok(Json(serde_json::json!({ "ahead": app.rooms.reviews_ahead_of(id) })))
}

async fn asked_round(app: &App, id: Id, uri: &Uri) -> Answer<FinishedRound> {
    Ok(app
        .rooms
        .current(id)
        .await?
        .state()
        .asked_round(&query(uri, "round").unwrap_or_default())?)
}
