//! The routes under `/api/player`. Each takes a device's key as `Authorization: Bearer`.

use std::sync::Arc;

use axum::body::Body as Stream;
use axum::extract::FromRequestParts;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri};
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use chautari_play::Id;
use chautari_play::player::Pass;
use chautari_play::protocol::{
    self, Adoption, NewNotes, NewPass, Opponents, PassOwner, Profile, Refusal, SignedIn,
    WrittenPlace, check_length, not_allowed, read,
};
use chautari_play::room::Room;
use chautari_play::tournament::Tournament;
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use serde_json::json;
use tower_http::compression::CompressionLayer;

use super::extract::{
    Bearer, Body, Client, LIST_BYTES, MOST_LISTED, PathId, query, query_number, to_the_end,
};
use super::{Answer, App, Refused, socket};
use crate::limits::Address;
use crate::live::Journalled;
use crate::players::{PassKind, Player, cards};

/// Rough bytes of a row in one of the player's tables, with its indexes.
const ROW: usize = 200;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/", get(profile))
        .route("/places/{id}", get(place))
        .route("/opponents", get(opponents))
        .route("/games", get(games))
        .route("/tournaments", get(tournaments))
        .route("/export", get(export))
        .layer(CompressionLayer::new())
        .route("/socket", get(socket::player::upgrade))
        .route("/notes", post(write_notes))
        .route("/adopt", post(adopt))
        .route("/link", make_pass(PassKind::Link))
        .route("/card", make_pass(PassKind::Card))
        .route("/peek", post(peek))
        .route("/redeem", post(redeem))
        .route("/sign-in", post(sign_in))
        .route("/push", post(subscribe))
        .route("/remove", post(remove))
        .route("/erase", post(erase))
}

/// The player whose key came with the request.
struct Asking {
    app: Arc<App>,
    address: Address,
    player: Player,
}

impl FromRequestParts<Arc<App>> for Asking {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Asking> {
        let Client(address) = Client::from_request_parts(parts, app).await?;
        let Bearer(key) = Bearer::from_request_parts(parts, app).await?;
        Ok(Asking { app: app.clone(), address, player: app.player(key).await? })
    }
}

impl Asking {
    fn afford(&self, bytes: usize) -> Result<(), Refusal> {
        self.app.limits.afford_player(self.address, ROW + bytes)
    }

    /// A player who is stored can always leave, even when the database is full.
    fn afford_leaving(&self) -> Result<(), Refusal> {
        if self.player.is_stored { Ok(()) } else { self.afford(ROW) }
    }

    /// Counts a request that reads the player's whole past, and returns its `offset`.
    fn page(&self, uri: &Uri) -> Result<usize, Refusal> {
        self.app.limits.replays.allow(&self.address)?;
        Ok(query_number(uri, "offset")?.unwrap_or(0))
    }

    /// Tries a pass, which is a guess like a short code.
    async fn guess<T>(
        &self,
        attempt: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        self.app.limits.codes.attempt(self.address, attempt).await
    }
}

async fn profile(asking: Asking) -> Answer<Json<Profile>> {
    Ok(Json(asking.player.profile().await?))
}

async fn place(asking: Asking, PathId(id, _): PathId<Room>) -> Answer<Json<WrittenPlace>> {
    Ok(Json(asking.player.place(asking.app.registries(), id).await?))
}

async fn opponents(asking: Asking, uri: Uri) -> Answer<Json<Opponents>> {
    Ok(Json(asking.player.opponents(asking.app.registries(), asking.page(&uri)?).await?))
}

async fn games(asking: Asking, uri: Uri) -> Answer<Json<protocol::Places>> {
    let read =
        |text: String| Id::parse(&text).ok_or_else(|| not_allowed("against", &text, "a room's id"));
    let against = query(&uri, "against").map(read).transpose()?;
    Ok(Json(asking.player.games(asking.app.registries(), against, asking.page(&uri)?).await?))
}

async fn tournaments(asking: Asking, uri: Uri) -> Answer<Json<protocol::Places>> {
    let offset = asking.page(&uri)?;
    Ok(Json(asking.player.places_of_kind(asking.app.registries(), Tournament::KIND, offset).await?))
}

