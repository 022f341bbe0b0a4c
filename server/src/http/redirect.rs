//! What plain HTTP gets from a server that speaks HTTPS.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::request::Parts;
use axum::response::Redirect;
use axum::routing::get;

use super::App;

pub(crate) fn routes(app: Arc<App>) -> Router {
    Router::new().route("/healthz", get(super::health)).fallback(to_https).with_state(app)
}

/// Not for good, since browsers would remember that if the host went back to plain HTTP.
async fn to_https(State(app): State<Arc<App>>, request: Parts) -> Redirect {
    let target = request.uri.path_and_query().map_or("", |it| it.as_str().trim_start_matches('/'));
    Redirect::temporary(&format!("{}{target}", app.site.secure_url(&request)))
}
