//! The routes, and what every answer has in common.

mod app;
mod codes;
mod device;
mod extract;
mod health;
mod history;
mod keyring;
mod lan;
mod listener;
mod pages;
mod players;
mod profile;
mod proxies;
mod push;
pub(crate) mod redirect;
mod refused;
mod reports;
mod rooms;
mod site;
mod socket;
mod strangers;
mod study;
mod summaries;
mod tournaments;
#[cfg(test)]
mod typescript;

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderValue, Method, StatusCode};
use axum::middleware::map_response_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Json, Router};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;

pub(crate) use self::app::App;
pub(crate) use self::health::CertificateHealth;
pub(crate) use self::listener::{Frontend, serve};
pub(crate) use self::profile::{Keeps, Profile};
pub(crate) use self::proxies::Proxies;
use self::refused::{Answer, Refused};
pub(crate) use self::site::{PublicUrl, Site};
use chautari_play::protocol::{Code, quote};

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; \
    base-uri 'self'; form-action 'self'; frame-ancestors 'none'";

pub(crate) fn routes(app: Arc<App>) -> Router {
    let api = Router::new()
        .route("/site", get(site::describe))
        .route("/deal", post(rooms::deal))
        .route("/summaries", post(summaries::list))
        .route("/keyring", post(keyring::change))
        .nest("/player", players::routes())
        .route("/pair", get(strangers::queues).post(strangers::pair))
        .nest("/tournaments", tournaments::routes())
        .route("/rooms", post(rooms::create))
        .route("/rooms/{room}", get(rooms::show))
        .route("/rooms/{room}/join", post(rooms::join))
        .route("/rooms/{room}/report", post(reports::create))
        .route("/rooms/{room}/push", post(push::subscribe))
        .route("/rooms/{room}/socket", get(socket::upgrade))
        .route("/rooms/{room}/chat", get(history::chat))
        .route("/rooms/{room}/moves", get(history::moves).layer(CompressionLayer::new()))
        .route("/rooms/{room}/record", get(history::record))
        .route("/rooms/{room}/replay", get(history::replay).layer(CompressionLayer::new()))
        .route("/rooms/{room}/review", get(history::review).layer(CompressionLayer::new()))
        .route("/device/matches", post(device::upload))
        .route("/device/bot", post(device::bot))
        .route("/device/review", post(device::review).layer(CompressionLayer::new()))
        .route("/rooms/{room}/hint", get(history::hint))
        .route("/rooms/{room}/review/progress", get(history::review_progress))
        .merge(study::routes())
        .route(
            "/{*unknown}",
            any(async || Refused(Code::NotFound.because("there is no such route or room"))),
        );
    Router::new()
        .nest("/api", api)
        .route("/healthz", get(health))
        .route("/j/{*code}", get(codes::follow))
        .route("/t/{*link}", get(pages::tournament))
        .route("/r/{*link}", get(pages::invite))
        .route("/", get(pages::page_or_asset))
        .route("/{*path}", get(pages::page_or_asset))
        .method_not_allowed_fallback(wrong_method)
        .layer(CatchPanicLayer::custom(|_| {
            Refused(Code::Unavailable.because("the server failed at this")).into_response()
        }))
        .layer(map_response_with_state(app.clone(), finish))
        .with_state(app)
}

pub(crate) fn metrics_routes(app: Arc<App>) -> Router {
    let metrics = async |State(app): State<Arc<App>>| {
        let text = app.services.metrics.render(app.rooms.count(), app.sockets.len());
        ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
    };
    let status = async |State(app): State<Arc<App>>| Json(app.health().await);
    Router::new().route("/metrics", get(metrics)).route("/status", get(status)).with_state(app)
}

async fn health(State(app): State<Arc<App>>) -> Answer<impl IntoResponse> {
    app.services.time.confirm().await?;
    Ok(Json(serde_json::json!({ "status": "ok" })))
}

async fn wrong_method(method: Method) -> impl IntoResponse {
    let message = format!("this route does not take {}", quote(method.as_str()));
    (StatusCode::METHOD_NOT_ALLOWED, Refused(Code::BadRequest.because(message)))
}

async fn finish(State(app): State<Arc<App>>, mut response: Response) -> Response {
    if let Some(&code) = response.extensions().get::<Code>() {
        app.services.metrics.count_refusal(code);
    }
    if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        let headers = response.headers_mut();
        headers
            .entry("content-security-policy")
            .or_insert(HeaderValue::from_static(CONTENT_SECURITY_POLICY));
        headers.insert("referrer-policy", HeaderValue::from_static("no-referrer"));
        headers.insert("x-content-type-options", HeaderValue::from_static("nosniff"));
        headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    }
    response
}
