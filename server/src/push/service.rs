//! Speaks Web Push: encrypts a message for one browser (RFC 8291), signs for this server (RFC 8292),
//! and hands it to the push service (RFC 8030).

use std::error::Error;
use std::sync::LazyLock;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_PAD_INDIFFERENT;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use chautari_play::Id;
use parking_lot::Mutex;
use quick_cache::sync::Cache;
use reqwest::header::{AUTHORIZATION, CONTENT_ENCODING, CONTENT_TYPE};
use reqwest::{Client, Response, Url, redirect};
use ring::digest::{SHA256, digest};
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use serde::Serialize;
use serde_json::json;
use web_push_native::Auth;
use web_push_native::p256::PublicKey;

use crate::store::key_value::{FOR_EVER, KeyValue};
use crate::store::{Store, Unavailable};
use crate::system::{net, os};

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
    pub(super) about: Id,
    pub(super) body: Vec<u8>,
}

#[derive(PartialEq, Eq)]
pub(crate) enum Reply {
    /// Taken, or refused for good.
    Done,
    Unsubscribed,
    /// After at least this long.
    Later(Duration),
}

/// Times are milliseconds since 1970.
#[derive(Clone, Default, Serialize, ts_rs::TS)]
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
            406 | 408 | 429 | 500.. => Reply::Later(net::retry_after(&response)),
            _ => Reply::Done,
        };
        let reason = reason_in(response).await;
        tracing::warn!(service, status, reason, "a push service refused a message");
        failed(&format!("{status} {reason}"));
        reply
    }

    async fn exchange(self) -> Result<Response, Box<dyn Error + Send + Sync>> {
        // A newer message replaces one that the service still holds. A room's id would let it watch.
        let topic = BASE64.encode(&digest(&SHA256, self.about.0.as_bytes()).as_ref()[..24]);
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

const RECORD_SIZE: u32 = 4096;

pub(super) struct Recipient {
    key: PublicKey,
    auth: Auth,
}

impl Recipient {
    /// From a subscription's `keys`. The error says which is wrong.
    pub(super) fn new(p256dh: &str, auth: &str) -> Result<Recipient, &'static str> {
        let decode = |text: &str| URL_SAFE_PAD_INDIFFERENT.decode(text).ok();
        let key = decode(p256dh).and_then(|bytes| PublicKey::from_sec1_bytes(&bytes).ok());
        Ok(Recipient {
            key: key.ok_or("p256dh: expected a point of P-256, in base64url")?,
            auth: decode(auth)
                .and_then(Auth::from_exact_iter)
                .ok_or("auth: expected 16 bytes, in base64url")?,
        })
    }

    pub(super) fn encrypt(&self, text: String) -> Option<Vec<u8>> {
        let mut message = web_push_native::encrypt(text.into(), &self.key, &self.auth).ok()?;
        // The library declares the record's exact size, where the RFC asks for a greater one.
        message[16..20].copy_from_slice(&RECORD_SIZE.to_be_bytes());
        Some(message)
    }
}

/// PKCS #8, in base64url.
const KEYS: KeyValue<String> = KeyValue::named("push");
const NAME: &str = "vapid";
/// Half of what services allow, so that it holds even if this machine's clock is hours out.
const VALID_FOR: Duration = Duration::from_secs(12 * 3600);
/// Apple asks for a new token no more than once an hour.
const REUSED_FOR: Duration = Duration::from_secs(6 * 3600);
/// Microsoft's service has many origins, and a client can name any of them.
const TOKENS_KEPT: usize = 256;
const RANDOMNESS: &str = "the system has a source of randomness";

pub(super) struct Vapid {
    key: EcdsaKeyPair,
    /// By a service's origin: when its header was made, and the header.
    headers: Cache<String, (SystemTime, String)>,
}

impl Vapid {
    /// Makes the key if there is none. Of nodes that start together, the first one's stands.
    pub(super) async fn load(store: &Store) -> Result<Vapid, Unavailable> {
        let random = SystemRandom::new();
        if KEYS.get(store, NAME).await?.is_none() {
            let new =
                BASE64.encode(EcdsaKeyPair::generate_pkcs8(&ES256, &random).expect(RANDOMNESS));
            KEYS.swap(store, NAME, None, &new, FOR_EVER).await?;
        }
        let stored = KEYS.get(store, NAME).await?.and_then(|text| BASE64.decode(text).ok());
        let key = stored.and_then(|stored| EcdsaKeyPair::from_pkcs8(&ES256, &stored, &random).ok());
        Ok(Vapid { key: key.ok_or(Unavailable)?, headers: Cache::new(TOKENS_KEPT) })
    }

    pub(super) fn public_key(&self) -> String {
        BASE64.encode(self.key.public_key())
    }

    /// The `Authorization` header.
    pub(super) fn authorization(&self, endpoint: &Url, contact: &str) -> String {
        let audience = endpoint.origin().ascii_serialization();
        if let Some((made_at, header)) = self.headers.get(&audience)
            && made_at.elapsed().is_ok_and(|age| age < REUSED_FOR)
        {
            return header;
        }
        let header = self.sign(&audience, contact);
        self.headers.insert(audience, (SystemTime::now(), header.clone()));
        header
    }

    /// `web-push-native`'s own leaves the port out of the audience.
    fn sign(&self, audience: &str, contact: &str) -> String {
        let expiry = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default() + VALID_FOR;
        let header = json!({"typ": "JWT", "alg": "ES256"});
        let claims = json!({"aud": audience, "exp": expiry.as_secs(), "sub": contact});
        let signed = [header, claims].map(|part| BASE64.encode(part.to_string())).join(".");
        let signature = self.key.sign(&SystemRandom::new(), signed.as_bytes()).expect(RANDOMNESS);
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature), self.public_key())
    }
}

/// How a push service can reach the host: their own contact, or else the site. Apple refuses a
/// name that only a local network knows.
pub(super) fn subject(contact: Option<&str>, site_url: &str) -> Option<String> {
    let is_public = |host: &str| {
        let local = [".localhost", ".local", ".lan", ".home.arpa", ".internal", ".invalid"];
        host.contains('.') && !local.iter().any(|ending| host.ends_with(ending))
    };
    let as_subject = |text: &str| match text.trim_start_matches("mailto:").split_once('@') {
        _ if text.contains(char::is_whitespace) => None,
        Some((user, host)) if !user.contains(':') => {
            is_public(host).then(|| format!("mailto:{user}@{host}"))
        }
        _ => Url::parse(text)
            .is_ok_and(|url| url.scheme() == "https" && url.domain().is_some_and(is_public))
            .then(|| text.into()),
    };
    contact.and_then(as_subject).or_else(|| as_subject(site_url))
}

#[test]
fn the_subject_is_the_hosts_contact_or_else_a_public_site() {
    for (contact, site, expected) in [
        (Some("club@example.org"), "https://example.com/", Some("mailto:club@example.org")),
        (Some("https://example.org/@club"), "http://localhost/", Some("https://example.org/@club")),
        (Some("Ask at the desk"), "https://example.com/", Some("https://example.com/")),
        (Some("root@localhost"), "https://localhost:8443/", None),
        (None, "https://pi.local/", None),
        (None, "https://192.168.1.2/", None),
    ] {
        assert_eq!(subject(contact, site).as_deref(), expected);
    }
}
