//! Hands a message to a push service (RFC 8030).

use std::error::Error;
use std::sync::LazyLock;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use chautari_play::Id;
use reqwest::header::{AUTHORIZATION, CONTENT_ENCODING, CONTENT_TYPE, RETRY_AFTER};
use reqwest::{Client, Response, Url, redirect};
use ring::digest::{SHA256, digest};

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

impl Message {
    pub(super) async fn post(self) -> Reply {
        // The rest of an endpoint is a secret.
        let service = self.endpoint.origin().ascii_serialization();
        let response = match self.exchange().await {
            Ok(response) => response,
            Err(error) => {
                tracing::warn!(service, error = &*error, "a push service can't be reached");
                return Reply::Later(Duration::ZERO);
            }
        };
        let status = response.status().as_u16();
        let reply = match status {
            200..300 => return Reply::Done,
            404 | 410 => return Reply::Unsubscribed,
            408 | 429 | 500.. => Reply::Later(retry_after(&response).unwrap_or_default()),
            _ => Reply::Done,
        };
        tracing::warn!(service, status, "a push service refused a message");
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

fn retry_after(response: &Response) -> Option<Duration> {
    response.headers().get(RETRY_AFTER)?.to_str().ok()?.parse().ok().map(Duration::from_secs)
}
