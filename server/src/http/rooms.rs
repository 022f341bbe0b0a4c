//! Making, joining, looking at and reporting a room, its pushes, and summaries of many.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use chautari_engine::{BotRounds, Deal, LadderPlace, Seat};
use chautari_play::protocol::{
    Code, Created, JoinRequest, Joined, Name, NewRoom, Opponent, Refusal, ServerMessage, Summary,
    Text, check_length, read,
};
use chautari_play::room::{Player, Role, Room};
use chautari_play::{Id, Token};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::extract::{Body, Client, LIST_BYTES, MOST_LISTED, PathId, Post, to_the_end};
use super::{Answer, App, groups};
use crate::limits::{Address, bots_bytes};
use crate::moderation::address_log::{occupant_label, seat_label};
use crate::moderation::reports::Report;
use crate::pairing;
use crate::players::stops_seat_pushes;
use crate::push::{PushWish, Subscription};
use crate::rooms::Sender;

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
    let bytes = bots_bytes(&settings.seating, settings.rounds);
    if settings.seating.opponent == Opponent::Bot && host.is_stored && host.is_pupil().await? {
        // Like a challenge, it needs no site password: whoever made their group has given that.
        app.limits.rooms.allow(&address)?;
        app.limits.afford_room(address, bytes)?;
    } else {
        app.allow_making(address, &request, bytes)?;
    }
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

/// For a browser that can't run the engine. Nothing is stored.
pub(super) async fn follow_ladder(_: Client, Body(body): Body) -> Answer<Json<LadderPlace>> {
    Ok(Json(read::<BotRounds>(&body)?.follow()))
}

pub(super) async fn join(Post { app, address, id, body, .. }: Post<Room>) -> Answer<Json<Joined>> {
    let room = app.rooms.get(id).await?;
    let JoinRequest { name, token, bot } =
        if body.trim_ascii().is_empty() { JoinRequest::default() } else { read(&body)? };
    if let Some(group) = room.state().group() {
        let joined = groups::accept(&app, group, room, token, bot == Some(true)).await?;
        app.address_log.note(id, seat_label(joined.seat), address);
        return Ok(Json(joined));
    }
    let (token, player) = app.newcomer(token).await?;
    if player.is_stored {
        // Another of the player's tokens may hold a seat that this node has yet to hear of.
        room.refresh().await?;
    }
    let guest = Player::new(name.as_ref().and_then(Name::visible), player.token_in(&*room.state()));
    let guest = guest.played_by_program(bot == Some(true));
    let joining = room.clone();
    let seat = to_the_end(async move { joining.join(guest).await }).await?;
    app.address_log.note(id, occupant_label(seat, room.state().dismissed_at()), address);
    Ok(Json(Joined { token, seat }))
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    _: Client,
    PathId(id, _): PathId<Room>,
) -> Answer<Response> {
    let room = app.rooms.current(id).await?;
    let snapshot = room.snapshot();
    let state = snapshot.state.view(Role::Spectator, &room.moment_of(&snapshot));
    Ok(Json(ServerMessage::State(&state)).into_response())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    seats: Vec<Asked>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Asked {
    room: Id,
    token: Token,
    /// Of the summary that the client has.
    seq: Option<u32>,
}

/// In the order of the question.
#[derive(Serialize, TS)]
pub(super) struct Summaries {
    summaries: Vec<SummaryRow>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum SummaryRow {
    Same,
    /// The room, or the token's seat in it.
    Gone,
    Unavailable,
    #[serde(untagged)]
    Changed(Summary),
}

pub(super) async fn summaries(
    State(app): State<Arc<App>>,
    Client(address): Client,
    Body(body): Body<LIST_BYTES>,
) -> Answer<Json<Summaries>> {
    let Question { seats } = read(&body)?;
    check_length("seats", &seats, MOST_LISTED)?;
    let heads =
        app.services.store.heads(&Vec::from_iter(seats.iter().map(|asked| asked.room))).await?;
    let mut summaries = Vec::new();
    for asked in seats {
        summaries.push(match heads.get(&asked.room) {
            None => SummaryRow::Gone,
            Some(&(_, seq)) if asked.seq == Some(seq) => SummaryRow::Same,
            Some(_) => match summarise(&app, address, asked).await {
                Ok(summary) => SummaryRow::Changed(summary),
                Err(Refusal { code: Code::NotFound | Code::BadToken, .. }) => SummaryRow::Gone,
                Err(_) => SummaryRow::Unavailable,
            },
        });
    }
    Ok(Json(Summaries { summaries }))
}

/// It may have to load the room, so it counts as a request of its own.
async fn summarise(
    app: &App,
    address: Address,
    Asked { room, token, .. }: Asked,
) -> Result<Summary, Refusal> {
    app.limits.requests.allow(&address)?;
    let room = app.rooms.current(room).await?;
    let state = room.state();
    let Sender { role, .. } = app.sender(token.hash(), &state).await?;
    state.summary(role, &room.moment()).ok_or_else(Refusal::no_such_room)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wish {
    token: Token,
    subscription: Option<Subscription>,
    language: Option<Text<35>>,
}

pub(super) async fn subscribe(
    Post { app, address, id, body, .. }: Post<Room>,
) -> Answer<StatusCode> {
    let room = app.rooms.current(id).await?;
    let Wish { token, subscription, language } = read(&body)?;
    let subscriber = app.pushes.admit(PushWish { subscription, language })?;
    let token = app.player(token.hash()).await?.token_in(&*room.state());
    if subscriber.is_some() && stops_seat_pushes(&app.services.store, token).await? {
        let why = "this seat's player has removed a device; subscribe with /api/player/push";
        return Err(Code::NotNow.because(why).into());
    }
    to_the_end(async move {
        room.send_pushes_to(token, subscriber, |it| app.limits.afford(address, it)).await
    })
    .await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewReport {
    token: Token,
    text: Option<Text<500>>,
}

pub(super) async fn report(Post { app, address, id, body, .. }: Post<Room>) -> Answer<StatusCode> {
    let NewReport { token, text } = read(&body)?;
    let live = app.rooms.current(id).await?;
    let room = live.state();
    let seat = app.sender(token.hash(), &room).await?.role.home_seat();
    let seat = seat.ok_or_else(|| Code::NotAPlayer.because("only a player can report a match"))?;
    let chat = live.chat_since(0, &room).await?;
    let report = Report::new(&room, &chat, seat, text.map(|it| it.0).unwrap_or_default());
    app.limits.afford_text(address, report.bytes())?;
    report.file(&app.services).await?;
    pairing::keep_apart(&app.services.store, &room).await?;
    Ok(StatusCode::NO_CONTENT)
}
