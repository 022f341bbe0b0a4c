//! Accepts connections, sends plain HTTP on to HTTPS, and lets no slow client hold a connection for long.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, State};
use axum::http::header::HOST;
use axum::http::request::Parts;
use axum::http::{HeaderValue, Request, Version};
use axum::response::Redirect;
use axum::routing::get;
use chautari_play::protocol::Refusal;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioExecutor, TokioIo};
use hyper_util::server::conn::auto;
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;
use tokio_util::task::TaskTracker;

use super::App;

/// For the headers of a connection's first request, and for each body.
pub(super) const TIME_TO_SEND: Duration = Duration::from_secs(10);
/// A connection with no new request for this long is closed. It outlasts the two minutes for which
/// Caddy keeps an idle one, since a proxy's request is lost if it meets a connection that is closing.
const KEEP_ALIVE: Duration = Duration::from_secs(150);
/// For the answers in hand when the server stops.
const TIME_TO_FINISH: Duration = Duration::from_secs(30);
const MAX_HEADER_BYTES: u16 = 32 * 1024;
/// Of one HTTP/2 connection. A page asks for about half as many files at once.
const MOST_REQUESTS_AT_ONCE: u32 = 32;

/// The first byte of a TLS connection.
const HANDSHAKE: u8 = 0x16;

/// What keeps a connection from being closed as idle.
#[derive(Default)]
pub(super) struct KeepOpen {
    renewed: Notify,
    is_used: AtomicBool,
}

impl KeepOpen {
    /// For an answer that takes minutes to send.
    pub(super) fn renew(&self) {
        self.renewed.notify_one();
    }

    /// Over HTTP/2 only the first request counts, since the answers before a later one may lie unread.
    /// Its client is told of the closing in good time, and loses no request.
    fn note_request(&self, version: Version) {
        let is_first = !self.is_used.swap(true, Ordering::Relaxed);
        if is_first || version < Version::HTTP_2 {
            self.renew();
        }
    }

    async fn lapsed(&self) {
        while timeout(KEEP_ALIVE, self.renewed.notified()).await.is_ok() {}
    }
}

/// What a port leads to.
#[derive(Clone)]
pub(crate) struct Frontend {
    routes: Router,
    /// With the routes for whoever speaks plain HTTP to it all the same.
    tls: Option<(TlsAcceptor, Router)>,
}

impl Frontend {
    pub(crate) fn plain(routes: Router) -> Frontend {
        Frontend { routes, tls: None }
    }

    pub(crate) fn to_site(app: &Arc<App>, tls: Option<TlsAcceptor>) -> Frontend {
        Frontend {
            routes: super::routes(app.clone()),
            tls: tls.map(|tls| (tls, redirect_routes(app.clone()))),
        }
    }
}

/// Returns once the server is stopping and the requests in hand are answered.
pub(crate) async fn serve(listener: TcpListener, frontend: Frontend, app: Arc<App>) {
    let connections = TaskTracker::new();
    while let Some(accepted) = app.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                drop(connections.spawn(admit(stream, peer, frontend.clone(), app.clone())))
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
async fn admit(stream: TcpStream, peer: SocketAddr, frontend: Frontend, app: Arc<App>) {
    let counted = (!app.site.proxies.trusts(peer.ip()))
        .then(|| app.limits.connections.admit(peer.ip().into()));
    if let Some(Err(refusal)) = &counted {
        app.services.metrics.count_refusal(refusal.code);
        return turn_away(stream, refusal).await;
    }
    let _ = stream.set_nodelay(true);
    let Some((tls, for_plain_http)) = frontend.tls else {
        return converse(stream, peer, frontend.routes, &app).await;
    };
    let mut first = [0];
    let Some(1) = unless_slow(&app, stream.peek(&mut first)).await else { return };
    if first != [HANDSHAKE] {
        converse(stream, peer, for_plain_http, &app).await;
    } else if let Some(stream) = unless_slow(&app, Box::pin(tls.accept(stream))).await {
        converse(Box::new(stream), peer, frontend.routes, &app).await;
    }
}

async fn unless_slow<T>(app: &App, work: impl Future<Output = std::io::Result<T>>) -> Option<T> {
    app.stopping.run_until_cancelled(timeout(TIME_TO_SEND, work)).await?.ok()?.ok()
}

async fn converse(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    peer: SocketAddr,
    routes: Router,
    app: &App,
) {
    let routes = TowerToHyperService::new(routes);
    let keep_open = Arc::new(KeepOpen::default());
    let service = service_fn(|mut request: Request<_>| {
        keep_open.note_request(request.version());
        name_host(&mut request);
        app.site.strip_base_path(request.uri_mut());
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(keep_open.clone());
        routes.call(request)
    });
    let mut builder = auto::Builder::new(TokioExecutor::new());
    builder.http1().max_buf_size(MAX_HEADER_BYTES.into());
    // WebSockets are not offered over HTTP/2, so each has a connection of its own. A page that gives
    // up on a silent socket would otherwise dial again through the same dead connection.
    builder
        .http2()
        .max_header_list_size(MAX_HEADER_BYTES.into())
        .max_concurrent_streams(MOST_REQUESTS_AT_ONCE);
    let mut connection =
        pin!(builder.serve_connection_with_upgrades(TokioIo::new(stream), service));
    let has_been_used = async {
        let is_used = timeout(TIME_TO_SEND, keep_open.renewed.notified()).await.is_ok();
        if is_used {
            keep_open.lapsed().await;
        }
        is_used
    };
    tokio::select! {
        _ = &mut connection => return,
        is_used = has_been_used => if !is_used { return },
        () = app.stopping.cancelled() => {}
    }
    connection.as_mut().graceful_shutdown();
    let stopped = async {
        app.stopping.cancelled().await;
        sleep(TIME_TO_FINISH).await;
    };
    // An answer may have begun just now, so it gets as long again.
    tokio::select! {
        _ = connection => {}
        () = keep_open.lapsed() => {}
        () = stopped => {}
    }
}

/// HTTP/2 has the host in the URI, and the routes look for it in the header.
fn name_host<Body>(request: &mut Request<Body>) {
    if let Some(Ok(host)) = request.uri().authority().map(|it| HeaderValue::from_str(it.as_str())) {
        request.headers_mut().entry(HOST).or_insert(host);
    }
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

pub(crate) fn redirect_routes(app: Arc<App>) -> Router {
    Router::new().route("/healthz", get(super::health)).fallback(to_https).with_state(app)
}

/// Not for good, since browsers would remember that if the host went back to plain HTTP.
async fn to_https(State(app): State<Arc<App>>, request: Parts) -> Redirect {
    let target = request.uri.path_and_query().map_or("", |it| it.as_str().trim_start_matches('/'));
    Redirect::temporary(&format!("{}{target}", app.site.secure_url(&request)))
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn further_requests_keep_no_http2_connection_open_but_a_download_does() {
        for (version, expected) in
            [(Version::HTTP_11, [true; 3]), (Version::HTTP_2, [true, false, false])]
        {
            let connection = KeepOpen::default();
            let was_renewed = || connection.renewed.notified().now_or_never().is_some();
            let renewals = [(); 3].map(|()| {
                connection.note_request(version);
                was_renewed()
            });
            assert_eq!(renewals, expected);
            connection.renew();
            assert!(was_renewed());
        }
    }
}
