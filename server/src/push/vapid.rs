//! The key by which push services know this server (RFC 8292).

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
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
const RANDOMNESS: &str = "the system has a source of randomness";

pub(super) struct Vapid(EcdsaKeyPair);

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
        key.map(Vapid).ok_or(Unavailable)
    }

    pub(super) fn public_key(&self) -> String {
        BASE64.encode(self.0.public_key())
    }

    /// The `Authorization` header. `web-push-native`'s own leaves the port out of the audience.
    pub(super) fn authorization(&self, endpoint: &Url, contact: &str) -> String {
        let expiry = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default() + VALID_FOR;
        let audience = endpoint.origin().ascii_serialization();
        let header = json!({"typ": "JWT", "alg": "ES256"});
        let claims = json!({"aud": audience, "exp": expiry.as_secs(), "sub": contact});
        let signed = [header, claims].map(|part| BASE64.encode(part.to_string())).join(".");
        let signature = self.0.sign(&SystemRandom::new(), signed.as_bytes()).expect(RANDOMNESS);
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature), self.public_key())
    }
}
