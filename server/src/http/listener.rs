//! Accepts connections, and sees to it that no slow client holds one for long.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use super::App;
use chautari_play::protocol::Refusal;

/// For a request's headers, and again for its body.
pub(super) const TIME_TO_SEND: Duration = Duration::from_secs(10);
/// After this a connection takes no more requests, and after as long again it is cut.
const KEEP_ALIVE: Duration = Duration::from_secs(60);
const MAX_HEADER_BYTES: usize = 32 * 1024;

/// Returns once the server is stopping and the requests in hand are answered.
pub(crate) async fn serve(listener: TcpListener, routes: Router, app: Arc<App>) {
    let connections = TaskTracker::new();
    while let Some(accepted) = app.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                drop(connections.spawn(converse(stream, peer, routes.clone(), app.clone())))
            }
            Err(error) => {
                // Most likely there are no files left, and some will be soon.
                tracing::warn!(%error, "can't accept a connection");
                sleep(Duration::from_millis(200)).await;
            }
        }
    }
    drop(listener);
    connections.close();
    connections.wait().await;
}

/// Ends when the connection does, or becomes a WebSocket.
async fn converse(stream: TcpStream, peer: SocketAddr, routes: Router, app: Arc<App>) {
    let counted =
        (!app.site.trusts(peer.ip())).then(|| app.limits.connections.admit(peer.ip().into()));
    if let Some(Err(refusal)) = &counted {
        app.services.metrics.count_refusal(refusal.code);
        return turn_away(stream, refusal).await;
    }
    let _ = stream.set_nodelay(true);
    let (routes, app) = (TowerToHyperService::new(routes), &app);
    let service = service_fn(move |mut request: Request<_>| {
        app.site.strip_base_path(request.uri_mut());
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let mut builder = http1::Builder::new();
    builder
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_TO_SEND)
        .max_buf_size(MAX_HEADER_BYTES);
    let mut connection =
        pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        () = sleep(KEEP_ALIVE) => {}
        () = app.stopping.cancelled() => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(KEEP_ALIVE, connection).await;
}

/// Answers without reading the request, since waiting for it is what can't be afforded.
async fn turn_away(mut stream: TcpStream, refusal: &Refusal) {
    let body = serde_json::json!(refusal).to_string();
    let head = "HTTP/1.1 429 Too Many Requests\r\nretry-after: 5\r\nconnection: close";
    let response = format!(
        "{head}\r\ncontent-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    );
    let _ = stream.write_all(response.as_bytes()).await;
}