/// Written as it is read, a place to a line. If the store fails midway, the download fails too.
async fn export(asking: Asking) -> Answer<impl IntoResponse> {
    asking.app.limits.exports.allow(&asking.address)?;
    let (profile, places) = (asking.player.profile().await?, asking.player.all_places().await?);
    let start = format!("{{\"notes\":{},\"places\":[", json!(profile.notes));
    let rest = stream::try_unfold(
        (asking, places.into_iter(), true),
        |(asking, mut places, is_first)| async move {
            while let Some(place) = places.next() {
                if let Some(json) =
                    asking.player.export_place(asking.app.registries(), place).await?
                {
                    let line = format!("{}\n{json}", if is_first { "" } else { "," });
                    return Ok(Some((line, (asking, places, false))));
                }
            }
            Ok::<_, Refusal>(None)
        },
    );
    let whole = stream::iter([Ok(start)]).chain(rest).chain(stream::iter([Ok("\n]}\n".into())]));
    let attachment = "attachment; filename=\"chautari-games.json\"";
    Ok((
        [(CONTENT_TYPE, "application/json"), (CONTENT_DISPOSITION, attachment)],
        Stream::from_stream(whole),
    ))
}

async fn write_notes(asking: Asking, Body(body): Body<LIST_BYTES>) -> Answer<StatusCode> {
    let NewNotes { notes, places } = read(&body)?;
    asking.afford(body.len())?;
    done(async move {
        asking.player.write_notes(notes.unwrap_or_default(), places.unwrap_or_default()).await
    })
    .await
}

async fn adopt(asking: Asking, Body(body): Body<LIST_BYTES>) -> Answer<StatusCode> {
    let Adoption { places } = read(&body)?;
    check_length("places", &places, MOST_LISTED)?;
    done(async move {
        let afford =
            || asking.app.limits.requests.allow(&asking.address).and_then(|()| asking.afford(0));
        asking.player.adopt(asking.app.registries(), places, afford).await
    })
    .await
}

fn make_pass(kind: PassKind) -> MethodRouter<Arc<App>> {
    post(async move |asking: Asking, request: Parts| {
        asking.afford(0)?;
        let pass = asking.player.make_pass(kind).await?.to_string();
        let url = format!("{}me#{}={pass}", asking.app.site.base_url(&request), kind.name());
        Answer::Ok((StatusCode::CREATED, Json(NewPass { pass, url })))
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Shown {
    pass: Pass,
}

async fn peek(asking: Asking, Body(body): Body) -> Answer<Json<PassOwner>> {
    let Shown { pass } = read(&body)?;
    Ok(Json(asking.guess(asking.player.peek(&pass)).await?))
}

async fn redeem(asking: Asking, Body(body): Body) -> Answer<StatusCode> {
    let Shown { pass } = read(&body)?;
    asking.afford(0)?;
    done(async move {
        let merged = asking.guess(asking.player.redeem(&pass)).await?;
        asking.app.registries().merge_members(&merged).await
    })
    .await
}

async fn sign_in(asking: Asking, Body(body): Body) -> Answer<Json<SignedIn>> {
    let Shown { pass } = read(&body)?;
    let (group, pupil) = asking.guess(cards::find(&asking.app.services.store, &pass)).await?;
    let role =
        asking.app.groups.find(group).await?.and_then(|it| it.state().role_of(&pupil.into()));
    let (member, name) = role.and_then(|it| it.member.zip(it.name)).ok_or_else(cards::stopped)?;
    asking.afford(0)?;
    to_the_end(async move { asking.player.sign_in(&pass, pupil).await }).await?;
    Ok(Json(SignedIn { group, member, name }))
}

async fn subscribe(asking: Asking, Body(body): Body) -> Answer<StatusCode> {
    let subscriber = asking.app.pushes.admit(read(&body)?)?;
    if subscriber.is_some() {
        asking.afford(body.len())?;
    }
    asking.player.subscribe(subscriber.as_ref()).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Removal {
    device: Option<Id>,
}

async fn remove(asking: Asking, Body(body): Body) -> Answer<StatusCode> {
    let Removal { device } =
        if body.trim_ascii().is_empty() { Removal::default() } else { read(&body)? };
    asking.afford_leaving()?;
    done(async move { asking.player.remove_device(device).await }).await
}

async fn erase(asking: Asking) -> Answer<StatusCode> {
    asking.afford_leaving()?;
    done(async move { asking.player.erase().await }).await
}

async fn done(
    work: impl Future<Output = Result<(), Refusal>> + Send + 'static,
) -> Answer<StatusCode> {
    to_the_end(work).await.map(|()| StatusCode::NO_CONTENT)
}
