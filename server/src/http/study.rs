//! The routes of each game that can be studied outside a match.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, get, post};
use chautari_engine::{GameId, TEXT_BYTES, Work};
use chautari_play::protocol::MAX_BYTES;
use serde_json::{Map, Value, json};
use tower_http::compression::CompressionLayer;

use super::extract::{Body, Client, whole_query};
use super::{Answer, App, for_any_site};
use crate::limits::Address;
use crate::workers::Asker;

/// JSON may escape a letter of two bytes as six, as Python does by default.
const ESCAPED_TEXT_BYTES: usize = 3 * TEXT_BYTES;

#[derive(Clone, Copy)]
struct Route {
    game: GameId,
    name: &'static str,
    work: Work,
}

pub(super) fn routes() -> Router<Arc<App>> {
    let mut router = Router::new();
    for &game in GameId::ALL {
        let path = game.path();
        for &(name, work) in game.study_routes() {
            let route = Route { game, name, work };
            let methods = match work {
                Work::Quick => route.posted::<MAX_BYTES>(),
                Work::Text => route.posted::<ESCAPED_TEXT_BYTES>(),
                Work::Search => route.posted::<MAX_BYTES>().merge(route.queried()),
            };
            router = router.route(&format!("/{path}/{name}"), for_any_site(methods));
        }
    }
    router.layer(CompressionLayer::new())
}

impl Route {
    fn posted<const MOST: usize>(self) -> MethodRouter<Arc<App>> {
        post(move |State(app), Client(address), Body(json): Body<MOST>| {
            self.answer(app, address, json.into())
        })
    }

    fn queried(self) -> MethodRouter<Arc<App>> {
        get(move |State(app), Client(address), uri: Uri| {
            let body = json!({ "start": position_in(&uri), "moves": [] });
            self.answer(app, address, body.to_string().into())
        })
    }

    async fn answer(
        self,
        app: Arc<App>,
        address: Address,
        json: Vec<u8>,
    ) -> Answer<impl IntoResponse> {
        app.limits.analyses.allow(&address)?;
        let Route { game, name, work } = self;
        let answer = app.workers.study(Asker::Address(address), game, name, work, json);
        Ok(([(CONTENT_TYPE, "application/json")], answer.await?))
    }
}

/// A query has no types, so a value that reads as a whole number is taken for one.
fn position_in(uri: &Uri) -> Map<String, Value> {
    let typed = |text: String| text.parse::<i64>().map_or(Value::String(text), Value::from);
    whole_query(uri).0.into_iter().map(|(key, text)| (key, typed(text))).collect()
}
