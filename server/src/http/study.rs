//! Bagh-Chal outside any match: positions are analysed, and games read and written.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use serde_json::{Value, json};
use tower_http::compression::CompressionLayer;

use super::extract::{Body, Client, query};
use super::{Answer, App};
use crate::limits::Address;
use crate::workers::Asker;

pub(super) fn routes() -> Router<Arc<App>> {
    let posted = |question| {
        post(move |State(app), Client(address), Body(json): Body| {
            answer(app, address, question, json.into())
        })
    };
    Router::new()
        .route("/bagh-chal/analysis", get(analysis))
        .route("/bagh-chal/line", posted("line"))
        .route("/bagh-chal/read", posted("read"))
        .route("/bagh-chal/write", posted("write"))
        .layer(CompressionLayer::new())
}

async fn analysis(
    State(app): State<Arc<App>>,
    Client(address): Client,
    uri: Uri,
) -> Answer<impl IntoResponse> {
    let [board, to_move, in_hand] = ["board", "to_move", "in_hand"].map(|key| query(&uri, key));
    let in_hand = in_hand.map(|text| text.parse::<i64>().map_or(Value::String(text), Value::from));
    let position = json!({ "board": board, "to_move": to_move, "in_hand": in_hand });
    answer(app, address, "analysis", position.to_string().into()).await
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
