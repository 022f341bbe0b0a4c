//! Making, joining, running and looking at a tournament.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use chautari_play::protocol::{
    Code, Entered, Instruction, JoinRequest, NewTournament, Refusal, TournamentCreated, read,
};
use chautari_play::tournament::{Games, Order, Request, Tournament};
use chautari_play::{Id, ShortCode, Token};
use tower_http::compression::CompressionLayer;

use super::extract::{Body, Client, to_the_end};
use super::socket::tournament::{Interest, upgrade};
use super::{Answer, App};
use crate::live::Journalled;
use crate::moderation::address_log::ORGANISER;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/", post(create))
        .route("/{id}", get(show).layer(CompressionLayer::new()))
        .route("/{id}/join", post(join))
        .route("/{id}/pause", order(|it| Ok(Order::Pause(needed("paused", it.paused)?))))
        .route("/{id}/start", order(|_| Ok(Order::Start)))
        .route("/{id}/end", order(|_| Ok(Order::End)))
        .route("/{id}/entry", order(|it| Ok(Order::Admit(needed("open", it.open)?))))
        .route(
            "/{id}/rename",
            order(|it| Ok(Order::Rename(needed("player", it.player)?, needed("name", it.name)?.0))),
        )
        .route("/{id}/remove", order(|it| Ok(Order::Remove(needed("player", it.player)?))))
        .route("/{id}/reissue", post(reissue))
        .route("/{id}/standings.csv", get(standings))
        .route("/{id}/games.csv", get(games))
        .route("/{id}/socket", upgrade(Interest::Standings))
        .route("/{id}/seat/socket", upgrade(Interest::Seat))
        .route("/{id}/wall/socket", upgrade(Interest::Wall))
}

/// The tournament that the path names.
pub(super) struct TournamentId(pub(super) Id);

impl FromRequestParts<Arc<App>> for TournamentId {
    type Rejection = super::Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<TournamentId> {
        let text = Path::<String>::from_request_parts(parts, app).await.ok();
        Ok(TournamentId(text.and_then(|text| Id::parse(&text)).ok_or_else(Tournament::not_found)?))
    }
}

async fn create(
    State(app): State<Arc<App>>,
    Client(address): Client,
    request: Parts,
    Body(body): Body,
) -> Answer<impl IntoResponse> {
    app.limits.settings.allow(&address)?;
    let settings = read::<NewTournament>(&body)?.settle()?;
    app.allow_making(address, &request, 0)?;
    let (tournament, token) = (Id::random(&mut rand::rng()), Token::random(&mut rand::rng()));
    app.tournaments.create(tournament, settings, token.hash()).await?;
    app.address_log.note(tournament, ORGANISER, address);
    let url = format!("{}t/{tournament}", app.site.base_url(&request));
    let code = ShortCode::of(tournament).to_string();
    Ok((StatusCode::CREATED, Json(TournamentCreated { tournament, url, code, token })))
}

async fn show(
    State(app): State<Arc<App>>,
    _: Client,
    TournamentId(id): TournamentId,
) -> Answer<Response> {
    let tournament = app.tournaments.current(id).await?.state();
    Ok(Json(tournament.view(Games::All, app.services.time.now())).into_response())
}

async fn join(
    State(app): State<Arc<App>>,
    Client(address): Client,
    TournamentId(id): TournamentId,
    Body(body): Body,
) -> Answer<Json<Entered>> {
    let JoinRequest { name, token } = read(&body)?;
    let token = token.map_or_else(|| Token::random(&mut rand::rng()), |chosen| chosen.0);
    if app.tournaments.current(id).await?.state().player_with(token.hash()).is_none() {
        app.limits.afford_entry(address)?;
    }
    let order = Order::Join(name.map(|name| name.0).unwrap_or_default());
    let tournament = carry_out(&app, id, Some(&token), order).await?;
    let player =
        tournament.player_with(token.hash()).expect("a join that is accepted has a player");
    app.address_log.note(id, player, address);
    Ok(Json(Entered { player, token }))
}

/// A route that answers with the tournament as the order has left it.
fn order(make: fn(Instruction) -> Result<Order, Refusal>) -> MethodRouter<Arc<App>> {
    post(
        async move |State(app): State<Arc<App>>,
                    Client(address): Client,
                    TournamentId(id): TournamentId,
                    Body(body): Body| {
            let mut instruction: Instruction = read(&body)?;
            let token = instruction.token.take();
            let tournament = carry_out(&app, id, token.as_ref(), make(instruction)?).await?;
            app.limits.charge(address, body.len());
            Answer::Ok(
                Json(tournament.view(Games::Current, app.services.time.now())).into_response(),
            )
        },
    )
}

async fn reissue(
    State(app): State<Arc<App>>,
    Client(address): Client,
    TournamentId(id): TournamentId,
    Body(body): Body,
) -> Answer<Json<Entered>> {
    let instruction: Instruction = read(&body)?;
    let (player, token) = (needed("player", instruction.player)?, Token::random(&mut rand::rng()));
    carry_out(&app, id, instruction.token.as_ref(), Order::Reissue(player, token.hash())).await?;
    app.limits.charge(address, body.len());
    Ok(Json(Entered { player, token }))
}

async fn carry_out(
    app: &App,
    id: Id,
    token: Option<&Token>,
    order: Order,
) -> Answer<Arc<Tournament>> {
    let tournament = app.tournaments.get(id).await?;
    let token = token.ok_or_else(|| Code::BadToken.because("token: it is missing"))?.hash();
    to_the_end(async move { tournament.request(Request::Order(token, order)).await }).await
}

fn needed<T>(field: &str, value: Option<T>) -> Result<T, Refusal> {
    value.ok_or_else(|| Code::BadRequest.because(format!("the field {field} is required")))
}

async fn standings(
    State(app): State<Arc<App>>,
    _: Client,
    TournamentId(id): TournamentId,
) -> Answer<Response> {
    Ok(csv(id, "standings", app.tournaments.current(id).await?.state().standings_csv()))
}

async fn games(
    State(app): State<Arc<App>>,
    _: Client,
    TournamentId(id): TournamentId,
    request: Parts,
) -> Answer<Response> {
    let (tournament, base) =
        (app.tournaments.current(id).await?.state(), app.site.base_url(&request));
    Ok(csv(id, "games", tournament.games_csv(|room| format!("{base}r/{room}?replay=1"))))
}

fn csv(id: Id, name: &str, text: String) -> Response {
    let attachment = format!("attachment; filename=\"chautari-{}-{name}.csv\"", ShortCode::of(id));
    ([(CONTENT_TYPE, "text/csv; charset=utf-8"), (CONTENT_DISPOSITION, &attachment)], text)
        .into_response()
}
