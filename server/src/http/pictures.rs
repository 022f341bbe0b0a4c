//! Positions as pictures: a diagram from an address, and a room's board.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::Uri;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use chautari_engine::{Drawing, GameId, Query};
use chautari_play::Id;
use chautari_play::protocol::{Code, Refusal};
use chautari_play::room::Room;
use quick_cache::sync::Cache;
use resvg::{tiny_skia, usvg};
use sha2::{Digest, Sha256};
use tower_http::compression::CompressionLayer;

use super::extract::{Client, PathId, whole_query};
use super::{Answer, App, for_any_site};
use crate::limits::Address;
use crate::workers::Asker;

/// Each is about 100 KB.
const CACHED_PICTURES: usize = 128;

/// PNG files, by the hash of their SVG. So a picture is never stale, and all who reach a position share one.
pub(crate) struct Pictures(Cache<[u8; 32], Bytes>);

impl Default for Pictures {
    fn default() -> Pictures {
        Pictures(Cache::new(CACHED_PICTURES))
    }
}

#[derive(Clone, Copy)]
enum Format {
    Svg,
    Png,
}

pub(super) fn routes() -> Router<Arc<App>> {
    let mut router = Router::new()
        .route("/rooms/{room}/picture.svg", of_room(Format::Svg))
        .route("/rooms/{room}/picture.png", of_room(Format::Png));
    for &game in GameId::ALL {
        let path = game.path();
        router = router
            .route(&format!("/{path}/diagram.svg"), diagram(game, Format::Svg))
            .route(&format!("/{path}/diagram.png"), diagram(game, Format::Png));
    }
    router.layer(CompressionLayer::new())
}

fn diagram(game: GameId, format: Format) -> MethodRouter<Arc<App>> {
    for_any_site(get(async move |State(app): State<Arc<App>>, Client(address), uri: Uri| {
        app.limits.replays.allow(&address)?;
        let query = whole_query(&uri);
        let picture = answer(&app, address, draw(game, &query)?, &query, format).await?;
        Answer::Ok(([(CACHE_CONTROL, "public, max-age=86400")], picture))
    }))
}

/// The position that the query describes, or that of its `puzzle`.
pub(super) fn draw(game: GameId, query: &Query) -> Result<Drawing, Refusal> {
    if query.get("puzzle").is_none() {
        return Ok(game.draw_query(query)?);
    }
    let puzzle = query.number("puzzle").and_then(|it| chautari_web::puzzle(game.path(), it));
    let puzzle = puzzle.ok_or_else(|| Code::NotFound.because("puzzle: none has this number"))?;
    Ok(game.draw_query(&Query(puzzle))?)
}

fn of_room(format: Format) -> MethodRouter<Arc<App>> {
    for_any_site(get(move |State(app), Client(address), PathId(id, _): PathId<Room>, uri| {
        room_picture(app, address, id, uri, format)
    }))
}

async fn room_picture(
    app: Arc<App>,
    address: Address,
    id: Id,
    uri: Uri,
    format: Format,
) -> Answer<Response> {
    app.limits.replays.allow(&address)?;
    let (room, query) = (app.rooms.current(id).await?.state(), whole_query(&uri));
    let Some(round) = query.get("round") else {
        return answer(&app, address, room.draw(), &query, format).await;
    };
    let drawing = room.asked_round(round)?.draw(query.number("move"));
    let picture = answer(&app, address, drawing, &query, format).await?;
    // Not public, as a proxy would go on showing a match that has been deleted.
    Ok(([(CACHE_CONTROL, "private, max-age=86400")], picture).into_response())
}

async fn answer(
    app: &App,
    address: Address,
    drawing: Drawing,
    query: &Query,
    format: Format,
) -> Answer<Response> {
    let svg = if query.get("card").is_some() { drawing.card() } else { drawing.diagram() };
    Ok(match format {
        Format::Svg => ([(CONTENT_TYPE, "image/svg+xml")], svg).into_response(),
        Format::Png => {
            let key: [u8; 32] = Sha256::digest(&svg).into();
            let render = async {
                app.limits.pictures.allow(&address)?;
                app.workers.quickly(Asker::Address(address), move || png(&svg)).await
            };
            let png = app.pictures.0.get_or_insert_async(&key, render).await?;
            ([(CONTENT_TYPE, "image/png")], png).into_response()
        }
    })
}

fn png(svg: &str) -> Bytes {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default());
    let tree = tree.expect("the engine wrote it");
    let size = tree.size().to_int_size();
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height()).expect("it has a size");
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
    pixels.encode_png().expect("it is written to memory").into()
}
