//! Bagh-Chal outside any match: positions are analysed, and games read and written.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, post};
use chautari_play::protocol::MAX_BYTES;
use chautari_play::study::TEXT_BYTES;
use serde_json::{Value, json};
use tower_http::compression::CompressionLayer;

use super::extract::{Body, Client, query};
use super::{Answer, App};
use crate::limits::Address;
use crate::workers::Asker;

/// JSON spends two bytes on each line end and quotation mark of a text.
const ESCAPED_TEXT_BYTES: usize = 2 * TEXT_BYTES;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/bagh-chal/analysis", posted::<MAX_BYTES>("analysis").get(analysis))
        .route("/bagh-chal/line", posted::<MAX_BYTES>("line"))
        .route("/bagh-chal/list", posted::<ESCAPED_TEXT_BYTES>("list"))
        .route("/bagh-chal/read", posted::<ESCAPED_TEXT_BYTES>("read"))
        .route("/bagh-chal/write", posted::<ESCAPED_TEXT_BYTES>("write"))
        .layer(CompressionLayer::new())
}

fn posted<const MOST: usize>(question: &'static str) -> MethodRouter<Arc<App>> {
    post(move |State(app), Client(address), Body(json): Body<MOST>| {
        answer(app, address, question, json.into())
    })
}

async fn analysis(
    State(app): State<Arc<App>>,
    Client(address): Client,
    uri: Uri,
) -> Answer<impl IntoResponse> {
    let [board, to_move, in_hand] = ["board", "to_move", "in_hand"].map(|key| query(&uri, key));
    let in_hand = in_hand.map(|text| text.parse::<i64>().map_or(Value::String(text), Value::from));
    let start = json!({ "board": board, "to_move": to_move, "in_hand": in_hand });
    answer(app, address, "analysis", json!({ "start": start, "moves": [] }).to_string().into())
        .await
}

async fn answer(
    app: Arc<App>,
    address: Address,
    question: &'static str,
    json: Vec<u8>,
) -> Answer<impl IntoResponse> {
    app.limits.analyses.allow(&address)?;
    let answer = app.workers.study(Asker::Address(address), question, json).await?;
    Ok(([(CONTENT_TYPE, "application/json")], answer))
}
