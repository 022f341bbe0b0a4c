//! The web client: one page for every address, its files, and the short codes that lead to a page.

use std::sync::{Arc, LazyLock};

use axum::extract::State;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, VARY,
};
use axum::http::request::Parts;
use axum::http::{Extensions, HeaderMap, HeaderValue, StatusCode, Version};
use axum::response::{Html, IntoResponse, Redirect, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use chautari_engine::{GameId, Phase};
use chautari_play::group::Group;
use chautari_play::protocol::{Code, Refusal};
use chautari_play::room::Role;
use chautari_play::tournament::Tournament;
use chautari_play::{Id, ShortCode};
use chautari_web::{Asset, BUILD, Page, Preview, Subject};
use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};

use super::extract::{Client, header, query};
use super::{Answer, App, Refused, previews};
use crate::live::{Journalled, Live, Registry};

/// Of the client's addresses, those that name nothing stored: at the top, and under a game's.
const PAGES: [&str; 8] = ["", "about", "admin", "g", "j", "me", "progress", "t"];
const GAME_PAGES: [&str; 6] = ["", "anyone", "course", "lesson", "puzzles", "rules"];

/// What any page may load, beside scripts.
const SOURCES: &str = "style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; \
    manifest-src 'self'; base-uri 'self'; form-action 'self'";

/// The content security policy of every answer that names no other.
pub(super) static POLICY: LazyLock<HeaderValue> = LazyLock::new(|| {
    let inline = BASE64_STANDARD.encode(Sha256::digest(Page::inline_script()));
    let policy = format!(
        "default-src 'none'; script-src 'self' 'sha256-{inline}'; {SOURCES}; worker-src 'self'; \
        frame-ancestors 'none'"
    );
    policy.try_into().expect("it is ASCII")
});
/// A page's scripts, styles and pictures load nothing on their own account, and a first visit has a dozen.
const FILE_POLICY: &str = "default-src 'none'; frame-ancestors 'none'";
/// A worker has the policy that its script came with, so the page's own need not allow WebAssembly.
const ENGINE_POLICY: &str =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

pub(super) async fn page_or_asset(State(app): State<Arc<App>>, request: Parts) -> Response {
    let path = request.uri.path().trim_matches('/');
    if let Some(asset) = chautari_web::asset(path) {
        let is_engine = path.starts_with("assets/engine-worker-");
        let policy = if is_engine { ENGINE_POLICY } else { FILE_POLICY };
        let policy = asset.immutable.then_some([(CONTENT_SECURITY_POLICY, policy)]);
        return (policy, serve_asset(&asset, &request)).into_response();
    }
    let (folder, page) = path.split_once('/').unwrap_or((path, ""));
    let game =
        GameId::at(folder).filter(|&game| GAME_PAGES.contains(&page) || is_analysis(game, page));
    let preview =
        game.map_or(Subject::Site.into(), |game| previews::of_page(game, page, &request.uri));
    let status = if game.is_some() || PAGES.contains(&path) {
        StatusCode::OK
    } else {
        StatusCode::NOT_FOUND
    };
    (status, render(&app, &request, game, preview, "")).into_response()
}

pub(super) async fn invite(
    State(app): State<Arc<App>>,
    client: Answer<Client>,
    request: Parts,
) -> Response {
    let link = request.uri.path().strip_prefix("/r/").unwrap_or_default();
    // Only the browser knows of a match that it keeps itself.
    if link.starts_with("local") {
        return unlisted(render(&app, &request, None, Subject::Site.into(), ""));
    }
    let live = match linked(&app.rooms, client, link).await {
        Ok(live) => live,
        Err(refused) => return refusal_page(&app, &request, refused),
    };
    let snapshot = live.snapshot();
    let room = &snapshot.state;
    // What anyone may know of an open invite, so that Join need not wait for the socket.
    let state = (room.phase() == Phase::Waiting && previews::may_name_players(&app, room))
        .then(|| room.view(Role::Spectator, &live.moment_of(&snapshot)))
        .and_then(|state| serde_json::to_string(&state).ok());
    let preview = previews::of_room(&app, room, &request.uri);
    unlisted(render(&app, &request, Some(room.game()), preview, &state.unwrap_or_default()))
}

