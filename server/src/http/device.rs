//! For matches that are played on a device. Each request brings the match's whole journal.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use chautari_engine::{Phase, Seat};
use chautari_play::protocol::{Code, NewToken, Refusal, read};
use chautari_play::room::{Change, Room, bot_messages};
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::{Body, Client, to_the_end};
use super::{Answer, App};
use crate::limits::Address;
use crate::moderation::address_log::seat_label;
use crate::system::os;
use crate::workers::Asker;

/// About 5,000 moves.
const MAX_BYTES: usize = 512 * 1024;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Journal {
    entries: Vec<String>,
    round: Option<usize>,
    /// The uploader's key.
    token: Option<NewToken>,
}

/// A journal has thousands of times a command's work in it, so it is kept off the sockets' threads.
async fn check(app: &App, address: Address, entries: Vec<String>) -> Result<Change, Refusal> {
    let wall = os::wall_time();
    let check = move || Room::from_device(&entries, wall, &mut rand::rng());
    app.workers.quickly(Asker::Address(address), check).await?
}

pub(super) async fn upload(
    State(app): State<Arc<App>>,
    Client(address): Client,
    request: Parts,
    Body(body): Body<MAX_BYTES>,
) -> Answer<impl IntoResponse> {
    app.allow_making(address, &request, body.len())?;
    let Journal { entries, token, .. } = read(&body)?;
    let uploader = match token {
        Some(NewToken(key)) => Some(app.player(key.hash()).await?),
        None => None,
    };
    let change = check(&app, address, entries).await?;
    if change.room.phase() != Phase::Over {
        return Err(Code::BadRequest.because("entries: the match is not over").into());
    }
    let room = change.room.id();
    let replay_url = format!("{}r/{room}?replay=1", app.site.base_url(&request));
    app.address_log.note(room, seat_label(Seat::Host), address);
    to_the_end(async move {
        // First, so that no name is ever stored that an erasure would miss.
        if let Some(uploader) = uploader {
            uploader.note_upload(room).await?;
        }
        app.rooms.adopt(change).await
    })
    .await?;
    Ok((StatusCode::CREATED, Json(json!({ "room": room, "replay_url": replay_url }))))
}

pub(super) async fn bot(
    State(app): State<Arc<App>>,
    Client(address): Client,
    Body(body): Body<MAX_BYTES>,
) -> Answer<Json<Vec<Value>>> {
    app.limits.replays.allow(&address)?;
    let room = check(&app, address, read::<Journal>(&body)?.entries).await?.room;
    let duty = room
        .bot_duty(true)
        .ok_or_else(|| Code::BadRequest.because("entries: it is no bot's turn"))?;
    let (commands, _) =
        app.rooms.context.bot_commands(Asker::Address(address), Arc::new(room), duty).await?;
    Ok(Json(bot_messages(&commands)))
}

pub(super) async fn review(
    State(app): State<Arc<App>>,
    Client(address): Client,
    Body(body): Body<MAX_BYTES>,
) -> Answer<impl IntoResponse> {
    app.limits.replays.allow(&address)?;
    let Journal { entries, round, .. } = read(&body)?;
    let room = check(&app, address, entries).await?.room;
    let round = room.asked_round(&round.unwrap_or(1).to_string())?;
    let review = app.rooms.review(room.id(), round, || app.limits.reviews.allow(&address));
    Ok(([(CONTENT_TYPE, "application/json")], review.await?))
}
