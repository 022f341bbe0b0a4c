//! The key by which push services know this server (RFC 8292).

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use quick_cache::sync::Cache;
use reqwest::Url;
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use serde_json::json;

use crate::store::key_value::{FOR_EVER, KeyValue};
use crate::store::{Store, Unavailable};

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