/// The only pages that may be framed. They show a board to anyone, and can act for nobody.
pub(super) async fn embed(
    State(app): State<Arc<App>>,
    client: Answer<Client>,
    request: Parts,
) -> Response {
    let path = request.uri.path().trim_start_matches("/embed").trim_matches('/');
    let (folder, page) = path.split_once('/').unwrap_or((path, ""));
    let game = match GameId::at(folder) {
        Some(game) if page == "puzzles" || is_analysis(game, page) => Ok(game),
        _ if folder == "r" => {
            linked(&app.rooms, client, page).await.map(|room| room.state().game())
        }
        _ => return page_or_asset(State(app), request).await,
    };
    let status = game.as_ref().map_or_else(Refused::status, |_| StatusCode::OK);
    let Html(page) = render(&app, &request, game.ok(), Subject::Site.into(), "");
    let policy = format!("default-src 'none'; script-src 'self'; {SOURCES}; worker-src 'none'");
    unlisted((
        status,
        [(CONTENT_SECURITY_POLICY, policy)],
        Html(Page::without_inline_script(&page)),
    ))
}

fn is_analysis(game: GameId, page: &str) -> bool {
    page == "analysis" && !game.study_routes().is_empty()
}

pub(super) async fn tournament(
    State(app): State<Arc<App>>,
    client: Answer<Client>,
    request: Parts,
) -> Response {
    let link = request.uri.path().strip_prefix("/t/").unwrap_or_default();
    let game = match linked(&app.tournaments, client, link).await {
        Ok(live) => live.state().game(),
        Err(refused) => return refusal_page(&app, &request, refused),
    };
    unlisted(render(&app, &request, Some(game), Subject::Invite { host: None }.into(), ""))
}

/// Its preview has the title, which anyone with the link may know, and no member's name.
pub(super) async fn group(
    State(app): State<Arc<App>>,
    client: Answer<Client>,
    request: Parts,
) -> Response {
    let link = request.uri.path().strip_prefix("/g/").unwrap_or_default();
    let group = match linked(&app.groups, client, link).await {
        Ok(live) => live.state(),
        Err(refused) => return refusal_page(&app, &request, refused),
    };
    let subject = match app.profile.password {
        None => Subject::Group { title: group.title() },
        Some(_) => Subject::Site,
    };
    unlisted(render(&app, &request, None, subject.into(), ""))
}

/// The room, tournament or group whose id begins `link`.
async fn linked<T: Journalled>(
    registry: &Registry<T>,
    client: Answer<Client>,
    link: &str,
) -> Answer<Arc<Live<T>>> {
    client?;
    // People paste links with the sentence's punctuation still on them.
    let id = link.split(|it: char| !it.is_ascii_alphanumeric()).next().and_then(Id::parse);
    Ok(registry.current(id.ok_or_else(T::not_found)?).await?)
}

/// Whatever is wrong with a link, the answer is the app, which says so in the visitor's language.
fn refusal_page(app: &App, request: &Parts, refused: Refused) -> Response {
    let (mut head, _) = refused.into_response().into_parts();
    head.headers.remove(CONTENT_TYPE);
    unlisted((head, render(app, request, None, Subject::Invite { host: None }.into(), "")))
}

/// Tells search engines to leave the page alone.
fn unlisted(page: impl IntoResponse) -> Response {
    ([("x-robots-tag", "noindex")], page).into_response()
}

