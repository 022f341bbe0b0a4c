//! The web client: one page for every address, and its files.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Response};
use chautari_engine::{GameId, Seat};
use chautari_web::{Asset, Page};

use super::extract::{Client, header, query};
use super::{Answer, App, Refused};
use chautari_play::Id;
use chautari_play::protocol::Refusal;
use chautari_play::room::Room;

pub(super) async fn page_or_asset(State(app): State<Arc<App>>, request: Parts) -> Response {
    let path = request.uri.path().trim_matches('/');
    if let Some(asset) = chautari_web::asset(path) {
        return serve_asset(asset, &request);
    }
    let game = GameId::ALL
        .iter()
        .copied()
        .find(|game| game.path() == path.strip_suffix("/rules").unwrap_or(path));
    let status =
        if path.is_empty() || game.is_some() { StatusCode::OK } else { StatusCode::NOT_FOUND };
    (status, render(&app, &request, game, None)).into_response()
}

/// Whatever is wrong, the answer is the app, which says so in the visitor's language.
pub(super) async fn invite(
    State(app): State<Arc<App>>,
    client: Answer<Client>,
    request: Parts,
) -> Response {
    let find = async {
        client?;
        // People paste links with the sentence's punctuation still on them.
        let link = request.uri.path().strip_prefix("/r/").unwrap_or_default();
        let id = link.split(|it: char| !it.is_ascii_alphanumeric()).next().and_then(Id::parse);
        Answer::Ok(app.rooms.get(id.ok_or_else(Refusal::no_such_room)?).await?.state())
    };
    let found = find.await;
    let status = found.as_ref().map_or_else(Refused::status, |_| StatusCode::OK);
    let room = found.as_deref().ok();
    let page = render(&app, &request, room.map(Room::game), Some(room));
    (status, [("x-robots-tag", "noindex")], page).into_response()
}

/// `invite` is there for a room's address, and holds the room if it was found.
fn render(
    app: &App,
    request: &Parts,
    game: Option<GameId>,
    invite: Option<Option<&Room>>,
) -> Html<String> {
    let lang = query(&request.uri, "lang");
    let page = Page {
        base_path: app.site.base_path(),
        base_url: &app.site.base_url(request),
        accept_language: header(request, "accept-language").unwrap_or_default(),
        lang: lang.as_deref(),
        game: game.map(GameId::path),
        invite: invite.is_some(),
        host_name: invite.flatten().and_then(|room| room.name(Seat::Host)),
    };
    Html(page.render())
}

fn serve_asset(asset: &'static Asset, request: &Parts) -> Response {
    let accepted = header(request, "accept-encoding").unwrap_or_default();
    let accepts = |name| {
        accepted
            .split(',')
            .any(|it| it.split(';').next().map(str::trim) == Some(name) && !it.ends_with("q=0"))
    };
    let (encoding, bytes) = match (asset.brotli, asset.gzip) {
        (Some(brotli), _) if accepts("br") => (Some("br"), brotli),
        (_, Some(gzip)) if accepts("gzip") => (Some("gzip"), gzip),
        _ => (None, asset.plain),
    };
    let caching = if asset.immutable { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers =
        [(CONTENT_TYPE, asset.content_type), (CACHE_CONTROL, caching), (VARY, "accept-encoding")];
    (headers, encoding.map(|encoding| [(CONTENT_ENCODING, encoding)]), bytes).into_response()
}
