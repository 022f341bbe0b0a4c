//! The admin page's routes. They serve that page alone, and are no public interface.

mod moderate;
mod session;

use std::io::Read;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use chautari_play::Id;
use chautari_play::protocol::{Code, Refusal};
use futures_util::stream;
use serde::Serialize;
use ts_rs::TS;

#[cfg(test)]
pub(super) use self::moderate::{AdminAction, AdminReports, RecentSubject};
use self::session::Admin;
use super::health::Health;
use super::listener::KeepOpen;
use super::{Answer, App};
use crate::backups;
use crate::moderation::{reports, sessions};
use crate::usage::UsageCounts;
use crate::workers::SolutionStatus;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/sign-in", post(session::sign_in))
        .route("/sign-out", post(session::sign_out))
        .route("/push", post(session::subscribe))
        .route("/reports", get(moderate::reports))
        .route("/recent", get(moderate::recent))
        .route("/subject", get(moderate::show))
        .route("/act", post(moderate::act))
        .route("/overview", post(overview))
        .route("/usage", get(usage))
        .route("/backup", get(backup))
        .route("/solve", post(solve))
}

#[derive(Serialize, TS)]
pub(super) struct AdminOverview {
    health: Health,
    /// The host's own, as this server sees it.
    address: String,
    /// Whether the database is PostgreSQL, where all but the browsers is of the node that answers.
    has_nodes: bool,
    open_reports: usize,
    solution: SolutionStatus,
    browsers: Vec<AdminBrowser>,
}

#[derive(Serialize, TS)]
struct AdminBrowser {
    id: Id,
    label: String,
    made_at: u64,
    seen_at: u64,
    is_current: bool,
    gets_pushes: bool,
}

/// A `POST`, as it renews the session, and only then does a browser say whether it came by HTTPS.
async fn overview(
    State(app): State<Arc<App>>,
    admin: Admin,
    request: Parts,
) -> Answer<impl IntoResponse> {
    let cookie = admin.renew(&app, &request).await;
    let (store, solver) = (&app.services.store, app.workers.solver.clone());
    let browsers = sessions::list(store).await?.into_iter().map(|session| AdminBrowser {
        is_current: session.id == admin.session.id,
        gets_pushes: session.subscriber.is_some(),
        id: session.id,
        label: session.label,
        made_at: session.made_at,
        seen_at: session.seen_at,
    });
    let (address, addresses) = app.site.proxies.examine(&request);
    let overview = AdminOverview {
        health: Health { addresses, ..app.health().await },
        address: address.to_string(),
        has_nodes: store.is_shared(),
        open_reports: reports::count_open(store).await?,
        solution: blocking(move || Ok(solver.status())).await?,
        browsers: browsers.collect(),
    };
    Ok((cookie, Json(overview)))
}

async fn usage(State(app): State<Arc<App>>, _: Admin) -> Answer<Json<UsageCounts>> {
    Ok(Json(app.services.usage.read(&app.services.store).await?))
}

async fn solve(State(app): State<Arc<App>>, _: Admin) -> Answer<StatusCode> {
    let solver = app.workers.solver.clone();
    blocking(move || Ok(solver.start()?)).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn backup(
    State(app): State<Arc<App>>,
    _: Admin,
    Extension(connection): Extension<Arc<KeepOpen>>,
) -> Answer<impl IntoResponse> {
    const CHUNK: u64 = 64 * 1024;
    let database = app.database_file.clone();
    let database = database.ok_or_else(|| Code::NotFound.because("use pg_dump for PostgreSQL"))?;
    let (name, file) =
        blocking(move || backups::open_for_download(&database, app.backups.as_deref())).await?;
    let length = file.metadata().map_err(failure)?.len();
    let chunks = stream::try_unfold(file, move |file| {
        connection.renew();
        blocking(move || {
            let mut chunk = Vec::new();
            (&file).take(CHUNK).read_to_end(&mut chunk)?;
            Ok((!chunk.is_empty()).then(|| (Bytes::from(chunk), file)))
        })
    });
    let headers = [
        (CONTENT_TYPE, "application/vnd.sqlite3".into()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
        (CONTENT_LENGTH, length.to_string()),
    ];
    Ok((headers, axum::body::Body::from_stream(chunks)))
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> anyhow::Result<T> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(failure)?.map_err(failure)
}

/// The host may know the cause.
fn failure(error: impl Into<anyhow::Error>) -> Refusal {
    Code::Unavailable.because(format!("{:#}", error.into()))
}