/// `invite` is the state of an open invite, or empty.
fn render(
    app: &App,
    request: &Parts,
    game: Option<GameId>,
    preview: Preview,
    invite: &str,
) -> Html<String> {
    let lang = query(&request.uri, "lang");
    let base_url = app.site.base_url(request);
    let path = request.uri.path().trim_matches('/');
    let page = Page {
        base_path: app.site.base_path(),
        base_url: &base_url,
        accept_language: header(request, "accept-language").unwrap_or_default(),
        lang: lang.as_deref(),
        game: game.map(GameId::path),
        preview,
        lobby: path.is_empty() || GameId::at(path).is_some(),
    };
    // With the query, as a chat app may fetch this address in place of the link, and needs `lang`.
    let address = request.uri.path_and_query().map_or("", |it| it.as_str().trim_start_matches('/'));
    Html(page.render(&[
        ("og:url", &format!("{base_url}{address}")),
        ("og:site_name", app.profile.name.as_deref().unwrap_or("Chautari")),
        ("bot-delay", &app.rooms.context.bot_delay.as_millis().to_string()),
        ("invite", invite),
    ]))
}

/// Only a page is compressed as it is sent. The build has done that for the files.
pub(super) fn is_page(_: StatusCode, _: Version, headers: &HeaderMap, _: &Extensions) -> bool {
    headers.get(CONTENT_TYPE).is_some_and(|it| it.as_bytes().starts_with(b"text/html"))
}

fn serve_asset(asset: &Asset, request: &Parts) -> Response {
    let accepted = header(request, "accept-encoding").unwrap_or_default();
    let accepts = |name| {
        accepted.split(',').map(|it| it.split_once(';').unwrap_or((it, ""))).any(|(it, weight)| {
            it.trim() == name && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
        })
    };
    let (encoding, bytes) = match (asset.brotli, asset.gzip) {
        (Some(brotli), _) if accepts("br") => (Some("br"), brotli),
        (_, Some(gzip)) if accepts("gzip") => (Some("gzip"), gzip),
        _ => (None, asset.plain),
    };
    let caching = if asset.immutable { "public, max-age=31536000, immutable" } else { "no-cache" };
    // Weak, as it stands for every encoding.
    let tag = format!("W/\"{BUILD}\"");
    let headers = [(CACHE_CONTROL, caching), (VARY, "accept-encoding"), (ETAG, &tag)];
    if header(request, "if-none-match").is_some_and(|known| known.contains(BUILD)) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let encoding = encoding.map(|encoding| [(CONTENT_ENCODING, encoding)]);
    (headers, [(CONTENT_TYPE, asset.content_type)], encoding, bytes).into_response()
}

pub(super) async fn follow_code(
    State(app): State<Arc<App>>,
    client: Answer<Client>,
    request: Parts,
) -> Response {
    let find = async {
        let Client(address) = client?;
        let typed =
            percent_decode_str(request.uri.path().trim_start_matches("/j/")).decode_utf8_lossy();
        Answer::Ok(app.limits.codes.attempt(address, page_with_code(&app, &typed)).await?)
    };
    match find.await {
        Ok(page) => Redirect::to(&format!("{}{page}", app.site.base_url(&request))).into_response(),
        Err(refused) => refusal_page(&app, &request, refused),
    }
}

async fn page_with_code(app: &App, typed: &str) -> Result<String, Refusal> {
    let unknown = || Code::NotFound.because("no open place has this code");
    let code = ShortCode::parse(typed).ok_or_else(unknown)?;
    for (kind, id) in app.services.store.with_code(code).await? {
        let (folder, code) = match kind {
            Tournament::KIND => {
                ("t", app.tournaments.find(id).await?.and_then(|it| it.state().code()))
            }
            Group::KIND => ("g", app.groups.find(id).await?.and_then(|it| it.state().code())),
            _ => ("r", app.rooms.find(id).await?.and_then(|it| it.state().code())),
        };
        if code.is_some() {
            return Ok(format!("{folder}/{id}"));
        }
    }
    Err(unknown())
}
