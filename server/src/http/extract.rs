//! The parts of a request, each refused in the protocol's own words.

use std::marker::PhantomData;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{
    ConnectInfo, DefaultBodyLimit, FromRequest, FromRequestParts, Query, RawPathParams, Request,
};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri};
use chautari_play::protocol::{Code, MAX_BYTES, Refusal, not_allowed};
use chautari_play::{Id, Token, TokenHash};

use super::listener::TIME_TO_SEND;
use super::{Answer, App, Refused};
use crate::limits::Address;
use crate::live::Journalled;
use crate::store::Unavailable;

/// Who is asking. Extracting it counts the request against their limit.
pub(super) struct Client(pub(super) Address);

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Client> {
        let address = app.site.proxies.client_ip(parts).into();
        app.limits.requests.allow(&address)?;
        app.limits.bans.check(address)?;
        Ok(Client(address))
    }
}

/// The other end of the connection, which may be a proxy.
pub(super) fn peer_ip(parts: &Parts) -> IpAddr {
    let ConnectInfo(peer) =
        parts.extensions.get::<ConnectInfo<SocketAddr>>().expect("the listener sets it");
    peer.ip().to_canonical()
}

/// The id with which the path begins, of a `T`.
pub(super) struct PathId<T>(pub(super) Id, pub(super) PhantomData<fn() -> T>);

impl<T: Journalled> FromRequestParts<Arc<App>> for PathId<T> {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<PathId<T>> {
        let params = RawPathParams::from_request_parts(parts, app).await.ok();
        let id = params.and_then(|params| Id::parse(params.iter().next()?.1));
        Ok(PathId(id.ok_or_else(T::not_found)?, PhantomData))
    }
}

/// The token of a `GET`, from `Authorization: Bearer`.
pub(super) struct Bearer(pub(super) TokenHash);

impl FromRequestParts<Arc<App>> for Bearer {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Answer<Bearer> {
        let token = header(parts, "authorization")
            .and_then(|value| value.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .and_then(|(_, token)| Token::parse(token.trim()));
        let missing = || Code::BadToken.because("Authorization: expected Bearer and a token");
        Ok(Bearer(token.ok_or_else(missing)?.hash()))
    }
}

/// The limits of a body that lists many places.
pub(super) const LIST_BYTES: usize = 64 * 1024;
pub(super) const MOST_LISTED: usize = 300;

/// Of at most `MOST` bytes.
pub(super) struct Body<const MOST: usize = MAX_BYTES>(pub(super) Bytes);

impl<const MOST: usize> FromRequest<Arc<App>> for Body<MOST> {
    type Rejection = Refused;

    async fn from_request(mut request: Request, app: &Arc<App>) -> Answer<Self> {
        DefaultBodyLimit::max(MOST).apply(&mut request);
        Err(Refused(
            match tokio::time::timeout(TIME_TO_SEND, Bytes::from_request(request, app)).await {
                Ok(Ok(bytes)) => return Ok(Body(bytes)),
                Ok(Err(error)) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                    Code::TooLarge.because(format!("a body may have {MOST} bytes"))
                }
                Ok(Err(_)) => Code::BadRequest.because("the body was cut off"),
                Err(_) => Code::BadRequest
                    .because(format!("the body must arrive within {TIME_TO_SEND:?}")),
            },
        ))
    }
}

/// A `POST` under the path of one room, tournament or group.
pub(super) struct Post<T, const MOST: usize = MAX_BYTES> {
    pub(super) app: Arc<App>,
    pub(super) address: Address,
    pub(super) id: Id,
    pub(super) body: Bytes,
    pub(super) kind: PhantomData<fn() -> T>,
}

impl<T: Journalled, const MOST: usize> FromRequest<Arc<App>> for Post<T, MOST> {
    type Rejection = Refused;

    async fn from_request(request: Request, app: &Arc<App>) -> Answer<Self> {
        let (mut parts, body) = request.into_parts();
        let Client(address) = Client::from_request_parts(&mut parts, app).await?;
        let PathId(id, kind) = PathId::from_request_parts(&mut parts, app).await?;
        let Body(body) = Body::<MOST>::from_request(Request::from_parts(parts, body), app).await?;
        Ok(Post { app: app.clone(), address, id, body, kind })
    }
}

/// For the `token` of a body. A request without one is refused as one with a wrong token would be.
pub(super) fn needed_token(token: Option<Token>) -> Result<Token, Refusal> {
    token.ok_or_else(|| Code::BadToken.because("token: it is missing"))
}

/// Runs work that stores something in a task of its own, as a request's is dropped if the client hangs up.
pub(super) async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = Result<T, Refusal>> + Send + 'static,
) -> Answer<T> {
    Ok(tokio::spawn(work).await.map_err(|_| Unavailable)??)
}

/// The first value of a key in the query.
pub(super) fn query(uri: &Uri, key: &str) -> Option<String> {
    whole_query(uri).get(key).map(String::from)
}

pub(super) fn query_number<N: FromStr>(uri: &Uri, key: &str) -> Result<Option<N>, Refusal> {
    query(uri, key).map(|text| number(key, &text)).transpose()
}

pub(super) fn number<N: FromStr>(key: &str, text: &str) -> Result<N, Refusal> {
    text.parse().map_err(|_| not_allowed(key, text, "a whole number"))
}

pub(super) fn whole_query(uri: &Uri) -> chautari_engine::Query {
    chautari_engine::Query(Query::try_from_uri(uri).map(|Query(pairs)| pairs).unwrap_or_default())
}

pub(super) fn header<'a>(parts: &'a Parts, name: &str) -> Option<&'a str> {
    parts.headers.get(name)?.to_str().ok()
}
