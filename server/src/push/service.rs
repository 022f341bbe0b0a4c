//! Hands a message to a push service (RFC 8030).

use std::error::Error;
use std::sync::LazyLock;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use chautari_play::Id;
use parking_lot::Mutex;
use reqwest::header::{AUTHORIZATION, CONTENT_ENCODING, CONTENT_TYPE};
use reqwest::{Client, Response, Url, redirect};
use ring::digest::{SHA256, digest};
use serde::Serialize;

use crate::system::{os, retry};

pub(super) const TIME_TO_ANSWER: Duration = Duration::from_secs(8);
/// How long the service keeps a message for a phone that is off: the longest time for a move.
const KEEP_SECONDS: u32 = 14 * 24 * 3600;

/// Made on first use, as it reads the system's certificates. A redirect could lead to any origin.
static CLIENT: LazyLock<reqwest::Result<Client>> = LazyLock::new(|| {
    Client::builder().redirect(redirect::Policy::none()).no_proxy().timeout(TIME_TO_ANSWER).build()
});

pub(super) struct Message {
    pub(super) endpoint: Url,
    pub(super) authorization: String,
    pub(super) room: Id,
    pub(super) body: Vec<u8>,
}

#[derive(PartialEq, Eq)]
pub(super) enum Reply {
    /// Taken, or refused for good.
    Done,
    Unsubscribed,
    /// After at least this long.
    Later(Duration),
}

/// Times are milliseconds since 1970.
#[derive(Clone, Default, Serialize)]
pub(crate) struct PushHealth {
    /// Whether services are told a real way to reach the host, which Apple's wants.
    pub(crate) has_contact: bool,
    /// When a service last took a message from this run of the server.
    pub(crate) delivered_at: Option<u64>,
    pub(crate) failed_at: Option<u64>,
    /// The service that last failed, and its reason.
    pub(crate) error: Option<String>,
}

impl Message {
    pub(super) async fn post(self, health: &Mutex<PushHealth>) -> Reply {
        // The rest of an endpoint is a secret.
        let service = self.endpoint.origin().ascii_serialization();
        let failed = |cause: &str| {
            let mut health = health.lock();
            (health.failed_at, health.error) =
                (Some(os::wall_time()), Some(format!("{service}: {cause}")));
        };
        let response = match self.exchange().await {
            Ok(response) => response,
            Err(error) => {
                tracing::warn!(service, error = &*error, "a push service can't be reached");
                failed("it can't be reached");
                return Reply::Later(Duration::ZERO);
            }
        };
        let status = response.status().as_u16();
        let reply = match status {
            200..300 => {
                health.lock().delivered_at = Some(os::wall_time());
                return Reply::Done;
            }
            404 | 410 => return Reply::Unsubscribed,
            // Microsoft's service throttles with 406.
            406 | 408 | 429 | 500.. => Reply::Later(retry::asked_by(&response)),
            _ => Reply::Done,
        };
        let reason = reason_in(response).await;
        tracing::warn!(service, status, reason, "a push service refused a message");
        failed(&format!("{status} {reason}"));
        reply
    }

    async fn exchange(self) -> Result<Response, Box<dyn Error + Send + Sync>> {
        // A newer message replaces one that the service still holds. A room's id would let it watch.
        let topic = BASE64.encode(&digest(&SHA256, self.room.0.as_bytes()).as_ref()[..24]);
        let request = CLIENT
            .as_ref()?
            .post(self.endpoint)
            .header(AUTHORIZATION, self.authorization)
            .header(CONTENT_ENCODING, "aes128gcm")
            .header(CONTENT_TYPE, "application/octet-stream")
            .header("ttl", KEEP_SECONDS)
            .header("topic", topic)
            .header("urgency", "high")
            .body(self.body);
        Ok(request.send().await.map_err(reqwest::Error::without_url)?)
    }
}

/// Microsoft's service gives it in a header, and the others in the body.
async fn reason_in(mut response: Response) -> String {
    let path = response.url().path().to_owned();
    let text = match response.headers().get("x-wns-error-description") {
        Some(header) => header.as_bytes().to_vec(),
        None => response.chunk().await.ok().flatten().unwrap_or_default().into(),
    };
    String::from_utf8_lossy(&text).replace(&path, "/…").chars().take(300).collect()
}
