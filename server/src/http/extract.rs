//! The parts of a request, each refused in the protocol's own words.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri};

use super::listener::TIME_TO_SEND;
use crate::app::App;
use crate::ids::RoomId;
use crate::limits::Address;
use crate::protocol::{Code, MAX_BYTES, Refusal};

/// Who is asking. Extracting it counts the request against their limit.
pub(super) struct Client(pub(super) Address);

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Client, Refusal> {
        let address = app.site.client_ip(parts).into();
        app.services.limits.requests.allow(&address)?;
        Ok(Client(address))
    }
}

/// The other end of the connection, which may be a proxy.
pub(super) fn peer_ip(parts: &Parts) -> IpAddr {
    let ConnectInfo(peer) =
        parts.extensions.get::<ConnectInfo<SocketAddr>>().expect("the listener sets it");
    peer.ip().to_canonical()
}

impl FromRequestParts<Arc<App>> for RoomId {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<RoomId, Refusal> {
        let text = Path::<String>::from_request_parts(parts, app).await.ok();
        text.and_then(|text| RoomId::parse(&text)).ok_or_else(Refusal::no_such_room)
    }
}

pub(super) struct Body(pub(super) Bytes);

impl FromRequest<Arc<App>> for Body {
    type Rejection = Refusal;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Body, Refusal> {
        match tokio::time::timeout(TIME_TO_SEND, Bytes::from_request(request, app)).await {
            Ok(Ok(bytes)) => Ok(Body(bytes)),
            Ok(Err(error)) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                Err(Code::TooLarge.because(format!("a body may have {MAX_BYTES} bytes")))
            }
            Ok(Err(_)) => Err(Code::BadRequest.because("the body was cut off")),
            Err(_) => {
                Err(Code::BadRequest
                    .because(format!("the body must arrive within {TIME_TO_SEND:?}")))
            }
        }
    }
}

/// The value of a key in the query, as it was written.
pub(super) fn query<'a>(uri: &'a Uri, key: &str) -> Option<&'a str> {
    uri.query()?.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}

pub(super) fn header<'a>(parts: &'a Parts, name: &str) -> Option<&'a str> {
    parts.headers.get(name)?.to_str().ok()
}
